""" "Show me": plays the few moves up to an obstacle, first with the mistake and then without it."""

from dataclasses import dataclass

from app.play import analysis
from app.play.base.text import Words, _
from app.play.coach.obstacles import Obstacle
from app.play.features.demonstration import DONE, Demonstration, Script, open_demonstration
from app.play.registry.declaration import Feature, only_in, plain
from app.play.scene import Action, Message
from app.play.state import State
from app.play.view.coach.obstacles import obstacle_flags
from app.play.view.descriptions import describe_move
from engine.cards import CardName

_WITH, _WITHOUT = _("With the mistake"), _("Without the mistake")


@dataclass(frozen=True)
class ObstacleDemonstration(Demonstration):
    """`other` is the half of the comparison that is not being played."""

    other: Script

    def compare(self, state: State, value: str) -> State:
        return _show(state, self.other, self.script)


def show_obstacle(state: State, obstacle: Obstacle) -> State:
    flags, better = obstacle_flags(obstacle), obstacle.without_move
    step = describe_move(better.undo().position, better.steps[-1].moves[0])
    stopped = Message.headed(
        _("Now {move} is not possible.", move=step),
        _why_not(obstacle),
        actions=(Action(_WITHOUT, "compare"), DONE),
    )
    goes_on = Message.headed(
        _("This way, {move} is possible.", move=step),
        _("The game can be won from here."),
        actions=(DONE, Action(_WITH, "compare")),
    )
    with_move = Script(
        _WITH,
        obstacle.with_move.at(0),
        _("The move that was played, and what follows."),
        stopped,
        flags,
    )
    return _show(
        state, with_move, Script(_WITHOUT, better.at(0), _("The better way."), goes_on, flags)
    )


def _show_own_loss(state: State) -> State:
    obstacle = analysis.current_obstacle(state)
    return show_obstacle(state, obstacle) if obstacle else state


def _show(state: State, script: Script, other: Script) -> State:
    return open_demonstration(state, ObstacleDemonstration(state.deal, script, script.game, other))


def _why_not(obstacle: Obstacle) -> Words:
    """Why the needed move cannot be made after the mistake."""
    card = CardName(obstacle.needed.card if obstacle.culprit is None else obstacle.culprit)
    return {
        "cell": _("No free cell is empty."),
        "column": _("No column is empty."),
        "room": _("There is too little room for that run."),
        "parked": _("The {card} is in a free cell.", card=card),
        "covered": _("The {card} is covered.", card=card),
        "home": _("The {card} is home.", card=card),
        "split": _("That run is no longer together."),
    }[obstacle.kind]


FEATURE = Feature(
    commands={
        "show-loss": plain(_show_own_loss),
        "compare": only_in(ObstacleDemonstration, ObstacleDemonstration.compare),
    }
)
