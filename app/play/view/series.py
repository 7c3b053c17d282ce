"""The deals that a player works through in order: a pack, Microsoft's numbers, or ours."""

from collections.abc import Iterator

from app.play.deals import kinds
from app.play.deals.deal import Deal, number_in, numbered_query, pack_query
from app.play.deals.impossible import is_impossible
from app.play.record.ticks import ticked
from app.play.state import State
from dailies.schedule import ALL_PACKS
from engine.deals import LAST_DEAL, LAST_MICROSOFT_DEAL

_NUMBERINGS = {"microsoft": ("ms", LAST_MICROSOFT_DEAL), "numbered": ("deal", LAST_DEAL)}


def next_in_series(state: State, deal: Deal) -> str | None:
    """The query of the next deal that the player has not won, with the same rules."""
    if deal.mode in ALL_PACKS:
        size, here = kinds.pack_size(state.catalogue, deal.mode), number_in(deal.query, "n") or 0
        following = (pack_query(deal.mode, (here + step) % size + 1) for step in range(size - 1))
        return _first_unwon(state, following) or pack_query(deal.mode, here % size + 1)
    return _first_unwon(state, _later_numbers(state, deal)) if deal.mode in _NUMBERINGS else None


def _later_numbers(state: State, deal: Deal) -> Iterator[str]:
    (numbering, last), start = _NUMBERINGS[deal.mode], deal.start
    is_windows_game = deal.query == numbered_query("ms", deal.microsoft_number or 0)
    won_elsewhere = ticked(state.notes) if is_windows_game else frozenset()
    for number in range((number_in(deal.query, numbering) or 0) + 1, last + 1):
        query = numbered_query(numbering, number, len(start.cells), start.rules)
        if number not in won_elsewhere and not is_impossible(
            deal._replace(query=query), state.catalogue
        ):
            yield query


def _first_unwon(state: State, queries: Iterator[str]) -> str | None:
    """It is nearly always the first, which can be told without reading the whole record."""
    first = next(queries, None)
    if first is None or not any(game.is_win for game in state.record.games_of(first)):
        return first
    won = {result.query for result in state.record.newest_first() if result.is_win}
    return next((query for query in queries if query not in won), None)
