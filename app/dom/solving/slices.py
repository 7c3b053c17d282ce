"""Runs a search a few milliseconds at a time, so that it can be cancelled and blocks no input."""

from collections.abc import Callable, Generator
from time import perf_counter

import js
from pyodide.ffi import create_proxy

from app.play.coach.facts.findings import Finding
from app.play.coach.solving.answers import answer
from app.play.coach.solving.protocol import finding_text, progress_text, read_question

# From these reports the supervisor knows that a search is alive, and how large it has grown.
_REPORT_SECONDS = 0.3


class SlicedSolver:
    """Answers a question in JSON with a finding in JSON. A new question cancels the old one.

    While it searches, it also reports its progress, which also shows that it has not hung.
    """

    def __init__(self, reply: Callable[[str], object], slice_seconds: float) -> None:
        self._reply = reply
        self._slice_seconds = slice_seconds
        self._work: Generator[int, None, Finding] | None = None
        self._number = self._states = 0
        self._next_report = 0.0
        self._is_slice_queued = False
        # A chain of timers would idle for 4 ms between slices. A message comes at once.
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._run_slice)

    def ask(self, message: str) -> None:
        """An empty message only cancels."""
        self._work = None
        if message:
            self._number, question = read_question(message)
            self._work, self._states = answer(question), 0
        self._next_report = perf_counter() + _REPORT_SECONDS
        self._queue_slice()

    def _queue_slice(self) -> None:
        if self._work and not self._is_slice_queued:
            self._is_slice_queued = True
            self._channel.port2.postMessage(0)

    def _run_slice(self, _: object) -> None:
        self._is_slice_queued = False
        if self._work is None:
            return
        deadline = perf_counter() + self._slice_seconds
        try:
            while perf_counter() < deadline:
                self._states = next(self._work)
        except StopIteration as finished:
            self._work = None
            self._reply(finding_text(self._number, finished.value))
            return
        if deadline > self._next_report:
            self._next_report = deadline + _REPORT_SECONDS
            self._reply(progress_text(self._number, self._states))
        self._queue_slice()
