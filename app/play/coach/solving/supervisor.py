"""Decides where the solver runs, when its worker starts, and when that is replaced or given up."""

from collections.abc import Callable
from typing import Literal, Protocol

from app.play.coach.facts.findings import Finding, Question
from app.play.coach.solving.protocol import Searching, question_text, read_reply

# How long a worker may stay silent before it is taken for dead: while starting, and afterwards.
START_TIMEOUT, TIMEOUT = 20_000, 5_000

# WebAssembly memory never shrinks, so a worker is replaced once it has held this many states.
LARGE_SEARCH = 50_000

SolverStatus = Literal["nowhere", "starting", "worker", "loading", "missing", "page"]


class SolverHost(Protocol):
    """What the browser does for the supervisor. It reports back through the public methods."""

    def start_worker(self) -> bool: ...
    def stop_worker(self) -> None: ...
    def load_on_page(self) -> None: ...
    def send(self, message: str) -> None: ...
    def set_watchdog(self, delay: int | None) -> None: ...
    def show_place(self, place: SolverStatus) -> None: ...
    def show_progress(self, share: float | None) -> None: ...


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
        self._place: SolverStatus = "nowhere"
        self._question: Question | None = None
        self._number = 0
        self._is_awaited = False
        self._holds_much_memory = False
        self._share: float | None = None

    def expect_questions(self) -> None:
        """Someone is playing. Start the solver, or try again if it is wanted and failed to load."""
        if self._place == "nowhere" or (self._place == "missing" and self._question):
            self._start()

    def ask(self, question: Question | None, *, is_awaited: bool = False) -> None:
        """A new question cancels the one before. Progress shows only while the player waits."""
        self._is_awaited = is_awaited
        if not is_awaited or question != self._question:
            self._show_progress(None)
        if question == self._question:
            return
        is_cancelling, self._question = self._question is not None, question
        if is_cancelling and self._holds_much_memory:
            self._replace_worker()
        elif question and self._place in ("nowhere", "missing"):
            self._start()
        else:
            self._send_question()

    def receive(self, message: str) -> None:
        """An empty message only says that a worker has started."""
        if self._place == "starting":
            self._move_to("worker")
        self._watch()
        if not message:
            return
        number, reply = read_reply(message)
        question = self._question if number == self._number else None
        if isinstance(reply, Searching):
            self._holds_much_memory |= self._place == "worker" and reply.states >= LARGE_SEARCH
            if question and self._is_awaited:
                self._show_progress(reply.states / question.budget)
        elif question:
            self._question = None
            self._show_progress(None)
            self._watch()
            self._answered(question, reply)
        # One answer often leads straight to the next question, which should not wait for a start.
        if self._holds_much_memory and self._question is None:
            self._replace_worker()

    def give_up_on_worker(self) -> None:
        if self._has_worker:
            self._stop_worker()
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

    def _start(self) -> None:
        if self._host.start_worker():
            self._move_to("starting")
            self._send_question()
        else:
            self._load_on_page()

    def _stop_worker(self) -> None:
        self._host.stop_worker()
        self._holds_much_memory = False

    def _replace_worker(self) -> None:
        self._stop_worker()
        self._start()

    def _send_question(self) -> None:
        self._number += 1
        question = self._question
        if self._has_worker or self._place == "page":
            self._host.send(question_text(self._number, question) if question else "")
        self._watch()

    def _watch(self) -> None:
        timeout = START_TIMEOUT if self._place == "starting" else TIMEOUT
        self._host.set_watchdog(timeout if self._has_worker and self._question else None)

    def _load_on_page(self) -> None:
        self._move_to("loading")
        self._watch()
        self._host.load_on_page()

    def _move_to(self, place: SolverStatus) -> None:
        self._place = place
        self._host.show_place(place)

    def _show_progress(self, share: float | None) -> None:
        if share != self._share:
            self._share = share
            self._host.show_progress(share)
