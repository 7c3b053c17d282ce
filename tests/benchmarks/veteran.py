"""The storage of a player with 30,000 results over ten years, 1,000 kept games, and a game of
5,000 moves in progress.
"""

import itertools
import time

from app.play.base.clock import day_of
from app.play.deals import kinds
from app.play.deals.deal import daily_query
from app.play.record.attempts import Attempt
from app.play.record.results import GameResult, Takebacks
from app.play.record.saves import first_save
from app.play.storage.store import Store
from engine.game import Game
from engine.position import Move
from solver import solve
from tests.support.tabs import DAY, storage_with

DEAL = kinds.microsoft(617)
DEAL_QUERY = DEAL.query
MOVES = 5000
RESULTS, GAMES, GAMES_A_DAY = 30_000, 1000, 8


def long_game():
    """The Queen of hearts goes back and forth between the two black Kings."""
    game = Game(DEAL.start).play(Move("8", "2"))
    for move in itertools.islice(itertools.cycle([Move("2", "3"), Move("3", "2")]), MOVES - 1):
        game = game.play(move)
    return game


def results(now):
    """The newest first."""
    for number in range(RESULTS):
        days_ago, place = divmod(number, GAMES_A_DAY)
        started_at = now - (days_ago + 1) * DAY - place
        daily = ("daily", daily_query(day_of(started_at)))
        mode, query = (DEAL.mode, f"ms={1000 + number}") if place else daily
        score = (True, 85 + number % 30, 200 + number % 300, 80)
        takebacks = Takebacks(number % 3)
        yield GameResult(
            f"{started_at:x}00000", mode, query, started_at, *score, takebacks=takebacks
        )


def won_save(result):
    deal = kinds.microsoft(int(result.query.removeprefix("ms=")))
    game = Game(deal.start)
    for move in solve(deal.start).moves:
        game = game.play(move, auto_play=False)
    attempt = Attempt.fresh(deal, result.started_at, 0).with_game(game, result.started_at, 0)
    return first_save(attempt._replace(result=result), "veteran", result.started_at)


def veteran_storage():
    """What localStorage holds, written by the game's own code."""
    now = int(time.time() * 1000)
    record = list(results(now))
    store = Store(device := storage_with(record), "veteran")
    for result in itertools.islice((each for each in record if each.mode == DEAL.mode), GAMES):
        store.write(store.saves.write_of(won_save(result)))
    attempt = Attempt.fresh(DEAL, now, 0).with_game(long_game(), now, 0)
    store.saves.synchronise(attempt, now)
    store.results.add(attempt.result)
    store.flush()
    return dict(device)
