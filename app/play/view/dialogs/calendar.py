"""The calendar of dailies."""

from datetime import date, timedelta

from app.play.base.clock import until_midnight
from app.play.base.dates import MONTHS, WEEKDAYS, long_date
from app.play.base.markup import Markup, join, tag, truth
from app.play.deals.deal import daily_query
from app.play.record.results import GameResult, best_by_query
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import button, choice, group, icon
from app.play.view.dialogs.tiles import tile
from dailies.puzzles.schedule import daily_puzzle, length_of
from dailies.schedule import FIRST_DATE


def countdown(state: State) -> str:
    hours, minutes = divmod(-(-until_midnight(state.now) // 60_000), 60)
    return f"Next daily in {hours} h {minutes} min" if hours else f"Next daily in {minutes} min"


def todays_puzzle(state: State) -> Markup:
    note = f"One goal, in {length_of(daily_puzzle(state.today))} moves"
    return group("rows", choice(Offer("Today’s puzzle", "daily-puzzle"), note, "puzzle"))


def calendar(state: State, month: str) -> Sheet:
    today, results = state.today, state.record.results
    first = date.fromisoformat(f"{month}-01") if month else today.replace(day=1)
    before, after = first - timedelta(1), (first + timedelta(31)).replace(day=1)
    best = best_by_query(results)
    in_streak = {result.query for result in results if result.extends_streak}
    days = [first + timedelta(offset) for offset in range((after - first).days)]
    cells = [tag("span", name, aria_hidden="true") for name in WEEKDAYS]
    cells += [tag("span")] * first.weekday()
    cells += [_day(state, day, best.get(daily_query(day)), in_streak) for day in days]
    pager = [
        _month_button("Previous month", "back", before, before >= FIRST_DATE),
        tag("span", f"{MONTHS[first.month - 1]} {first.year}", role="status"),
        _month_button("Next month", "forward", after, after <= today),
    ]
    legend = (
        "Filled: won on its day. Outlined: won later. The small number is your fewest moves. "
        f"{countdown(state)}, at midnight UTC."
    )
    body = join(group("pager", pager), group("days", cells), tag("p", legend, class_="note"))
    return Sheet("Dailies", join(body, todays_puzzle(state)))


def _month_button(label: str, picture: str, day: date, is_open: bool) -> Markup:
    offer = Offer(label, "dialog", f"calendar:{day.isoformat()[:7]}")
    is_closed = truth(not is_open)
    return button(offer, icon(picture), class_="icon", aria_label=label, aria_disabled=is_closed)


def _day(state: State, day: date, best: GameResult | None, in_streak: set[str]) -> Markup:
    entry, query = state.catalogue.daily(day), daily_query(day)
    if entry is None or day > state.today:
        return button(Offer(str(day.day), "open", query), disabled=True)
    name = f"{long_date(day)}, {entry.tier}" + (f", {entry.cells} cells" if entry.cells < 4 else "")
    marker = "date" if day == state.today else None
    return tile(day.day, name, query, best, in_streak=query in in_streak, aria_current=marker)
