"""The packs."""

from collections.abc import Mapping

from app.play.base.markup import join, tag, truth
from app.play.deals.deal import pack_query
from app.play.deals.kinds import KINDS
from app.play.record.results import GameResult, best_by_query
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import button, choice, group
from app.play.view.dialogs.tiles import tile
from dailies.schedule import PACKS


def next_in_pack(state: State, pack: str, best: Mapping[str, GameResult]) -> tuple[str, int]:
    """The query of a pack's first deal still to win, and how many are won."""
    places = range(1, len(state.catalogue.pack(pack)) + 1)
    queries = [pack_query(pack, place) for place in places]
    to_win = [query for query in queries if not (query in best and best[query].won)]
    choices = [query for query in to_win or queries if query != state.attempt.deal.query]
    return (choices or queries)[0], len(queries) - len(to_win)


def packs(state: State, pack: str) -> Sheet:
    pack = pack or PACKS[0]
    best = best_by_query(state.record.results)
    size = len(state.catalogue.pack(pack))
    following, won = next_in_pack(state, pack, best)
    tabs = [
        button(
            Offer(KINDS[name].label, "dialog", f"packs:{name}"), aria_pressed=truth(name == pack)
        )
        for name in PACKS
    ]
    queries = {place: pack_query(pack, place) for place in range(1, size + 1)}
    tiles = [tile(at, f"Deal {at}", query, best.get(query)) for at, query in queries.items()]
    body = join(
        group("tabs", tabs),
        tag("label", f"{won} of {size} won", tag("progress", max=size, value=won), class_="note"),
        choice(Offer("Play the next deal", "open", following), picture="new", primary=True),
        group("entries", tiles),
    )
    return Sheet("Packs", body)
