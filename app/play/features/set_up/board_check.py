""" "Can it be won?": a board on the table only for the solver's verdict. No move is given away."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.play.base.text import Words, _, ngettext
from app.play.coach import knowledge
from app.play.coach.advice import unsure
from app.play.coach.facts.findings import Question
from app.play.deals.deal import Deal
from app.play.events import OpenDeal
from app.play.scene import Action, Message, Scene
from app.play.state import Activity, Command, State
from app.play.update import help_used
from app.play.view.controls import tool, toolbar
from app.play.view.descriptions import subtitle
from engine.game import Game
from engine.position import Move

_PLAY_FIRST = _("Choose Play to move the cards, or Edit to change the board.")


@dataclass(frozen=True)
class BoardCheck(Activity):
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
            **dict.fromkeys(
                ("hint", "nudge", "finish"), lambda state, value: state.tell(_PLAY_FIRST)
            ),
        }

    def refusal(self, state: State, move: Move) -> Words:
        return _PLAY_FIRST

    def question(self, state: State) -> Question | None:
        return None if knowledge.current_finding(state) else knowledge.table_question(state)

    def after_finding(self, state: State, question: Question) -> State:
        finding = knowledge.current_finding(state)
        return help_used.record_help(state) if finding and finding.verdict != "unknown" else state

    def scene(self, state: State) -> Scene:
        title = _("Can it be won?")
        tools = toolbar(
            tool(Action(_("Close"), "leave"), "close"),
            tool(Action.dialog(_("Edit"), "set-up"), "paste"),
            tool(Action(_("Play"), "restart"), "play", data_first_focus=True),
            label=title,
        )
        return Scene(title, subtitle(self.board), _verdict(state), tools=tools)


def _verdict(state: State) -> Message:
    finding = knowledge.current_finding(state)
    if finding is None:
        return Message(_("Looking for a win…"))
    if finding.verdict == "unknown":
        return unsure(state, _("The solver does not know whether this can be won."))
    if finding.verdict == "impossible":
        return Message(_("No. This board cannot be won, however it is played."))
    count = len(finding.line)
    return Message(
        ngettext(
            "Yes. The solver found a win in {count} move.",
            "Yes. The solver found a win in {count} moves.",
            count,
        )
    )
