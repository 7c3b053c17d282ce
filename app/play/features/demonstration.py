"""Plays a prepared line on a copy of the table, for the player to watch."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.play.base.text import Words, _, ngettext
from app.play.coach import knowledge
from app.play.coach.facts.lines import played_on
from app.play.coach.words import causes
from app.play.features.nested import NestedActivity
from app.play.registry.declaration import Feature, only_in, plain
from app.play.scene import Action, Arrow, Message, Scene
from app.play.state import Command, State
from app.play.update import moves, navigation, playback
from app.play.view.controls import tool, toolbar
from app.play.view.descriptions import describe_move
from app.play.view.playback_controls import playback_actions
from engine.cards import Card
from engine.game import Game
from engine.position import Position

DONE = Action(_("Done"), "leave")
WATCH_AGAIN = Action(_("Watch again"), "watch-again")


class Script(NamedTuple):
    """`game` is played from its cursor on.

    `purpose` is shown meanwhile, and `outcome` at the end.
    """

    title: Words
    game: Game
    purpose: Words
    outcome: Message
    flags: Mapping[Card, str] = {}


@dataclass(frozen=True)
class Demonstration(NestedActivity):
    """`shown` is on the table. It leaves the script if the player makes another move."""

    name = "demonstration"
    has_script = True
    playback_pace = 1100

    script: Script
    shown: Game

    def game(self, state: State) -> Game:
        return self.shown

    def with_game(self, state: State, game: Game) -> State:
        scripted = self.script.game
        if game.steps[: game.cursor] == scripted.steps[: game.cursor]:
            game = scripted.at(game.cursor)
        return state.with_activity(replace(self, shown=game))

    def commands(self) -> Mapping[str, Command]:
        return {
            "undo": plain(self._step_back),
            "hint": plain(playback.step),
            "nudge": lambda state, value: state,
        }

    def scene(self, state: State) -> Scene:
        script, shown = self.script, self.shown
        upcoming = [step.moves[0] for step in shown.steps[shown.cursor :][:1]]
        if shown.steps != script.game.steps:
            message = Message(_("You have left the line."), (WATCH_AGAIN, DONE))
        elif upcoming:
            move = _("Next: {move}.", move=describe_move(shown.position, upcoming[0]))
            message = Message.headed(script.purpose, move, actions=playback_actions(state))
        else:
            message = self.outcome(state)
        close, back = (
            tool(Action(_("Close"), "leave"), "close", data_first_focus=True),
            tool(Action(_("Back"), "undo"), "back"),
        )
        tools, arrows = toolbar(close, back, label=script.title), tuple(map(Arrow, upcoming))
        return Scene(
            script.title, self.studied.title, message, script.flags, tools=tools, arrows=arrows
        )

    def outcome(self, state: State) -> Message:
        """What is said once the last move has been played."""
        outcome = self.script.outcome
        return outcome._replace(actions=outcome.actions or (DONE, WATCH_AGAIN))

    def watch_again(self, state: State, value: str) -> State:
        return playback.start(moves.with_game(state, self.script.game))

    def _step_back(self, state: State) -> State:
        return moves.undo(state) if self.shown.cursor > self.script.game.cursor else state


def demonstrate(state: State, script: Script) -> State:
    return open_demonstration(state, Demonstration(state.deal, script, script.game))


def open_demonstration(state: State, demonstration: Demonstration) -> State:
    """Start it over the activity on the table, or in place of another demonstration."""
    if isinstance(state.activity, Demonstration):
        state = state._replace(activities=state.activities[:-1])
    return playback.start(navigation.enter_nested(state, demonstration))


def watch_best_try(state: State) -> State:
    """Show a lost position going as far as it can, and running out."""
    cause = knowledge.current_cause(state)
    if cause is None or not cause.best_try:
        return state
    game = played_on(state.game, cause.best_try)
    end = game.position
    showing, showed = _last_cards(end), _last_cards(state.position)
    # The try ends on the blocker that it has dug down to, where there is one.
    blocked = max(cause.blocks, key=lambda b: (b.blocker in showing - showed, b.blocker in showing))
    outcome = Message.headed(
        ngettext(
            "It runs out with {count} card home.",
            "It runs out with {count} cards home.",
            sum(end.home),
        ),
        causes.never_home_sentence(blocked),
        causes.blocker_sentence(end, blocked),
    )
    purpose, flags = (
        _("No line gets more cards home."),
        causes.cause_flags(cause, blocked),
    )
    return demonstrate(
        state, Script(_("Best try"), game.at(state.game.cursor), purpose, outcome, flags)
    )


def _last_cards(position: Position) -> set[Card]:
    return {column[-1] for column in position.columns if column}


FEATURE = Feature(
    commands={
        "best-try": plain(watch_best_try),
        "watch-again": only_in(Demonstration, Demonstration.watch_again),
    }
)
