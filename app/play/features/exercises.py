"""What lessons and puzzles share: a goal to meet in a number of moves, and how it is lit."""

from typing import NamedTuple

from app.play.table.geometry import Slot, slot_of
from engine.cards import Card
from engine.game import Game
from engine.goals import Goal
from engine.position import COLUMNS, HOME, Move, Pile, Position

# Far more than any published puzzle needs, so a search that finds no way has proved it.
_MOST_STATES = 100_000


class Exercise(NamedTuple):
    """Moves home are free, so they do not count towards `length`."""

    goal: Goal
    length: int

    def moves_left(self, game: Game) -> int:
        moves = (move for step in game.steps[: game.cursor] for move in step.moves)
        return self.length - sum(move.target != HOME for move in moves)

    def is_met(self, game: Game) -> bool:
        return self.goal.is_met(game.start, game.position) and self.moves_left(game) >= 0

    def way_to_goal(self, game: Game) -> tuple[Move, ...] | None:
        """A way to the goal in the moves that are left, or None if there is none."""
        # Opening a puzzle need not wait for the solver to be imported.
        from solver.efforts import finish
        from solver.ways import shortest_way

        left = self.moves_left(game)
        if left < 0:
            return None
        search = shortest_way(
            game.position, self.goal, start=game.start, max_length=left, max_states=_MOST_STATES
        )
        way = finish(search)
        return way.moves if way.verdict == "found" else None


def goal_lights(
    goal: Goal, position: Position, end: Position
) -> tuple[dict[Card, str], dict[Slot, str]]:
    """The cards and piles that show a goal. `end` is where a known way to it leads."""
    if goal.card is not None:
        return {goal.card: "goal"}, {slot_of(HOME, goal.card): "goal"}
    if goal.kind == "cells":
        piles = [cell for cell in position.cell_names if position.cards(cell)]
    else:
        piles = [emptied_column(position if () in position.columns else end)]
    cards = [card for pile in piles for card in position.cards(pile)]
    return dict.fromkeys(cards, "goal"), dict.fromkeys(piles, "goal")


def emptied_column(position: Position) -> Pile:
    return COLUMNS[position.columns.index(())]
