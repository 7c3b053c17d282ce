"""Whether the player is getting better: their latest games, beside as many before them."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from math import sqrt
from typing import NamedTuple

from app.play.record.figures.groups import group_of
from app.play.record.results import GameResult
from dailies.level_ratings import LEVEL_RATINGS

_MOST_GAMES, _FEWEST_GAMES = 30, 5
# In standard errors. Four figures are watched after every game, so it takes a wide gap.
_BEYOND_CHANCE = 3.0
# In rating points. Winning more after moving to easier deals shows nothing, nor does the reverse.
_OTHER_LEVEL = 100


class Figure(NamedTuple):
    """Two averages. `change` is 1 or -1 if the player is better or worse beyond chance."""

    now: float | None
    before: float | None
    change: int = 0


class Trend(NamedTuple):
    """`games` counts the latest games. All but `won` and `level` are of wins without help."""

    games: int
    won: Figure
    undos: Figure
    over_par: Figure
    seconds: Figure
    level: Figure


def trend_of(newest_first: Iterable[GameResult]) -> Trend:
    """Second attempts and custom boards are left out, and so is a game still in play."""
    fair = (game for game in newest_first if not game.is_repeat and game.mode != "custom")
    games = list(islice(fair, 2 * _MOST_GAMES + 1))
    games = games[1:] if games and games[0].outcome == "unfinished" else games
    count = len(games) if len(games) < 2 * _FEWEST_GAMES else min(len(games) // 2, _MOST_GAMES)
    now, before = games[:count], games[count : 2 * count]
    level = _figure(now, before, level_of, 0)
    harder_by = (level.now or 0) - (level.before or 0)

    def figure(measure: Callable[[GameResult], float | None], better: int) -> Figure:
        found = _figure(now, before, measure, better)
        return found._replace(change=0) if found.change * harder_by < -_OTHER_LEVEL else found

    def of_wins(measure: Callable[[GameResult], float | None]) -> Figure:
        return figure(lambda game: measure(game) if _is_own_win(game) else None, -1)

    return Trend(
        count,
        figure(_is_own_win, 1),
        of_wins(lambda game: None if game.undos_unknown else game.undos),
        of_wins(lambda game: game.moves - game.par if game.par else None),
        of_wins(lambda game: game.seconds),
        level,
    )


def level_of(game: GameResult) -> int | None:
    """How hard its deal was, as a rating. Baker's Game has no level."""
    kind, rule_set = group_of(game)
    level = kind if kind in LEVEL_RATINGS else "any" if rule_set.key == "4" else rule_set.pack
    return LEVEL_RATINGS.get(level)


def _is_own_win(game: GameResult) -> bool:
    return game.is_win and not game.had_help


def _figure(
    now: Sequence[GameResult],
    before: Sequence[GameResult],
    measure: Callable[[GameResult], float | None],
    better: int,
) -> Figure:
    """`better` is 1 if a higher value is better, and -1 if a lower one is."""
    new, old = ([v for v in map(measure, games) if v is not None] for games in (now, before))
    gap = _rank_gap(new, old) if min(len(new), len(old)) >= _FEWEST_GAMES else 0
    change = 0 if abs(gap) < _BEYOND_CHANCE else better if gap > 0 else -better
    return Figure(
        sum(new) / len(new) if new else None, sum(old) / len(old) if old else None, change
    )


def _rank_gap(new: list[float], old: list[float]) -> float:
    """Wilcoxon's rank-sum test, in standard errors. One very long game cannot sway it."""
    both = sorted([*new, *old])
    # Each rank is measured from the middle one, and equal values share theirs.
    rank = {v: (bisect_left(both, v) + bisect_right(both, v) - len(both)) / 2 for v in both}
    spread = sum(rank[v] ** 2 for v in both) * len(new) * len(old) / len(both) / (len(both) - 1)
    return sum(rank[v] for v in new) / sqrt(spread) if spread else 0
