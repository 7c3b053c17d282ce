"""Habits: kinds of choice or move that a game shows more than once, and that cost something."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from app.play.coach.facts.choices import Choice
from app.play.coach.facts.plans import Plan, tempting_plan
from engine.cards import Card, rank_of
from engine.game import Game
from engine.position import CELLS, COLUMNS, HOME
from engine.rules import can_go_home

HabitName = Literal[
    "nearest-card",
    "parking",
    "cell-before-column",
    "second-thoughts",
    "column-for-low-card",
    "tidying",
]

# A card that is still in its cell after this many of the player's moves had no way out.
LONG_STAY = 8
# A move that was worth making is made use of within this many more.
SOON = 3
HIGHEST_LOW_RANK = 6
_LEAST_CARDS = 2
_LEAST_COST = 4
# Of the times that the nearest card cost more room than another plan.
_SHARE_OF_TEMPTATIONS = 0.6


class Habit(NamedTuple):
    """Each of the steps at `cursors` wasted moves or lost the game. `cards` are those it moved.

    For a habit of choice, the steps are the first of each plan, and the cards are its goals.
    """

    kind: HabitName
    cursors: tuple[int, ...]
    cards: tuple[Card, ...]
    wasted: int
    lost_the_game: bool


def habit_of_choices(plans: Mapping[Choice, Sequence[Plan]], losing: int | None) -> Habit | None:
    """Going for the nearest card whatever it costs, given the plans that each choice had.

    Such a player may lose in one plan, so once is enough to count towards a pattern across games.
    """
    temptations, taken = 0, {}
    for choice, offered in plans.items():
        tempting = tempting_plan(offered)
        if tempting and tempting.room < (most := max(plan.room for plan in offered)):
            temptations += 1
            if tempting.goal.is_reached(choice.end) and choice.room < most:
                taken[choice] = tempting.goal.card
    if not taken or len(taken) < _SHARE_OF_TEMPTATIONS * temptations:
        return None
    cards = tuple(card for card in taken.values() if card is not None)
    has_lost = any(losing in range(choice.first, choice.last) for choice in taken)
    return Habit("nearest-card", tuple(choice.first for choice in taken), cards, 0, has_lost)


def habit_of(game: Game, wasted: Mapping[int, int], losing: int | None) -> Habit | None:
    """The costliest habit, given the moves wasted at each cursor and the cursor that lost."""
    faults: dict[HabitName, list[int]] = {}
    for cursor in range(len(game.steps)):
        if (cursor == losing or wasted.get(cursor, 0) > 0) and (kind := _kind_of(game, cursor)):
            faults.setdefault(kind, []).append(cursor)
    habits = [
        Habit(
            kind,
            tuple(cursors),
            tuple(_card_moved(game, cursor) for cursor in cursors),
            sum(wasted.get(cursor, 0) for cursor in cursors),
            losing in cursors,
        )
        for kind, cursors in faults.items()
    ]
    costly = [
        habit
        for habit in habits
        if len(set(habit.cards)) >= _LEAST_CARDS
        and (habit.lost_the_game or habit.wasted >= _LEAST_COST)
    ]
    return max(costly, key=lambda habit: (habit.lost_the_game, habit.wasted), default=None)


def suspect_cursors(game: Game) -> list[int]:
    """The steps that would count towards a habit, if they turned out to cost anything."""
    return [cursor for cursor in range(len(game.steps)) if _kind_of(game, cursor)]


def _card_moved(game: Game, cursor: int) -> Card:
    return game.position_at(cursor).head(game.steps[cursor].moves[0])


def _kind_of(game: Game, cursor: int) -> HabitName | None:
    move, card = game.steps[cursor].moves[0], _card_moved(game, cursor)
    before = game.position_at(cursor)
    if move.target == HOME:
        return None
    if cursor and _card_moved(game, cursor - 1) == card:
        return "second-thoughts"
    if move.target in CELLS:
        if any(column and before.rules.fits(card, column[-1]) for column in before.columns):
            return "cell-before-column"
        return "parking" if _has_no_way_out(game, cursor, card) else None
    if not before.cards(move.target):
        return "column-for-low-card" if rank_of(card) <= HIGHEST_LOW_RANK else None
    return "tidying" if move.source in COLUMNS and _was_of_no_use(game, cursor) else None


def _was_of_no_use(game: Game, cursor: int) -> bool:
    """Whether a move uncovered a card that the player's next moves then left alone."""
    move = game.steps[cursor].moves[0]
    left = game.position_at(cursor).cards(move.source)[: -move.size]
    later = game.steps[cursor : cursor + SOON + 1]
    return len(later) > SOON and all(step.after.cards(move.source) == left for step in later)


def _has_no_way_out(game: Game, cursor: int, card: Card) -> bool:
    """Whether a parked card could go neither home nor onto a card, for long or to the end."""
    later = [step.after for step in game.steps[cursor : cursor + LONG_STAY]]
    return all(
        card in position.cells
        and not can_go_home(position, card)
        and not any(column and position.rules.fits(card, column[-1]) for column in position.columns)
        for position in later
    )
