"""Rates the levels of rated games against a ladder of model players: python -m tuning.ladder

Each player takes the first plan, never undoes, and looks a fixed number of moves ahead.
"""

import argparse
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from dailies import level_ratings
from dailies.published import Published
from dailies.schedule import ALL_PACKS, PACKS
from dailies.variant_packs.shipped import PACK_DEALS
from engine.deals import numbered_deal
from engine.position import Position
from engine.rules import is_won
from solver.plans import find_plans

LENGTHS = (3, 4, 6, 8, 10)
# The fit uses the first deals of each level, and leaves the rest for the benchmark.
FITTED_DEALS = 60

_EASY_RATING, _ROUNDS, _STEP = 1000, 4000, 20


def wins(position: Position, length: int) -> bool:
    while not is_won(position) and (plans := find_plans(position, length)):
        position = plans[0].end
    return is_won(position)


@cache
def deals_of(level: str) -> list[Position]:
    if level not in ALL_PACKS:
        return [numbered_deal(number) for number in range(1, 201)]
    entries = Published.load().packs[level] if level in PACKS else PACK_DEALS[level]
    return [ALL_PACKS[level].position(entry.deal) for entry in entries]


def fit(shares_won: Mapping[tuple[int, str], float]) -> dict[int | str, int]:
    """The ratings of the players and the levels that best explain the results, on Elo's scale.

    >>> fit({(4, "easy"): 0.5, (4, "hard"): 1 / 11})
    {4: 1000, 'easy': 1000, 'hard': 1400}
    """
    ratings: dict[int | str, float] = {name: 0 for pair in shares_won for name in pair}
    for _ in range(_ROUNDS):
        surprises = dict.fromkeys(ratings, 0.0)
        for (player, level), share in shares_won.items():
            surprise = share - 1 / (1 + 10 ** ((ratings[level] - ratings[player]) / 400))
            surprises[player] += surprise
            surprises[level] -= surprise
        ratings = {name: rating + _STEP * surprises[name] for name, rating in ratings.items()}
    return {name: round(at - ratings["easy"] + _EASY_RATING) for name, at in ratings.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=FITTED_DEALS, help="for each level and player")
    count, shares = parser.parse_args().deals, {}
    for level in level_ratings.LEVEL_RATINGS:
        for length in LENGTHS:
            won = sum(wins(deal, length) for deal in deals_of(level)[:count])
            # Half a win and half a loss keep a perfect score from being infinitely good.
            shares[length, level] = (won + 0.5) / (count + 1)
            print(f"{level}, looking {length} ahead: {won} of {count}", flush=True)
    ratings = fit(shares)
    print(ratings)
    rows = "".join(f'    "{level}": {ratings[level]},\n' for level in level_ratings.LEVEL_RATINGS)
    path = Path(level_ratings.__file__)
    head = path.read_text(encoding="utf-8").partition("{")[0]
    path.write_text(f"{head}{{\n{rows}}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
