"""The player's record."""

from collections.abc import Iterable

from app.play.base.browsers import ERASING_BROWSERS
from app.play.base.dates import duration
from app.play.base.markup import Markup, join, tag
from app.play.deals.kinds import KINDS
from app.play.record.totals import Tally
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view import keeping
from app.play.view.controls import button, choice, figures, group
from app.play.view.dialogs.trend import trend

_RULES = (
    "A streak of wins ends when you discard a game, or win a newer game and leave it unfinished. "
    "Going back to win that unfinished game mends the streak.",
    "A win is clean with no undo, restart or help, unaided with no help, and otherwise helped. "
    "Help is a hint, a nudge, a rewind, the live indicator, or a review before the win. "
    "Any win that is not clean also ends a streak of clean wins.",
    "A streak of dailies ends at the first daily that you miss. A daily counts if you start it on "
    "its date or the day after, by UTC, and go on to win it.",
    "A game that the solver plays to the end adds to no streak. Bests leave out helped wins.",
)


def record(state: State, page: str) -> Sheet:
    totals = state.record
    played, won = totals.overall[:2]
    streaks = {
        "Wins": totals.win_streak,
        "Clean wins": totals.clean_streak,
        "Dailies": totals.daily_streak(state.today),
    }
    modes = [(KINDS[mode].label, totals.tallies[mode]) for mode in KINDS if mode in totals.tallies]
    body = join(
        _warning(state),
        figures({"Played": f"{played:,}", "Won": f"{won:,}", "Win rate": _rate(won, played)}),
        choice(
            Offer("History", "dialog", "history"), "Every game, to review or carry on", "history"
        ),
        _table(
            ("Streak", "Current", "Longest"),
            ((name, f"{now:,}", f"{most:,}") for name, (now, most) in streaks.items()),
        ),
        tag("details", tag("summary", "What ends a streak"), (tag("p", rule) for rule in _RULES)),
        tag("h3", "Moves over par"),
        trend(totals.over_par),
        _table(("Mode", "Won", "Best moves", "Best time"), map(_mode_row, modes))
        if modes
        else None,
        tag(
            "p",
            "Your record is kept in this browser only. Export it to keep a copy.",
            class_="note",
        ),
        group("actions", button(keeping.EXPORT), button(keeping.IMPORT)),
    )
    return Sheet("Your record", body)


def _warning(state: State) -> Markup | None:
    if state.storage_fault:
        text, offer = keeping.not_saved(state.storage_fault).text, keeping.EXPORT
    elif state.browser in ERASING_BROWSERS:
        text, offer = keeping.BROWSER_NOTES[state.browser][0], keeping.EXPORT
    elif state.browser == "home-screen" and state.record.overall.played < 10:
        text, offer = keeping.BROWSER_NOTES["home-screen"][0], keeping.IMPORT
    else:
        return None
    now = button(offer._replace(label=f"{offer.label} now"))
    return join(tag("p", text, class_="warning"), group("actions", now))


def _rate(won: int, played: int) -> str:
    """It is rounded down, so that only a perfect record reads 100%."""
    return f"{100 * won // played}%" if played else "–"


def _mode_row(mode: tuple[str, Tally]) -> tuple[str, ...]:
    label, (played, won, shortest, fastest) = mode
    moves = str(shortest.moves) if shortest else "–"
    return label, f"{won:,} of {played:,}", moves, duration(fastest.seconds) if fastest else "–"


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Markup:
    head = tag("tr", (tag("th", name, scope="col") for name in heads))
    body = (
        tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return tag("table", tag("thead", head), tag("tbody", body))
