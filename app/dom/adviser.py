"""Puts the page's question to the solver: in a worker, or failing that on this thread."""

import json
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from app.dom.browser import Alarm, Event, listen
from app.play.deals import board_code
from app.play.findings import Finding, Question
from app.play.lines import Play

# How long a worker may stay silent before it is taken for dead: while starting, and afterwards.
_START_PATIENCE, _PATIENCE = 20_000, 5_000
_SLICE_SECONDS = 0.008


class Adviser:
    def __init__(
        self, answered: Callable[[Question, Finding], object], failed: Callable[[], object]
    ) -> None:
        self._answered = answered
        self._failed = failed
        self._question: Question | None = None
        self._number = 0
        self._send: Callable[[str], object] | None = None
        self._worker: Any = None
        self._patience = _START_PATIENCE
        self._watchdog = Alarm(self._fall_back)
        self._needs_loading = False

    def start(self) -> None:
        try:
            self._worker = js.freecell.startWorker()
        except JsException:
            self._fall_back()
            return
        listen(self._worker, "message", self._heard)
        listen(self._worker, "error", self._crashed)
        self._use(self._worker.postMessage, "starting")

    def ask(self, question: Question | None) -> None:
        if question != self._question:
            self._question = question
            self._put_question()

    def _put_question(self) -> None:
        self._number += 1
        question, message = self._question, ""
        if question:
            board = board_code(question.position)
            message = json.dumps([self._number, board, question.effort, question.budget])
        if self._send:
            self._send(message)
        elif question and self._needs_loading:
            self._load_solver()
        self._watch()

    def _watch(self) -> None:
        self._watchdog.set(self._patience if self._worker and self._question else None)

    def _heard(self, event: Event) -> None:
        if self._worker:
            self._patience = _PATIENCE
            js.document.documentElement.dataset.solver = "worker"
            self._watch()
            self._receive(event.data)

    def _receive(self, message: str) -> None:
        if not message:
            return  # Only a sign of life.
        number, verdict, plays = json.loads(message)
        question = self._question
        if question is None or number != self._number:
            return  # The position has changed since it was asked.
        self._question = None
        self._watch()
        line = tuple(Play(*play) for play in plays)
        self._answered(question, Finding(verdict, line, question.effort, question.budget))

    def _crashed(self, event: Event) -> None:
        event.preventDefault()
        if self._worker:
            self._fall_back()

    def _fall_back(self) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker = self._send = None
        self._load_solver()

    def _load_solver(self) -> None:
        self._needs_loading = False
        js.freecell.loadRest().then(self._loaded, self._not_loaded)

    def _loaded(self, _: object) -> None:
        from app.dom.slices import SlicedSolver  # It imports the solver, which has only now come.

        self._use(SlicedSolver(self._receive, _SLICE_SECONDS).ask, "page")

    def _not_loaded(self, _: object) -> None:
        self._needs_loading = True
        self._failed()

    def _use(self, send: Callable[[str], object], place: str) -> None:
        self._send = send
        js.document.documentElement.dataset.solver = place
        self._put_question()
