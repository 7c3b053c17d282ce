"""A puzzle, and the site's copy of them all: the ways to the goals, without the wins."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.deals import numbered_deal
from engine.errors import MalformedError, quoted
from engine.goals import Goal, goal_text, parse_goal
from engine.notation import parse_move
from engine.position import HOME, Move, Position
from engine.rules import play, replay
from engine.sentences import N_


class Puzzle(NamedTuple):
    """The moves of `lead` go from the deal to the puzzle, and those of `way` meet its goal.

    Both are in the explicit dialect.
    """

    number: int
    deal: int
    goal: Goal
    lead: str
    way: str

    @property
    def start(self) -> Position:
        dealt = numbered_deal(self.deal)
        return replay(dealt, explicit_moves(dealt, self.lead))

    @property
    def length(self) -> int:
        """Moves home are free."""
        return sum(not word.endswith(HOME) for word in self.way.split())


def explicit_moves(position: Position, text: str) -> tuple[Move, ...]:
    """Read legal moves that leave nothing implied."""
    moves = []
    for word in text.split():
        moves.append(parse_move(position, word))
        position = play(position, moves[-1])
    return tuple(moves)


def list_text(puzzles: Iterable[Puzzle]) -> str:
    return "\n".join(f"{p.deal},{goal_text(p.goal)},{p.lead},{p.way}" for p in puzzles)


class PuzzleList:
    """Opens what `list_text` writes, and reads a puzzle only when asked."""

    def __init__(self, text: str) -> None:
        self._lines = text.splitlines()
        self.numbers = range(1, len(self._lines) + 1)

    def puzzle(self, number: int) -> Puzzle:
        deal, goal, lead, way = self._lines[self.numbers.index(number)].split(",")
        return Puzzle(number, int(deal), parse_goal(goal), lead, way)


def parse_puzzle_number(text: str, numbers: range) -> int:
    digits = text.strip().removeprefix("#")
    if not (digits.isdecimal() and len(digits) < 10 and int(digits) in numbers):
        raise MalformedError(
            N_("There is no puzzle {text}: puzzles run from 1 to {last:,}."),
            text=quoted(text),
            last=len(numbers),
        )
    return int(digits)
