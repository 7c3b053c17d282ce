"""Simulated players who play well, apart from one bad habit or none."""

import random

from app.play.coach.facts.lines import line_of, played_on
from engine.cards import rank_of
from engine.deals import numbered_deal
from engine.game import Game
from engine.position import CELLS, HOME
from engine.rules import legal_moves
from solver import solve
from solver.plans import find_plans

_BUDGET = 3000


def _fills_the_last_cell(position, move):
    return move.target in CELLS and position.cells.count(None) == 1


def _gives_a_column_to_a_low_card(position, move):
    is_column = move.target not in (*CELLS, HOME) and not position.cards(move.target)
    return is_column and rank_of(position.head(move)) <= 6


def _moves_between_columns(position, move):
    return move.target not in (*CELLS, HOME) and bool(position.cards(move.target))


# For each habit, by the name that the game gives it, the move that such a player cannot resist.
TEMPTATIONS = {
    "cell": _fills_the_last_cell,
    "column-for-low-card": _gives_a_column_to_a_low_card,
    "tidying": _moves_between_columns,
}


def planned_game(number, choose):
    """A player who takes one plan after another, and stops when there is none."""
    game = Game(numbered_deal(number))
    while plans := find_plans(game.position):
        line = line_of(game.position, choose(plans, game.position).moves)
        game = played_on(game, line)
    return game


def nearest_card(plans, position):
    """The card under fewest others, whatever it costs."""

    def cover(plan):
        pile, depth = position.locate(plan.goal.card)
        return len(position.cards(pile)) - depth, plan.goal.card

    return min((plan for plan in plans if plan.goal.card is not None), key=cover, default=plans[0])


def most_room(plans, position):
    return max(plans, key=lambda plan: plan.room)


CHOOSERS = {"nearest-card": nearest_card, "most-room": most_room}


def games_of(habit, seed):
    """Deal numbers and their games, without end. `habit` is None for a player with none."""
    chance = random.Random(seed)
    while True:
        number = chance.randint(1, 1_000_000)
        game = Game(numbered_deal(number, cells=2))
        if habit in CHOOSERS:
            yield number, planned_game(number, CHOOSERS[habit])
        elif way := solve(game.start, max_states=_BUDGET).moves:
            yield number, _played(game, way, habit, chance)


def _played(game, way, habit, chance):
    """The player follows a win, and now and then gives in to the habit and plans afresh."""
    way = list(way)
    while way and game.cursor < 200:
        position = game.position
        tempting = [
            m
            for m in legal_moves(position)
            if habit in TEMPTATIONS and TEMPTATIONS[habit](position, m)
        ]
        if tempting and chance.random() < 0.3:
            game = game.play(chance.choice(tempting), auto_play=False)
            way = list(solve(game.position, max_states=_BUDGET).moves)
            continue
        move = way.pop(0)
        if (
            habit == "cell-before-column"
            and move.size == 1
            and position.free_cell
            and move.source not in CELLS
            and move.target not in (*CELLS, HOME)
            and chance.random() < 0.5
        ):
            game = game.play(move._replace(target=position.free_cell), auto_play=False)
            move = move._replace(source=position.free_cell)
        game = game.play(move, auto_play=False)
    return game


def play_on(tab, number, game):
    """Play that game in a tab, give it up unless it is won, and leave the page alone."""
    tab.run("open", f"deal={number}&cells={len(game.start.cells)}", after=1000)
    tab.set("auto_play", any(len(step.moves) > 1 for step in game.steps))
    for step in game.steps:
        tab.move(*step.moves[0])
    return (tab if game.status == "won" else tab.run("give-up")).rest()
