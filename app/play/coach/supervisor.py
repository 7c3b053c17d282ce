"""Decides where the solver runs: in a worker, or on the page once the worker is given up on."""

from collections.abc import Callable
from typing import Literal, Protocol

from app.play.coach.findings import Finding, Question
from app.play.coach.protocol import question_text, read_finding

# How long a worker may stay silent before it is taken for dead: while starting, and afterwards.
START_PATIENCE, PATIENCE = 20_000, 5_000

Place = Literal["nowhere", "starting", "worker", "loading", "missing", "page"]


class SolverHost(Protocol):
    """What the browser does for the supervisor. It reports back through the public methods."""

    def start_worker(self) -> bool: ...
    def stop_worker(self) -> None: ...
    def load_on_page(self) -> None: ...
    def send(self, message: str) -> None: ...
    def set_watchdog(self, delay: int | None) -> None: ...
    def show_place(self, place: Place) -> None: ...


class Supervisor:
    def __init__(
        self,
        host: SolverHost,
        answered: Callable[[Question, Finding], object],
        failed: Callable[[], object],
    ) -> None:
        self._host = host
        self._answered = answered
        self._failed = failed
        self._place: Place = "nowhere"
        self._question: Question | None = None
        self._number = 0

    def start(self) -> None:
        if self._host.start_worker():
            self._move_to("starting")
            self._send_question()
        else:
            self._load_on_page()

    def ask(self, question: Question | None) -> None:
        """A new question cancels the one before."""
        if question != self._question:
            self._question = question
            self._send_question()

    def receive(self, message: str) -> None:
        """An empty message is only a sign of life."""
        if self._place == "starting":
            self._move_to("worker")
        self._watch()
        if not message:
            return
        number, finding = read_finding(message)
        question = self._question
        if question is not None and number == self._number:
            self._question = None
            self._watch()
            self._answered(question, finding)

    def give_up_on_worker(self) -> None:
        if self._has_worker:
            self._host.stop_worker()
            self._load_on_page()

    def loaded_on_page(self) -> None:
        self._move_to("page")
        self._send_question()

    def failed_to_load(self) -> None:
        self._move_to("missing")
        self._failed()

    @property
    def _has_worker(self) -> bool:
        return self._place in ("starting", "worker")

    def _send_question(self) -> None:
        self._number += 1
        question = self._question
        if self._has_worker or self._place == "page":
            self._host.send(question_text(self._number, question) if question else "")
        elif question and self._place == "missing":
            self._load_on_page()
        self._watch()

    def _watch(self) -> None:
        patience = START_PATIENCE if self._place == "starting" else PATIENCE
        self._host.set_watchdog(patience if self._has_worker and self._question else None)

    def _load_on_page(self) -> None:
        self._move_to("loading")
        self._host.load_on_page()

    def _move_to(self, place: Place) -> None:
        self._place = place
        self._host.show_place(place)
