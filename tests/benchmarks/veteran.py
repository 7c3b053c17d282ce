"""The record of a player with 30,000 games and all their moves, and a game of 5,000 in progress."""

import itertools
import time
from functools import cache

from app.play.base.clock import day_of
from app.play.deals import kinds
from app.play.deals.deal import daily_query
from app.play.deals.position_code import board_code
from app.play.record.attempts import Attempt
from app.play.record.entries import HelpSeen, fingerprint
from app.play.storage.store import Store
from engine.game import Game
from engine.position import Move
from solver import solve
from tests.support.devices import Database, storage_with, won
from tests.support.tabs import DAY

DEAL = kinds.microsoft(617)
DEAL_QUERY = DEAL.query
MOVES = 5000
GAMES, GAMES_A_DAY = 30_000, 8

_FILL = """async ([keys, pages]) => {
    Object.assign(localStorage, keys);
    const opening = indexedDB.open("freecell", 3);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("pages");
        for (const [name, text] of Object.entries(pages)) store.put(text, [name, text.length]);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
}"""


def long_game():
    """The Queen of hearts goes back and forth between the two black Kings."""
    game = Game(DEAL.start).play(Move("8", "2"))
    for move in itertools.islice(itertools.cycle([Move("2", "3"), Move("3", "2")]), MOVES - 1):
        game = game.play(move)
    return game


@cache
def winning_tree(number):
    game = Game(start := kinds.microsoft(number).start)
    for move in solve(start).moves:
        game = game.play(move, auto_play=False)
    return game.to_text()


def entries(now, games):
    """One game in ten has had help. The newest thousand have their own moves, which are real.

    The rest borrow those, since solving them all would take too long.
    """
    for number in range(games):
        days_ago, place = divmod(number, GAMES_A_DAY)
        started_at, deal = now - (days_ago + 1) * DAY - place, kinds.microsoft(1000 + number)
        named = (deal.mode, deal.query) if place else ("daily", daily_query(day_of(started_at)))
        result = won(f"{started_at:x}{number:05x}", *named, started_at, 85 + number % 30, 200)
        yield result._replace(
            cards=fingerprint(deal.start),
            board="" if place else board_code(deal.start),
            tier="" if place else "easy",
            tree=winning_tree(1000 + number % 1000),
            cards_home=52,
            winning_line=0,
            undos=number % 3,
        )
        if number % 10 == 9:
            yield HelpSeen(fingerprint(deal.start), started_at)


def veteran_storage(games=GAMES):
    """What the device holds, written by the game's own code."""
    now = int(time.time() * 1000)
    device, game = storage_with(entries(now, games)), long_game()
    result = Attempt.fresh(DEAL).with_game(game, now, 0).result
    store = Store(device, Database(device), "veteran")
    store.save(result._replace(at=now, tree=game.to_text()))
    return device


def fill(page, url, device):
    """Give a profile that has not played yet what a device holds."""
    page.goto(url + "licences.txt")
    page.evaluate(_FILL, [dict(device), device.pages])
