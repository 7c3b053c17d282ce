"""Simulated players, and whole games in which a second opinion checks all that the coach says."""

import random
from functools import cache
from itertools import accumulate

from app.play import analysis
from app.play.coach.lines import played_on
from app.play.update import timing
from engine.deals import numbered_deal
from engine.game import Game
from engine.goals import cells_in_use
from engine.rules import legal_moves, play, safe_moves
from solver import solve
from tests.support.positions import unordered
from tests.support.second_opinion import (
    NAMES,
    Cards,
    check_cause,
    check_obstacle,
    check_plan,
    everything_after,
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


def follow_hints(tab):
    """Win by hints alone, checking each hint and nudge. Gives each hint's words and distance."""
    first, told, listed, seen = tab.state.game.cursor, [], [], set()
    while tab.state.game.status == "playing":
        assert tab.position not in seen, "hints went round in a circle"
        seen.add(tab.position)
        nudge = tab.run("nudge").think().bar.text
        assert analysis.hinted_move(tab.state) is None
        hint = tab.run("hint").bar.text
        headline = str(tab.bar.headline)
        assert nudge.startswith(headline)
        listed.append([str(move.words) for move in tab.bar.moves if not move.is_done])
        told.append(
            (nudge + hint.removeprefix(headline), lit(tab, "goal"), tab.state.coach.plan.goal)
        )
        tab.run("hint")
    game, distances = tab.state.game, []
    assert game.status == "won"
    for at, (hint, goal_cards, goal) in enumerate(told):
        same_goal = next((to for to in range(at, len(told)) if told[to][2] != goal), len(told))
        tables = _tables(game, first + at, first + same_goal)
        # A hint whose headline is its only move has no list.
        later = zip(listed[at], listed[at:], strict=False)
        assert all(moves[:1] in ([], [move]) for move, moves in later)
        distances.append((hint, check_plan(hint, tables, goal_cards)))
    return distances


def _tables(game, start, end):
    """The table after each single move between two cursors, and then after any safe cards."""
    position = game.position_at(start)
    tables = [Cards.of(position)]
    moves = [move for step in game.steps[start:end] for move in step.moves]
    for move in (*moves, *safe_moves(game.position_at(end))):
        position = play(position, move)
        tables.append(Cards.of(position))
    return tables


def read_cause(tab, most_tables):
    """Check each page of the cause on the table, and its best try. None if it is too large."""
    now = Cards.of(tab.position)
    future = everything_after(now, most_tables)
    cause = analysis.current_cause(tab.run("hint").think().run("why").think().state)
    if future is None or cause is None:
        return None
    pages, named = [], set()
    for _ in cause.blocks:
        pages.append(tab.run("why").bar.text)
        named.add(stuck := check_cause(pages[-1], now, future))
        assert lit(tab, "stuck") == {stuck}
        assert all(f"{blocker} above it" in pages[-1] for blocker in lit(tab, "pin"))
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


def read_obstacle(game):
    """Ask for a hint in a lost game, and check what it says the losing move took away.

    This gives the kind of obstacle and its sentence, or None if the game names none.
    """
    tab = playing(game).run("hint").think()
    if analysis.current_obstacle(tab.state) is None:
        return None
    before = game.at(analysis.current_loss(tab.state).last_winnable)
    line = played_on(
        Game(before.position), tab.state.coach.findings[before.position].line, auto_play=False
    )
    assert line.status == "won"
    better = [step.moves[0] for step in line.steps]
    text = str(tab.bar.body).removesuffix(" No moves are left.")
    return check_obstacle(
        text, *tables_around(before.position, game.steps[before.cursor].moves[0], better)
    ), text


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
