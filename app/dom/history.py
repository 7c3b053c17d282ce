"""Keeps the game's entries in the browser's history."""

import json

from app.dom.browser import window
from app.play.browser_history import HistoryEntry, entries_at_start, entries_for
from app.play.state import State
from engine.reading.safe_json import read_json


def address() -> str:
    """The query and fragment in the address bar."""
    return str(window.location.search + window.location.hash)


class BrowserHistory:
    """Writes the entries that the game asks for, and knows which one is the current one."""

    def __init__(self) -> None:
        self.current = HistoryEntry(-1, "", 0, "")
        self.arrive()
        window.history.scrollRestoration = "manual"

    def arrive(self) -> HistoryEntry:
        """Note the entry that the browser has gone to, and give the one that it left."""
        left, stored, shown = self.current, window.history.state, address().removeprefix("?")
        try:
            self.current = HistoryEntry(*read_json(str(stored)))._replace(address=shown)
        except (TypeError, ValueError):  # A link or a person made this entry.
            self.current = HistoryEntry(left.place + 1, "", 0, shown)
        return left

    def start(self, state: State) -> None:
        self._write(entries_at_start(state, self.current))

    def record(self, state: State, *, has_arrived: bool = False) -> None:
        self._write(entries_for(state, self.current, has_arrived=has_arrived))

    def _write(self, entries: list[HistoryEntry]) -> None:
        first, *more = entries
        if first != self.current:
            window.history.replaceState(json.dumps(first), "", f"?{first.address}")
        for entry in more:
            window.history.pushState(json.dumps(entry), "", f"?{entry.address}")
        self.current = entries[-1]
