"""The player's own losing moves, kept as notes so that they can come back as practice."""

from typing import NamedTuple
from zlib import crc32

from app.play.base.clock import LAST_INSTANT, Instant
from app.play.base.text import Words
from app.play.deals import kinds
from app.play.deals.deal import with_game
from app.play.deals.position_code import board_code, parse_board_code
from app.play.deals.rule_sets import RULE_SETS, RuleSet
from app.play.record.notes import Notes, rewritten
from engine.errors import FreeCellError
from engine.notation import format_move, parse_move
from engine.position import Move, Position
from engine.rules import refusal

MOST_SAVED = 20
PASSES_NEEDED = 2
# The days before a mistake first comes back, and after each practice. The last gap repeats.
GAPS = (1, 3, 7, 14, 30)

# The names of the notes. The second is set while this round of practice has had a failure or help.
_PREFIX, _SETBACK_PREFIX = "slip/", "slip-setback/"
_DAY = 86_400_000


class SavedMistake(NamedTuple):
    """`move` lost a game from the position `before`. `name` is that of its note.

    `query` names the game's deal. Notes from before it was stored have only `english_title`.
    """

    name: str
    before: Position
    move: Move
    english_title: str
    due_at: Instant
    practices: int = 0
    passes: int = 0
    query: str = ""
    # The moves of the plan that led to `before`, from which practice begins.
    lead_in: str = ""

    @property
    def title(self) -> Words:
        return kinds.title_of(self.query) if self.query else self.english_title


def saved_mistakes_in(notes: Notes) -> list[SavedMistake]:
    """Those still to be passed, soonest due first. A merge may leave more than are kept."""
    return sorted(_newest_first(notes)[:MOST_SAVED], key=lambda mistake: mistake.due_at)


def with_mistake(
    notes: Notes, before: Position, move: Move, query: str, now: Instant, lead_in: str = ""
) -> Notes:
    """Keep a position once: one that was passed or discarded does not return.

    When there are too many, the one that has gone longest untouched makes room.
    """
    name = note_name(before)
    if name in notes:
        return notes
    for surplus in _newest_first(notes)[MOST_SAVED - 1 :]:
        notes = without_mistake(notes, surplus.name, now)
    title, due_at = str(kinds.title_of(query)), now + GAPS[0] * _DAY
    return _written(
        notes, SavedMistake(name, before, move, title, due_at, query=query, lead_in=lead_in), now
    )


def note_name(position: Position) -> str:
    """These names are stored, so the text that is summed must never change."""
    text = f"Position(columns={position.columns}, cells={position.cells}, home={position.home})"
    text = with_game(text, position.rules)
    return f"{_PREFIX}{crc32(text.encode()):08x}"


def without_mistake(notes: Notes, name: str, now: Instant) -> Notes:
    is_kept = name.startswith(_PREFIX) and name in notes
    return rewritten(notes, name, None, now) if is_kept else notes


def has_setback(notes: Notes, mistake: SavedMistake) -> bool:
    note = notes.get(_setback_name(mistake))
    return note is not None and bool(note.value == mistake.due_at)


def with_setback(notes: Notes, mistake: SavedMistake, is_set: bool, now: Instant) -> Notes:
    """Store that this round of practice has had a failure or help, so that a reload cannot
    hide it.
    """
    if has_setback(notes, mistake) == is_set:
        return notes
    return rewritten(notes, _setback_name(mistake), mistake.due_at if is_set else None, now)


def after_practice(notes: Notes, practised: SavedMistake, now: Instant) -> Notes:
    """A round counts once, even if two windows have played it."""
    mistake = _read(notes, practised.name)
    if mistake is None or mistake.due_at != practised.due_at:
        return notes
    practices, passes = mistake.practices + 1, mistake.passes + (not has_setback(notes, mistake))
    if passes >= PASSES_NEEDED:
        return without_mistake(notes, mistake.name, now)
    due_at = now + GAPS[min(practices, len(GAPS) - 1)] * _DAY
    return _written(notes, mistake._replace(due_at=due_at, practices=practices, passes=passes), now)


def _setback_name(mistake: SavedMistake) -> str:
    return _SETBACK_PREFIX + mistake.name.removeprefix(_PREFIX)


def _newest_first(notes: Notes) -> list[SavedMistake]:
    found = (_read(notes, name) for name in notes if name.startswith(_PREFIX))
    return sorted(filter(None, found), key=lambda mistake: -notes[mistake.name].written_at)


def _written(notes: Notes, mistake: SavedMistake, now: Instant) -> Notes:
    name, before, move, *rest = mistake
    return rewritten(notes, name, [board_code(before), format_move(before, move), *rest], now)


def _read(notes: Notes, name: str) -> SavedMistake | None:
    """A note may come from an imported file, so one that makes no sense counts as none."""
    match notes[name].value if name in notes else None:
        case [str(board), str(word), str(title), int(due_at), int(practices), int(passes), *more]:
            try:
                before = parse_board_code(board)
                move = parse_move(before, word)
            except FreeCellError:
                return None
            is_sound = (
                RuleSet.of(before).key in RULE_SETS
                and practices >= 0
                and 0 <= due_at < LAST_INSTANT
            )
            if is_sound and not refusal(before, move):
                texts = [text if isinstance(text, str) else "" for text in more[:2]]
                return SavedMistake(name, before, move, title, due_at, practices, passes, *texts)
    return None
