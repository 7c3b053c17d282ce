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
from app.play.deals.rule_sets import ALL_PACKS, count_of_cells
from app.play.record.challenges import challenge_notes
from app.play.record.groups import group_of
from app.play.record.history import PastGame, find_game, past_games
from app.play.record.saves import SavedGame
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view import next_deal
from app.play.view.controls import button, choice, field, figures, group, pager, select
from app.play.view.descriptions import attempt_note, count_of_moves, describe_win
from engine.errors import FreeCellError

_PAGE_SIZE = 20
_NOT_FINISHED = ("unfinished", "lost", "discarded")
_WINS = {"unaided": _("Won with undo"), "helped": _("Won with help")}
_OUTCOME_LABELS: dict[str, Words] = {
    "": _("All"),
    "unfinished": _("Unfinished"),
    "won": _("Won"),
    "clean": _("Clean win"),
    "unaided": _("With undo"),
    "helped": _("With help"),
    "lost": _("Lost"),
    "played-out": _("Solver finished"),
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
    body = _win(game) if game.outcome not in _NOT_FINISHED else _unfinished(state, game, listing)
    started = _("Started on {date}.", date=DateText(state.device.local_day(game.result.started_at)))
    parts = (body, _challenge(state, game), tag("p", started, class_="note"), back)
    return DialogContent(_title(game), join(*parts))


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
        _("{home} of 52 home", home=save.cards_home),
        duration(save.elapsed // 1000),
        DateText(state.device.local_day(save.progress.played_at)),
    )


def _summary(state: State, game: PastGame) -> Words:
    result, outcome = game.result, game.outcome
    started = DateText(state.device.local_day(result.started_at))
    cells = group_of(result).rule_set.cells
    # It was given up and then won, or is from before undos were counted.
    shows_no_undo = outcome == "unaided" and not any(result.takebacks or ())
    about = facts(
        describe_win(result) if shows_no_undo else _WINS.get(outcome, _OUTCOME_LABELS[outcome]),
        count_of_cells(cells) if cells != 4 and result.mode not in ALL_PACKS else None,
        attempt_note(result),
    )
    if outcome in _NOT_FINISHED:
        return facts(about, _progress(state, game.save) if game.save else started)
    score = count_of_moves(result.moves), duration(result.seconds)
    # A daily's title has its date already.
    return facts(about, *score, None if result.mode == "daily" else started)


def _challenge(state: State, game: PastGame) -> Markup | None:
    query = game.result.query
    if challenge_notes(state.notes, query):
        label = _("Challenge results")
    elif game.save and (game.result.is_win or game.outcome == "lost"):
        label = _("Challenge a friend")
    else:
        return None
    return group("rows", choice(Action.dialog(label, "challenge", query=query), picture="flag"))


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
    share = button(_act_on(game, _("Share result"), "share-past")) if result.is_win else None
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
        is_gone = game.result.discarded
        what = _("You discarded this game.") if is_gone else _("Its moves are not on this device.")
        again = choice(
            _act_on(game, _("Play again"), "play-again"), picture="restart", primary=True
        )
        return join(tag("p", what), again, None if is_gone else group("actions", discard))
    where = _act_on(game, _("Where did I lose?"), "review-past")
    return join(
        tag("p", _summary(state, game)),
        choice(where, picture="review") if game.outcome == "lost" else None,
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
