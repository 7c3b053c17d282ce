"""The coach's answers in words: hints, goals, a lost game, and the warning in the heading."""

from app.play import analysis
from app.play.base.text import Words, _, ngettext, sentences
from app.play.coach.causes import BlockedCard, Cause
from app.play.coach.findings import BUDGETS, Loss, is_unanswered
from app.play.coach.lines import TO_HOME
from app.play.coach.plans import Plan
from app.play.coach.requests import ExplainLoss, PlayOut, ShowGoal
from app.play.scene import Action, ListedMove, Message
from app.play.state import State
from app.play.view.coach import causes, plans
from app.play.view.coach.obstacles import obstacle_flags, obstacle_sentence
from app.play.view.descriptions import describe_move
from app.play.view.next_deal import NEW_GAME
from app.play.view.playback_controls import playback_actions
from engine.cards import Card
from engine.rules import finishing_moves

LOST = _("This position is lost.")
WHY = Action(_("Why?"), "why")
FINISH = Action(_("Finish"), "finish")

_STOP = Action(_("Stop"), "dismiss")
_HIDE = Action(_("Hide"), "dismiss")
_REWIND = Action(_("Rewind"), "rewind")
_INDICATIONS = {"solved": _("Can be won"), "impossible": _("Lost"), "unknown": _("Unknown")}


def indication(state: State) -> tuple[str, Words] | None:
    """The verdict and words of the warning in the heading, if that is switched on."""
    if not state.warns_of_loss or state.game.status == "won":
        return None
    if finding := analysis.current_finding(state):
        return finding.verdict, _INDICATIONS[finding.verdict]
    return (
        ("unavailable", _("No solver")) if state.device.is_solver_missing else ("", _("Checking"))
    )


def advice(state: State) -> Message:
    """The answer to what the player has asked of the coach."""
    if plan := analysis.current_plan(state):
        return _planned(state, plan)
    if loss := analysis.current_loss(state):
        is_explaining = isinstance(state.coach.request, ExplainLoss)
        return _explained(state, loss) if is_explaining else lost(state, loss)
    if analysis.current_finding(state):
        return unsure(state, _("The solver does not know whether this can be won."))
    return Message(_("Looking for a win…"), (_STOP,))


def goal_message(state: State) -> Message | None:
    """The last goal that was given, which stays in view while the player works on it."""
    shown = analysis.shown_goal(state)
    if shown is None or state.game.status == "won":
        return None
    reminder = plans.goal_reminder(state.position, shown.goal)
    if shown.goal.is_met(state.position):
        following = Action(_("Next goal"), "hint" if shown.moves else "nudge")
        return Message(reminder, (following, _HIDE))
    return Message("", (_HIDE,), reminder, _listed_moves(state))


def flags(state: State) -> dict[Card, str]:
    """The cards that the advice speaks of."""
    cause = analysis.current_cause(state)
    if cause and isinstance(state.coach.request, ExplainLoss):
        return causes.cause_flags(cause, _blocked_card_on_show(state, cause))
    if analysis.shown_loss(state) and (obstacle := analysis.current_obstacle(state)):
        return obstacle_flags(obstacle)
    shown = analysis.shown_goal(state)
    if shown is None or shown.goal.is_met(state.position):
        return {}
    return dict.fromkeys(shown.goal.cards(state.position), "goal")


def unsure(state: State, text: Words, *actions: Action) -> Message:
    """A message that the solver could not tell, with a larger search on offer if there is one."""
    if state.coach.budget_level + 1 < len(BUDGETS):
        return Message(text, (*actions, Action(_("Look further"), "look-further")))
    return Message(sentences(text, _("It has looked as far as it can.")), actions)


def lost_from_the_start(state: State) -> Words:
    if state.deal.mode != "custom":
        return _("This deal could never be won, however it was played.")
    return sentences(
        LOST,
        _("It was lost before your first move.") if state.game.cursor else "",
        _("If it comes from another game, step back in that game."),
    )


def lost(state: State, loss: Loss) -> Message:
    """That the game is lost, and since when."""
    if loss.to_probe is not None:
        stop = (_STOP,) if state.coach.request else ()
        return Message(sentences(LOST, _("Looking for where it went wrong…")), stop)
    if loss.first_lost == 0:
        return Message(lost_from_the_start(state), (NEW_GAME, WHY))
    if loss.last_winnable < 0:
        return unsure(state, sentences(LOST, _("Whether the deal can be won is not known.")), WHY)
    game = state.game
    ago = game.move_count - game.moves_at(loss.last_winnable)
    if not loss.is_exact:
        since = ngettext(
            "It could be won {count} move ago, and perhaps later.",
            "It could be won {count} moves ago, and perhaps later.",
            ago,
        )
        return unsure(state, sentences(LOST, since), _REWIND, WHY)
    obstacle = analysis.current_obstacle(state)
    show = (Action(_("Show me"), "show-loss"),) if obstacle else ()
    reason, actions = obstacle_sentence(obstacle) if obstacle else "", (_REWIND, *show, WHY)
    if loss.first_lost == game.cursor:
        stuck = _("No moves are left.") if game.status == "stuck" else ""
        return Message.headed(_("That move lost the game."), reason, stuck, actions=actions)
    before = game.at(loss.last_winnable)
    move = describe_move(before.position, game.steps[before.cursor].moves[0])
    since = ngettext(
        "The game was lost {count} move ago, by {move}.",
        "The game was lost {count} moves ago, by {move}.",
        ago,
        move=move,
    )
    return Message.headed(since, reason, actions=actions)


def _listed_moves(state: State) -> tuple[ListedMove, ...]:
    shown, auto_play = analysis.shown_goal(state), state.activity.auto_plays(state)
    return (
        plans.listed_moves(shown, state.game, auto_play=auto_play) if shown and shown.moves else ()
    )


def _planned(state: State, plan: Plan) -> Message:
    request, headline = state.coach.request, plans.plan_headline(state.position, plan)
    if isinstance(request, ShowGoal):
        changed = _("Hint now names the goal first. Settings can change that.")
        told = changed if request.is_offer_taken else plans.distance_sentence(plan)
        return Message.headed(headline, told, actions=(_HIDE,))
    if isinstance(request, PlayOut):
        return Message("", playback_actions(state), headline, _listed_moves(state))
    if finishing_moves(state.position):
        return Message("", (FINISH,), headline, _listed_moves(state)[:1])
    is_first_hint = state.activity.is_own_game and state.note("device/hints-given") == 1
    offer = (Action(_("Smaller hints"), "goals-first"),) if not state.settings.goal_first else ()
    listed = _listed_moves(state)
    play = Action(_("Play this plan") if len(listed) > 1 else _("Play it"), "play-plan")
    told = _("Press Hint again to make the move.") if is_first_hint else ""
    # The headline of a card that can go home at once has said the move already.
    is_said = len(listed) == 1 and plan.line[0].onto == TO_HOME and plan.goal.kind == "home"
    return Message(told, (play, *offer), headline, () if is_said else listed)


def _explained(state: State, loss: Loss) -> Message:
    rewind = (_REWIND,) if loss.last_winnable >= 0 else ()
    cause = analysis.current_cause(state)
    if cause is None:
        if is_unanswered(state.coach.findings, analysis.cause_question(state)):
            return Message(sentences(LOST, _("Looking for the reason…")), (_STOP,))
        return unsure(state, sentences(LOST, _("The solver has not found the reason.")), *rewind)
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
