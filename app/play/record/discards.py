"""Notes that say which games were discarded, so that no other window or device brings one back."""

from app.play.base.clock import Instant
from app.play.record.notes import Notes, rewritten
from app.play.record.saves import SavedGame, edits_checksum, has_seen

_PREFIX = "discarded/"


def with_discard(notes: Notes, save: SavedGame, now: Instant) -> Notes:
    edits = save.progress.edits
    return rewritten(notes, f"{_PREFIX}{save.family}/{edits_checksum(edits)}", dict(edits), now)


def is_discarded(notes: Notes, save: SavedGame) -> bool:
    """A copy with moves that the discarded one never had is not discarded: someone played it on."""
    if save.result is None or save.is_won:
        return False
    prefix = f"{_PREFIX}{save.family}/"
    discarded = (note.value for name, note in notes.items() if name.startswith(prefix))
    return any(_is_edits(edits) and has_seen(edits, save.progress.edits) for edits in discarded)


def has_discard(notes: Notes, save: SavedGame) -> bool:
    """Whether any copy of the game has such a note. An earlier release discarded without one."""
    return any(name.startswith(f"{_PREFIX}{save.family}/") for name in notes)


def _is_edits(value: object) -> bool:
    return isinstance(value, dict) and all(type(count) is int for count in value.values())
