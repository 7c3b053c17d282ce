"""The calendar of dailies."""

from datetime import date, timedelta

from app.play.base import language
from app.play.base.markup import Markup, join, tag
from app.play.base.text import DateText, Words, _, joined
from app.play.deals.deal import daily_query
from app.play.deals.rule_sets import count_of_cells
from app.play.record.achievements import days_of_month, is_month_won
from app.play.registry.declaration import Feature, MenuEntry
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view import next_deal
from app.play.view.controls import button, choice, group, pager
from app.play.view.deal_tiles import tile
from app.play.view.descriptions import tier_name
from dailies.schedule import FIRST_DATE

_MOST_WEEKS, _DAYS_IN_A_WEEK = 6, 7
_LEGEND = {
    "streak": _("Won, and started on its day or the next"),
    "won": _("Won, but started later"),
    "started": _("Started, but not won"),
}


def calendar(state: State, year: int = 0, month: int = 0) -> DialogContent:
    first = date(year, month, 1) if year else state.today.replace(day=1)
    days = days_of_month(first)
    before, after = first - timedelta(1), days[-1] + timedelta(1)
    is_all_won = is_month_won(state.record, first)
    medal = tag("small", _("★ All won"), class_="medal") if is_all_won else None
    months = pager(
        join(DateText(first, "month-and-year"), " ", medal),
        (_show_month(_("Previous month"), before), before >= FIRST_DATE),
        (_show_month(_("Next month"), after), after <= state.today),
    )
    legend = (tag("li", words, data_result=mark) for mark, words in _LEGEND.items())
    about = _("The small number is the moves of your best win. The daily changes at midnight UTC.")
    body = join(
        _daily_to_play(state),
        months,
        _grid(state, days),
        tag("ul", legend, class_="legend note"),
        tag("p", about, tag("br"), next_deal.countdown(state), class_="note"),
    )
    return DialogContent(_("Dailies"), body)


def _show_month(label: Words, day: date) -> Action:
    return Action.dialog(label, "calendar", year=day.year, month=day.month)


def _daily_to_play(state: State) -> Markup | None:
    if at_stake := state.record.day_at_stake(state.today):
        yesterdays = next_deal.yesterdays_daily(at_stake)
        return choice(yesterdays, next_deal.KEEPS_STREAK, "play", primary=True)
    todays = next_deal.next_daily(state)
    return choice(todays, picture="play", primary=True) if todays else None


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
    best, in_streak = state.record.best.get(query), day in state.record.streak_days
    marker = "date" if day == state.today else None
    return tile(day.day, name, query, best, in_streak=in_streak, aria_current=marker)


FEATURE = Feature(
    dialogs={"calendar": calendar},
    menu=(MenuEntry(Action.dialog(_("Dailies"), "calendar"), "calendar", 1),),
)
