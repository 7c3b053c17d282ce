"""The coach's answers: hints, nudges, losses and the live indicator."""

from app.play import knowledge
from app.play.coach.causes import Block, Cause
from app.play.coach.findings import BUDGETS, Loss, is_open
from app.play.coach.hints import Hint, Nudge, PlayOut, Why
from app.play.coach.plans import Plan
from app.play.scene import Message, Offer
from app.play.state import State
from app.play.view.coach import causes, plans
from app.play.view.words import counted
from engine.cards import Card

LOST = "This position is lost."
WHY = Offer("Why?", "why")

_STOP = Offer("Stop", "dismiss")
_REWIND = Offer("Rewind", "rewind")
_INDICATIONS = {"solved": "Can be won", "impossible": "Lost", "unknown": "Unknown", "": "Checking"}


def indication(state: State) -> tuple[str, str] | None:
    """The live indicator's verdict and words, if it is showing."""
    if not state.settings.indicator or state.game.status == "won":
        return None
    finding = knowledge.current_finding(state)
    verdict = finding.verdict if finding else ""
    return verdict, _INDICATIONS[verdict]


def advice(state: State, instead_of_play_out: Offer | None = None) -> Message:
    """The answer to what the player has asked of the coach."""
    if plan := knowledge.current_plan(state):
        return _planned(state, plan, instead_of_play_out)
    if loss := knowledge.current_loss(state):
        is_explaining = isinstance(state.coach.request, Why)
        return _explained(state, loss) if is_explaining else lost(state, loss)
    if knowledge.current_finding(state):
        return unsure(state, "The solver does not know whether this can be won.")
    return Message("Looking for a win…", (_STOP,))


def errand(state: State) -> Message | None:
    """The goal of a nudge, which stays in view while the player works on it."""
    aim = knowledge.current_errand(state)
    if aim is None or state.game.status == "won":
        return None
    offer = Offer("Next goal", "nudge") if aim.is_met(state.position) else Offer("Hide", "dismiss")
    return Message(plans.errand_sentence(state.position, aim), (offer,))


def flags(state: State) -> dict[Card, str]:
    """The cards that the advice speaks of."""
    cause = knowledge.current_cause(state) if state.coach.request else None
    if cause:
        block = _block_on_show(state, cause)
        is_explaining = isinstance(state.coach.request, Why)
        return causes.cause_flags(cause, block if is_explaining else block._replace(pin=None))
    plan = knowledge.current_plan(state)
    aim = plan.aim if plan else knowledge.current_errand(state)
    if aim is None or aim.is_met(state.position):
        return {}
    return dict.fromkeys(aim.cards(state.position), "goal")


def unsure(state: State, text: str, *offers: Offer) -> Message:
    if state.coach.reach + 1 < len(BUDGETS):
        return Message(text, (*offers, Offer("Look further", "look-further")))
    return Message(f"{text} It has looked as far as it can.", offers)


def lost_from_the_start(state: State) -> str:
    if state.deal.mode != "custom":
        return "This deal could never be won, however it was played."
    since = " It was lost before your first move." if state.game.cursor else ""
    return f"{LOST}{since} If it comes from another game, step back in that game."


def lost(state: State, loss: Loss) -> Message:
    """That the game is lost, and since when."""
    if loss.to_probe is not None:
        stop = (_STOP,) if state.coach.request else ()
        return Message(f"{LOST} Looking for where it went wrong…", stop)
    if loss.first_lost == 0:
        return Message(lost_from_the_start(state), (Offer("New game", "dialog", "new"), WHY))
    if loss.last_winnable < 0:
        return unsure(state, f"{LOST} Whether the deal can be won is not known.", WHY)
    game = state.game
    ago = counted(game.move_count - game.moves_at(loss.last_winnable), "move")
    if not loss.is_pinned:
        return unsure(state, f"{LOST} It could be won {ago} ago, and perhaps later.", _REWIND, WHY)
    offers = (_REWIND, WHY, Offer("Review", "review"))[: 3 if knowledge.can_review(state) else 2]
    if state.coach.request is None and loss.first_lost == game.cursor:
        stuck = "No moves are left." if game.status == "stuck" else ""
        return Message.headed("That move lost the game.", stuck, offers=offers)
    cause = knowledge.current_cause(state) if state.coach.request else None
    reason = causes.block_sentence(cause.blocks[0]) if cause else ""
    return Message.headed(LOST, f"It could last be won {ago} ago.", reason, offers=offers)


def _planned(state: State, plan: Plan, instead_of_play_out: Offer | None) -> Message:
    position, request = state.position, state.coach.request
    goal = plans.goal_sentence(position, plan)
    if isinstance(request, Nudge):
        return Message.headed(goal, offers=(Offer("Hide", "dismiss"),))
    move = plans.move_sentence(position, plan)
    match request:
        case PlayOut(next_move_at=None):
            offers = (Offer("Play", "resume"), Offer("Step", "hint"))
            return Message.headed(goal, move, offers=offers)
        case PlayOut():
            return Message.headed(goal, move, offers=(Offer("Pause", "pause"),))
    both = (Offer("Play this plan", "play-plan"), Offer("Play it out", "play-out"))
    return Message.headed(
        goal,
        plans.cost_sentence(position, plan),
        move,
        "Hint again plays it." if isinstance(request, Hint) else "",
        offers=(instead_of_play_out,) if instead_of_play_out else both,
    )


def _explained(state: State, loss: Loss) -> Message:
    rewind = (_REWIND,) if loss.last_winnable >= 0 else ()
    cause = knowledge.current_cause(state)
    if cause is None:
        if is_open(state.coach.findings, knowledge.cause_question(state)):
            return Message(f"{LOST} Looking for the reason…", (_STOP,))
        return unsure(state, f"{LOST} The solver has not found the reason.", *rewind)
    block = _block_on_show(state, cause)
    watch = (Offer("Best try", "best-try"),) if cause.best_try else ()
    turn = (Offer("Next suit", "why"),) if len(cause.blocks) > 1 else ()
    return Message.headed(
        causes.block_sentence(block),
        causes.pin_sentence(state.position, block),
        causes.limit_sentence(state.position, cause),
        offers=(*rewind, *watch, *turn),
    )


def _block_on_show(state: State, cause: Cause) -> Block:
    request = state.coach.request
    return cause.blocks[request.page % len(cause.blocks) if isinstance(request, Why) else 0]
