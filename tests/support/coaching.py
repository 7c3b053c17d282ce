"""Simulated players, and whole games in which a second opinion checks all that the coach says."""

import random
import re
from functools import cache
from itertools import accumulate

from app.play.coach import knowledge
from app.play.coach.facts.findings import plans_for, verdict_for
from app.play.coach.facts.lines import TO_CELL, TO_EMPTY_COLUMN, TO_HOME, played_on
from app.play.update import timing
from engine.deals import numbered_deal
from engine.game import Game
from engine.goals import cells_in_use
from engine.rules import legal_moves, play
from solver import solve
from tests.support.positions import unordered
from tests.support.second_opinion import (
    NAMES,
    Cards,
    check_cause,
    check_comparison,
    check_obstacle,
    check_plan,
    check_progress,
    everything_after,
    replayed,
)
from tests.support.tabs import playing, wander


def careless_game(seed, cells=4, most_steps=120):
    """A player who looks one move ahead, and stops when there is nothing new to try."""
    chance = random.Random(seed)
    game = Game(numbered_deal(chance.randint(1, 1_000_000), cells))
    seen = {unordered(game.start)}
    while game.status == "playing" and game.cursor < most_steps:
        ahead = [game.play(move) for move in legal_moves(game.position)]
        ahead = [later for later in ahead if unordered(later.position) not in seen]
        if not ahead:
            break
        game = max(ahead, key=lambda later: _appeal(later.position) + chance.uniform(0, 3))
        seen.add(unordered(game.position))
    return game


def _appeal(position):
    wanted = [rank * 4 + suit for suit, rank in enumerate(position.home) if rank < 13]
    cover = sum(
        len(column) - 1 - column.index(card)
        for column in position.columns
        for card in wanted
        if card in column
    )
    space = 2 * position.columns.count(()) - 2 * cells_in_use(position)
    return 5 * sum(position.home) + space - cover


def lost_games(count, cells=4, first_seed=0):
    """Games of the careless player that could be won at first, and are proved lost at the end."""
    seed = first_seed
    while count:
        game, seed = careless_game(seed, cells), seed + 1
        if solve(game.position).verdict == "impossible" and solve(game.start).verdict == "solved":
            count -= 1
            yield game


@cache
def roundabout_win(seed=10):
    """The later part of one of the careless player's wins, which has several detours."""
    game = careless_game(seed)
    middle = game.cursor // 5
    return Game.from_steps(game.position_at(middle), (step.text for step in game.steps[middle:]))


def lit(tab, flag):
    return {NAMES[card] for card, its_flag in tab.scene.flags.items() if its_flag == flag}


def tables_of(plan):
    """A plan as the second opinion replays it."""
    places = {TO_HOME: "home", TO_CELL: "cell", TO_EMPTY_COLUMN: "column"}
    moves = [(NAMES[card], places.get(onto) or NAMES[onto]) for card, onto in plan.line]
    return replayed(Cards.of(plan.start), moves)


def plans_on_the_table(tab):
    """By its card or column: each plan's tables, and whether it loses, if the coach knows."""
    findings, loses = tab.state.coach.findings, {"impossible": True, "solved": False}
    return {
        plan.goal.column or NAMES[plan.goal.card]: (
            tables_of(plan),
            loses.get(verdict_for(findings, plan.end)),
        )
        for plan in plans_for(findings, tab.position) or ()
    }


def follow_hints(tab):
    """Win by hints alone, checking every sentence. Gives the words of each plan's first hint."""
    told, seen = [], set()
    while tab.state.game.status == "playing":
        assert tab.position not in seen, "hints went round in a circle"
        seen.add(tab.position)
        told.append(tab.run("nudge").think().bar.text)
        assert knowledge.hinted_move(tab.state) is None
        goal, end = lit(tab, "goal"), tables_of(knowledge.fresh_plan(tab.state))[-1]
        plans = plans_on_the_table(tab).values()
        rivals = [(tables[-1], loses) for tables, loses in plans if tables[-1] != end]
        tables, goal_text = [Cards.of(tab.position)], str(tab.bar.headline)
        while move := knowledge.moves_left(tab.state) and knowledge.hinted_move(
            tab.run("hint").state
        ):
            said = tab.bar.text.removeprefix(told[-1]).removeprefix(goal_text).strip()
            said = said.removeprefix("Every card can go home now. ")
            said = re.sub(r"^Go for the .*?\. ", "", said)
            check_progress(said, tables, Cards.of(play(tab.position, move)))
            tables.append(Cards.of(tab.run("hint").position))
        check_plan(told[-1], tables, goal, rivals)
        if tab.state.game.status == "playing" and "Next plan" in tab.labels:
            check_progress(tab.bar.text, tables)
    assert tab.state.game.status == "won"
    return told


def read_cause(tab, most_tables):
    """Check each page of the cause on the table, and its best try. None if it is too large."""
    now = Cards.of(tab.position)
    future = everything_after(now, most_tables)
    cause = knowledge.current_cause(tab.run("hint").think().run("why").think().state)
    if future is None or cause is None:
        return None
    pages, named = [], set()
    for _ in cause.blocks:
        pages.append(tab.run("why").bar.text)
        named.add(stuck := check_cause(pages[-1], now, future))
        assert lit(tab, "stuck") == {stuck}
        assert all(f"{blocker} that lies on it" in pages[-1] for blocker in lit(tab, "blocker"))
    never = [name for name in NAMES if all(name not in table.home for table in future)]
    lowest_by_suit = {name.split(" of ")[1]: name for name in reversed(never)}
    assert named == set(lowest_by_suit.values())
    furthest = played_on(Game(tab.position), cause.best_try).position
    assert sum(furthest.home) == max(len(table.home) for table in future)
    return pages


def tables_around(before, mistake, better):
    """For the second opinion: the table after a mistake, and those of the better moves."""
    tables = [Cards.of(position) for position in accumulate(better, play, initial=before)]
    return Cards.of(Game(before).play(mistake).position), tables


def read_loss(game):
    """Ask for a hint in a lost game, and check what it says of the plan and of the losing move.

    This gives the comparison of plans and the kind of obstacle. Either may be None.
    """
    tab = playing(game).run("hint").think()
    mistake = knowledge.current_mistake(tab.state)
    if mistake is None:
        return None, None
    comparison, text = None, str(tab.bar.body)
    if choice := mistake.choice:
        played = [Cards.of(game.position_at(at)) for at in range(choice.first, choice.last + 1)]
        check_comparison(comparison := text, played, tables_of(mistake.better))
        assert solve(choice.end).verdict == "impossible"
        assert solve(mistake.better.end).verdict == "solved"
        text = str(watch(tab.press("Show me")).bar.body)
    if mistake.obstacle is None:
        return comparison, None
    before = mistake.game.position
    line = played_on(Game(before), mistake.best, auto_play=False)
    assert line.status == "won"
    better = [step.moves[0] for step in line.steps]
    return comparison, check_obstacle(text, *tables_around(before, mistake.step.moves[0], better))


def watch(tab):
    """Let time pass until nothing more is waiting for it."""
    for _ in range(200):
        tab.do(timing.wake, after=1500)
        if tab.state.timers.playback_at is None and tab.state.timers.take_back_at is None:
            return tab
    raise AssertionError("It never ended")


def wander_and_win(start, chance):
    """A win that begins with a few random moves, so that no two are alike."""
    while True:
        game = wander(Game(start), 6, chance)
        if moves := solve(game.position, max_states=3000).moves:
            for move in moves:
                game = game.play(move, auto_play=False)
            return game
