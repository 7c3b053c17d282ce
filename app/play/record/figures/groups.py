"""Which games are compared with each other in the statistics, and what such a group adds up to."""

from collections.abc import Sequence
from typing import NamedTuple

from app.play.deals.deal import cells_in, day_in, rules_in
from app.play.deals.rule_sets import ALL_PACKS, USUAL, RuleSet
from app.play.record.results import GameResult
from dailies.schedule import pack_for


class Group(NamedTuple):
    """`kind` is a pack's name, "other" or "custom". A daily goes with the pack of its weekday."""

    kind: str
    rule_set: RuleSet = USUAL


_PACK_GROUPS = {pack: Group(pack, RuleSet.of_pack(pack)) for pack in ALL_PACKS}


class Totals(NamedTuple):
    """All but `played` and `won` are of the player's own wins, which are those without help."""

    played: int = 0
    won: int = 0
    own_wins: int = 0
    seconds: int = 0
    # Of the own wins whose par is known: how many there are, and their moves over par in all.
    with_par: int = 0
    over_par: int = 0
    # Of two that are equal, the earlier holds the best.
    shortest: GameResult | None = None
    fastest: GameResult | None = None


def group_of(result: GameResult) -> Group:
    day = day_in(result.query) if result.mode == "daily" else None
    pack = pack_for(day) if day else result.mode
    if pack in ALL_PACKS:
        return _PACK_GROUPS[pack]
    rule_set = RuleSet(rules_in(result.query), cells_in(result.query))
    return Group("custom" if pack == "custom" else "other", rule_set)


def totals_of(results: Sequence[GameResult]) -> Totals:
    wins = [result for result in results if result.is_win]
    own = [win for win in wins if not win.had_help]
    margins = [win.moves - win.par for win in own if win.par]
    counts = (len(results), len(wins), len(own), sum(win.seconds for win in own))
    return Totals(*counts, len(margins), sum(margins), *_bests(own))


def sum_of(parts: Sequence[Totals]) -> Totals:
    played, won, own_wins, seconds, with_par, over_par = (
        sum(column) for column in zip(*(part[:6] for part in (Totals(), *parts)), strict=True)
    )
    bests = [best for part in parts for best in (part.shortest, part.fastest) if best]
    return Totals(played, won, own_wins, seconds, with_par, over_par, *_bests(bests))


def _bests(wins: Sequence[GameResult]) -> tuple[GameResult | None, GameResult | None]:
    shortest = min(wins, key=lambda win: (win.moves, win.started_at), default=None)
    return shortest, min(wins, key=lambda win: (win.seconds, win.started_at), default=None)
