"""The player's own losing moves, kept as notes so that they can come back as practice."""

from typing import NamedTuple
from zlib import crc32

from app.play.base.clock import Instant
from app.play.deals.position_code import board_code, parse_board_code
from app.play.record.notes import Notes, rewritten
from engine.errors import FreeCellError
from engine.notation import format_move, parse_move
from engine.position import Move, Position
from engine.rules import refusal

MOST_SLIPS = 20
PASSES_NEEDED = 2
# The days before a slip first comes back, and after each practice. The last gap repeats.
GAPS = (1, 3, 7, 14, 30)

_PREFIX = "slip/"
_DAY = 86_400_000


class Slip(NamedTuple):
    """`move` lost the game called `title`, from the position `before`. `name` is its note's."""

    name: str
    before: Position
    move: Move
    title: str
    due_at: Instant
    practices: int = 0
    passes: int = 0


def slips_in(notes: Notes) -> list[Slip]:
    """The slips still to be passed, soonest due first. A merge may leave more than are kept."""
    return sorted(_newest_first(notes)[:MOST_SLIPS], key=lambda slip: slip.due_at)


def due_slips(notes: Notes, now: Instant) -> list[Slip]:
    return [slip for slip in slips_in(notes) if slip.due_at <= now]


def with_slip(notes: Notes, before: Position, move: Move, title: str, now: Instant) -> Notes:
    """Keep a position once: one that was passed or discarded does not return.

    When there are too many, the one that has gone longest untouched makes room.
    """
    name = f"{_PREFIX}{crc32(repr(before).encode()):08x}"
    if name in notes:
        return notes
    for surplus in _newest_first(notes)[MOST_SLIPS - 1 :]:
        notes = without_slip(notes, surplus.name, now)
    return _written(notes, Slip(name, before, move, title, now + GAPS[0] * _DAY), now)


def without_slip(notes: Notes, name: str, now: Instant) -> Notes:
    is_kept = name.startswith(_PREFIX) and name in notes
    return rewritten(notes, name, None, now) if is_kept else notes


def after_practice(notes: Notes, name: str, *, passed: bool, now: Instant) -> Notes:
    """Only a slip that is due counts, so that one sitting cannot pass it twice."""
    slip = _read(notes, name)
    if slip is None or slip.due_at > now:
        return notes
    practices, passes = slip.practices + 1, slip.passes + passed
    if passes >= PASSES_NEEDED:
        return without_slip(notes, name, now)
    due_at = now + GAPS[min(practices, len(GAPS) - 1)] * _DAY
    return _written(notes, slip._replace(due_at=due_at, practices=practices, passes=passes), now)


def _newest_first(notes: Notes) -> list[Slip]:
    found = (_read(notes, name) for name in notes if name.startswith(_PREFIX))
    return sorted(filter(None, found), key=lambda slip: -notes[slip.name].written_at)


def _written(notes: Notes, slip: Slip, now: Instant) -> Notes:
    name, before, move, *rest = slip
    return rewritten(notes, name, [board_code(before), format_move(before, move), *rest], now)


def _read(notes: Notes, name: str) -> Slip | None:
    """A note may come from an imported file, so one that makes no sense counts as none."""
    match notes[name].value if name in notes else None:
        case [str(board), str(word), str(title), int(due_at), int(practices), int(passes)]:
            try:
                before = parse_board_code(board)
                move = parse_move(before, word)
            except FreeCellError:
                return None
            if 2 <= len(before.cells) <= 4 and practices >= 0 and not refusal(before, move):
                return Slip(name, before, move, title, due_at, practices, passes)
    return None
