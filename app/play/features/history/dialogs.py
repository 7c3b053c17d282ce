"""The list of past games, the page of one of them, and the question before one is discarded."""

import json
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from app.play.base.markup import Markup, join, tag
from app.play.base.text import DateText, Words, _, duration, facts, ngettext
from app.play.deals import kinds, links
from app.play.deals.deal import Deal
from app.play.deals.kinds import KINDS
from app.play.record.history import PastGame, find_game, past_games
from app.play.record.saves import SavedGame
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view import next_deal
from app.play.view.controls import button, choice, field, figures, group, pager, select
from app.play.view.descriptions import count_of_cells, count_of_moves, describe_win, grade_name
from engine.errors import FreeCellError

_PAGE_SIZE = 20
_OUTCOME_LABELS: dict[str, Words] = {
    "": _("All"),
    "unfinished": _("Unfinished"),
    "won": _("Won"),
    "clean": _("Clean"),
    "unaided": _("With undo"),
    "helped": _("With help"),
    "discarded": _("Discarded"),
}


class Listing(NamedTuple):
    """Which games the list shows. `first` counts those that are passed over.

    The page of a game carries it too, so that it can lead back to the same list.
    """

    mode: str = ""
    outcome: str = ""
    first: int = 0

    def action(self, label: Words, dialog: str = "history", **more: str) -> Action:
        return Action.dialog(label, dialog, **self._asdict(), **more)


def history(state: State, **options: Any) -> DialogContent:
    listing = Listing(**options)
    found = past_games(state.record, listing.mode, listing.outcome)
    games = list(islice(found, listing.first, listing.first + _PAGE_SIZE + 1))
    modes = {"": _("All"), **{name: kind.label for name, kind in KINDS.items()}}
    filters = (
        field(_("Mode"), _filter(listing, "mode", modes)),
        field(_("Outcome"), _filter(listing, "outcome", _OUTCOME_LABELS)),
    )
    rows = [
        choice(listing.action(_title(game), "game", **game.key), _summary(state, game))
        for game in games[:_PAGE_SIZE]
    ]
    is_filtered = listing.mode or listing.outcome
    nothing = _("No game matches.") if is_filtered else _("Your games will be listed here.")
    listed_games = group("rows", rows) if rows else tag("p", nothing, class_="note")
    return DialogContent(
        _("History"), join(group("row", filters), _pager(listing, len(games)), listed_games)
    )


def past_game(
    state: State, result_id: str = "", save_id: str = "", **options: Any
) -> DialogContent:
    listing, game = Listing(**options), find_game(state.record, result_id, save_id)
    back = group("actions", button(listing.action(_("Back to History"))))
    if game is None:
        return DialogContent(_("History"), join(tag("p", _("That game is not on record.")), back))
    body = _win(game) if game.is_won else _unfinished(state, game, listing)
    started = _("Started on {date}.", date=DateText(state.local_day(game.result.started_at)))
    return DialogContent(_title(game), join(body, tag("p", started, class_="note"), back))


def confirm_discard(
    state: State, result_id: str = "", save_id: str = "", **options: Any
) -> DialogContent:
    listing, game = Listing(**options), find_game(state.record, result_id, save_id)
    streak = state.record.streak_resting_on(game.result) if game else 0
    ends = ngettext(
        "That ends your streak of {count} win.", "That ends your streak of {count} wins.", streak
    )
    fields = {"result_id": result_id, "save_id": save_id, "listing": options}
    body = join(
        tag("p", _("Its moves will be deleted, and it stays on your record as a game played.")),
        tag("p", ends, class_="warning") if streak >= next_deal.LEAST_STREAK else None,
        choice(listing.action(_("Keep it")), primary=True),
        group(
            "actions", button(Action(_("Discard"), "discard", json.dumps(fields)), class_="danger")
        ),
    )
    return DialogContent(_("Discard this game?"), body)


def deal_of(state: State, game: PastGame) -> Deal | None:
    """None for a kind of deal that only a later version knows."""
    try:
        if game.save:
            return game.save.deal()
        return links.read_deal(game.result.query, state.catalogue, state.today)
    except FreeCellError:
        return None


def _filter(listing: Listing, name: str, labels: Mapping[str, Words]) -> Markup:
    """Each option's value is the listing that choosing it gives."""
    start = listing._replace(first=0)._asdict()
    options = {json.dumps(start | {name: value}): label for value, label in labels.items()}
    return select(name, options, json.dumps(start), data_input="dialog-options")


def _act_on(game: PastGame, label: Words, command: str) -> Action:
    return Action(label, command, json.dumps(game.key))


def _title(game: PastGame) -> Words:
    return kinds.title_of(game.result.query)


def _progress(state: State, save: SavedGame) -> Words:
    return facts(
        count_of_cells(save.cells),
        _("{home} of 52 home", home=save.cards_home),
        duration(save.elapsed // 1000),
        DateText(state.local_day(save.progress.played_at)),
    )


def _summary(state: State, game: PastGame) -> Words:
    result = game.result
    started = DateText(state.local_day(result.started_at))
    if game.is_won:
        score = count_of_moves(result.moves), duration(result.seconds)
        # A daily's title has its date already.
        return facts(grade_name(result.grade), *score, None if result.mode == "daily" else started)
    if game.save:
        return facts(_("Unfinished"), _progress(state, game.save))
    return facts(_("Discarded") if game.is_given_up else _("Unfinished"), started)


def _win(game: PastGame) -> Markup:
    result = game.result
    scores: dict[Words, Words | int] = {
        _("Moves"): result.moves,
        _("Par"): result.par or "–",
        _("Time"): duration(result.seconds),
    }
    has_moves = game.save is not None and bool(game.save.progress.winning_steps)
    review = choice(_act_on(game, _("Review"), "review-past"), picture="review", primary=True)
    again = _act_on(game, _("Play again"), "play-again")
    share = button(_act_on(game, _("Share result"), "share-past"))
    return join(
        figures(scores),
        tag("p", describe_win(result)),
        None if has_moves else tag("p", _("Its moves are no longer kept."), class_="note"),
        review if has_moves else choice(again, picture="restart", primary=True),
        group("actions", share, button(again) if has_moves else None),
    )


def _unfinished(state: State, game: PastGame, listing: Listing) -> Markup:
    discard = button(listing.action(_("Discard"), "discard", **game.key), class_="danger")
    if game.save is None:
        what = (
            _("You discarded this game.")
            if game.is_given_up
            else _("Its moves are not on this device.")
        )
        again = choice(
            _act_on(game, _("Play again"), "play-again"), picture="restart", primary=True
        )
        return join(tag("p", what), again, None if game.is_given_up else group("actions", discard))
    return join(
        tag("p", _progress(state, game.save)),
        choice(_act_on(game, _("Carry on"), "carry-on"), picture="play", primary=True),
        group("actions", button(_act_on(game, _("Restart"), "play-again")), discard),
    )


def _pager(listing: Listing, found: int) -> Markup | None:
    first, has_older = listing.first, found > _PAGE_SIZE
    if not first and not has_older:
        return None
    newer = listing._replace(first=max(0, first - _PAGE_SIZE)).action(_("Newer games"))
    older = listing._replace(first=first + _PAGE_SIZE).action(_("Older games"))
    shown = _("Games {first} to {last}", first=first + 1, last=first + min(found, _PAGE_SIZE))
    return pager(shown, (newer, first > 0), (older, has_older))
