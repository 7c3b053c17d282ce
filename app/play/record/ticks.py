"""The Microsoft deals that the player says they have won elsewhere.

Each edit of the list has a note of its own, so that two devices lose none between them. It holds
the ranges that were added and those that were removed, each written as "1-616, 618".
"""

import re
from functools import lru_cache

from app.play.base.clock import Instant
from app.play.record.attempts import new_id
from app.play.record.notes import Note, Notes

_PREFIX = "microsoft-won/"


def ticked(notes: Notes) -> frozenset[int]:
    edits = []
    for _written_at, _name, value in _edits_in(notes):
        match value:
            case [str(added), str(removed)]:
                edits.append((added, removed))
    return _after(tuple(edits))


def with_edit(notes: Notes, added: str, removed: str, now: Instant, random_number: int) -> Notes:
    # An edit must come after those that it changes, even if another device's clock is ahead.
    now = max([now, *(written_at + 1 for written_at, _name, _value in _edits_in(notes))])
    return {**notes, _PREFIX + new_id(now, random_number): Note(now, [added, removed])}


def _edits_in(notes: Notes) -> list[tuple[int, str, object]]:
    """The oldest first."""
    edits = ((name, note) for name, note in notes.items() if name.startswith(_PREFIX))
    return sorted((note.written_at, name, note.value) for name, note in edits)


@lru_cache(maxsize=1)  # An open dialog is drawn again after every turn.
def _after(edits: tuple[tuple[str, str], ...]) -> frozenset[int]:
    numbers: set[int] = set()
    for added, removed in edits:
        numbers = (numbers | _numbers_in(added)) - _numbers_in(removed)
    return frozenset(numbers)


def _numbers_in(ranges: str) -> set[int]:
    ends = re.findall(r"(\d{1,5})(?:-(\d{1,5}))?", ranges)
    return {number for first, last in ends for number in range(int(first), int(last or first) + 1)}
