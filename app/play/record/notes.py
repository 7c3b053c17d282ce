"""Small named values that features keep on the device, such as progress and drafts."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.play.base.clock import Instant


class Note(NamedTuple):
    """`value` is plain JSON data. None stands for a note that has been deleted."""

    written_at: Instant
    value: Any


Notes = Mapping[str, Note]
NO_NOTES: Notes = {}
# These notes record the first time that something happened.
_WRITTEN_ONCE = ("puzzle-solved/", "helped/")


def rewritten(notes: Notes, name: str, value: object, now: Instant) -> Notes:
    """The new note is dated after the one that it replaces, even if the clock has gone back."""
    written_at = max(now, notes[name].written_at + 1) if name in notes else now
    return {**notes, name: Note(written_at, value)}


def merge_notes(known: Notes, arriving: Notes) -> Notes:
    """Of two notes with one name the later stands, or the earlier if it is written only once.

    A tie is broken alike on every device.
    """
    taken = {
        name: note
        for name, note in arriving.items()
        if name not in known or (note != known[name] and _replaces(name, note, known[name]))
    }
    return {**known, **taken} if taken else known


def _replaces(name: str, note: Note, known: Note) -> bool:
    return (_order(note) > _order(known)) != name.startswith(_WRITTEN_ONCE)


def _order(note: Note) -> tuple[Instant, str]:
    return note.written_at, repr(note.value)
