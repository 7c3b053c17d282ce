"""The published puzzles of choice with their wins: one tab-separated, append-only file."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dailies.files import DATA_DIR, read_table, write_table
from dailies.puzzles.choice import ChoicePuzzle
from dailies.puzzles.puzzle import explicit_moves
from engine.errors import FreeCellError
from engine.goals import room
from engine.rules import is_won, replay

CHOICES_FILE = "choices.tsv"

_HEADER = ("puzzle", "deal", "lead", "plans", "win")


class SolvedChoice(NamedTuple):
    """`win` goes on from the best plan to the end of the game."""

    puzzle: ChoicePuzzle
    win: str


def load_choices(folder: Path = DATA_DIR) -> list[SolvedChoice]:
    path = folder / CHOICES_FILE
    choices = []
    for expected, row in enumerate(read_table(path), start=1):
        try:
            number, deal, lead, plans, win = row
            puzzle = ChoicePuzzle.from_row(number, deal, lead, plans)
            is_sound = puzzle.number == expected
        except ValueError:
            is_sound = False
        if not is_sound:
            raise FreeCellError(f"Line {expected + 1} of {path} is not puzzle {expected}.")
        choices.append(SolvedChoice(puzzle, win))
    return choices


def save_choices(choices: Sequence[SolvedChoice], folder: Path) -> None:
    write_table(folder / CHOICES_FILE, _HEADER, [(*puzzle.row, win) for puzzle, win in choices])


def verify_choice(solved: SolvedChoice) -> None:
    """Replay every plan from the deal, and the best one on to the win."""
    try:
        _replay(*solved)
    except FreeCellError as error:
        raise FreeCellError(
            f"The published puzzle of choice {solved.puzzle.number} is wrong: {error}"
        ) from error


def _replay(puzzle: ChoicePuzzle, win: str) -> None:
    start = puzzle.start
    best, *others = ends = [replay(start, explicit_moves(start, o.way)) for o in puzzle.options]
    if not all(o.goal.is_reached(end) for o, end in zip(puzzle.options, ends, strict=True)):
        raise FreeCellError("a plan does not reach its goal.")
    if not others or room(best) <= max(map(room, others)):
        raise FreeCellError("its best plan does not leave most room.")
    if not is_won(replay(best, explicit_moves(best, win))):
        raise FreeCellError("its moves do not win.")
