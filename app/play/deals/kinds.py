"""The one table of the kinds of deal: what each is called, and how an address names it."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from app.play.base.text import DateText, Words, _
from app.play.deals.deal import (
    Deal,
    daily_query,
    day_in,
    number_in,
    numbered_query,
    pack_query,
    rules_in,
    with_game,
)
from app.play.deals.position_code import board_code, parse_board_code
from app.play.deals.rule_sets import RuleSet, offered, words_for
from dailies.catalogue import Catalogue, Entry
from dailies.schedule import ALL_PACKS, FIRST_DATE, PACKS
from engine.deals import (
    LAST_MICROSOFT_DEAL,
    microsoft_deal,
    numbered_deal,
    parse_deal_number,
)
from engine.errors import FreeCellError, MalformedError, quoted
from engine.position import Position
from engine.variants import FREECELL, Rules, parse_rules

Fields = Mapping[str, str]


class Kind(NamedTuple):
    """One kind of deal.

    Its address has the field `parameter`, and `read` makes the deal from it.
    """

    label: Words
    parameter: str
    read: Callable[[Fields, Catalogue, date], Deal]
    title: Callable[[str], Words]


def title_of(query: str) -> Words:
    """What the deal with this address is called. Only a later version knows some kinds."""
    parameter = query.partition("=")[0]
    kind = next((kind for kind in KINDS.values() if kind.parameter == parameter), None)
    return (kind and kind.title(query)) or _("Another kind of game")


def numbered(number: int, cells: int = 4, rules: Rules = FREECELL) -> Deal:
    query = numbered_query("deal", number, cells, rules)
    return _deal("numbered", query, numbered_deal(number, cells, rules))


def microsoft(number: int, cells: int = 4, rules: Rules = FREECELL) -> Deal:
    query = numbered_query("ms", number, cells, rules)
    return _deal("microsoft", query, microsoft_deal(number, cells, rules))


def daily(catalogue: Catalogue, day: date, today: date) -> Deal:
    entry, named, first = catalogue.daily(day), DateText(day, "long"), DateText(FIRST_DATE, "long")
    if entry is None:
        raise MalformedError(
            _("There is no daily for {date}: the first was on {first}.", date=named, first=first)
        )
    if day > today:
        raise MalformedError(_("The daily for {date} has not been dealt yet.", date=named))
    return _published("daily", daily_query(day), entry)


def from_pack(catalogue: Catalogue, pack: str, place: int) -> Deal:
    """The deal at a place in a pack, counting from 1."""
    if pack not in ALL_PACKS:
        raise MalformedError(_("There is no pack called {name}.", name=quoted(pack)))
    size, label = pack_size(catalogue, pack), KINDS[pack].label
    if not 1 <= place <= size:
        raise MalformedError(_("The {pack} pack runs from 1 to {last}.", pack=label, last=size))
    if pack in PACKS:
        return _published(pack, pack_query(pack, place), catalogue.pack(pack)[place - 1])
    from dailies.variant_packs.shipped import PACK_DEALS  # It is not in the first download.

    entry = PACK_DEALS[pack][place - 1]
    start = ALL_PACKS[pack].position(entry.deal)
    return _deal(pack, pack_query(pack, place), start)._replace(tier=pack, par=entry.par)


def pack_size(catalogue: Catalogue, pack: str) -> int:
    return len(catalogue.pack(pack)) if pack in PACKS else ALL_PACKS[pack].size


def custom(start: Position) -> Deal:
    offered(start.rules, str(len(start.cells)))
    query = f"board={board_code(start.with_rules(FREECELL))}"
    return _deal("custom", with_game(query, start.rules), start)


def named_rules(fields: Fields) -> Rules:
    return parse_rules(fields.get("game", FREECELL.name))


def _deal(mode: str, query: str, start: Position) -> Deal:
    return Deal(mode, query, title_of(query), start)


def _published(mode: str, query: str, entry: Entry) -> Deal:
    deal = _deal(mode, query, numbered_deal(entry.deal, entry.cells))
    return deal._replace(tier=entry.tier, par=entry.par)


def _daily_title(query: str) -> Words:
    day = day_in(query)
    return _("Daily, {date}", date=DateText(day)) if day else ""


def _pack_title(query: str) -> Words:
    pack, place = query.removeprefix("pack=").partition("&")[0], number_in(query, "n")
    if pack not in ALL_PACKS:
        return ""
    return _("{pack} pack, no. {number}", pack=KINDS[pack].label, number=place)


def _numbered_title(query: str) -> Words:
    return _(words_for(rules_in(query)).numbered_deal, number=number_in(query, "deal"))


def _microsoft_title(query: str) -> Words:
    # Microsoft's numbers are known without separators.
    return _(words_for(rules_in(query)).microsoft_deal, number=str(number_in(query, "ms")))


def _custom_title(query: str) -> Words:
    return _(words_for(rules_in(query)).custom_board)


def _read_numbered(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    rules, cells = _read_rule_set(fields)
    return numbered(parse_deal_number(fields["deal"]), cells, rules)


def _read_microsoft(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    rules, cells = _read_rule_set(fields)
    return microsoft(parse_deal_number(fields["ms"], LAST_MICROSOFT_DEAL), cells, rules)


def _read_daily(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    text = fields["daily"]
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        reason = _("{text} is not a date: write it as 2026-03-07.", text=quoted(text))
        raise MalformedError(reason) from None
    return daily(catalogue, day, today)


def _read_pack(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    place = fields.get("n", "1")
    if not place.strip().isdecimal() or len(place) > 9:
        raise MalformedError(_("{text} is not a place in a pack.", text=quoted(place)))
    return from_pack(catalogue, fields["pack"].lower(), int(place))


def _read_custom(fields: Fields, catalogue: Catalogue, today: date) -> Deal:
    rules = named_rules(fields)
    try:
        return custom(parse_board_code(fields["board"]).with_rules(rules))
    except FreeCellError as error:
        reason = _("The board in that link is damaged. {reason}", reason=error.sentence)
        raise MalformedError(reason) from error


def _read_rule_set(fields: Fields) -> RuleSet:
    return offered(named_rules(fields), fields.get("cells", "4"))


# By the `mode` that deals and results carry, in the order that the record lists them.
KINDS = {
    "daily": Kind(_("Daily"), "daily", _read_daily, _daily_title),
    **{
        name: Kind(_(pack.title), "pack", _read_pack, _pack_title)
        for name, pack in ALL_PACKS.items()
    },
    "numbered": Kind(_("Numbered"), "deal", _read_numbered, _numbered_title),
    "random": Kind(_("Random"), "deal", _read_numbered, _numbered_title),
    "microsoft": Kind(_("Microsoft"), "ms", _read_microsoft, _microsoft_title),
    "custom": Kind(_("Custom"), "board", _read_custom, _custom_title),
}
