"""The list of past games, the page of one of them, and the question before one is discarded."""

import json
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple, get_args

from app.play.base.markup import Markup, join, tag
from app.play.base.text import DateText, Words, _, duration, facts, ngettext
from app.play.deals import kinds
from app.play.deals.kinds import KINDS
from app.play.deals.rule_sets import ALL_PACKS, count_of_cells
from app.play.record.attempts import deal_of
from app.play.record.figures.groups import group_of
from app.play.record.figures.totals import Record
from app.play.record.results import GameResult, Grade
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.update import help_used
from app.play.view import next_deal
from app.play.view.controls import button, choice, field, figures, group, pager, select
from app.play.view.descriptions import attempt_note, count_of_moves, describe_win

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
    "solver": _("Solver finished"),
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


def find_game(state: State, query: str = "", game: str = "", at: int = 0) -> GameResult | None:
    """The save that `_key_of` named, or else the way that the game has gone since."""
    saves = (save for save in state.record.games_of(query) if save.game == game)
    return max(saves, key=lambda save: save.at == at, default=None)


def past_games(record: Record, mode: str = "", outcome: str = "") -> Iterator[GameResult]:
    """The newest first. A game that was taken different ways is listed for each.

    `outcome` is that of a result, or "won" for any grade of win.
    """
    wanted = get_args(Grade) if outcome == "won" else (outcome,)
    for month in reversed(record.months):
        for game in reversed(month.history):
            if mode in ("", game.mode) and (not outcome or game.outcome in wanted):
                yield game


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
        choice(listing.action(_title(game), "game", key=_key_of(game)), _summary(state, game))
        for game in games[:_PAGE_SIZE]
    ]
    is_filtered = listing.mode or listing.outcome
    nothing = _("No game matches.") if is_filtered else _("Play a game and it shows up here.")
    listed_games = group("rows", rows) if rows else tag("p", nothing, class_="note")
    return DialogContent(
        _("History"), join(group("row", filters), _pager(listing, len(games)), listed_games)
    )


def past_game(state: State, key: str = "{}", **options: Any) -> DialogContent:
    listing, game = Listing(**options), find_game(state, **json.loads(key))
    back = group("actions", button(listing.action(_("Back to History"))))
    if game is None:
        return DialogContent(
            _("History"), join(tag("p", _("That game isn’t in your history.")), back)
        )
    body = _win(game) if game.outcome not in _NOT_FINISHED else _unfinished(state, game, listing)
    started = _("Started on {date}.", date=DateText(state.device.local_day(game.started_at)))
    return DialogContent(_title(game), join(tag("p", started, class_="note"), body, back))


def confirm_discard(state: State, key: str = "{}", **options: Any) -> DialogContent:
    listing, game = Listing(**options), find_game(state, **json.loads(key))
    streak = state.record.streak_resting_on(game) if game else 0
    ends = ngettext(
        "That ends your streak of {count} win.", "That ends your streak of {count} wins.", streak
    )
    fields = {"key": json.loads(key), "listing": options}
    body = join(
        tag("p", _("It stays in History, but you can’t finish it.")),
        tag("p", ends, class_="warning") if streak >= next_deal.LEAST_STREAK else None,
        choice(listing.action(_("Keep it")), primary=True),
        group(
            "actions", button(Action(_("Discard"), "discard", json.dumps(fields)), class_="danger")
        ),
    )
    return DialogContent(_("Discard this game?"), body)


def _key_of(game: GameResult) -> str:
    return json.dumps({"query": game.query, "game": game.game, "at": game.at})


def _filter(listing: Listing, name: str, labels: Mapping[str, Words]) -> Markup:
    """Each option's value is the listing that choosing it gives."""
    start = listing._replace(first=0)._asdict()
    options = {json.dumps(start | {name: value}): label for value, label in labels.items()}
    return select(name, options, json.dumps(start), data_input="dialog-options")


def _act_on(game: GameResult, label: Words, command: str) -> Action:
    return Action(label, command, _key_of(game))


def _title(game: GameResult) -> Words:
    return kinds.title_of(game.query)


def _progress(state: State, save: GameResult) -> Words:
    return facts(
        _("{home} of 52 home", home=save.cards_home),
        duration(save.seconds),
        DateText(state.device.local_day(save.at)),
    )


def _summary(state: State, game: GameResult) -> Words:
    outcome = game.outcome
    started = DateText(state.device.local_day(game.started_at))
    cells = group_of(game).rule_set.cells
    # It was restarted or given up and then won, or is from before undos were counted.
    shows_no_undo = outcome == "unaided" and not game.undos
    about = facts(
        describe_win(game) if shows_no_undo else _WINS.get(outcome, _OUTCOME_LABELS[outcome]),
        count_of_cells(cells) if cells != 4 and game.mode not in ALL_PACKS else None,
        attempt_note(game),
    )
    if outcome in _NOT_FINISHED:
        return facts(about, _progress(state, game) if game.tree else started)
    score = count_of_moves(game.moves), duration(game.seconds)
    # A daily's title has its date already.
    return facts(about, *score, None if game.mode == "daily" else started)


def _share(game: GameResult) -> Markup:
    return button(Action(_("Share"), "share-result", game.query))


def _win(game: GameResult) -> Markup:
    scores: dict[Words, Words | int] = {
        _("Moves"): game.moves,
        _("Par"): game.par or "–",
        _("Time"): duration(game.seconds),
    }
    has_moves = game.winning_line is not None
    review = choice(_act_on(game, _("Review"), "review-past"), picture="review", primary=True)
    again = _act_on(game, _("Play again"), "play-again")
    share = _share(game)
    return join(
        figures(scores),
        tag("p", describe_win(game)),
        None
        if has_moves
        else tag("p", _("An earlier version did not keep its moves."), class_="note"),
        review if has_moves else choice(again, picture="restart", primary=True),
        group("actions", share, button(again) if has_moves else None),
    )


def _unfinished(state: State, game: GameResult, listing: Listing) -> Markup:
    discard = button(listing.action(_("Discard"), "discard", key=_key_of(game)), class_="danger")
    if game.discarded or not game.tree:
        is_gone = game.discarded
        what = _("You discarded this game.") if is_gone else _("Its moves are not on this device.")
        again = choice(
            _act_on(game, _("Play again"), "play-again"), picture="restart", primary=True
        )
        return join(tag("p", what), again, None if is_gone else group("actions", discard))
    where = _act_on(game, _("Where did I lose?"), "review-past")
    is_help = help_used.would_be_first_help(state, deal_of(game, state.catalogue))
    share = _share(game) if game.is_lost else None
    return join(
        tag("p", _summary(state, game)),
        choice(where, _("This counts as help") if is_help else "", "review")
        if game.is_lost
        else None,
        choice(_act_on(game, _("Carry on"), "carry-on"), picture="play", primary=True),
        group("actions", share, button(_act_on(game, _("Restart"), "play-again")), discard),
    )


def _pager(listing: Listing, found: int) -> Markup | None:
    first, has_older = listing.first, found > _PAGE_SIZE
    if not first and not has_older:
        return None
    newer = listing._replace(first=max(0, first - _PAGE_SIZE)).action(_("Newer games"))
    older = listing._replace(first=first + _PAGE_SIZE).action(_("Older games"))
    shown = _("Games {first} to {last}", first=first + 1, last=first + min(found, _PAGE_SIZE))
    return pager(shown, (newer, first > 0), (older, has_older))
