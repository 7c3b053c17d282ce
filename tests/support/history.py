"""A list in place of the browser's history, for a tab that has no browser."""

from app.play import browser_history


class History:
    def __init__(self, tab, address):
        self.tab = tab
        self.entries, self.place = [browser_history.HistoryEntry(0, "", 0, address[1:])], 0
        self._write(browser_history.entries_at_start(tab.state, self.entries[0]))

    def go(self, steps):
        """Back or Forward. It gives None, and stays where it is, if that leads out of the game."""
        if not 0 <= self.place + steps < len(self.entries):
            return None
        left, self.place = self.entries[self.place], self.place + steps
        reached = self.entries[self.place]
        if browser_history.is_passed_over(self.tab.state, left, reached):
            return self.go(-1)
        self.tab.do(browser_history.arrive, left, reached)
        return self.record(has_arrived=True)

    def record(self, **how):
        return self._write(
            browser_history.entries_for(self.tab.state, self.entries[self.place], **how)
        )

    def _write(self, entries):
        first, *more = entries
        self.entries[self.place] = first
        if more:
            self.entries[self.place + 1 :] = more
            self.place += len(more)
        return self
