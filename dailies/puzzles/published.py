"""The published puzzles with their wins: one tab-separated, append-only file."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dailies.files import DATA_DIR, read_table, write_table
from dailies.puzzles.puzzle import Puzzle, explicit_moves
from dailies.puzzles.schedule import goal_kind_of, length_of
from engine.errors import FreeCellError
from engine.goals import goal_text, parse_goal
from engine.rules import is_won, replay

PUZZLES_FILE = "puzzles.tsv"

_HEADER = ("puzzle", "deal", "goal", "length", "lead", "way", "win")


class SolvedPuzzle(NamedTuple):
    """`win` goes on from the goal to the end of the game."""

    puzzle: Puzzle
    win: str


def load_puzzles(folder: Path = DATA_DIR) -> list[SolvedPuzzle]:
    """A folder with no file has no puzzles yet."""
    path = folder / PUZZLES_FILE
    puzzles = []
    for expected, row in enumerate(read_table(path), start=1):
        try:
            number, deal, goal, length, lead, way, win = row
            puzzle = Puzzle(int(number), int(deal), parse_goal(goal), lead, way)
            is_sound = (puzzle.number, puzzle.length) == (expected, int(length))
        except ValueError:
            is_sound = False
        if not is_sound:
            raise FreeCellError(f"Line {expected + 1} of {path} is not puzzle {expected}.")
        puzzles.append(SolvedPuzzle(puzzle, win))
    return puzzles


def save_puzzles(puzzles: Sequence[SolvedPuzzle], folder: Path = DATA_DIR) -> None:
    """Write the file, unless that would change or drop a puzzle that it holds."""
    for index, (earlier, _) in enumerate(load_puzzles(folder)):
        if index >= len(puzzles) or puzzles[index].puzzle != earlier:
            raise FreeCellError(f"Puzzle {earlier.number} is published, and may not change.")
    rows = [
        (p.number, p.deal, goal_text(p.goal), p.length, p.lead, p.way, win) for p, win in puzzles
    ]
    write_table(folder / PUZZLES_FILE, _HEADER, rows)


def verify_puzzle(solved: SolvedPuzzle) -> None:
    """Replay a puzzle from its deal, through its goal, to the win."""
    try:
        _replay(*solved)
    except FreeCellError as error:
        raise FreeCellError(
            f"The published puzzle {solved.puzzle.number} is wrong: {error}"
        ) from error


def _replay(puzzle: Puzzle, win: str) -> None:
    if (puzzle.goal.kind, puzzle.length) != (goal_kind_of(puzzle.number), length_of(puzzle.number)):
        raise FreeCellError("its goal or length does not suit its number.")
    start = puzzle.start
    end = replay(start, explicit_moves(start, puzzle.way))
    if puzzle.goal.is_met(start, start) or not puzzle.goal.is_met(start, end):
        raise FreeCellError("its way does not lead to its goal.")
    if not is_won(replay(end, explicit_moves(end, win))):
        raise FreeCellError("its moves do not win.")
