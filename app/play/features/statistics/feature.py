"""The Statistics dialog."""

from collections.abc import Iterable

from app.play.base.browsers import ERASING_BROWSERS
from app.play.base.markup import Content, Markup, join, tag
from app.play.base.text import Words, _, duration
from app.play.deals.kinds import KINDS
from app.play.features.statistics.chart import trend
from app.play.record.totals import Totals
from app.play.registry.declaration import Feature, MenuEntry
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view import storage_warnings
from app.play.view.controls import button, choice, figures, group

_RULES = (
    _("A clean win has no undo, restart or help."),
    _(
        "A streak of wins ends when you discard a game, or leave one unfinished and win a"
        " newer one."
    ),
    _(
        "A daily counts for its streak if you start it on its date or the next, and go on"
        " to win it."
    ),
)


def statistics(state: State) -> DialogContent:
    record = state.record
    played, won = record.overall[:2]
    streaks = {
        _("Wins"): record.win_streak,
        _("Clean wins"): record.clean_streak,
        _("Dailies"): record.daily_streak(state.today),
    }
    modes = [
        _mode_row(mode, record.totals_by_mode[mode])
        for mode in KINDS
        if mode in record.totals_by_mode
    ]
    history = Action.dialog(_("History"), "history")
    body = join(
        _warning(state),
        figures({_("Played"): played, _("Won"): won, _("Win rate"): _rate(won, played)}),
        choice(history, _("Every game, to review or carry on"), "history"),
        _table(
            (_("Streak"), _("Current"), _("Longest")),
            ((name, *streak) for name, streak in streaks.items()),
        ),
        tag("details", tag("summary", _("What counts")), (tag("p", rule) for rule in _RULES)),
        tag("h3", _("Moves over par")),
        trend(record.over_par),
        _table((_("Mode"), _("Won"), _("Best moves"), _("Best time")), modes) if modes else None,
        tag(
            "p",
            _("Your record is kept in this browser only. Export it to keep a copy."),
            class_="note",
        ),
        group("actions", button(storage_warnings.EXPORT), button(storage_warnings.IMPORT)),
    )
    return DialogContent(_("Statistics"), body)


def _warning(state: State) -> Markup | None:
    action = Action(_("Export now"), "export")
    if state.storage_fault:
        text = storage_warnings.not_saved(state.storage_fault).body
    elif state.browser in ERASING_BROWSERS:
        text = storage_warnings.BROWSER_NOTES[state.browser].in_full
    elif state.browser == "home-screen" and state.record.overall.played < 10:
        text = storage_warnings.BROWSER_NOTES[state.browser].in_full
        action = Action(_("Import now"), "import")
    else:
        return None
    return join(tag("p", text, class_="warning"), group("actions", button(action)))


def _rate(won: int, played: int) -> Words:
    """It is rounded down, so that only a perfect record reads 100%."""
    return _("{number}%", number=100 * won // played) if played else "–"


def _mode_row(mode: str, totals: Totals) -> tuple[Content, ...]:
    played, won, shortest, fastest = totals
    share = _("{part} of {total}", part=won, total=played)
    best_time = duration(fastest.seconds) if fastest else "–"
    return KINDS[mode].label, share, shortest.moves if shortest else "–", best_time


def _table(heads: tuple[Words, ...], rows: Iterable[tuple[Content, ...]]) -> Markup:
    head = tag("tr", (tag("th", name, scope="col") for name in heads))
    body = (
        tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return tag("table", tag("thead", head), tag("tbody", body))


FEATURE = Feature(
    dialogs={"statistics": statistics},
    menu=(MenuEntry(Action.dialog(_("Statistics"), "statistics"), "record", 3),),
)
