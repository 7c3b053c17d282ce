"""The choice of a new game."""

from app.play.base.dates import duration
from app.play.base.markup import Markup, join, tag
from app.play.deals.deal import CELL_COUNTS, daily_query
from app.play.deals.kinds import KINDS, daily
from app.play.record.results import best_by_query
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import choice, field, form, group, select
from app.play.view.dialogs.calendar import todays_puzzle
from app.play.view.dialogs.packs import next_in_pack
from app.play.view.words import subtitle
from dailies.schedule import PACKS

CELL_OPTIONS = {str(cells): str(cells) for cells in reversed(CELL_COUNTS)}
_LISTED_GAMES = 4


def new_game(state: State, page: str) -> Sheet:
    best = best_by_query(state.record.results)
    drawn = []
    for pack in PACKS:
        query, won = next_in_pack(state, pack, best)
        progress = f"{won} / {len(state.catalogue.pack(pack))}"
        drawn.append(choice(Offer(KINDS[pack].label, "open", query), progress))
    drawn.append(choice(Offer("Random", "random"), "any of a million"))
    drawn.append(choice(Offer("Restart", "restart"), "this deal again"))
    typed = [
        field("Deal number", tag("input", name="number", inputmode="numeric", autocomplete="off")),
        field("Numbering", select("numbering", {"deal": "Ours", "ms": "Microsoft"})),
        field("Free cells", select("cells", CELL_OPTIONS)),
    ]
    by_number = form("open-number", group("row", typed), tag("button", "Deal that number"))
    body = join(_todays_daily(state), group("choices thirds", drawn), by_number, _unfinished(state))
    return Sheet("New game", body)


def _todays_daily(state: State) -> Markup | None:
    if state.catalogue.daily(state.today) is None:
        return None
    note = subtitle(daily(state.catalogue, state.today, state.today))
    offer = Offer("Today’s daily", "open", daily_query(state.today))
    return join(choice(offer, note, "calendar", primary=True), todays_puzzle(state))


def _unfinished(state: State) -> Markup | None:
    games = [
        choice(Offer(saved.title, "open", saved.query), duration(saved.elapsed // 1000))
        for saved in state.record.saves
        if saved.in_progress and saved.query != state.attempt.deal.query
    ]
    if not games:
        return None
    return join(tag("h3", "Carry on with"), group("choices", games[:_LISTED_GAMES]))
