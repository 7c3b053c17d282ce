"""The packs."""

from collections.abc import Mapping
from itertools import chain

from app.play.base.markup import Markup, join, tag, truth
from app.play.deals.deal import number_in, pack_query
from app.play.deals.kinds import KINDS
from app.play.record.results import GameResult
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import button, choice, group, pager
from app.play.view.dialogs.tiles import tile
from app.play.view.onward import next_in_pack, won_in_pack
from dailies.schedule import PACKS

_CHAPTER_SIZE = 20


def packs(state: State, page: str) -> Sheet:
    """A page is a pack and perhaps a chapter of it, such as "hard:3"."""
    pack, _, chapter = page.partition(":")
    pack = pack or _pack_in_play(state)
    best = state.record.best
    size = len(state.catalogue.pack(pack))
    following, won = next_in_pack(state, pack), won_in_pack(state, pack)
    playing = state.attempt.deal
    next_place = number_in(following, "n") or 1
    place = number_in(playing.query, "n") if playing.mode == pack else None
    shown = int(chapter) if chapter else ((place or next_place) - 1) // _CHAPTER_SIZE + 1
    label = KINDS[pack].label
    body = join(
        group("tabs", (_tab(name, name == pack) for name in PACKS)),
        choice(
            Offer(f"Play {label} no. {next_place}", "open", following), picture="play", primary=True
        ),
        _chapter(pack, shown, size, best, playing.query),
        tag("label", f"{won} of {size} won", tag("progress", max=size, value=won), class_="note"),
    )
    return Sheet("Packs", body)


def _pack_in_play(state: State) -> str:
    """The pack on the table, or else the one that was played last."""
    modes = chain([state.attempt.deal.mode], (r.mode for r in state.record.newest_first()))
    return next((mode for mode in modes if mode in PACKS), PACKS[0])


def _tab(pack: str, is_shown: bool) -> Markup:
    offer = Offer(KINDS[pack].label, "dialog", f"packs:{pack}")
    return button(offer, aria_pressed=truth(is_shown), data_first_focus=is_shown)


def _chapter(
    pack: str, chapter: int, size: int, best: Mapping[str, GameResult], playing: str
) -> Markup:
    first, last = (chapter - 1) * _CHAPTER_SIZE + 1, min(size, chapter * _CHAPTER_SIZE)
    queries = {place: pack_query(pack, place) for place in range(first, last + 1)}
    tiles = (
        tile(place, f"Deal {place}", query, best.get(query), aria_current=truth(query == playing))
        for place, query in queries.items()
    )
    earlier = Offer("Previous chapter", "dialog", f"packs:{pack}:{chapter - 1}")
    later = Offer("Next chapter", "dialog", f"packs:{pack}:{chapter + 1}")
    turner = pager(
        f"Chapter {chapter} of {-(-size // _CHAPTER_SIZE)}",
        (earlier, first > 1),
        (later, last < size),
    )
    return tag("div", turner, group("entries", tiles))
