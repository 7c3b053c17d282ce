"""The grid of Microsoft's deals, a hundred at a time, and the list of those won elsewhere."""

import json
from collections.abc import Mapping, Set
from functools import lru_cache

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, ngettext
from app.play.deals import kinds
from app.play.deals.deal import numbered_query
from app.play.features.microsoft_deals.number_list import LAST_NUMBER, format_numbers, read_numbers
from app.play.record import ticks
from app.play.record.ticks import ticked
from app.play.registry.declaration import Feature, with_fields
from app.play.scene import Action, DialogContent
from app.play.state import Dialog, State
from app.play.update import navigation
from app.play.view.controls import button, choice, field, form, group, pager, select
from engine.errors import FreeCellError

_PAGE_SIZE = 100
_IMPOSSIBLE = 11982
_MOST_RANGES_SHOWN = 30


def grid(state: State, first: int = 0) -> DialogContent:
    """With no `first`, it shows the hundred with the next deal to win."""
    progress = state.record.microsoft
    won = (progress.won | ticked(state.notes)) - {_IMPOSSIBLE}
    unwon = (n for n in range(1, LAST_NUMBER + 1) if n not in won and n != _IMPOSSIBLE)
    following = next(unwon, None)
    first = first or ((following or 1) - 1) // _PAGE_SIZE * _PAGE_SIZE + 1
    query = _query(following or 1)
    play_next = Action(_("Next: {deal}", deal=kinds.title_of(query)), "open", query)
    tiles = (
        _tile(number, _outcome(number, won, progress.lost, progress.started))
        for number in range(first, first + _PAGE_SIZE)
    )
    count = _("{won} of {total} won", won=len(won), total=LAST_NUMBER)
    key = _("Filled: won. Struck out: lost. Outlined: started. 11982 cannot be won.")
    elsewhere = Action.dialog(_("Tick deals won elsewhere"), "won-elsewhere")
    body = join(
        choice(play_next, count, "play", primary=True) if following else tag("p", count),
        group("actions", button(elsewhere)),
        _pager(first),
        group("entries deal-grid", tiles),
        tag("p", key, class_="note"),
    )
    return DialogContent(_("Microsoft’s 32,000 deals"), body)


def won_elsewhere(state: State, typed: str | None = None) -> DialogContent:
    """`typed` is what the box holds, once it has been changed."""
    listed = format_numbers(ticked(state.notes))
    box = tag(
        "textarea",
        listed,
        name="numbers",
        rows=4,
        placeholder="1-616, 618",
        data_first_focus=True,
        data_input="type-deals",
    )
    note = _("They are ticked in the grid, and count in no statistic.")
    is_refused = state.screen.dialog and state.screen.dialog.news  # That message says why.
    body = form(
        "tick-deals",
        field(_("The Microsoft deals that you have won elsewhere"), box),
        tag(
            "p",
            note if typed is None or is_refused else _as_read(typed),
            class_="note",
            role="status",
        ),
        tag("button", _("Tick these deals"), class_="primary"),
    )
    return DialogContent(_("Won elsewhere"), body)


def keep_typed(state: State, text: str) -> State:
    return navigation.set_dialog_options(state, {"typed": text})


@lru_cache(maxsize=1)  # An open dialog is drawn again after every turn.
def _as_read(typed: str) -> Words:
    """What would be ticked, so that the player can see a misreading before it counts."""
    try:
        numbers = read_numbers(typed)
    except FreeCellError as error:
        return error.sentence
    if not numbers:
        return _("No deal will be ticked.")
    ranges = format_numbers(numbers).split(", ")
    if len(ranges) > _MOST_RANGES_SHOWN:
        ranges[_MOST_RANGES_SHOWN - 3 : -2] = ["…"]
    return ngettext(
        "{count} deal: {deals}", "{count} deals: {deals}", len(numbers), deals=", ".join(ranges)
    )


def tick(state: State, typed: Mapping[str, str]) -> State:
    return with_ticked(state, read_numbers(typed["numbers"])).with_screen(
        dialog=Dialog("microsoft")
    )


def with_ticked(state: State, numbers: Set[int]) -> State:
    before = ticked(state.notes)
    edit = format_numbers(numbers - before), format_numbers(before - numbers)
    notes = ticks.with_edit(state.notes, *edit, state.now, state.random_number)
    return state if numbers == before else state._replace(notes=notes)


def _query(number: int) -> str:
    return numbered_query("ms", number)


def _outcome(number: int, won: Set[int], lost: Set[int], started: Set[int]) -> str:
    outcomes = {"impossible": {_IMPOSSIBLE}, "won": won, "lost": lost, "started": started}
    return next((name for name, numbers in outcomes.items() if number in numbers), "")


def _tile(number: int, outcome: str) -> Markup:
    deal = str(number)
    spoken: dict[str, Words] = {
        "won": _("{deal}, won", deal=deal),
        "lost": _("{deal}, lost", deal=deal),
        "started": _("{deal}, started", deal=deal),
        "impossible": _("{deal}, cannot be won", deal=deal),
    }
    action = Action(deal, "open", _query(number))
    return button(action, data_result=outcome, aria_label=spoken.get(outcome))


def _pager(first: int) -> Markup:
    hundreds = {
        f'{{"first": {start}}}': f"{start}–{start + _PAGE_SIZE - 1}"
        for start in range(1, LAST_NUMBER, _PAGE_SIZE)
    }
    chosen = json.dumps({"first": first})
    jump = select("first", hundreds, chosen, data_input="dialog-options", aria_label=_("Deals"))
    last_page = LAST_NUMBER - _PAGE_SIZE + 1
    earlier = Action.dialog(_("Previous page"), "microsoft", first=max(1, first - _PAGE_SIZE))
    later = Action.dialog(_("Next page"), "microsoft", first=min(last_page, first + _PAGE_SIZE))
    return pager(jump, (earlier, first > 1), (later, first < last_page))


FEATURE = Feature(
    commands={"tick-deals": with_fields(tick), "type-deals": keep_typed},
    dialogs={"microsoft": grid, "won-elsewhere": won_elsewhere},
)
