"""What can be done with a game from the history."""

from collections.abc import Callable

from app.play.activities.review.intents import review_game
from app.play.deals.deal import Deal
from app.play.events import DiscardGame, OpenDeal, Share
from app.play.record.highlights import highlights
from app.play.record.history import PastGame, find_game
from app.play.state import Command, Dialog, State
from app.play.view.dialogs.history import deal_of
from app.play.view.share_text import result_text
from engine.game import Game


def _on_game(act: Callable[[State, PastGame, Deal], State]) -> Command:
    def command(state: State, name: str) -> State:
        game = find_game(state.record, name)
        deal = deal_of(state, game) if game else None
        return act(state, game, deal) if game and deal else state.tell("unknown-game")

    return command


def _carry_on(state: State, game: PastGame, deal: Deal) -> State:
    return state.emit(OpenDeal(deal, game.save.id if game.save else ""))


def _play_again(state: State, game: PastGame, deal: Deal) -> State:
    return state.emit(OpenDeal(deal, game.save.id if game.save else "", from_start=True))


def _review(state: State, game: PastGame, deal: Deal) -> State:
    won = _winning_game(game, deal)
    if game.save is None or won is None:
        return state
    branches = tuple(Game.from_steps(deal.start, line) for line in game.save.progress.branches)
    return review_game(state, deal, won, branches)


def _share(state: State, game: PastGame, deal: Deal) -> State:
    streak = highlights(state.record, game.result, state.today).daily_streak
    text = result_text(deal, game.result, _winning_game(game, deal), streak)
    return state.emit(Share(text, deal.link))


def _winning_game(game: PastGame, deal: Deal) -> Game | None:
    steps = game.save.progress.winning_steps if game.save else ()
    return Game.from_steps(deal.start, steps) if steps else None


def _discard(state: State, page: str) -> State:
    listing, _, name = page.partition(":")
    game = find_game(state.record, name)
    state = state._replace(dialog=Dialog("history", listing))
    if game is None or not game.is_unfinished:
        return state
    return state.emit(DiscardGame(game.result, game.save.id if game.save else ""))


COMMANDS: dict[str, Command] = {
    "carry-on": _on_game(_carry_on),
    "play-again": _on_game(_play_again),
    "review-past": _on_game(_review),
    "share-past": _on_game(_share),
    "discard": _discard,
}
