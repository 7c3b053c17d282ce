"""Whether players with one planted habit are told it within twenty games, and no other is.

python -m tests.benchmarks.habits [PLAYERS OF EACH KIND]
"""

import sys
from itertools import islice

from app.play.features.habits import reviews
from tests.support.planted_habits import CHOOSERS, TEMPTATIONS, games_of, play_on
from tests.support.tabs import Tab


def first_told(habit, seed):
    """What the player is first told, and after how many games."""
    tab = Tab()
    for count, played in enumerate(islice(games_of(habit, seed), reviews.RECENT_GAMES), start=1):
        state = play_on(tab, *played).state
        if pattern := reviews.main_pattern(state):
            return f"{pattern.kind} after {count} games"
    return "nothing"


if __name__ == "__main__":
    players = int(sys.argv[1]) if sys.argv[1:] else 3
    for planted in (*CHOOSERS, *TEMPTATIONS, "cell-before-column", None):
        told = (first_told(planted, seed) for seed in range(players))
        print(f"{planted or 'no habit'}: told {'; '.join(told)}", flush=True)
