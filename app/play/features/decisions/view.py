"""What a decision shows and says: the question, the cost of a wrong pick, and the moves."""

from app.play.base.text import Words, _, facts, sentences
from app.play.coach.facts.findings import plans_for
from app.play.coach.facts.lines import first_move, played_on
from app.play.coach.facts.plans import Plan, goal_card
from app.play.coach.words import plans as words
from app.play.features.decisions.decision import Decision
from app.play.features.demonstration import Script
from app.play.scene import Action, Arrow, ListedMove, Message, Scene
from app.play.state import State
from app.play.view.descriptions import describe_move
from engine.cards import Card
from engine.goals import room

PICK_FIRST = _("Pick a plan first.")
HOW_TO_COUNT = _("Count 1 for each empty cell, and 2 for each empty column.")
_LOSES = _("That way loses the game.")


def with_room(scene: Scene, state: State) -> Scene:
    room_now = _("Room {number}", number=room(state.position))
    return scene._replace(subtitle=facts(scene.subtitle, room_now), counts_room=True)


def with_decision(
    scene: Scene, state: State, decision: Decision, task: Words, *, shows_move: bool
) -> Scene:
    """A scene with the message, lights and arrow of a decision that is not yet played out."""
    if not decision.is_made:
        left = [plan for plan in decision.plans if plan not in decision.missed]
        return scene._replace(message=_question(decision, task), flags=_lights(state, *left))
    best, line = decision.best, decision.line_left(state.game, state.coach.findings)
    scene = scene._replace(flags=_lights(state, best))
    if not line:
        return scene._replace(message=_off_the_plan(state, best))
    headline = words.goal_sentence(best.goal)
    if best.goal.is_reached(state.position):
        headline = sentences(words.reached_sentence(best.goal), _("Now tidy up."))
    body: Words = _("Aim for room {number}.", number=best.room)
    if state.game.cursor == decision.cursor and decision.rivals:
        body = _comparison(decision)
    if not (shows_move or decision.hinted_at == state.position):
        return scene._replace(message=Message(body, (), headline))
    move = first_move(state.position, line)
    listed = (ListedMove(describe_move(state.position, move)),)
    return scene._replace(
        message=Message(body, (), headline, listed),
        flags={**scene.flags, state.position.head(move): "hint"},
        arrows=(Arrow(move),),
    )


def miss_script(state: State, decision: Decision) -> Script:
    plan = decision.missed[-1]
    game = played_on(state.game, plan.line, auto_play=state.activity.auto_plays(state))
    change = words.room_change(plan.start, plan.end)
    outcome = Message.headed(change, _LOSES if plan in decision.losing else "")
    purpose = words.goal_sentence(plan.goal)
    return Script(_("Preview"), game.at(decision.cursor), purpose, outcome, _lights(state, plan))


def _question(decision: Decision, task: Words) -> Message:
    picks = tuple(
        Action(words.goal_label(plan.goal), "pick-plan", str(index))
        for index, plan in enumerate(decision.plans)
        if plan not in decision.missed
    )
    if not decision.missed:
        return Message(task, picks, _("Which plan leaves most room?"))
    plan = decision.missed[-1]
    return Message.headed(
        _("That plan leaves room {number}.", number=plan.room),
        words.cost_of(plan),
        _LOSES if plan in decision.losing else _("You can do better."),
        actions=(*picks, Action(_("Show me"), "show-pick")),
    )


def _comparison(decision: Decision) -> Words:
    """What each plan leaves."""
    rivals = (
        _("{plan}: loses.", plan=words.goal_label(plan.goal))
        if plan in decision.losing
        else _("{plan}: room {number}.", plan=words.goal_label(plan.goal), number=plan.room)
        for plan in decision.rivals
    )
    return sentences(_("That’s the best: room {number}.", number=decision.best.room), *rivals)


def _off_the_plan(state: State, best: Plan) -> Message:
    is_known = plans_for(state.coach.findings, state.position) is not None
    why = _("I see no way to finish it with room {number}.", number=best.room) if is_known else ""
    others = (Action(_("New plan"), "new-plan"),) if state.activity.is_own_game else ()
    return Message(why, (Action(_("Go back"), "hint"), *others), _("That’s off the plan."))


def _lights(state: State, *plans: Plan) -> dict[Card, str]:
    cards = (goal_card(p.goal, p.start) for p in plans if not p.goal.is_reached(state.position))
    return {card: "goal" for card in cards if card is not None}
