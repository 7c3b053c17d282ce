"""New game: one obvious choice, with the other kinds of deal below it."""

import json
from collections.abc import Mapping

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, ngettext, sentences
from app.play.deals import kinds, links
from app.play.deals.deal import daily_query
from app.play.deals.kinds import KINDS
from app.play.deals.rule_sets import RULE_SETS, USUAL, RuleSet, rule_set_options, words_for
from app.play.events import OpenDeal
from app.play.registry import commands
from app.play.registry.declaration import Feature, plain, with_fields
from app.play.scene import Action, DialogContent
from app.play.state import Dialog, State
from app.play.view import next_deal
from app.play.view.controls import choice, field, form, group, radio_tabs, select, select_setting
from app.play.view.descriptions import subtitle
from app.play.view.series import next_in_series
from dailies.schedule import PACKS, TIERS

# What was last chosen in "Deal by number".
_NUMBERING_NOTE, _RULES_NOTE = "numbering", "device/rules-by-number"


def new_game(state: State, rules: str = "") -> DialogContent:
    """`rules` is the key of a rule set. By default, a player of other rules stays with them."""
    deal = state.attempt.deal
    chosen = RULE_SETS.get(rules) or (
        USUAL if deal.mode in ("daily", *PACKS) else RuleSet.of(deal.start)
    )
    options = {json.dumps({"rules": key}): label for key, label in rule_set_options().items()}
    choose = select(
        "rules", options, json.dumps({"rules": chosen.key}), data_input="dialog-options"
    )
    set_up = choice(Action.dialog(_("Set up a board"), "set-up"), picture="paste")
    body = join(
        _streak_warning(state),
        _usual_deals(state, rules) if chosen == USUAL else _other_deals(state, chosen),
        group("rows", _unfinished(state), set_up, select_setting(_("Rules"), choose)),
    )
    return DialogContent(_("New game"), body)


def _other_deals(state: State, chosen: RuleSet) -> Markup:
    rows = (
        choice(
            Action.dialog(_("Deal by number"), "number", rules=chosen.key),
            _("Not every deal can be won"),
            "number",
        ),
        choice(
            Action.dialog(_("Packs"), "packs", pack=chosen.pack),
            _("Deals that can all be won"),
            "packs",
        ),
    )
    explanation = words_for(chosen.rules).explanation
    how = tag("p", explanation, class_="note") if explanation else None
    return join(
        _next_in_series(state, chosen) or _next_of_pack(state, chosen.pack),
        how,
        group("rows", rows),
    )


def _usual_deals(state: State, rules: str) -> Markup:
    first = _next_in_series(state, USUAL)
    is_random_first = state.settings.classic_controls and not first
    tiers = (
        choice(Action(KINDS[tier].label, "open", next_deal.next_in_pack(state, tier)))
        for tier in TIERS
    )
    rows = (
        None if is_random_first else choice(_random(state), picture="new"),
        choice(
            Action.dialog(_("Deal by number"), "number", rules=rules),
            _("Microsoft’s numbers, or ours"),
            "number",
        ),
        choice(Action.dialog(_("Packs"), "packs"), _("Deals that can all be won"), "packs"),
    )
    daily = next_deal.next_daily(state)
    if first:
        first = join(first, group("rows", choice(daily, picture="calendar")) if daily else None)
    return join(first or _first_choice(state), group("choices tiers", tiers), group("rows", rows))


def by_number(state: State, rules: str = "") -> DialogContent:
    """It keeps the numbering and the rules that were last chosen. At first it has no numbering."""
    numbering = state.note(_NUMBERING_NOTE) or ("ms" if state.settings.classic_controls else "")
    rules = rules or state.note(_RULES_NOTE) or USUAL.key
    number = tag(
        "input", name="number", inputmode="numeric", autocomplete="off", data_first_focus=True
    )

    body = form(
        "open-number",
        radio_tabs(
            "numbering",
            _("Numbering"),
            {"ms": _("Microsoft’s"), "deal": _("This game’s own")},
            numbering,
        ),
        group(
            "row",
            field(_("Deal number"), number),
            field(_("Rules"), select("cells", rule_set_options(), rules)),
        ),
        tag("button", _("Play this deal"), class_="primary"),
    )
    progress = Action.dialog(_("Microsoft’s 32,000 deals"), "microsoft")
    more = group("rows", choice(progress, _("Which you have won, and which is next"), "packs"))
    return DialogContent(_("Deal by number"), join(body, more))


def open_number(state: State, typed: Mapping[str, str]) -> State:
    chosen, numbering = RULE_SETS[typed["cells"]], typed.get("numbering")
    named = {"cells": str(chosen.cells), "game": chosen.rules.name}
    # Microsoft's numbers go further, so they judge a number whose numbering is not known yet.
    read = links.READERS[numbering or "ms"]
    deal = read({numbering or "ms": typed["number"], **named}, state.catalogue, state.today)
    if not numbering:
        options = {"number": str(deal.microsoft_number), "cells": chosen.key}
        return state.with_screen(dialog=Dialog("which-numbering", options))
    state = state.with_note(_NUMBERING_NOTE, numbering).with_note(_RULES_NOTE, chosen.key)
    return state.emit(OpenDeal(deal))


def which_numbering(state: State, number: str = "1", cells: str = USUAL.key) -> DialogContent:
    def answer(label: Words, numbering: str) -> Action:
        typed = {"number": number, "cells": cells, "numbering": numbering}
        return Action(label, "open-number", json.dumps(typed))

    body = group(
        "rows",
        choice(answer(_("Microsoft’s"), "ms"), _("The same cards as in Windows FreeCell")),
        choice(answer(_("This game’s own"), "deal"), _("For a number from this site")),
    )
    return DialogContent(_("Which deal {number}?", number=number), body)


def next_with_same_rules(state: State) -> State:
    """The next of the series. Failing that, a random deal, or one that other rules can win."""
    deal, result = state.attempt.deal, state.attempt.result
    if result and result.level:
        return commands.run(state, "rated")
    rules = USUAL if deal.day else RuleSet.of(deal.start)
    other = None if rules == USUAL else next_deal.next_in_pack(state, rules.pack)
    query = next_in_series(state, deal) or other
    return commands.run(state, "open", query) if query else commands.run(state, "random")


def _first_choice(state: State) -> Markup:
    """A daily that is still to win and not on the table already, or else the next of a pack."""
    if state.settings.classic_controls:
        return choice(_random(state), picture="play", primary=True)
    daily = next_deal.next_daily(state)
    if daily and daily.value != state.attempt.deal.query:
        is_todays = daily.value == daily_query(state.today)
        about = subtitle(kinds.daily(state.catalogue, state.today, state.today))
        return choice(
            daily, about if is_todays else next_deal.KEEPS_STREAK, "calendar", primary=True
        )
    return _next_of_pack(state, next_deal.pack_in_play(state))


def _next_in_series(state: State, chosen: RuleSet) -> Markup | None:
    deal = state.attempt.deal
    is_shown = RuleSet.of(deal.start) == chosen or (chosen == USUAL and deal.mode in PACKS)
    query = next_in_series(state, deal) if is_shown else None
    return _next(query) if query else None


def _next_of_pack(state: State, pack: str) -> Markup:
    return _next(next_deal.next_in_pack(state, pack))


def _next(query: str) -> Markup:
    following = Action(_("Next: {deal}", deal=kinds.title_of(query)), "open", query)
    return choice(following, picture="play", primary=True)


def _random(state: State) -> Action:
    is_classic = state.settings.classic_controls
    return Action(_("Random Microsoft deal") if is_classic else _("Random deal"), "random")


def _streak_warning(state: State) -> Markup | None:
    result = state.attempt.result
    warning = next_deal.streak_warning(state.record.streak_resting_on(result) if result else 0)
    if not warning:
        return None
    return tag("p", sentences(_("This game is unfinished."), warning), class_="warning")


def _unfinished(state: State) -> Markup | None:
    count = sum(
        bool(s.tree) and s.game != state.attempt.id
        for m in state.record.months
        for s in m.unfinished
    )
    label = ngettext("{count} unfinished game", "{count} unfinished games", count)
    return (
        choice(Action.dialog(label, "history", outcome="unfinished"), picture="history")
        if count
        else None
    )


FEATURE = Feature(
    commands={"open-number": with_fields(open_number), "next-game": plain(next_with_same_rules)},
    dialogs={"new": new_game, "number": by_number, "which-numbering": which_numbering},
    keys={"n": ("dialog", "new")},
)
