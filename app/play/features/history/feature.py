"""What can be done with a game from History."""

from collections.abc import Callable, Mapping
from typing import Any

from app.play.base.text import _
from app.play.events import OpenDeal, ToLog
from app.play.features.history import dialogs
from app.play.features.own_game.opening import DISCARDED
from app.play.features.review.commands import review_game
from app.play.record.attempts import Attempt, deal_of
from app.play.record.results import GameResult
from app.play.registry.declaration import Feature, with_fields
from app.play.state import Command, Dialog, State


def _on_game(act: Callable[[State, GameResult], State]) -> Command:
    def update(state: State, key: Mapping[str, Any]) -> State:
        game = dialogs.find_game(state, **key)
        return act(state, game) if game else state.tell(_("That game isn’t in your history."))

    return with_fields(update)


def _carry_on(state: State, game: GameResult) -> State:
    return state.emit(OpenDeal(deal_of(game, state.catalogue), game))


def _play_again(state: State, game: GameResult) -> State:
    saved = game if game.tree and not game.discarded else None
    return state.emit(OpenDeal(deal_of(game, state.catalogue), saved, from_start=True))


def _review(state: State, game: GameResult) -> State:
    attempt = Attempt.resumed(game, state.catalogue)
    return review_game(state, attempt.deal, attempt.ending or attempt.game)


def _discard(state: State, fields: Mapping[str, Any]) -> State:
    game = dialogs.find_game(state, **fields["key"])
    state = state.with_screen(dialog=Dialog("history", fields["listing"]))
    if game is None or game.won:
        return state
    return state.emit(ToLog(game._replace(discarded=True, at=game.at + 1))).tell(DISCARDED)


FEATURE = Feature(
    commands={
        "carry-on": _on_game(_carry_on),
        "play-again": _on_game(_play_again),
        "review-past": _on_game(_review),
        "discard": with_fields(_discard),
    },
    dialogs={
        "history": dialogs.history,
        "game": dialogs.past_game,
        "discard": dialogs.confirm_discard,
    },
)
