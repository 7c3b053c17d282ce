"""Finds puzzles of choice in the games of a player who always takes the best plan."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from dailies.parallel import ReportProgress, ordered_map
from dailies.puzzles.choice import THEMES, ChoicePuzzle, Option, Theme, theme_of
from dailies.puzzles.choice_file import SolvedChoice, load_choices, save_choices, verify_choice
from dailies.puzzles.mining import MOST_PUZZLES
from dailies.puzzles.selection import MOST_CARDS_HOME
from engine.cards import rank_of
from engine.deals import LAST_DEAL, numbered_deal
from engine.errors import FreeCellError
from engine.goals import Goal, cells_in_use, room
from engine.notation import format_moves
from engine.position import HOME, Move, Position
from engine.rules import legal_moves, play, replay, safe_moves
from solver import solve
from solver.plans import Plan, find_plans

# The search starts well away from the deals of the other puzzles. A rare theme can take hundreds
# of deals, so it goes round a prime number of them, and meets none twice.
_PRIME = 999_983
_FIRST_DEAL = LAST_DEAL // 2
_BUDGET = 5_000
_MOST_ROOM = 5
_LEAST_MARGIN = 2
_MOVES_TO_COUNT = 3


def extend_choices(folder: Path, total: int, jobs: int | None, progress: ReportProgress) -> int:
    """Publish puzzles until there are `total`, and say how many were added."""
    choices = load_choices(folder)
    numbers = range(len(choices) + 1, total + 1)
    with closing(ordered_map(find_choice, numbers, jobs)) as found:
        for done, solved in enumerate(found, start=1):
            verify_choice(solved)
            choices.append(solved)
            save_choices(choices, folder)
            progress(done, len(numbers))
    return len(numbers)


def find_choice(number: int) -> SolvedChoice:
    """The first of each theme is a lesson, and has two plans.

    Published puzzles are never mined again, so a change here affects only new ones.
    """
    theme, count = theme_of(number), 2 if number <= len(THEMES) else 3
    for step in range(_PRIME):
        deal = (_FIRST_DEAL + number + step * MOST_PUZZLES - 1) % _PRIME + 1
        dealt = numbered_deal(deal)
        for lead, start, plans in _turns(dealt):
            offered = _plans_to_offer(start, plans)[:count]
            if not offered or not _suits(theme, start, offered[0], offered[1]):
                continue
            best, *others = offered
            if any(has_roomier_way(start, plan.goal, plan.room) for plan in others):
                continue
            if win := solve(best.end, max_states=_BUDGET).moves:
                options = (_option(start, best), *(_option(start, p, _loses(p)) for p in others))
                puzzle = ChoicePuzzle(number, deal, format_moves(dealt, lead), options)
                return SolvedChoice(puzzle, format_moves(best.end, win))
    raise FreeCellError(f"No deal gives a puzzle of choice number {number}.")


def _turns(position: Position) -> Iterator[tuple[tuple[Move, ...], Position, list[Plan]]]:
    """The moves so far, the position and its plans. A deal's own start would give it away."""
    lead: tuple[Move, ...] = ()
    while sum(position.home) <= MOST_CARDS_HOME and room(position) <= _MOST_ROOM:
        if not (plans := find_plans(position)):
            return
        if lead:
            yield lead, position, plans
        lead, position = lead + plans[0].moves, plans[0].end


def _plans_to_offer(start: Position, plans: Sequence[Plan]) -> list[Plan]:
    """The best plan, the one for the nearest card, and others as poor. Or none, if it is close."""
    best = plans[0]
    for_cards = [plan for plan in plans if plan.goal.card is not None]
    nearest = min(for_cards, key=lambda plan: _cards_on(start, plan), default=None)
    poor = [
        plan
        for plan in plans
        if plan.room <= best.room - _LEAST_MARGIN
        and not (plan.goal.is_reached(best.end) or best.goal.is_reached(plan.end))
    ]
    if nearest is None or nearest not in poor:
        return []
    return [best, nearest, *sorted((plan for plan in poor if plan != nearest), key=_length)]


def _suits(theme: Theme, start: Position, best: Plan, tempting: Plan) -> bool:
    is_column, length = best.goal.card is None, _length(best)
    is_costly = tempting.room < room(start)
    match theme:
        case "room":
            return is_column and length <= 3 and best.room > room(start) and _length(tempting) <= 4
        case "cells":
            return length <= 6 and cells_in_use(best.end) < cells_in_use(start) and is_costly
        case "cost":
            return not is_column and length <= 5 and is_costly
        case "compare":
            return length <= 6 and is_costly and best.room - tempting.room > _LEAST_MARGIN
        case "trap":
            is_ace = tempting.goal.card is not None and rank_of(tempting.goal.card) == 1
            return is_ace and length <= 7 and _loses(tempting)
        case "far":
            return not is_column and length >= max(6, _length(tempting) + 2) and is_costly


def has_roomier_way(start: Position, goal: Goal, than: int) -> bool:
    """Whether a few moves reach a goal with more room.

    The planner weighs more than room, so a player who counts could beat the figure that it gives.
    """
    positions = {start}
    for _ in range(_MOVES_TO_COUNT):
        played = {play(position, move) for position in positions for move in legal_moves(position)}
        positions = {replay(position, safe_moves(position)) for position in played}
        if any(goal.is_reached(position) and room(position) > than for position in positions):
            return True
    return False


def _cards_on(start: Position, plan: Plan) -> int:
    assert plan.goal.card is not None
    pile, depth = start.locate(plan.goal.card)
    return len(start.cards(pile)) - depth - 1


def _length(plan: Plan) -> int:
    return sum(move.target != HOME for move in plan.moves)


def _loses(plan: Plan) -> bool:
    return solve(plan.end, max_states=_BUDGET).verdict == "impossible"


def _option(start: Position, plan: Plan, loses: bool = False) -> Option:
    return Option(plan.goal, format_moves(start, plan.moves), loses)
