"""A browser's localStorage and IndexedDB, as dictionaries that can fill up, fail and lag."""

import json

from app.play.record.results import GameResult
from app.play.storage.local import StorageError
from app.play.storage.log import lines_of


class KilledError(BaseException):
    """The page has been closed in the middle of a turn."""


class Memory(dict):
    """localStorage, which holds `room` characters and takes nothing when `is_full`.

    `pages` is the IndexedDB beside it. After `writes_left` more writes, the page is killed.
    """

    is_full, room, writes_left = False, None, None
    database_fault, is_slow = "", False

    def __init__(self, keys=()):
        super().__init__(keys)
        self.pages = dict(getattr(keys, "pages", {}))

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def put(self, key, text):
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if self.is_full or (self.room is not None and self.used + growth > self.room):
            raise StorageError("full")
        self.count_write()
        self[key] = text

    def remove(self, key):
        self.count_write()
        self.pop(key, None)

    def names(self):
        return list(self)

    def count_write(self):
        if self.writes_left == 0:
            self.writes_left = None
            raise KilledError
        if self.writes_left:
            self.writes_left -= 1


class Database:
    """One window's view of the pages, as app/static/log.js keeps it."""

    def __init__(self, device):
        self.device, self.pending = device, []
        self.pages = {} if device.database_fault else dict(device.pages)

    def sizes(self):
        return {name: len(text) for name, text in self.pages.items()}

    def page(self, name):
        return self.pages.get(name, "")

    def lines_with(self, prefix, text):
        pages = (page for name, page in self.pages.items() if name.startswith(prefix))
        return "\n".join(line for page in pages for line in page.splitlines() if text in line)

    def sync(self, added, done):
        self.pending.append((added, done))
        if not self.device.is_slow:
            self.answer()

    def answer(self):
        while self.pending:
            added, done = self.pending.pop(0)
            if fault := self.device.database_fault:
                done(fault, False)
                continue
            self.device.count_write()
            stored = self.device.pages
            was_cleared = not self.pages.keys() <= stored.keys()
            for name, text in (*self.pages.items(), *added.items()):
                lines = [*stored.get(name, "").splitlines(), *text.splitlines()]
                stored[name] = "\n".join(dict.fromkeys(lines))
            self.pages = dict(stored)
            done("", was_cleared)


def storage_with(entries):
    """What a device holds once these are in its log."""
    device = Memory()
    device.pages = {page: "\n".join(lines) for page, lines in lines_of(entries).items()}
    return device


def as_local_storage(device):
    """The same record with its log in the outbox, so that a browser can be given it in one go."""
    lines = {page: text.splitlines() for page, text in device.pages.items()}
    return {**device, "freecell:outbox:0": json.dumps({"version": 3, "lines": lines})}


def won(game, mode, query, started_at, moves=90, seconds=60, par=80, **more):
    """The result of a win, without its moves."""
    at = started_at + 1000 * seconds
    score = {"par": par, "elapsed": 1000 * seconds, "won_at": at, "moves": moves}
    return GameResult(game, mode, query, started_at, at, **score, **more)
