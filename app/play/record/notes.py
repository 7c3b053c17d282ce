"""Small named values that features keep on the device, such as progress and drafts."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from app.play.base.clock import Instant


class Note(NamedTuple):
    """`value` is plain JSON data. None stands for a note that has been deleted."""

    written_at: Instant
    value: Any


Notes = Mapping[str, Note]
NO_NOTES: Notes = {}
# Drafts and the like, which mean nothing on another device and so stay out of the log.
DEVICE_NOTES = "device/"
# These notes record the first time that something happened.
_WRITTEN_ONCE = "puzzle-solved/"


def rewritten(notes: Notes, name: str, value: object, now: Instant) -> Notes:
    """The new note is dated after the one that it replaces, even if the clock has gone back."""
    written_at = max(now, notes[name].written_at + 1) if name in notes else now
    return {**notes, name: Note(written_at, value)}


def standing_notes(written: Iterable[tuple[str, Instant, Any]]) -> dict[str, Note]:
    """Of the notes with one name the last stands, or the first if it is written only once.

    A tie is broken alike on every device.
    """
    notes: dict[str, Note] = {}
    for name, at, value in sorted(written, key=lambda note: (note[1], repr(note[2]))):
        if name not in notes or not name.startswith(_WRITTEN_ONCE):
            notes[name] = Note(at, value)
    return notes
