"""What can be done with a game from History."""

from collections.abc import Callable, Mapping
from typing import Any

from app.play.base.text import _
from app.play.deals.deal import Deal
from app.play.events import DiscardGame, OpenDeal, Share
from app.play.features.history import dialogs
from app.play.features.review.commands import review_game
from app.play.record.achievements import achievements_of
from app.play.record.history import PastGame, find_game
from app.play.registry.declaration import Feature, with_fields
from app.play.state import Command, Dialog, State
from app.play.view.share_text import result_text
from engine.game import Game


def _on_game(act: Callable[[State, PastGame, Deal], State]) -> Command:
    def update(state: State, key: Mapping[str, str]) -> State:
        game = find_game(state.record, **key)
        deal = dialogs.deal_of(state, game) if game else None
        if game is None or deal is None:
            return state.tell(_("That game cannot be opened. Reload to update, and try again."))
        return act(state, game, deal)

    return with_fields(update)


def _carry_on(state: State, game: PastGame, deal: Deal) -> State:
    return state.emit(OpenDeal(deal, game.key["save_id"]))


def _play_again(state: State, game: PastGame, deal: Deal) -> State:
    return state.emit(OpenDeal(deal, game.key["save_id"], from_start=True))


def _review(state: State, game: PastGame, deal: Deal) -> State:
    if game.save is None:
        return state
    branches = tuple(Game.from_steps(deal.start, line) for line in game.save.progress.branches)
    return review_game(state, deal, _winning_game(game, deal) or game.save.attempt().game, branches)


def _share(state: State, game: PastGame, deal: Deal) -> State:
    streak = achievements_of(state.record, game.result, state.today).daily_streak
    text = result_text(deal, game.result, _winning_game(game, deal), streak)
    return state.emit(Share(text, deal.link))


def _winning_game(game: PastGame, deal: Deal) -> Game | None:
    steps = game.save.progress.winning_steps if game.save else ()
    return Game.from_steps(deal.start, steps) if steps else None


def _discard(state: State, fields: Mapping[str, Any]) -> State:
    game = find_game(state.record, fields["result_id"], fields["save_id"])
    state = state.with_screen(dialog=Dialog("history", fields["listing"]))
    if game is None or game.outcome not in ("unfinished", "lost"):
        return state
    return state.emit(DiscardGame(game.result, game.key["save_id"]))


FEATURE = Feature(
    commands={
        "carry-on": _on_game(_carry_on),
        "play-again": _on_game(_play_again),
        "review-past": _on_game(_review),
        "share-past": _on_game(_share),
        "discard": with_fields(_discard),
    },
    dialogs={
        "history": dialogs.history,
        "game": dialogs.past_game,
        "discard": dialogs.confirm_discard,
    },
)
