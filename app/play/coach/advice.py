"""The coach's messages: hints, a lost game, and the warning in the heading."""

from app.play.base.text import Words, _, ngettext, sentences
from app.play.coach import knowledge
from app.play.coach.facts.causes import BlockedCard, Cause
from app.play.coach.facts.findings import BUDGETS, Loss, is_unanswered, plans_for
from app.play.coach.facts.lines import first_move, played_on
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.plans import goal_card
from app.play.coach.facts.requests import ExplainLoss, PlayOut, ShowGoal, ShownPlan
from app.play.coach.words import causes, plans
from app.play.coach.words.obstacles import obstacle_flags, obstacle_sentence
from app.play.scene import Action, ListedMove, Message
from app.play.state import State
from app.play.view.descriptions import describe_move
from app.play.view.next_deal import NEW_GAME
from app.play.view.playback_controls import playback_actions
from engine.cards import Card, CardName
from engine.rules import finishing_moves

LOST = _("This position is lost.")
WHY = Action(_("Why?"), "why")
FINISH = Action(_("Finish"), "finish")
ALL_GO_HOME = _("Every card can go home now.")

_STOP = Action(_("Stop"), "dismiss")
_HIDE = Action(_("Hide"), "dismiss")
_REWIND = Action(_("Rewind"), "rewind")
_INDICATIONS = {"solved": _("Can be won"), "impossible": _("Lost"), "unknown": _("Unknown")}


def indication(state: State) -> tuple[str, Words] | None:
    """The verdict and words of the warning in the heading, if that is switched on."""
    if not state.warns_of_loss or state.game.status == "won":
        return None
    if finding := knowledge.current_finding(state):
        return finding.verdict, _INDICATIONS[finding.verdict]
    return (
        ("unavailable", _("No solver")) if state.device.is_solver_missing else ("", _("Checking"))
    )


def advice(state: State) -> Message:
    """The answer to what the player has asked of the coach."""
    if knowledge.moves_left(state) and (shown := knowledge.shown_plan(state)):
        return _hint(state, shown)
    if loss := knowledge.current_loss(state):
        is_explaining = isinstance(state.coach.request, ExplainLoss)
        return _explained(state, loss) if is_explaining else lost(state, loss)
    if knowledge.hint_question(state, state.coach.budget):
        return Message(_("Thinking…"), (_STOP,))
    return unsure(state, _("It is not known whether this can be won."))


def plan_message(state: State) -> Message | None:
    """The last plan that was given, which stays in view while the player works on it."""
    shown = knowledge.shown_plan(state)
    if shown is None or state.game.status == "won":
        return None
    plan = shown.plan
    if knowledge.moves_left(state):
        actions = (Action(_("Next move"), "hint"), _HIDE)
        listed = _listed_moves(state, shown) if shown.lists_moves else ()
        return Message("", actions, _headline(state, shown), listed)
    if not plan.goal.is_reached(state.position) and shown.rest(state.game) is None:
        return Message("", (_HIDE,), plans.goal_sentence(plan.goal))
    return Message.headed(
        plans.reached_sentence(plan.goal),
        plans.room_change(plan.start, state.position),
        actions=(Action(_("Next plan"), "nudge"), _HIDE),
    )


def flags(state: State) -> dict[Card, str]:
    """The cards that the advice speaks of."""
    cause = knowledge.current_cause(state)
    if cause and isinstance(state.coach.request, ExplainLoss):
        return causes.cause_flags(cause, _blocked_card_on_show(state, cause))
    if knowledge.shown_loss(state) and (mistake := knowledge.current_mistake(state)):
        return mistake_flags(mistake)
    shown = knowledge.shown_plan(state)
    if shown is None or shown.plan.goal.is_reached(state.position):
        return {}
    card = goal_card(shown.plan.goal, shown.plan.start)
    return {} if card is None or state.position.is_home(card) else {card: "goal"}


def mistake_flags(mistake: Mistake) -> dict[Card, str]:
    """In red what the player went for or moved, and in blue what was better."""
    start = mistake.start.position
    wanted: Card | None = start.head(mistake.step.moves[0]) if not mistake.choice else None
    if mistake.choice and mistake.choice.goal:
        wanted = goal_card(mistake.choice.goal, start)
    elif mistake.obstacle:
        return obstacle_flags(mistake.obstacle)
    lit = ((wanted, "marked"), (goal_card(mistake.better.goal, start), "goal"))
    return {card: flag for card, flag in lit if card is not None}


def unsure(state: State, text: Words, *actions: Action) -> Message:
    """A message that the solver could not tell, with a larger search on offer if there is one."""
    if state.coach.budget_level + 1 < len(BUDGETS):
        return Message(text, (*actions, Action(_("Look further"), "look-further")))
    return Message(sentences(text, _("The solver can look no further.")), actions)


def lost_from_the_start(state: State) -> Words:
    if state.deal.mode != "custom":
        return _("This deal could never be won.")
    return sentences(
        _("This board was lost before your first move.") if state.game.cursor else LOST,
        _("If it is from another game, step back there."),
    )


def lost(state: State, loss: Loss) -> Message:
    """That the game is lost, and by which plan."""
    if knowledge.loss_question(state, loss):
        stop = (_STOP,) if state.coach.request else ()
        return Message(sentences(LOST, _("Looking for where…")), stop)
    if loss.first_lost == 0:
        return Message(lost_from_the_start(state), (NEW_GAME, WHY))
    if loss.last_winnable < 0:
        return unsure(state, sentences(LOST, _("The deal itself may have no win.")), WHY)
    if mistake := knowledge.current_mistake(state):
        return _mistake_message(state, mistake)
    since = ngettext(
        "You could still win {count} move ago.",
        "You could still win {count} moves ago.",
        state.game.move_count - state.game.moves_at(loss.last_winnable),
    )
    return unsure(state, sentences(LOST, since), _REWIND, WHY)


def _mistake_message(state: State, mistake: Mistake) -> Message:
    game, choice, obstacle = state.game, mistake.choice, mistake.obstacle
    show = (Action(_("Show me"), "show-loss"),) if choice or obstacle else ()
    ago, actions = game.move_count - mistake.start.move_count, (_REWIND, *show, WHY)
    if choice:
        headline = ngettext(
            "Your plan from {count} move ago lost the game.",
            "Your plan from {count} moves ago lost the game.",
            ago,
        )
        headline = _("That plan lost the game.") if choice.last == game.cursor else headline
        return Message.headed(headline, plans.comparison(choice, mistake.better), actions=actions)
    headline = ngettext(
        "{move} lost the game, {count} move ago.",
        "{move} lost the game, {count} moves ago.",
        ago,
        move=describe_move(mistake.game.position, mistake.step.moves[0]),
    )
    headline = _("That move lost the game.") if mistake.game.cursor + 1 == game.cursor else headline
    return Message.headed(
        headline, obstacle_sentence(obstacle) if obstacle else "", actions=actions
    )


def _hint(state: State, shown: ShownPlan) -> Message:
    """The goal and the reason, then the first move, then the rest, each on request."""
    request, headline = state.coach.request, _headline(state, shown)
    if isinstance(request, PlayOut):
        return Message("", playback_actions(state), headline, _listed_moves(state, shown))
    move = describe_move(state.position, first_move(state.position, knowledge.moves_left(state)))
    next_move = () if isinstance(request, ShowGoal) else (ListedMove(move),)
    if finishing_moves(state.position):
        return Message("", (FINISH,), ALL_GO_HOME, next_move)
    is_fresh = shown.cursor == state.game.cursor
    reason = _reason(state, shown) if is_fresh else ""
    has_others = is_fresh and any(
        plan != shown.plan for plan in plans_for(state.coach.findings, state.position) or ()
    )
    others = (Action.dialog(_("Other plans"), knowledge.OTHER_PLANS),) if has_others else ()
    if isinstance(request, ShowGoal):
        show = Action(_("Show the first move") if is_fresh else _("Next move"), "hint")
        return Message(reason, (show, *others), headline)
    listed = _listed_moves(state, shown)
    if shown.lists_moves:
        return Message("", (Action(_("Play this plan"), "play-plan"), *others), headline, listed)
    has_more = sum(not each.is_done for each in listed) > 1
    rest = (Action(_("Show the rest"), "list-moves"),) if has_more else ()
    return Message(reason, (Action(_("Play it"), "hint"), *rest, *others), headline, next_move)


def _headline(state: State, shown: ShownPlan) -> Words:
    goal = shown.plan.goal
    if not goal.is_reached(state.position):
        is_hard = shown.plan.is_hard and shown.cursor == state.game.cursor
        return _("This is a hard spot.") if is_hard else plans.goal_sentence(goal)
    return sentences(plans.reached_sentence(goal), _("Now tidy up."))


def _reason(state: State, shown: ShownPlan) -> Words:
    plan = shown.plan
    length = plan.length(auto_play=state.activity.auto_plays(state))
    if plan.is_hard and plan.goal.card is not None:
        return ngettext(
            "No short plan looks safe. The solver gets the {card} home in {count} move.",
            "No short plan looks safe. The solver gets the {card} home in {count} moves.",
            length,
            card=CardName(plan.goal.card),
        )
    return plans.reason(plan, length, state.coach.findings)


def _listed_moves(state: State, shown: ShownPlan) -> tuple[ListedMove, ...]:
    """The moves of the plan, with those ticked that have been made."""
    game, auto_play = state.game, state.activity.auto_plays(state)
    ahead = played_on(game, knowledge.moves_left(state), auto_play=auto_play)
    return tuple(
        ListedMove(describe_move(ahead.position_at(at), ahead.steps[at].moves[0]), at < game.cursor)
        for at in range(shown.cursor, ahead.cursor)
    )


def _explained(state: State, loss: Loss) -> Message:
    rewind = (_REWIND,) if loss.last_winnable >= 0 else ()
    cause = knowledge.current_cause(state)
    if cause is None:
        if is_unanswered(state.coach.findings, knowledge.cause_question(state)):
            return Message(sentences(LOST, _("Looking for why…")), (_STOP,))
        return unsure(state, sentences(LOST, _("The reason is not known.")), *rewind)
    blocked = _blocked_card_on_show(state, cause)
    watch = (Action(_("Best try"), "best-try"),) if cause.best_try else ()
    turn = (Action(_("Next suit"), "why"),) if len(cause.blocks) > 1 else ()
    return Message.headed(
        causes.never_home_sentence(blocked),
        causes.blocker_sentence(state.position, blocked),
        causes.limit_sentence(state.position, cause),
        actions=(*rewind, *watch, *turn),
    )


def _blocked_card_on_show(state: State, cause: Cause) -> BlockedCard:
    request = state.coach.request
    return cause.blocks[request.page % len(cause.blocks) if isinstance(request, ExplainLoss) else 0]
