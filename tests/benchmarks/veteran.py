"""The storage of a player with ten years of results and a game of 5,000 moves in progress."""

import itertools
import time

from app.play.base.clock import day_of
from app.play.deals import kinds
from app.play.deals.deal import daily_query
from app.play.record.attempts import Attempt
from app.play.record.results import GameResult
from app.play.storage.store import Store
from engine.game import Game
from engine.position import Move
from tests.support.tabs import Memory

DEAL = kinds.microsoft(617)
DEAL_QUERY = DEAL.query
MOVES = 5000
DAYS = 3653
GAMES_A_DAY = 3
DAY_MS = 86_400_000


def long_game():
    """The Queen of hearts goes back and forth between the two black Kings."""
    game = Game(DEAL.start).play(Move("8", "2"))
    for move in itertools.islice(itertools.cycle([Move("2", "3"), Move("3", "2")]), MOVES - 1):
        game = game.play(move)
    return game


def results(now):
    for days_ago, place in itertools.product(range(1, DAYS + 1), range(GAMES_A_DAY)):
        dealt_at = now - days_ago * DAY_MS + place
        daily = ("daily", daily_query(day_of(dealt_at)))
        mode, query = (DEAL.mode, f"ms={days_ago * GAMES_A_DAY + place}") if place else daily
        yield GameResult(f"{dealt_at:x}00000", mode, query, dealt_at, True, 95, 300, 80)


def veteran_storage():
    """What localStorage holds, written by the game's own code."""
    now = int(time.time() * 1000)
    device = Memory()
    store = Store(device)
    store.add_results(list(results(now)))
    store.save_attempt(Attempt.fresh(DEAL, now, 0).with_game(long_game()), now)
    return dict(device)
