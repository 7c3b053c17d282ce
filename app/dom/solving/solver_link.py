"""Connects the page to the solver, in a Web Worker or, if that fails, on the page's own thread."""

from collections.abc import Callable
from typing import Any

from app.dom.browser import DomEvent, JsException, Timer, by_id, document, listen, window
from app.play.coach.facts.findings import Finding, Question
from app.play.coach.solving.supervisor import SolverStatus, Supervisor

_SLICE_SECONDS = 0.008


class SolverLink:
    """Does in the browser what the `Supervisor` decides: starts, stops and messages the solver."""

    def __init__(
        self, answered: Callable[[Question, Finding], object], failed: Callable[[], object]
    ) -> None:
        self.supervisor = Supervisor(self, answered, failed)
        self._worker: Any = None
        self._send: Callable[[str], object] = lambda message: None
        self._watchdog = Timer(self.supervisor.give_up_on_worker)
        self._progress = by_id("searching")
        for name, once in (("pointermove", True), ("pointerdown", True), ("online", False)):
            listen(window, name, lambda _: self.supervisor.expect_questions(), once=once)

    def start_worker(self) -> bool:
        try:
            self._worker = window.freecell.startWorker()
        except JsException:
            return False
        listen(self._worker, "message", lambda event: self.supervisor.receive(event.data))
        listen(self._worker, "error", self._crashed)
        self._send = self._worker.postMessage
        return True

    def stop_worker(self) -> None:
        self._worker.terminate()

    def load_on_page(self) -> None:
        window.freecell.loadRest().then(self._loaded, lambda _: self.supervisor.failed_to_load())

    def send(self, message: str) -> None:
        self._send(message)

    def set_watchdog(self, delay: int | None) -> None:
        self._watchdog.set(delay)

    def show_place(self, place: SolverStatus) -> None:
        document.documentElement.dataset.solver = place

    def show_progress(self, share: float | None) -> None:
        self._progress.hidden = share is None
        self._progress.value = share or 0

    def _crashed(self, event: DomEvent) -> None:
        event.preventDefault()
        self.supervisor.give_up_on_worker()

    def _loaded(self, _: object) -> None:
        from app.dom.solving.slices import (
            SlicedSolver,  # It imports the solver, which has only now come.
        )

        self._send = SlicedSolver(self.supervisor.receive, _SLICE_SECONDS).ask
        self.supervisor.loaded_on_page()
