"""The coach's facts in words: hints, losses and the live indicator."""

from app.play import knowledge
from app.play.coach.findings import BUDGETS, Loss
from app.play.coach.hints import PlayOut
from app.play.coach.lines import first_move
from app.play.coach.reasons import EmptiesColumn, LeavesCell, Reason, Uncovers, reason_for
from app.play.scene import Message, Offer
from app.play.state import State
from app.play.view.words import counted, describe_move
from engine.cards import card_name
from engine.rules import pile_name

NEVER_WINNABLE = "This deal could never be won, however it was played."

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
    finding = knowledge.current_finding(state)
    if finding is None:
        return Message("Looking for a win…", (Offer("Stop", "dismiss"),))
    if finding.verdict == "unknown":
        return unsure(state, "The solver does not know whether this can be won.")
    if loss := knowledge.current_loss(state):
        return _lost(state, loss)
    move = describe_move(state.position, first_move(state.position, finding.line))
    text = f"{move}. {describe_reason(reason_for(state.position, finding.line))}."
    match state.coach.request:
        case PlayOut(next_move_at=None):
            return Message(text, (Offer("Play", "show-me"), Offer("Step", "hint")))
        case PlayOut():
            return Message(text, (Offer("Pause", "pause"),))
    return Message(text, (instead_of_play_out or Offer("Show me", "show-me"),))


def describe_reason(reason: Reason) -> str:
    match reason:
        case EmptiesColumn(column, at_once):
            return f"{'Empties' if at_once else 'Helps to empty'} {pile_name(column)}"
        case Uncovers(card, follower):
            if follower is None:
                return f"Clears the way to the {card_name(card)}"
            return f"Clears the {card_name(card)} to take the {card_name(follower)}"
        case LeavesCell(follower):
            if follower is None:
                return "Frees a cell"
            return f"Makes a place for the {card_name(follower)}"


def unsure(state: State, text: str, *offers: Offer) -> Message:
    if state.coach.reach + 1 < len(BUDGETS):
        return Message(text, (*offers, Offer("Look further", "look-further")))
    return Message(f"{text} It has looked as far as it can.", offers)


def _lost(state: State, loss: Loss) -> Message:
    if loss.to_probe is not None:
        return Message("This position is lost. Looking for where it went wrong…")
    if loss.first_lost == 0:
        return Message(NEVER_WINNABLE, (Offer("New game", "dialog", "new"),))
    if loss.last_winnable < 0:
        return unsure(state, "This position is lost. Whether the deal can be won is not known.")
    ago = counted(state.game.move_count - state.game.moves_at(loss.last_winnable), "move")
    rewind = Offer("Rewind", "rewind")
    if not loss.is_pinned:
        text = f"This position is lost. It could be won {ago} ago, and perhaps later."
        return unsure(state, text, rewind)
    offers = (rewind, Offer("Review", "review")) if knowledge.can_review(state) else (rewind,)
    return Message(f"This position is lost. It could last be won {ago} ago.", offers)
