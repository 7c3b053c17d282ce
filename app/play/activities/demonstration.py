"""A line played on a copy of the table, for the player to watch."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play import knowledge
from app.play.base.clock import Instant
from app.play.base.markup import Markup, tag
from app.play.coach.lines import played_on
from app.play.deals.deal import Deal
from app.play.scene import Arrow, Message, Offer, Scene
from app.play.state import Activity, Command, State
from app.play.table.focus import kept_valid
from app.play.update import moves
from app.play.view.coach import causes
from app.play.view.controls import group, tool
from app.play.view.words import counted, subtitle
from engine.cards import Card
from engine.game import Game
from engine.position import Position

PACE = 1000

_DONE = Offer("Done", "leave")


@dataclass(frozen=True)
class SideTrip(Activity):
    """An activity that lies over the one that opened it, and goes back there when it is closed."""

    studied: Deal

    def deal(self, state: State) -> Deal:
        return self.studied

    def address(self, state: State) -> str:
        return state.activities[-2].address(state._replace(activities=state.activities[:-1]))

    def begin(self, state: State) -> State:
        state = state.clear_transient()._replace(activities=(*state.activities, self), dialog=None)
        return state._replace(focus=kept_valid(state.focus, state.position))


@dataclass(frozen=True)
class Demonstration(SideTrip):
    """`script` is played from its cursor on. `shown` leaves it if the player makes another move."""

    name = "demonstration"

    title: str
    script: Game
    shown: Game
    purpose: str
    outcome: Message
    flags: Mapping[Card, str]
    next_move_at: Instant | None

    @property
    def is_on_script(self) -> bool:
        return self.shown.steps is self.script.steps

    @property
    def has_ended(self) -> bool:
        return self.is_on_script and self.shown.cursor == len(self.script.steps)

    def game(self, state: State) -> Game:
        return self.shown

    def with_game(self, state: State, game: Game) -> State:
        scripted = self.script.at(max(game.cursor, self.script.cursor))
        is_scripted = game.steps[: game.cursor] == self.script.steps[: game.cursor]
        shown = scripted if is_scripted else game
        return state.with_activity(replace(self, shown=shown, next_move_at=None))

    def commands(self) -> Mapping[str, Command]:
        return {
            "pause": lambda state, value: state.with_activity(replace(self, next_move_at=None)),
            "resume": self._resume,
            "undo": self._step_back,
            "hint": lambda state, value: moves.redo(state),
            "nudge": lambda state, value: state,
        }

    def wake_at(self, state: State) -> Instant | None:
        return None if state.dialog else self.next_move_at

    def wake(self, state: State) -> State:
        due = self.wake_at(state)
        if due is None or state.now < due or not state.visible:
            return state
        return _played_in_time(moves.redo(state))

    def scene(self, state: State) -> Scene:
        shown = self.shown
        if not self.is_on_script:
            message = Message("You have left the line.", (Offer("Watch again", "resume"), _DONE))
        elif self.has_ended:
            message = self.outcome._replace(offers=(_DONE, Offer("Watch again", "resume")))
        else:
            message = Message(self.purpose)
        arrows = tuple(Arrow(step.moves[0]) for step in shown.steps[shown.cursor :][:1])
        title = f"{self.title}: {self.studied.title}"
        return Scene(
            title, subtitle(self.studied), message, self.flags, tools=self._tools(), arrows=arrows
        )

    def _tools(self) -> Markup:
        is_running = self.next_move_at is not None
        toggle = (
            (Offer("Pause", "pause"), "pause") if is_running else (Offer("Play", "resume"), "play")
        )
        steps = tool(Offer("Back", "undo"), "back"), tool(Offer("Next", "redo"), "forward")
        buttons = tool(Offer("Close", "leave"), "close"), tool(*toggle, data_first_focus=True)
        return tag(
            "section", group("toolbar", buttons, group("pair", steps)), aria_label=self.title
        )

    def _resume(self, state: State, value: str) -> State:
        if self.has_ended or not self.is_on_script:
            state = moves.with_game(state, self.script)
        return _played_in_time(state)

    def _step_back(self, state: State, value: str) -> State:
        return moves.undo(state) if self.shown.cursor > self.script.cursor else state


def demonstrate(
    state: State,
    title: str,
    script: Game,
    purpose: str,
    outcome: Message,
    flags: Mapping[Card, str],
) -> State:
    due = state.now + PACE
    return Demonstration(state.deal, title, script, script, purpose, outcome, flags, due).begin(
        state
    )


def watch_best_try(state: State) -> State:
    """Show a lost position going as far as it can, and running out."""
    cause = knowledge.current_cause(state)
    if cause is None or not cause.best_try:
        return state
    script = played_on(state.game, cause.best_try)
    end = script.position
    showing, showed = _last_cards(end), _last_cards(state.position)
    # The try ends on the pin that it has dug down to, where there is one.
    block = max(cause.blocks, key=lambda b: (b.pin in showing - showed, b.pin in showing))
    outcome = Message.headed(
        f"It runs out with {counted(sum(end.home), 'card')} home.",
        causes.block_sentence(block),
        causes.pin_sentence(end, block),
    )
    purpose = "No line gets more cards home than this one. Your own game stays as it is."
    flags = causes.cause_flags(cause, block)
    return demonstrate(state, "Best try", script.at(state.game.cursor), purpose, outcome, flags)


def _last_cards(position: Position) -> set[Card]:
    return {column[-1] for column in position.columns if column}


def _played_in_time(state: State) -> State:
    showing = state.activity
    if not isinstance(showing, Demonstration) or showing.has_ended:
        return state
    return state.with_activity(replace(showing, next_move_at=state.now + PACE))
