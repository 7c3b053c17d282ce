"""Going on with a puzzle's game, with the coach at hand and nothing on record."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.deals.deal import Deal
from app.play.scene import Message, Offer, Scene
from app.play.state import Activity, Command, State
from app.play.update import moves
from app.play.view import advice
from app.play.view.controls import group, tool
from app.play.view.words import counted
from engine.game import Game
from engine.rules import finishing_moves

_TOOLS = group(
    "toolbar",
    tool(Offer("Back", "leave"), "close"),
    tool(Offer("Nudge", "nudge"), "nudge"),
    tool(Offer("Hint", "hint"), "hint"),
    tool(Offer("Undo", "undo"), "undo"),
    tool(Offer("Redo", "redo"), "redo"),
)


@dataclass(frozen=True)
class PlayingOn(Activity):
    name = "continuation"

    origin: Deal
    played: Game

    def deal(self, state: State) -> Deal:
        return self.origin

    def game(self, state: State) -> Game:
        return self.played

    def with_game(self, state: State, game: Game) -> State:
        return state.with_activity(replace(self, played=game))

    def commands(self) -> Mapping[str, Command]:
        return {"restart": lambda state, value: moves.with_game(state, self.played.at(0))}

    def scene(self, state: State) -> Scene:
        subtitle = "Playing on, off the record"
        return Scene(
            self.origin.title, subtitle, _message(state), advice.flags(state), tools=_TOOLS
        )


def _message(state: State) -> Message | None:
    game = state.game
    if game.status == "won":
        text = f"Won, {counted(game.move_count, 'move')} from the start of the puzzle."
        return Message(text, (Offer("Next puzzle", "next-puzzle"),))
    if state.coach.request:
        return advice.advice(state)
    if finishing_moves(game.position):
        return Message("Every card can go home now.", (Offer("Finish", "finish"),))
    if game.status == "stuck":
        return Message("No moves left.", (Offer("Undo", "undo"),))
    return advice.errand(state)
