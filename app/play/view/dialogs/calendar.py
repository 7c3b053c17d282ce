"""The calendar of dailies."""

from datetime import date, timedelta

from app.play.base.clock import until_midnight
from app.play.base.dates import MONTHS, WEEKDAYS, long_date
from app.play.base.markup import Markup, join, tag
from app.play.deals.deal import daily_query
from app.play.record.highlights import days_of_month, is_month_won
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import button, choice, group, pager
from app.play.view.dialogs.tiles import tile
from app.play.view.onward import KEEPS_STREAK, next_daily, yesterdays_daily
from dailies.puzzles.schedule import daily_puzzle, length_of
from dailies.schedule import FIRST_DATE

_MOST_WEEKS = 6
_LEGEND = {
    "streak": "Won, and started on its day or the next",
    "won": "Won, but started later or finished by the solver",
    "started": "Started",
}


def countdown(state: State) -> str:
    hours, minutes = divmod(-(-until_midnight(state.now) // 60_000), 60)
    return f"Next daily in {hours} h {minutes} min" if hours else f"Next daily in {minutes} min"


def todays_puzzle(state: State) -> Markup:
    note = f"One goal, in {length_of(daily_puzzle(state.today))} moves"
    return group("rows", choice(Offer("Today’s puzzle", "daily-puzzle"), note, "puzzle"))


def calendar(state: State, month: str) -> Sheet:
    today = state.today
    first = date.fromisoformat(f"{month}-01") if month else today.replace(day=1)
    days = days_of_month(first)
    before, after = first - timedelta(1), days[-1] + timedelta(1)
    cells = [tag("span", class_="blank")] * first.weekday() + [_day(state, day) for day in days]
    # Every month has the same height, so that the arrows stay under the finger.
    cells += [tag("span", class_="blank")] * (_MOST_WEEKS * len(WEEKDAYS) - len(cells))
    title = f"{MONTHS[first.month - 1]} {first.year}"
    mark = tag("small", "★ All won", class_="medal") if is_month_won(state.record, first) else None
    turner = pager(
        join(title, " ", mark),
        (
            Offer("Previous month", "dialog", f"calendar:{before.isoformat()[:7]}"),
            before >= FIRST_DATE,
        ),
        (Offer("Next month", "dialog", f"calendar:{after.isoformat()[:7]}"), after <= today),
    )
    keys = (tag("li", words, data_result=mark) for mark, words in _LEGEND.items())
    note = f"The small number is the moves of your best win. {countdown(state)}, at midnight UTC."
    body = join(
        _daily_to_play(state),
        turner,
        group("days", (tag("span", name, aria_hidden="true") for name in WEEKDAYS), cells),
        todays_puzzle(state),
        tag("ul", keys, class_="legend note"),
        tag("p", note, class_="note"),
    )
    return Sheet("Dailies", body)


def _daily_to_play(state: State) -> Markup | None:
    if at_stake := state.record.day_at_stake(state.today):
        return choice(yesterdays_daily(at_stake), KEEPS_STREAK, "play", primary=True)
    todays = next_daily(state)
    return choice(todays, picture="play", primary=True) if todays else None


def _day(state: State, day: date) -> Markup:
    entry, query = state.catalogue.daily(day), daily_query(day)
    if entry is None or day > state.today:
        return button(Offer(str(day.day), "open", query), disabled=True)
    name = f"{long_date(day)}, {entry.tier}" + (f", {entry.cells} cells" if entry.cells < 4 else "")
    best, in_streak = state.record.best.get(query), day in state.record.streak_days
    marker = "date" if day == state.today else None
    return tile(day.day, name, query, best, in_streak=in_streak, aria_current=marker)
