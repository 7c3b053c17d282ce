""" "Show me": plays a mistake and then the better way, for the player to compare."""

from dataclasses import dataclass

from app.play.base.text import Words, _
from app.play.coach import knowledge
from app.play.coach.advice import mistake_flags
from app.play.coach.facts.choices import Choice
from app.play.coach.facts.lines import played_on
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.obstacles import Obstacle
from app.play.coach.words import plans
from app.play.coach.words.obstacles import obstacle_flags, obstacle_sentence
from app.play.coach.words.review import move_headline
from app.play.features.demonstration import DONE, Demonstration, Script, open_demonstration
from app.play.registry.declaration import Feature, only_in, plain
from app.play.scene import Action, Message
from app.play.state import State
from app.play.view.descriptions import describe_move
from engine.cards import CardName

_WITH, _WITHOUT = _("With the mistake"), _("Without the mistake")
_YOUR_PLAN, _BETTER_PLAN = _("The plan played"), _("Better plan")
_CAN_WIN = _("You can win from here.")


@dataclass(frozen=True)
class Comparison(Demonstration):
    """`other` is the half of the comparison that is not being played."""

    other: Script

    def compare(self, state: State, value: str) -> State:
        return _show(state, self.other, self.script)


def show_mistake(state: State, mistake: Mistake) -> State:
    if mistake.choice:
        better = _better_plan(mistake, DONE, Action(_YOUR_PLAN, "compare"))
        return _show(state, _plan_played(mistake, mistake.choice), better)
    if mistake.obstacle:
        return _show(state, *_around_obstacle(mistake.obstacle))
    better = _better_plan(mistake)
    return open_demonstration(state, Demonstration(state.deal, better, better.game))


def _plan_played(mistake: Mistake, choice: Choice) -> Script:
    """It ends on the move that lost, if one did, and what that took away."""
    assert choice.goal is not None
    said = [plans.room_change(choice.start, choice.end)]
    if mistake.is_losing:
        obstacle = mistake.obstacle
        said = [move_headline(mistake), obstacle_sentence(obstacle) if obstacle else ""]
    last = mistake.game.cursor + 1 if mistake.is_losing else choice.last
    return Script(
        _YOUR_PLAN,
        mistake.game.at(last).without_redo().at(choice.first),
        plans.goal_sentence(choice.goal),
        Message.headed(*said, actions=(Action(_BETTER_PLAN, "compare"), DONE)),
        mistake_flags(mistake),
    )


def _better_plan(mistake: Mistake, *actions: Action) -> Script:
    plan, start = mistake.better, mistake.start
    return Script(
        _BETTER_PLAN,
        played_on(start, plan.line).at(start.cursor),
        plans.goal_sentence(plan.goal),
        Message.headed(plans.room_change(plan.start, plan.end), _CAN_WIN, actions=actions),
        mistake_flags(mistake),
    )


def _around_obstacle(obstacle: Obstacle) -> tuple[Script, Script]:
    """The few moves up to an obstacle, with the mistake and without it."""
    flags, better = obstacle_flags(obstacle), obstacle.without_move
    step = describe_move(better.undo().position, better.steps[-1].moves[0])
    stopped = Message.headed(
        _("Now {move} is not possible.", move=step),
        _why_not(obstacle),
        actions=(Action(_WITHOUT, "compare"), DONE),
    )
    goes_on = Message.headed(
        _("This way, {move} is possible.", move=step),
        _CAN_WIN,
        actions=(DONE, Action(_WITH, "compare")),
    )
    return (
        Script(_WITH, obstacle.with_move.at(0), _("The move played."), stopped, flags),
        Script(_WITHOUT, better.at(0), _("The better way."), goes_on, flags),
    )


def _show_own_loss(state: State) -> State:
    mistake = knowledge.current_mistake(state)
    return show_mistake(state, mistake) if mistake else state


def _show(state: State, script: Script, other: Script) -> State:
    return open_demonstration(state, Comparison(state.deal, script, script.game, other))


def _why_not(obstacle: Obstacle) -> Words:
    """Why the needed move cannot be made after the mistake."""
    card = CardName(obstacle.needed.card if obstacle.culprit is None else obstacle.culprit)
    return {
        "cell": _("No cell is free."),
        "column": _("No column is empty."),
        "room": _("That run has too little room."),
        "parked": _("The {card} is in a cell.", card=card),
        "covered": _("The {card} is covered.", card=card),
        "home": _("The {card} is home.", card=card),
        "split": _("That run is split."),
    }[obstacle.kind]


FEATURE = Feature(
    commands={
        "show-loss": plain(_show_own_loss),
        "compare": only_in(Comparison, Comparison.compare),
    }
)
