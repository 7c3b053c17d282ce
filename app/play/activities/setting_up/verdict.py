"""A board on the table only to be judged. It gives no move away, and puts nothing on record."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.play import knowledge
from app.play.base.markup import tag
from app.play.coach.findings import Question
from app.play.deals.deal import Deal
from app.play.events import OpenDeal
from app.play.scene import Message, Offer, Scene
from app.play.state import Activity, Command, State
from app.play.view.advice import unsure
from app.play.view.controls import tool
from app.play.view.words import counted, subtitle
from engine.game import Game
from engine.position import Move

_TOOLS = (
    (Offer("Play", "restart"), "play"),
    (Offer("Edit", "dialog", "set-up"), "paste"),
    (Offer("Close", "leave"), "close"),
)


@dataclass(frozen=True)
class Judging(Activity):
    name = "verdict"

    board: Deal

    def deal(self, state: State) -> Deal:
        return self.board

    def game(self, state: State) -> Game:
        return Game(self.board.start)

    def with_game(self, state: State, game: Game) -> State:
        return state

    def commands(self) -> Mapping[str, Command]:
        return {
            "restart": lambda state, value: state.emit(OpenDeal(self.board)),
            **dict.fromkeys(("hint", "nudge", "finish"), _play_first),
        }

    def refusal(self, state: State, move: Move) -> str:
        return _PLAY_FIRST

    def question(self, state: State) -> Question | None:
        return None if knowledge.current_finding(state) else knowledge.table_question(state)

    def scene(self, state: State) -> Scene:
        buttons = (
            tool(offer, icon, data_first_focus=offer is _TOOLS[0][0]) for offer, icon in _TOOLS
        )
        tools = tag("div", buttons, class_="toolbar")
        return Scene("Can it be won?", subtitle(self.board), _verdict(state), tools=tools)


_PLAY_FIRST = "Choose Play to move the cards, or Edit to change the board."


def _play_first(state: State, value: str) -> State:
    return state.tell("text", _PLAY_FIRST)


def _verdict(state: State) -> Message:
    finding = knowledge.current_finding(state)
    if finding is None:
        return Message("Looking for a win…")
    if finding.verdict == "unknown":
        return unsure(state, "The solver does not know whether this board can be won.")
    if finding.verdict == "impossible":
        return Message("No. This board cannot be won, however it is played.")
    return Message(
        f"Yes. The solver found a win in {counted(len(finding.line), 'move')}. "
        "Choose Play, and hints will lead you to one."
    )
