"""Whether the rating and the statistics tell the truth of model players.

python -m tests.benchmarks.rating
"""

import random
from functools import cache

from app.play.record.figures.rating import Rating, ratings_after, suited_level
from app.play.record.figures.trend import trend_of
from tests.support.devices import won
from tuning.ladder import FITTED_DEALS, deals_of, wins

RUNS, GAMES, DEALS = 200, 30, 60


@cache
def is_won(level, place, length):
    return wins(deals_of(level)[FITTED_DEALS + place], length)


def rated(lengths, chance):
    """The rating after each game, of a player who looks that far ahead in each."""
    ratings, unseen = [Rating()], {}
    for length in lengths:
        level = suited_level(ratings[-1])
        places = unseen.setdefault(level, chance.sample(range(DEALS), DEALS))
        ratings += ratings_after(ratings[-1], ((level, is_won(level, places.pop(), length)),))
    return [rating.points for rating in ratings]


def is_ever_praised(lengths, chance):
    """Statistics are opened after every game of the Hard pack. Undos and times are made up."""
    games = []
    for number, length in enumerate(lengths):
        game = won(f"{number}", "hard", f"pack=hard&n={number}", number, chance.randint(85, 120))
        game = game._replace(
            elapsed=int(chance.lognormvariate(12.5, 0.5)), undos=chance.randrange(9)
        )
        is_win = is_won("hard", chance.randrange(DEALS), length)
        games.insert(0, game if is_win else game._replace(won_at=0, lost=True))
        if any(figure.change > 0 for figure in trend_of(games)[1:]):
            return True
    return False


if __name__ == "__main__":
    chance = random.Random(1)
    ends = [[rated([length] * GAMES, chance)[-1] for length in (4, 6, 10)] for _ in range(RUNS)]
    print(f"In the right order after {GAMES} games: {sum(e == sorted(e) for e in ends)} of {RUNS}")
    print("Mean ratings:", [round(sum(column) / RUNS) for column in zip(*ends, strict=True)])
    improving = [4] * GAMES + [10] * GAMES
    rises = [(points := rated(improving, chance))[-1] > points[GAMES] for _ in range(RUNS)]
    print(f"The rating rose when the player improved: {sum(rises)} of {RUNS}")
    for name, lengths in (("steady", [6] * 2 * GAMES), ("improving", improving)):
        told = sum(is_ever_praised(lengths, chance) for _ in range(RUNS))
        print(f"The {name} player was ever told that they had improved: {told} of {RUNS}")
