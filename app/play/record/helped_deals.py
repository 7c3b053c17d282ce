"""Remembers the deals that the player has had help with, by their cards and not by their address.

So help counts whether it was seen in an earlier game, a replay or a copy of one of its positions.
"""

from zlib import crc32

from app.play.base.clock import Instant
from app.play.record.attempts import Attempt
from app.play.record.notes import Notes, rewritten
from engine.game import Game
from engine.position import Position
from engine.variants import FREECELL

_HELPED, _COPIED_FROM, _PLAYED_AS_COPY = "helped/", "copied-from/", "played-as-copy/"
# A copy may itself be copied. A longer chain than this can only come from a damaged file.
_LONGEST_CHAIN = 20
_MOST_HOME = 40


def with_help_on(notes: Notes, start: Position, now: Instant) -> Notes:
    return _noted(notes, _HELPED, start, now)


def had_help_before(notes: Notes, start: Position, instant: Instant) -> bool:
    note = notes.get(_HELPED + _key_of(start))
    return note is not None and note.written_at < instant


def with_custom_game(notes: Notes, start: Position, now: Instant) -> Notes:
    """A custom board may be a way to rehearse a deal, which is then no longer a first attempt."""
    return _noted(notes, _PLAYED_AS_COPY, start, now)


def was_played_as_copy(notes: Notes, start: Position) -> bool:
    return _PLAYED_AS_COPY + _key_of(start) in notes


def with_copy(notes: Notes, copied: Position, original: Position, now: Instant) -> Notes:
    """Note that a position of a game was sent as a link or copied as text."""
    name, source = _COPIED_FROM + _key_of(copied), _key_of(original)
    return notes if name in notes or name.endswith(source) else rewritten(notes, name, source, now)


def has_seen_help(notes: Notes, attempt: Attempt) -> bool:
    """Whether help was seen with the deal, or with any position that this game has been in."""
    start = attempt.deal.start
    games = (attempt.game, *(Game.from_steps(start, branch) for branch in attempt.branches))
    # The last few cards lie alike in many games, so such a position says nothing of the deal.
    positions = {s.after for game in games for s in game.steps if sum(s.after.home) <= _MOST_HOME}
    return any(
        _HELPED + key in notes for key in (*_with_originals(notes, start), *map(_key_of, positions))
    )


def _noted(notes: Notes, prefix: str, start: Position, now: Instant) -> Notes:
    for name in (prefix + key for key in _with_originals(notes, start)):
        if name not in notes:
            notes = rewritten(notes, name, 1, now)
    return notes


def _with_originals(notes: Notes, start: Position) -> list[str]:
    keys = [_key_of(start)]
    while (note := notes.get(_COPIED_FROM + keys[-1])) and len(keys) < _LONGEST_CHAIN:
        keys.append(str(note.value))
    return keys


def _key_of(position: Position) -> str:
    """The same for any order of the columns and any number of cells.

    It is stored, so never changes.
    """
    parked = sorted(card for card in position.cells if card is not None)
    text = bytes(
        [*parked, *(card for column in sorted(position.columns) for card in (52, *column))]
    )
    text += b"" if position.rules == FREECELL else position.rules.name.encode()
    return f"{crc32(text):08x}{crc32(text[::-1]) % 2**16:04x}"
