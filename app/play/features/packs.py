"""The dialog that lists the deals of each pack, twenty at a time, and shows which are won."""

from app.play.base.markup import Markup, join, tag, truth
from app.play.base.text import _
from app.play.deals import kinds
from app.play.deals.deal import number_in, pack_query
from app.play.deals.kinds import KINDS
from app.play.registry.declaration import Feature
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view import next_deal
from app.play.view.controls import button, choice, group, pager
from app.play.view.pictures.deal_tiles import tile
from dailies.schedule import PACKS

_PAGE_SIZE = 20


def packs(state: State, pack: str = "", page: int = 0) -> DialogContent:
    """With no `page`, it shows the one with the deal on the table, or else the next to play."""
    pack = pack or next_deal.pack_in_play(state)
    size, won = kinds.pack_size(state.catalogue, pack), next_deal.won_in_pack(state, pack)
    following, playing = next_deal.next_in_pack(state, pack), state.attempt.deal
    place = number_in(playing.query if playing.mode == pack else following, "n") or 1
    play_next = Action(_("Next: {deal}", deal=kinds.title_of(following)), "open", following)
    progress = _("{won} of {total} won", won=won, total=size)
    body = join(
        group("tabs", (_tab(name, name == pack) for name in PACKS)) if pack in PACKS else None,
        choice(play_next, picture="play", primary=True),
        _page(state, pack, page or (place - 1) // _PAGE_SIZE + 1, place),
        tag("label", progress, tag("progress", max=size, value=won), class_="note"),
    )
    return DialogContent(_("Packs") if pack in PACKS else KINDS[pack].label, body)


def _tab(pack: str, is_shown: bool) -> Markup:
    action = Action.dialog(KINDS[pack].label, "packs", pack=pack)
    return button(action, aria_pressed=truth(is_shown), data_first_focus=is_shown)


def _page(state: State, pack: str, page: int, current: int) -> Markup:
    size = kinds.pack_size(state.catalogue, pack)
    first, last = (page - 1) * _PAGE_SIZE + 1, min(size, page * _PAGE_SIZE)
    queries = {place: pack_query(pack, place) for place in range(first, last + 1)}
    tiles = (
        tile(
            place,
            _("Deal {number}", number=place),
            query,
            state.record.best.get(query),
            aria_current=truth(place == current),
        )
        for place, query in queries.items()
    )
    earlier = Action.dialog(_("Previous page"), "packs", pack=pack, page=page - 1)
    later = Action.dialog(_("Next page"), "packs", pack=pack, page=page + 1)
    title = _("{first} to {last}", first=first, last=last)
    return tag(
        "div", pager(title, (earlier, first > 1), (later, last < size)), group("entries", tiles)
    )


FEATURE = Feature(dialogs={"packs": packs})
