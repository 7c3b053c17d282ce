"""One try at a puzzle: the moves on the table, and whether they have met its goal."""

from typing import Literal, NamedTuple

from app.play.coach.facts.lines import line_of
from app.play.coach.facts.obstacles import Obstacle, find_obstacle
from app.play.features.exercises import Exercise
from dailies.puzzles.puzzle import Puzzle
from engine.game import Game
from engine.position import HOME, Move, Position
from engine.rules import legal_moves, play

Stage = Literal["open", "solved", "failed"]


class WrongTurn(NamedTuple):
    """With no `obstacle`, the move took nothing away, and only used up one of those allowed."""

    before: Position
    move: Move
    obstacle: Obstacle | None


class PuzzleTry(NamedTuple):
    """`solution` is the published way, played to its end. `game` is on the table."""

    puzzle: Puzzle
    solution: Game
    game: Game
    stage: Stage = "open"

    @classmethod
    def begin(cls, puzzle: Puzzle) -> "PuzzleTry":
        steps: list[str] = []
        for word in puzzle.way.split():
            if word.endswith(HOME) and steps:
                steps[-1] += f" {word}"
            else:
                steps.append(word)
        start = puzzle.start
        return cls(puzzle, Game.from_steps(start, steps), Game(start))

    @property
    def exercise(self) -> Exercise:
        return Exercise(self.puzzle.goal, self.puzzle.length)

    @property
    def moves_left(self) -> int:
        return self.exercise.moves_left(self.game)

    def with_game(self, game: Game) -> "PuzzleTry":
        this_try = self._replace(game=game)
        return this_try._replace(stage=this_try._stage())

    def next_move(self) -> Move | None:
        """A move on a way to the goal. The published way comes first, since it leads to a win."""
        position, left = self.game.start, self.exercise.length
        for move in (move for step in self.solution.steps for move in step.moves):
            if (position, left) == (self.game.position, self.moves_left):
                return move
            position, left = play(position, move), left - (move.target != HOME)
        way = self.exercise.way_to_goal(self.game)
        return way[0] if way else None

    def wrong_turn(self) -> WrongTurn | None:
        """The move of a failed try that put the goal out of reach."""
        for cursor in reversed(range(self.game.cursor)):
            position, move = self.game.position_at(cursor), self.game.steps[cursor].moves[0]
            if way := self.exercise.way_to_goal(self.game.at(cursor)):
                return WrongTurn(
                    position, move, find_obstacle(position, move, line_of(position, way))
                )
        return None

    def _stage(self) -> Stage:
        if self.exercise.is_met(self.game):
            return "solved"
        if self.game.status == "stuck":
            return "failed"
        if self.moves_left > 0:
            return "open"
        # With no moves left, sending cards home may still meet the goal.
        can_send_home = any(move.target == HOME for move in legal_moves(self.game.position))
        return "open" if can_send_home and self.exercise.way_to_goal(self.game) else "failed"
