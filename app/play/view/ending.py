"""The panel that a win brings up: what was special about it, the week, and the next game."""

from datetime import date

from app.play.base.dates import MONTHS, WEEKDAYS, duration
from app.play.base.markup import Markup, join, tag
from app.play.record.highlights import DayMark, highlights, is_month_won, week_of
from app.play.record.results import GameResult
from app.play.scene import Offer
from app.play.state import State
from app.play.view.controls import button, choice, figures, group, icon
from app.play.view.dialogs.calendar import countdown
from app.play.view.onward import LEAST_STREAK, NEW_GAME, next_game
from app.play.view.words import describe_win

_AFTERWARDS = (
    Offer("Share result", "share"),
    Offer("Review", "review"),
    Offer("Play again", "restart"),
)
_MOST_BADGES = 4


def ending(state: State) -> Markup:
    result = state.attempt.result
    if result is None:  # A pasted board can be won before any move is made.
        return join(tag("h2", "Every card is home"), choice(NEW_GAME, primary=True))
    scores: dict[str, str | int] = {
        "Moves": result.moves,
        "Par (best known)": result.par or "–",
        "Time": duration(result.seconds),
    }
    is_replayed = state.game.move_count != result.moves
    note = describe_win(result) + (" · Your first win stands" if is_replayed else "")
    badges = [tag("li", words) for words in _badges(state, result)[:_MOST_BADGES]]
    about_the_win = (
        tag("header", _crest(), tag("h2", _praise(result))),
        tag("ul", badges, class_="badges") if badges else None,
        figures(scores),
        tag("p", note, class_="note"),
    )
    what_next = (
        _week(state),
        choice(next_game(state), primary=True),
        group("actions", map(button, _AFTERWARDS)),
    )
    return join(tag("div", about_the_win), tag("div", what_next))


def _crest() -> Markup:
    """A fan of the four Aces."""
    aces = (
        tag(
            "g",
            tag("rect", x=-40, y=-175, width=80, height=112, rx=8),
            tag("use", href="#rank-A", class_="rank", transform="translate(-31 -166)scale(.8)"),
            tag("use", href=f"#suit-{suit}", transform="translate(0 -112)scale(.46)"),
            transform=f"rotate({place * 17 - 25.5})",
        )
        for place, suit in enumerate("CDSH")
    )
    return tag("svg", aces, class_="crest", viewBox="-115 -184 230 148", aria_hidden="true")


def _praise(result: GameResult) -> str:
    if result.aids.played_out:
        return "Every card is home"
    if result.par is None or result.moves > result.par:
        return "You won"
    return "You won, on par" if result.moves == result.par else "You beat par"


def _badges(state: State, result: GameResult) -> list[str]:
    """The rarest first."""
    if result.aids.played_out:
        return []
    special, day = highlights(state.record, result, state.today), state.attempt.deal.day
    bests = {"moves": special.is_shortest, "time": special.is_fastest}
    best = " and ".join(name for name, is_best in bests.items() if is_best)
    is_clean_run = special.clean_streak == special.win_streak >= LEAST_STREAK
    badges = (
        "Your first win" if special.is_first_win else "",
        f"★ All of {MONTHS[day.month - 1]}" if day and is_month_won(state.record, day) else "",
        f"Personal best: {best}" if best else "",
        f"{special.daily_streak:,}-day streak" if special.daily_streak else "",
        f"{special.win_streak:,} {'clean ' if is_clean_run else ''}wins in a row"
        if special.win_streak >= LEAST_STREAK
        else "",
        "Clean" if result.grade == "clean" and not is_clean_run else "",
    )
    return list(filter(None, badges))


def _week(state: State) -> Markup:
    week = week_of(state.record, state.today)
    is_done = week[state.today] in ("streak", "won")
    days = (_day(day, mark, state.today) for day, mark in week.items())
    caption = "This week’s dailies" + (f" · {countdown(state)}" if is_done else "")
    return tag("figure", tag("figcaption", caption, class_="note"), tag("ol", days, class_="week"))


def _day(day: date, mark: DayMark, today: date) -> Markup:
    is_won = mark in ("streak", "won")
    spoken = "won" if is_won else "to come" if day > today else "not won"
    return tag(
        "li",
        tag("i", icon("check") if is_won else None),
        WEEKDAYS[day.weekday()],
        tag("span", f", {spoken}", class_="unseen"),
        data_result="ahead" if day > today else mark,
        aria_current="date" if day == today else None,
    )
