"""The words and controls of a retry."""

from typing import TYPE_CHECKING

from app.play.base.markup import Markup, tag
from app.play.coach.retries import Judgement, Retry
from app.play.scene import Arrow, Message, Offer, Scene
from app.play.state import State
from app.play.view import advice
from app.play.view.controls import group, tool
from app.play.view.words import counted, describe_move

if TYPE_CHECKING:
    from app.play.activities.review.retrying import Retrying

_TOOLS = (
    (Offer("Close", "leave"), "close"),
    (Offer("Nudge", "nudge"), "nudge"),
    (Offer("Solution", "solution"), "hint"),
    (Offer("Undo", "undo"), "undo"),
)


def scene(state: State, retrying: "Retrying") -> Scene:
    retry, title = retrying.retry, retrying.title()
    message = _message(state, retrying)
    plain = Scene(
        title, retrying.studied.title, message, advice.flags(state), tools=retrying.tools()
    )
    if retrying.tried.cursor != retry.game.cursor:
        return plain
    played = retry.step.moves[0]
    flags = {**plain.flags, state.position.head(played): "marked"}
    return plain._replace(flags=flags, arrows=(Arrow(played, "played"),))


def tools(retrying: "Retrying") -> Markup:
    is_last = retrying.index + 1 == len(retrying.retries)
    onward = Offer("Skip", "next-retry")
    if retrying.is_over:
        onward = Offer("Done", "leave") if is_last else Offer("Next", "next-retry")
    buttons = [tool(*each) for each in (*_TOOLS, (onward, "forward"))]
    return tag("section", group("toolbar", buttons), aria_label="Try again")


def _message(state: State, retrying: "Retrying") -> Message:
    if state.coach.request:
        return advice.advice(state)
    if retrying.is_over:
        return _ending(state, retrying)
    retry, judgement = retrying.retry, retrying.judgement(state)
    if retrying.failure:
        return Message.headed(_failure(retry, retrying.failure), "Try another move.")
    if judgement.outcome == "unknown":
        text = "The solver does not know whether that keeps the win."
        return advice.unsure(state, text, Offer("Take it back", "undo"))
    has_moved = retrying.tried.cursor > retry.game.cursor
    if has_moved and judgement.outcome == "checking":
        return Message("Checking your move…")
    task = "" if judgement.outcome == "checking" else _task(state, retry)
    if errand := advice.errand(state):
        return Message.headed(errand.text, task, offers=errand.offers)
    if has_moved:
        return Message.headed("The game can still be won.", task)
    move = describe_move(retry.game.position, retry.step.moves[0])
    outcome = f"cost about {retry.wasted} moves" if retry.wasted else "lost the game"
    return Message.headed(f"{move} {outcome}.", task)


def _task(state: State, retry: Retry) -> str:
    if retry.wasted:
        return "Find a move that wins sooner."
    wanted = retry.home_to_beat(state.coach.findings) + 1 - sum(state.position.home)
    noun = "more card" if sum(state.position.home) else "card"
    return f"Get {counted(wanted, noun)} home, and keep the win."


def _failure(retry: Retry, failure: Judgement) -> str:
    if failure.outcome == "same":
        return "That is the move that was played."
    if failure.outcome == "loses":
        return "That loses the game."
    if failure.saved:
        return f"That is worse, by about {counted(-failure.saved, 'move')}."
    return "That is no shorter."


def _ending(state: State, retrying: "Retrying") -> Message:
    passed, results = retrying.passed, retrying.results
    verdict = _praise(state, retrying.retry, passed) if passed else ["Skipped."]
    if len(results) < len(retrying.retries):
        return Message.headed(*verdict, offers=(Offer("Next mistake", "next-retry"),))
    if len(results) > 1:
        verdict.append(f"You solved {results.count('clean')} of {len(results)} at the first try.")
    return Message.headed(*verdict, offers=(Offer("Done", "leave"),))


def _praise(state: State, retry: Retry, passed: Judgement) -> list[str]:
    if retry.wasted:
        better = f"Better, by about {counted(passed.saved, 'move')}."
        is_best = passed.saved >= retry.wasted
        return [better] if is_best else [better, f"The best move found saves {retry.wasted}."]
    is_proved = retry.most_home(state.coach.findings) is not None
    mark = "the losing move allowed" if is_proved else "the game reached"
    return ["Solved.", f"You got more cards home than {mark}, with the win still there."]
