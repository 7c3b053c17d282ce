"""One sitting at a puzzle: the moves on the table, and what they come to."""

from itertools import accumulate
from typing import Literal, NamedTuple

from app.play.activities.learning.challenges import Challenge
from dailies.puzzles.catalogue import Puzzle
from engine.game import Game
from engine.position import HOME, Move
from engine.rules import legal_moves, play

Stage = Literal["open", "watching", "solved", "failed"]


class Trial(NamedTuple):
    """`solution` is the published way, played to its end. `game` is on the table."""

    puzzle: Puzzle
    solution: Game
    game: Game
    stage: Stage = "open"

    @classmethod
    def begin(cls, puzzle: Puzzle) -> "Trial":
        steps: list[str] = []
        for word in puzzle.way.split():
            if word.endswith(HOME) and steps:
                steps[-1] += f" {word}"
            else:
                steps.append(word)
        start = puzzle.start
        return cls(puzzle, Game.from_steps(start, steps), Game(start))

    @property
    def challenge(self) -> Challenge:
        return Challenge(self.puzzle.goal, self.puzzle.length)

    @property
    def moves_left(self) -> int:
        return self.challenge.moves_left(self.game)

    def with_game(self, game: Game) -> "Trial":
        trial = self._replace(game=game)
        return trial._replace(stage=trial._stage())

    def next_move(self) -> Move | None:
        """A move on a way to the goal. The published way comes first, since it leads to a win."""
        moves = [move for step in self.solution.steps for move in step.moves]
        left = self.challenge.length
        for move, position in zip(moves, accumulate(moves, play, initial=self.game.start)):  # noqa: B905
            if (position, left) == (self.game.position, self.moves_left):
                return move
            left -= move.target != HOME
        way = self.challenge.way_on(self.game)
        return way[0] if way else None

    def _stage(self) -> Stage:
        if self.game.steps is self.solution.steps:
            return "watching"
        if self.challenge.is_met(self.game):
            return "solved"
        if self.game.status == "stuck":
            return "failed"
        if self.moves_left > 0:
            return "open"
        # With no moves left, sending cards home may still meet the goal.
        can_send_home = any(move.target == HOME for move in legal_moves(self.game.position))
        return "open" if can_send_home and self.challenge.way_on(self.game) else "failed"
