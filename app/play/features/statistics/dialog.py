"""The Statistics dialog: whether the player is getting better, and then the figures behind it."""

from collections.abc import Callable, Iterable

from app.play.base.browsers import ERASING_BROWSERS
from app.play.base.markup import Content, Markup, join, tag
from app.play.base.text import Words, _, duration, facts, ngettext
from app.play.deals.kinds import KINDS
from app.play.deals.rule_sets import ALL_PACKS, USUAL
from app.play.features.habits.view import pattern_section
from app.play.features.statistics.chart import rating_chart
from app.play.record.figures.groups import Group, Totals
from app.play.record.figures.totals import Record
from app.play.record.figures.trend import Figure, Trend
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view import storage_warnings
from app.play.view.controls import button, choice, figures, group
from dailies.level_ratings import LEVEL_RATINGS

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
        _headline(record) if groups else None,
        tag("p", trend_sentence(record.trend), class_="form"),
        _trend_table(record.trend) if record.trend.games else None,
        rating_chart(record.ratings),
        pattern_section(state),
        _streaks(state) if groups else None,
        _by_pack(record, groups) if groups else None,
        group(
            "rows", history, choice(Action(_("What counts"), "help", "counting"), picture="help")
        ),
        _storage_note(state),
        group(
            "actions",
            button(storage_warnings.EXPORT),
            button(storage_warnings.IMPORT),
            button(reset, class_="danger") if record.months else None,
        ),
    )
    return DialogContent(_("Statistics"), body)


def trend_sentence(trend: Trend) -> Words:
    """A change is named only when it is larger than chance."""
    if not trend.games:
        return _("Finish a game, and your results will show here.")
    changes = (
        (trend.won, _("You are getting better: you win more often.")),
        (trend.undos, _("You are getting better: you need fewer undos.")),
        (trend.over_par, _("You are getting better: your wins are shorter.")),
        (trend.seconds, _("You are getting better: your wins are faster.")),
    )
    if better := next((words for figure, words in changes if figure.change > 0), None):
        return better
    if trend.won.before is None:
        return _("After ten games, you will see how you are changing.")
    if any(figure.change for figure, _words in changes):
        return _("Your latest games have gone less well.")
    return _("No clear change yet.")


def _headline(record: Record) -> Markup:
    named: dict[Words, Words | int] = {
        _("Games played"): record.overall.played,
        _("Games won"): record.overall.won,
    }
    return figures(named | {_("Your rating"): record.rating.text} if record.ratings else named)


def _trend_table(trend: Trend) -> Markup:
    rows: tuple[tuple[Words, Figure, Callable[[float], Words]], ...] = (
        (_("Won without help"), trend.won, lambda share: _percent(int(100 * share))),
        (
            _("Undos per win"),
            trend.undos,
            lambda undos: "<1" if 0 < undos < 1 else str(round(undos)),
        ),
        (_("Over par"), trend.over_par, _signed),
        (_("Time"), trend.seconds, lambda seconds: duration(round(seconds))),
        (_("Level"), trend.level, _level_name),
    )
    columns = 1 if trend.won.before is None else 2
    latest = ngettext("Last game", "Last {count} games", trend.games)
    shown = (
        (name, *("–" if value is None else write(value) for value in figure[:columns]))
        for name, figure, write in rows
    )
    return _table((_("Average"), latest, _("Before"))[: columns + 1], shown)


def _percent(number: int) -> Words:
    return _("{number}%", number=number)


def _signed(number: float) -> Words:
    return f"{round(number):+}".replace("-", "−") if round(number) else "0"


def _level_name(rating: float) -> Words:
    levels = (level for level in LEVEL_RATINGS if level in KINDS)
    return KINDS[min(levels, key=lambda level: abs(LEVEL_RATINGS[level] - rating))].label


def _group_name(group: Group) -> Words:
    if group.kind in ALL_PACKS:
        return KINDS[group.kind].label
    return facts(_KIND_NAMES[group.kind], group.rule_set.difference)


def _wins_without_help(record: Record, groups: list[Group]) -> Markup:
    def row(totals: Totals) -> tuple[Content, ...]:
        # The rate is rounded down, so that only a perfect record reads 100%.
        rate = _percent(100 * totals.own_wins // totals.played)
        share = tag("small", _("{part} of {total}", part=totals.own_wins, total=totals.played))
        margin = _signed(totals.over_par / totals.with_par) if totals.with_par else "–"
        time = duration(totals.seconds // totals.own_wins) if totals.own_wins else "–"
        return [rate, " ", share], margin, time

    heads = (_("Without help"), _("Won"), _("Over par"), _("Time"))
    return _table(heads, ((_group_name(group), *row(record.totals[group])) for group in groups))


def _streaks(state: State) -> Markup:
    record = state.record
    named = {
        _("Wins"): record.win_streak,
        _("Clean wins"): record.clean_streak,
        _("Dailies"): record.daily_streak(state.today),
    }
    if record.rated_streak.longest:
        named = {_("Rated wins"): record.rated_streak, **named}
    return _table(
        (_("Streak"), _("Current"), _("Longest")), ((name, *run) for name, run in named.items())
    )


def _by_pack(record: Record, groups: list[Group]) -> Markup:
    tables = _wins_without_help(record, groups), _bests(record, groups)
    return tag("details", tag("summary", _("By pack, and personal bests")), tables)


def _bests(record: Record, groups: list[Group]) -> Markup | None:
    rows = [
        (_group_name(group), totals.shortest.moves, duration(totals.fastest.seconds))
        for group in groups
        if (totals := record.totals[group]).shortest and totals.fastest
    ]
    table = _table((_("Personal bests"), _("Moves"), _("Time")), rows)
    return table if rows else None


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
