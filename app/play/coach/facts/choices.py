"""Reads a player's moves as the plans that they chose, one after another."""

from typing import NamedTuple

from engine.game import Game
from engine.goals import Goal, goals_of, room
from engine.position import CELLS, COLUMNS, HOME, Pile, Position

# A goal that was reached after more steps than this need not have been meant from the first.
_LONGEST_PLAN = 14
# Moves plainly dig for a card if this many of them, and this share, take cards off it.
_FEWEST_TO_DIG, _SHARE_TO_DIG = 2, 2 / 3


class Choice(NamedTuple):
    """The steps from the cursor `first` to `last`, which led from `start` to `end`.

    They reached `goal`, or plainly dug for it. It is None if they did neither.
    """

    first: int
    last: int
    start: Position
    end: Position
    goal: Goal | None

    @property
    def room(self) -> int:
        return room(self.end)

    @property
    def is_plain(self) -> bool:
        """Whether the moves were few enough to have been one idea."""
        return self.goal is not None and self.last - self.first <= _LONGEST_PLAN


def choices_of(game: Game) -> list[Choice]:
    """The game up to its cursor. Each choice ends at a goal, and the tidying after it."""
    choices: list[Choice] = []
    first = 0
    while first < game.cursor:
        start, last, goal = game.position_at(first), first, None
        while goal is None and last < game.cursor:
            last += 1
            goal = goal_reached(start, game.position_at(last))
        while last < game.cursor and _is_tidying(game, last):
            last += 1
        choice = Choice(first, last, start, game.position_at(last), goal)
        if choices and _pays_back(choices[-1], choice):
            earlier = choices.pop()
            choice = choice._replace(first=earlier.first, start=earlier.start)
            choice = (
                choice if goal in goals_of(choice.start) else choice._replace(goal=earlier.goal)
            )
        choices.append(choice)
        first = last
    return choices


def goal_reached(start: Position, position: Position) -> Goal | None:
    """A card sent home, or a column emptied that is not just an empty one moved elsewhere."""
    has_column = position.columns.count(()) > start.columns.count(())
    if not has_column and position.home == start.home:
        return None
    reached = [goal for goal in goals_of(start) if goal.is_reached(position)]
    return next(goal for goal in reached if has_column or goal.kind == "home")


def choice_around(game: Game, cursor: int) -> Choice | None:
    """What the player was going for with the step at `cursor`, if their moves show it."""
    choice = next(choice for choice in choices_of(game) if choice.last > cursor)
    return choice if choice.is_plain else _digging(game, choice, cursor)


def told_briefly(choices: list[Choice], most: int) -> list[Choice]:
    """Join the shortest neighbours until `most` are left. The longer of two gives the goal."""
    choices = choices.copy()
    while len(choices) > most:
        at = min(range(len(choices) - 1), key=lambda at: choices[at + 1].last - choices[at].first)
        one, other = choices[at : at + 2]
        longer = max(one, other, key=lambda each: (each.goal is not None, each.last - each.first))
        choices[at : at + 2] = [Choice(one.first, other.last, one.start, other.end, longer.goal)]
    return choices


def _pays_back(earlier: Choice, later: Choice) -> bool:
    """Whether a goal was only passed on the way, in a plan that borrowed room and won it back."""
    is_one_idea = later.goal is not None and later.last - earlier.first <= _LONGEST_PLAN
    return is_one_idea and earlier.room < min(room(earlier.start), later.room)


def _is_tidying(game: Game, cursor: int) -> bool:
    """Whether a step sends a card home, or puts one from a cell back on another."""
    source, target, _ = game.steps[cursor].moves[0]
    return target == HOME or (source in CELLS and bool(game.position_at(cursor).cards(target)))


def _digging(game: Game, around: Choice, cursor: int) -> Choice | None:
    """The steps that took cards off one that could go home, the step at `cursor` among them."""
    column = game.steps[cursor].moves[0].source
    if column not in COLUMNS:
        return None
    last = cursor + 1
    while last < around.last and game.steps[last].moves[0].source == column:
        last += 1
    for first in range(max(around.first, last - _LONGEST_PLAN), cursor + 1):
        start, end = game.position_at(first), game.position_at(last)
        wanted = [goal for goal in goals_of(start) if goal.card in start.cards(column)[:-1]]
        if wanted and _digs(game, range(first, last), column):
            top = max(wanted, key=lambda goal: start.locate(goal.card or 0)[1])
            if top.card in end.cards(column) or top.is_reached(end):
                return Choice(first, last, start, end, top)
    return None


def _digs(game: Game, cursors: range, column: Pile) -> bool:
    moves = [game.steps[cursor].moves[0] for cursor in cursors]
    lifts = sum(move.source == column for move in moves)
    is_steady = moves[0].source == column and all(move.target != column for move in moves)
    return is_steady and lifts >= max(_FEWEST_TO_DIG, _SHARE_TO_DIG * len(moves))
