"""The deals that the player says they have won elsewhere.

Each edit of the list has a note of its own, so that two devices lose none between them.
"""

from collections.abc import Set
from contextlib import suppress
from functools import lru_cache

from app.play.features.microsoft_deals.number_list import format_numbers, read_numbers
from app.play.record.attempts import new_id
from app.play.record.notes import Note, Notes
from app.play.state import State
from engine.errors import FreeCellError

_PREFIX = "microsoft-won/"


def ticked(notes: Notes) -> frozenset[int]:
    edits = []
    for _written_at, _name, value in _edits_in(notes):
        match value:
            case [str(added), str(removed)]:
                edits.append((added, removed))
    return _after(tuple(edits))


def with_ticked(state: State, numbers: Set[int]) -> State:
    before = ticked(state.notes)
    if numbers == before:
        return state
    # An edit must come after those that it changes, even if another device's clock is ahead.
    now = max([state.now, *(written_at + 1 for written_at, _name, _ in _edits_in(state.notes))])
    edit = Note(now, [format_numbers(numbers - before), format_numbers(before - numbers)])
    return state._replace(notes={**state.notes, _PREFIX + new_id(now, state.random_number): edit})


def _edits_in(notes: Notes) -> list[tuple[int, str, object]]:
    """The oldest first."""
    return sorted(
        (note.written_at, name, note.value)
        for name, note in notes.items()
        if name.startswith(_PREFIX)
    )


@lru_cache(maxsize=1)  # An open dialog is drawn again after every turn.
def _after(edits: tuple[tuple[str, str], ...]) -> frozenset[int]:
    numbers: set[int] = set()
    for added, removed in edits:
        # A note may come from an imported file, so one that makes no sense counts as none.
        with suppress(FreeCellError):
            numbers |= read_numbers(added)
            numbers -= read_numbers(removed)
    return frozenset(numbers)
