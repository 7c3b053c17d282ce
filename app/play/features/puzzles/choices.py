"""A puzzle of choice on the table."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.play.base.text import _
from app.play.coach.words import plans as words
from app.play.deals.deal import Deal
from app.play.features.decisions import view
from app.play.features.decisions.deciding import SetDecision
from app.play.features.decisions.decision import Decision
from app.play.features.puzzles import progress
from app.play.features.puzzles.progress import PuzzleTally
from app.play.scene import Action, Message, Scene
from app.play.state import Command, State
from app.play.update import navigation
from app.play.view.controls import tool, toolbar
from app.play.view.next_deal import NEXT_STEP
from dailies.puzzles.choice import THEMES, theme_of
from dailies.puzzles.puzzle import parse_puzzle_number
from dailies.puzzles.shipped import CHOICES
from engine.game import Game

TITLE = _("Which plan?")


@dataclass(frozen=True)
class ChoiceActivity(SetDecision):
    name = "puzzle"

    number: int

    def deal(self, state: State) -> Deal:
        return Deal("custom", f"choice={self.number}", TITLE, self.played.start)

    def shows_every_move(self) -> bool:
        return False

    def after_pick(self, state: State, decision: Decision) -> State:
        return state if decision.is_made else self._add(state, PuzzleTally(misses=1))

    def after_hint(self, state: State) -> State:
        return self._add(state, PuzzleTally(hints=1))

    def after_move(self, state: State) -> State:
        key = progress.choice_key(self.number)
        return progress.mark_solved(state, key) if self.is_done(state) else state

    def commands(self) -> Mapping[str, Command]:
        return {**super().commands(), "restart": lambda state, value: _enter(state, self.number)}

    def scene(self, state: State) -> Scene:
        tools = toolbar(
            tool(Action(_("Close"), "leave"), "close"),
            tool(Action(_("Retry"), "restart"), "restart"),
            tool(Action(_("Hint"), "hint"), "hint"),
            tool(Action(_("Undo"), "undo"), "undo"),
            label=_("Puzzles"),
        )
        place = _("{part} of {total}", part=self.number, total=len(CHOICES.numbers))
        scene = view.with_room(Scene(TITLE, place, tools=tools), state)
        if not self.is_done(state):
            return view.with_decision(scene, state, self.decision, "", shows_move=False)
        actions = (NEXT_STEP, Action(_("Next puzzle"), "next-choice"))
        change = words.room_change(self.played.start, state.position)
        return scene._replace(message=Message(change, actions, _("Solved.")))

    def _add(self, state: State, more: PuzzleTally) -> State:
        return progress.add_to_tally(state, progress.choice_key(self.number), more)


def open_choice(state: State, number: str) -> State:
    return _enter(state, parse_puzzle_number(number, CHOICES.numbers))


def open_next_choice(state: State, theme: str) -> State:
    """One that is unsolved, of that theme if one is given. Those of the lessons come last."""

    def unsuitability(number: int) -> tuple[bool, bool, bool, bool]:
        key = progress.choice_key(number)
        return (
            progress.is_solved(state.notes, key),
            theme in THEMES and theme_of(number) != theme,
            progress.tally_of(state.notes, key) is not None,
            number <= len(THEMES),
        )

    playing = state.activity.number if isinstance(state.activity, ChoiceActivity) else None
    return _enter(state, min((n for n in CHOICES.numbers if n != playing), key=unsuitability))


def _enter(state: State, number: int) -> State:
    decision = Decision.of_puzzle(CHOICES.puzzle(number))
    return navigation.enter(state, ChoiceActivity(decision, Game(decision.best.start), number))
