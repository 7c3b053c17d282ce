"""A challenge in words: the invitation, and the table of results."""

import json

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, duration, facts, ngettext, sentences
from app.play.deals.deal import Deal
from app.play.features.challenges.entries import HELP, MOST_ENTRIES, NO_HELP, UNDO, Entry
from app.play.features.challenges.standings import is_own, own_name, standings
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import button, choice, field, form
from app.play.view.descriptions import count_of_moves, describe_move
from engine.game import Game

_HELP_NOTES = {NO_HELP: _("No undo or help"), UNDO: _("With undo"), HELP: _("With help")}
_HELP_CLAUSES = {NO_HELP: _("with no undo"), UNDO: _("with undo"), HELP: _("with help")}
_SMALL_PRINT = _(
    "A win comes first, or else more cards home. Then less help, fewer moves and less time. "
    "The moves are checked, but help and time are each player’s own word."
)


def invitation(entry: Entry) -> Words:
    named = {
        "name": entry.name,
        "time": duration(entry.seconds),
        "with_help": _HELP_CLAUSES[entry.help_level],
    }
    if entry.is_won:
        result = ngettext(
            "{name} won this in {count} move, {time}, {with_help}.",
            "{name} won this in {count} moves, {time}, {with_help}.",
            entry.game.move_count,
            **named,
        )
    else:
        result = ngettext(
            "{name} got {count} card home in {time}, {with_help}.",
            "{name} got {count} cards home in {time}, {with_help}.",
            entry.cards_home,
            **named,
        )
    repeat = _("It was not their first attempt.") if entry.is_repeat else None
    return sentences(result, repeat, _("Can you do better?"))


def results(state: State, deal: Deal) -> DialogContent:
    entries = standings(state, deal)
    own = [entry for entry in entries if is_own(state, entry)]
    others = [entry for entry in entries if entry not in own]
    if not others:
        about = _("Send this deal with your result. The link gives none of your moves away.")
        body = join(tag("p", about), _send(state, deal, _("Send the challenge")))
        unfinished = tag("p", _("Finish a game of this deal first."))
        return DialogContent(_("Challenge a friend"), body if own else unfinished)
    shown = [entry for at, entry in enumerate(entries) if at < MOST_ENTRIES or entry in own[:1]]
    verdict = _verdict(own[0], others) if own else _why_no_result(state, deal)
    if own and own[0] not in entries[:MOST_ENTRIES]:
        verdict = sentences(verdict, _("A link keeps only the best eight, so yours is left out."))
    play = choice(Action(_("Play this deal"), "open", deal.query), primary=True)
    body = join(
        tag("p", verdict, class_="form"),
        tag("ol", (_row(deal, entry, entry in own) for entry in shown), class_="standings"),
        _send(state, deal, _("Send the results")) if own else play,
        tag("p", _SMALL_PRINT, class_="note"),
    )
    return DialogContent(deal.title, body)


def parting(name: str, own: Game, theirs: Game, cursor: int) -> Words:
    """`cursor` is where the two games first differ."""
    if cursor == min(len(own.steps), len(theirs.steps)):
        return _("Up to here, you and {name} made the same moves.", name=name)
    position = theirs.position_at(cursor)
    return _(
        "Your games part at move {number}. You: {yours}. {name}: {theirs}.",
        number=theirs.moves_at(cursor) + 1,
        yours=describe_move(position, own.steps[cursor].moves[0]),
        name=name,
        theirs=describe_move(position, theirs.steps[cursor].moves[0]),
    )


def _why_no_result(state: State, deal: Deal) -> Words:
    if any(game.solver_finished for game in state.record.games_of(deal.query)):
        return _("The solver finished your game, so it has no place here.")
    return _("Watching a game first counts as help.")


def _verdict(own: Entry, others: list[Entry]) -> Words:
    leader = others[0]
    if own.rank == leader.rank:
        return _("You and {name} did equally well.", name=leader.name)
    if own.rank > leader.rank:
        return _("{name} did better than you.", name=leader.name)
    return (
        _("You did better than {name}.", name=leader.name)
        if len(others) == 1
        else _("You did best.")
    )


def _row(deal: Deal, entry: Entry, is_mine: bool) -> Markup:
    home = _("{home} of 52 home", home=entry.cards_home)
    score = facts(
        facts(_("Won"), count_of_moves(entry.game.move_count)) if entry.is_won else home,
        duration(entry.seconds),
    )
    note = facts(
        _HELP_NOTES[entry.help_level], _("Not a first attempt") if entry.is_repeat else None
    )
    watch = Action(_("Watch"), "watch-rival", json.dumps({"query": deal.query, "id": entry.id}))
    spoken = _("Watch the game of {name}", name=entry.name)
    name = tag("b", _("You")) if is_mine else tag("bdi", entry.name, translate="no")
    return tag(
        "li",
        tag("span", name, tag("small", score), tag("small", note)),
        None if is_mine else button(watch, aria_label=spoken),
    )


def _send(state: State, deal: Deal, label: Words) -> Markup:
    name = own_name(state)
    box = tag("input", name="name", value=name, autocomplete="nickname", data_first_focus=not name)
    return form(
        "send-challenge",
        tag("input", type="hidden", name="query", value=deal.query),
        field(_("Your name"), box),
        tag("button", label, class_="primary"),
    )
