"""How the player has fared with the puzzles, and which one suits them next."""

from datetime import date
from typing import NamedTuple

from app.play.base.clock import Instant
from app.play.record.entries import fingerprint
from app.play.record.notes import Notes
from app.play.state import State
from dailies.puzzles.choice import Theme, theme_of
from dailies.puzzles.schedule import LENGTHS, daily_puzzle, length_of
from dailies.puzzles.shipped import CHOICES, PUZZLES

# A solved puzzle has a note of its own, written once. So no merge can make it unsolved.
_TRIED, _SOLVED = "puzzle-tried/", "puzzle-solved/"
_DAILY = "puzzle-day/"
_CLEAN_SOLVES_TO_RISE = 2


class PuzzleTally(NamedTuple):
    """What a puzzle has taken so far. It stops changing once the puzzle is solved."""

    misses: int = 0
    hints: int = 0
    solutions: int = 0

    @property
    def is_clean(self) -> bool:
        return self == PuzzleTally()


def choice_key(number: int) -> str:
    """What stands in a note's name for a puzzle of choice, in place of a puzzle's number."""
    return f"choice-{number}"


def choices_solved_at(notes: Notes, theme: Theme | None = None) -> list[Instant]:
    keys = (choice_key(n) for n in CHOICES.numbers if theme in (None, theme_of(n)))
    return [notes[f"{_SOLVED}{key}"].written_at for key in keys if is_solved(notes, key)]


def is_solved(notes: Notes, number: int | str) -> bool:
    return _read(notes, f"{_SOLVED}{number}") is not None


def had_help_elsewhere(state: State, number: int) -> bool:
    """Whether the solver helped with its position before it was solved, as after "Play on"."""
    solved = state.notes.get(f"{_SOLVED}{number}")
    help_at = state.record.help_time(fingerprint(PUZZLES.puzzle(number).start))
    return solved is not None and help_at is not None and help_at < solved.written_at


def tally_of(notes: Notes, number: int | str) -> PuzzleTally | None:
    """None for a puzzle that is neither solved nor missed, and has had no help."""
    return _read(notes, f"{_SOLVED}{number}") or _read(notes, f"{_TRIED}{number}")


def add_to_tally(state: State, number: int | str, more: PuzzleTally) -> State:
    if is_solved(state.notes, number):
        return state
    so_far = tally_of(state.notes, number) or PuzzleTally()
    total = [max(0, count + added) for count, added in zip(so_far, more, strict=True)]
    return state.with_note(f"{_TRIED}{number}", total if any(total) else None)


def note_if_daily(state: State, number: int) -> State:
    """Remember the date on which a puzzle was played as the daily one, so that it keeps
    that name.
    """
    is_new = number == daily_puzzle(state.today) and day_played(state.notes, number) != state.today
    return state.with_note(f"{_DAILY}{number}", state.today.toordinal()) if is_new else state


def day_played(notes: Notes, number: int) -> date | None:
    note = notes.get(f"{_DAILY}{number}")
    is_date = (
        note is not None and type(note.value) is int and 0 < note.value <= date.max.toordinal()
    )
    return date.fromordinal(note.value) if note and is_date else None


def mark_solved(state: State, number: int | str) -> State:
    if is_solved(state.notes, number):
        return state
    return state.with_note(
        f"{_SOLVED}{number}", list(tally_of(state.notes, number) or PuzzleTally())
    )


def suited_length(notes: Notes) -> int:
    """Up a level after two clean solves in a row, and down after a puzzle that went badly.

    A puzzle below the level cannot raise it, and one above cannot lower it.
    """
    length, streak = LENGTHS[0], 0
    for number in _in_order_played(notes):
        tally = tally_of(notes, number) or PuzzleTally()
        if tally.is_clean and length_of(number) >= length:
            streak += 1
        elif not tally.is_clean and length_of(number) <= length:
            streak = 0
            if tally.solutions or not is_solved(notes, number):
                length = max(length - 1, LENGTHS[0])
        if streak == _CLEAN_SOLVES_TO_RISE:
            length, streak = min(length + 1, LENGTHS[-1]), 0
    return length


def next_puzzle(state: State, length: int, other_than: int | None = None) -> int:
    """An unsolved puzzle as near to this length as there is, and a new one if possible.

    The search runs back from yesterday's daily puzzle, so the coming ones stay fresh longest.
    """
    today, count = daily_puzzle(state.today), len(PUZZLES.numbers)

    def unsuitability(number: int) -> tuple[bool, int, int, int]:
        tried = state.notes.get(f"{_TRIED}{number}")
        return (
            is_solved(state.notes, number),
            abs(length_of(number) - length),
            tried.written_at if tried else 0,
            (today - 1 - number) % count,
        )

    return min((number for number in PUZZLES.numbers if number != other_than), key=unsuitability)


def _in_order_played(notes: Notes) -> list[int]:
    last_played = {
        number: note.written_at
        for prefix in (_TRIED, _SOLVED)
        for number in PUZZLES.numbers
        if (note := notes.get(f"{prefix}{number}")) and _read(notes, f"{prefix}{number}")
    }
    return sorted(last_played, key=last_played.__getitem__)


def _read(notes: Notes, name: str) -> PuzzleTally | None:
    """A note may come from an imported file, so one of the wrong shape counts as none."""
    match notes[name].value if name in notes else None:
        case [int(misses), int(hints), int(solutions)] if min(misses, hints, solutions) >= 0:
            return PuzzleTally(misses, hints, solutions)
    return None
