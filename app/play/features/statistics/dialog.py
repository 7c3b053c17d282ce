"""The Statistics dialog: the player's form first, and then the figures behind it."""

from collections.abc import Iterable, Sequence

from app.play.base.browsers import ERASING_BROWSERS
from app.play.base.markup import Content, Markup, join, tag
from app.play.base.text import Words, _, duration, facts
from app.play.deals.kinds import KINDS
from app.play.deals.rule_sets import ALL_PACKS, USUAL
from app.play.features.habits.view import pattern_section
from app.play.features.statistics.chart import FORM_GAMES, form_chart, percent
from app.play.record.groups import Group, Totals
from app.play.record.totals import Record
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view import storage_warnings
from app.play.view.controls import button, choice, group

_RULES = (
    _("A clean win has no undo and no help."),
    _("A game left unfinished counts as not won."),
    _("The chart leaves out custom boards and replayed deals."),
)
_KIND_NAMES = {"other": _("Other deals"), "custom": _("Custom boards")}


def statistics(state: State) -> DialogContent:
    record = state.record
    order = [*ALL_PACKS, *_KIND_NAMES]
    groups = sorted(
        record.totals,
        key=lambda group: (order.index(group.kind), group.rule_set != USUAL, group.rule_set.key),
    )
    history = choice(
        Action.dialog(_("History"), "history"), _("Every game, to review or carry on"), "history"
    )
    reset = Action.dialog(_("Start afresh"), "reset")
    body = join(
        tag("p", form_sentence(record.form), class_="form"),
        form_chart(record.form),
        pattern_section(state),
        _own_wins(record, groups) if groups else None,
        _streaks(state) if groups else None,
        _bests(record, groups),
        tag("ul", (tag("li", rule) for rule in _RULES), class_="note rules"),
        group("rows", history),
        _storage_note(state),
        group(
            "actions",
            button(storage_warnings.EXPORT),
            button(storage_warnings.IMPORT),
            button(reset) if record.months else None,
        ),
    )
    return DialogContent(_("Statistics"), body)


def form_sentence(form: Sequence[bool]) -> Words:
    recent, earlier = form[-FORM_GAMES:], form[-2 * FORM_GAMES : -FORM_GAMES]
    won, before, count = sum(recent), sum(earlier), len(recent)
    if not count:
        return _("Finish a game, and your results will show here.")
    if count == 1:
        return (
            _("You won your first game without undo or help.")
            if won
            else _("Your first game was not a clean win.")
        )
    named = {"won": won, "total": count}
    if len(earlier) < FORM_GAMES:
        return _("You won {won} of your last {total} without undo or help.", **named)
    if won > before:
        return _(
            "You won {won} of your last {total} without undo or help, up from {before}.",
            before=before,
            **named,
        )
    if won < before:
        return _(
            "You won {won} of your last {total} without undo or help, down from {before}.",
            before=before,
            **named,
        )
    return _(
        "You won {won} of your last {total} without undo or help, the same as before.", **named
    )


def _group_name(group: Group) -> Words:
    if group.kind in ALL_PACKS:
        return KINDS[group.kind].label
    return facts(_KIND_NAMES[group.kind], group.rule_set.difference)


def _own_wins(record: Record, groups: list[Group]) -> Markup:
    def row(totals: Totals) -> tuple[Content, ...]:
        # The rate is rounded down, so that only a perfect record reads 100%.
        rate = percent(100 * totals.own_wins // totals.played)
        share = tag("small", _("{part} of {total}", part=totals.own_wins, total=totals.played))
        margin = round(totals.over_par / totals.with_par) if totals.with_par else None
        time = duration(totals.seconds // totals.own_wins) if totals.own_wins else "–"
        return [rate, " ", share], "–" if margin is None else f"{margin:+}".replace("-", "−"), time

    heads = (_("Without help"), _("Won"), _("Over par"), _("Time"))
    return _table(heads, ((_group_name(group), *row(record.totals[group])) for group in groups))


def _streaks(state: State) -> Markup:
    record = state.record
    named = {
        _("Wins"): record.win_streak,
        _("Clean wins"): record.clean_streak,
        _("Dailies"): record.daily_streak(state.today),
    }
    if state.settings.strict:
        named = {_("Strict play"): record.strict_streak, **named}
    return _table(
        (_("Streak"), _("Current"), _("Longest")), ((name, *run) for name, run in named.items())
    )


def _bests(record: Record, groups: list[Group]) -> Markup | None:
    rows = [
        (_group_name(group), totals.shortest.moves, duration(totals.fastest.seconds))
        for group in groups
        if (totals := record.totals[group]).shortest and totals.fastest
    ]
    table = _table((_("Without help"), _("Moves"), _("Time")), rows)
    return tag("details", tag("summary", _("Personal bests")), table) if rows else None


def _storage_note(state: State) -> Markup:
    notes, browser = storage_warnings.BROWSER_NOTES, state.device.browser
    if state.device.storage_fault:
        warning = storage_warnings.not_saved(state.device.storage_fault)
        return tag("p", warning.body, class_="warning")
    if browser in ERASING_BROWSERS or (
        browser == "home-screen" and state.record.overall.played < 10
    ):
        return tag("p", notes[browser].in_full, class_="warning")
    return tag(
        "p", _("Your record is kept in this browser only. Export it to keep a copy."), class_="note"
    )


def _table(heads: tuple[Words, ...], rows: Iterable[tuple[Content, ...]]) -> Markup:
    head = tag("tr", (tag("th", name, scope="col") for name in heads))
    body = (
        tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return tag("table", tag("thead", head), tag("tbody", body))
