"""The calendar of dailies, and the shelf of their trophies."""

from datetime import date, timedelta
from itertools import groupby

from app.play.base import language
from app.play.base.clock import until_midnight
from app.play.base.markup import Markup, join, tag
from app.play.base.text import DateText, Words, _, facts, joined, ngettext
from app.play.deals.deal import daily_query
from app.play.deals.rule_sets import count_of_cells
from app.play.record.figures.achievements import days_of_month
from app.play.record.figures.trophies import MonthWins, month_wins, months_so_far
from app.play.registry.declaration import Feature, MenuEntry
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view import next_deal
from app.play.view.controls import button, group, pager
from app.play.view.descriptions import tier_name
from app.play.view.pictures.deal_tiles import tile
from app.play.view.pictures.trophies import METAL_NAMES, cup, trophy_progress
from dailies.schedule import FIRST_DATE

_MOST_WEEKS, _DAYS_IN_A_WEEK = 6, 7
_CUPS_ON_A_PLANK = 4
_SHELF = Action.dialog(_("Trophies"), "trophies")


def calendar(state: State, year: int = 0, month: int = 0) -> DialogContent:
    first = date(year, month, 1) if year else state.today.replace(day=1)
    days, wins = days_of_month(first), month_wins(state.record, first)
    before, after = first - timedelta(1), days[-1] + timedelta(1)
    months = pager(
        DateText(first, "month-and-year"),
        (_show_month(_("Previous month"), before), before >= FIRST_DATE),
        (_show_month(_("Next month"), after), after <= state.today),
    )
    won = ngettext("{count} won", "{count} won", wins.won)
    progress = trophy_progress(wins, facts(METAL_NAMES[wins.trophy] if wins.trophy else None, won))
    body = join(months, progress, _grid(state, days))
    return DialogContent(_("Dailies"), body, group("row", _daily_to_play(state), button(_SHELF)))


def shelf(state: State) -> DialogContent:
    years = groupby(months_so_far(state.record, state.today), lambda month: month.first.year)
    shelves = ((tag("h3", str(year)), _year(list(months))) for year, months in years)
    return DialogContent(_("Trophies"), join(shelves))


def _year(months: list[MonthWins]) -> Markup:
    """Bare places finish the last plank."""
    bare = [tag("span", cup(None), tag("span"))] * (-len(months) % _CUPS_ON_A_PLANK)
    return group("shelf", map(_on_the_shelf, reversed(months)), bare)


def _on_the_shelf(month: MonthWins) -> Markup:
    name = DateText(month.first, "month")
    metal = tag("span", ", ", METAL_NAMES[month.trophy], class_="unseen")
    return button(_show_month(name, month.first), [cup(month.trophy), tag("span", name), metal])


def _show_month(label: Words, day: date) -> Action:
    return Action.dialog(label, "calendar", year=day.year, month=day.month)


def _daily_to_play(state: State) -> Markup:
    if at_stake := state.record.day_at_stake(state.today):
        return button(next_deal.yesterdays_daily(at_stake), class_="primary")
    if todays := next_deal.next_daily(state):
        return button(todays, class_="primary")
    time = language.current().format_time(state.now + until_midnight(state.now))
    return tag("p", _("Next daily at {time}", time=time), class_="note")


def _grid(state: State, days: list[date]) -> Markup:
    leading = (days[0].weekday() - language.current().first_weekday()) % _DAYS_IN_A_WEEK
    week = (days[0] + timedelta(offset - leading) for offset in range(_DAYS_IN_A_WEEK))
    names = (tag("span", DateText(day, "weekday"), aria_hidden="true") for day in week)
    blank = tag("span", class_="blank")
    # Every month has the same height, so that the arrows stay under the finger.
    trailing = _MOST_WEEKS * _DAYS_IN_A_WEEK - leading - len(days)
    return group(
        "days", names, [blank] * leading, (_day(state, day) for day in days), [blank] * trailing
    )


def _day(state: State, day: date) -> Markup:
    entry, query = state.catalogue.daily(day), daily_query(day)
    if entry is None or day > state.today:
        return button(Action(str(day.day), "open", query), disabled=True)
    cells = count_of_cells(entry.cells) if entry.cells < 4 else None
    name = joined(", ", DateText(day, "long"), tier_name(entry.tier), cells)
    marker = "date" if day == state.today else None
    return tile(day.day, name, query, state.record.best.get(query), aria_current=marker)


FEATURE = Feature(
    dialogs={"calendar": calendar, "trophies": shelf},
    menu=(MenuEntry(Action.dialog(_("Dailies"), "calendar"), "trophy", 1),),
)
