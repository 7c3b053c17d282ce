"""Plans: the part of a winning line that leads to its next goal."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from app.play.coach.lines import TO_HOME, CardMove, Line, card_move_of, first_move, played_on
from engine.cards import Card
from engine.game import Game
from engine.goals import cells_in_use
from engine.position import Pile, Position
from engine.rules import play, replay, safe_moves


class PlanGoal(NamedTuple):
    """What a plan leads to: `card` home, the column `pile` empty, or every cell empty.

    It is met only with `cells` or fewer cells in use.
    """

    kind: Literal["home", "column", "cells"]
    card: Card = -1
    pile: Pile = ""
    cells: int = 0

    def is_reached(self, position: Position) -> bool:
        """Whether the goal itself is there, whatever is still parked in the cells."""
        if self.kind == "home":
            return position.is_home(self.card)
        if self.kind == "column":
            return not position.cards(self.pile)
        return not cells_in_use(position)

    def is_met(self, position: Position) -> bool:
        return self.is_reached(position) and cells_in_use(position) <= self.cells

    def cards(self, position: Position) -> tuple[Card, ...]:
        """The cards that stand for the goal."""
        if self.kind == "cells" or self.is_reached(position):
            return tuple(card for card in position.cells if card is not None)
        return (self.card,) if self.kind == "home" else position.cards(self.pile)[:1]


class Plan(NamedTuple):
    """The way to the next goal.

    `line` wins, and its first `plays` moves meet the goal. Of those, `length` do not go home.
    """

    goal: PlanGoal
    line: Line
    plays: int
    length: int
    # In use at the end, beyond those in use now. It is below 0 if the plan empties some.
    cells_spent: int

    @property
    def is_last(self) -> bool:
        """Whether only moves home are left after it."""
        return not length_of(self.line[self.plays :])


def length_of(line: Iterable[CardMove]) -> int:
    """Moves home are left out, so that auto-play does not change a length."""
    return sum(onto != TO_HOME for _, onto in line)


def moves_by_hand(position: Position, plan: Plan, *, auto_play: bool) -> Line:
    """The moves of a plan that the player must make, without those that auto-play makes."""
    game = played_on(Game(position), plan.line[: plan.plays], auto_play=auto_play)
    steps = enumerate(game.steps)
    made = [card_move_of(game.position_at(cursor), step.moves[0]) for cursor, step in steps]
    # Auto-play may meet the goal ahead of the line.
    cursors = range(1, len(made) + 1)
    return tuple(
        made[: next((at for at in cursors if plan.goal.is_met(game.position_at(at))), None)]
    )


def plan_along(position: Position, line: Line, goal: PlanGoal, longest: int) -> Plan | None:
    """Follow a line until it meets a goal, if it does within `longest` moves."""
    start, length = position, 0
    for plays, card_move in enumerate(line, 1):
        length += card_move.onto != TO_HOME
        if length > longest:
            break
        position = play(position, first_move(position, (card_move,)))
        if goal.is_met(position):
            end = replay(position, safe_moves(position))
            return Plan(goal, line, plays, length, cells_in_use(end) - cells_in_use(start))
    return None
