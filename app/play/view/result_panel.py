"""The panel that a win brings up: what was special about it, the week, and the next game."""

from datetime import date

from app.play.base.markup import Markup, join, tag
from app.play.base.text import DateText, Words, _, duration, facts, ngettext
from app.play.record.achievements import DayMark, achievements_of, is_month_won, week_of
from app.play.record.results import GameResult
from app.play.scene import Action
from app.play.state import State
from app.play.view.controls import button, choice, figures, group, icon
from app.play.view.descriptions import attempt_note, describe_win
from app.play.view.next_deal import LEAST_STREAK, NEW_GAME, countdown, next_game
from app.play.view.share_text import daily_streak_name

_AFTERWARDS = (
    Action(_("Share result"), "share"),
    Action(_("Review"), "review"),
    Action(_("Play again"), "restart"),
)
_MOST_BADGES = 4


def result_panel(state: State) -> Markup:
    result = state.attempt.result
    if result is None:  # A pasted board can be won before any move is made.
        return join(tag("h2", _("Every card is home")), choice(NEW_GAME, primary=True))
    scores: dict[Words, Words | int] = {
        _("Moves"): result.moves,
        _("Par (best known)"): result.par or "–",
        _("Time"): duration(result.seconds),
    }
    is_replayed = state.game.move_count != result.moves
    note = facts(
        describe_win(result),
        attempt_note(result),
        _("Your first win stands") if is_replayed else None,
    )
    badges = [tag("li", words) for words in _badges(state, result)[:_MOST_BADGES]]
    about_the_win = (
        tag("header", _four_aces(), tag("h2", _praise(result))),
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


def _four_aces() -> Markup:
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


def _praise(result: GameResult) -> Words:
    if result.solver_finished:
        return _("Every card is home")
    if result.par is None or result.moves > result.par:
        return _("You won")
    return _("You won, on par") if result.moves == result.par else _("You beat par")


def _badges(state: State, result: GameResult) -> list[Words]:
    """The rarest first."""
    if result.solver_finished:
        return []
    achievements, day = achievements_of(state.record, result, state.today), state.attempt.deal.day
    best = {
        (True, True): _("Personal best: moves and time"),
        (True, False): _("Personal best: moves"),
        (False, True): _("Personal best: time"),
    }.get((achievements.is_shortest, achievements.is_fastest))
    wins = achievements.win_streak
    is_clean_run = achievements.clean_streak == wins >= LEAST_STREAK
    in_a_row = ngettext("{count} win in a row", "{count} wins in a row", wins)
    if is_clean_run:
        in_a_row = ngettext("{count} clean win in a row", "{count} clean wins in a row", wins)
    is_month_done = day is not None and is_month_won(state.record, day)
    badges = (
        _("Your first win") if achievements.is_first_win else None,
        _("★ All of {month}", month=DateText(day, "month")) if day and is_month_done else None,
        best,
        daily_streak_name(achievements.daily_streak) if achievements.daily_streak else None,
        ngettext(
            "{count} strict win in a row",
            "{count} strict wins in a row",
            achievements.strict_streak,
        )
        if achievements.strict_streak >= LEAST_STREAK
        else in_a_row
        if wins >= LEAST_STREAK
        else None,
    )
    return [badge for badge in badges if badge]


def _week(state: State) -> Markup:
    week = week_of(state.record, state.today)
    is_done = week[state.today] in ("streak", "won")
    days = (_day(day, mark, state.today) for day, mark in week.items())
    caption = facts(_("This week’s dailies"), countdown(state) if is_done else None)
    return tag("figure", tag("figcaption", caption, class_="note"), tag("ol", days, class_="week"))


def _day(day: date, mark: DayMark, today: date) -> Markup:
    is_won = mark in ("streak", "won")
    spoken = _("Won") if is_won else _("To come") if day > today else _("Not won")
    return tag(
        "li",
        tag("i", icon("check") if is_won else None),
        DateText(day, "weekday"),
        tag("span", ", ", spoken, class_="unseen"),
        data_result="ahead" if day > today else mark,
        aria_current="date" if day == today else None,
    )
