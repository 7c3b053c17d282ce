"""The words and controls of a retry."""

from app.play.base.markup import Markup
from app.play.base.text import Words, _, ngettext, sentences
from app.play.coach import advice, knowledge
from app.play.coach.facts.retries import Judgement, Retry
from app.play.coach.words.obstacles import obstacle_flags, obstacle_sentence
from app.play.features.retry.retry_state import RetryState
from app.play.scene import Action, Arrow, Message, Scene
from app.play.state import State
from app.play.view.controls import tool, toolbar
from app.play.view.descriptions import describe_move
from engine.goals import room

_DONE = Action(_("Done"), "leave")


def scene(state: State, retries: RetryState) -> Scene:
    retry, count = retries.retry, len(retries.retries)
    numbered = _("Try again: {number} of {total}", number=retries.index + 1, total=count)
    title = numbered if count > 1 else _("Try again")
    flags = advice.flags(state)
    arrows: tuple[Arrow, ...] = ()
    if retries.obstacle:
        flags = obstacle_flags(retries.obstacle)
    elif retries.tried.cursor == retry.first and not (retry.lead_in or retry.room_wanted):
        played = retry.step.moves[0]
        flags, arrows = {**flags, state.position.head(played): "marked"}, (Arrow(played, "played"),)
    message = _message(state, retries)
    return Scene(title, retries.studied.title, message, flags, tools=_tools(retries), arrows=arrows)


def _tools(retries: RetryState) -> Markup:
    forward = Action(_("Skip"), "next-retry")
    if retries.is_over:
        forward = _DONE if retries.is_last else Action(_("Next"), "next-retry")
    return toolbar(
        tool(Action(_("Close"), "leave"), "close"),
        tool(Action(_("Hint"), "hint-button"), "hint"),
        tool(Action(_("Solution"), "solution"), "help"),
        tool(Action(_("Undo"), "undo"), "undo"),
        tool(forward, "forward"),
        label=_("Try again"),
    )


def _message(state: State, retries: RetryState) -> Message:
    if state.coach.request:
        return advice.advice(state)
    if retries.is_over:
        return _ending(state, retries)
    retry, judgement = retries.retry, retries.judgement(state)
    if retries.failure:
        reason = obstacle_sentence(retries.obstacle) if retries.obstacle else ""
        return Message.headed(_failure(retry, retries.failure), reason, _task(state, retry))
    if judgement.outcome == "unknown":
        text = _("That may lose: the solver cannot tell.")
        return advice.unsure(state, text, Action(_("Take it back"), "undo"))
    has_moved = retries.tried.cursor > retry.first
    if has_moved and judgement.outcome == "checking":
        return Message(_("Checking…"))
    task = "" if judgement.outcome == "checking" else _task(state, retry)
    if goal := advice.plan_message(state):
        return goal._replace(body=sentences(goal.body, task))
    if has_moved:
        return Message.headed(_("You can still win."), task)
    if retry.room_wanted:
        return Message.headed(_("The plan played here threw away room."), task)
    if retry.lead_in:
        return Message.headed(_("The plan played here lost the game."), task)
    move = describe_move(retry.game.position, retry.step.moves[0])
    if retry.wasted:
        cost = ngettext(
            "{move} cost about {count} move.",
            "{move} cost about {count} moves.",
            retry.wasted,
            move=move,
        )
        return Message.headed(cost, task)
    return Message.headed(_("{move} lost the game.", move=move), task)


def _task(state: State, retry: Retry) -> Words:
    if retry.wasted:
        return _("Find a move that wins sooner.")
    if retry.room_wanted:
        return _(
            "Get a card home or empty a column, with room of {number} left. You have {have}.",
            number=retry.room_wanted,
            have=room(state.position),
        )
    home = sum(state.position.home)
    wanted = max(1, retry.home_to_beat(state.coach.findings) + 1 - home)
    if home:
        return ngettext(
            "Get {count} more card home, and keep the win.",
            "Get {count} more cards home, and keep the win.",
            wanted,
        )
    return ngettext(
        "Get {count} card home, and keep the win.",
        "Get {count} cards home, and keep the win.",
        wanted,
    )


def _failure(retry: Retry, failure: Judgement) -> Words:
    if failure.outcome == "same":
        return _("That is the same plan.") if retry.lead_in else _("That is the same move.")
    if failure.outcome == "loses":
        return _("That loses.")
    if failure.saved:
        return ngettext(
            "That is worse, by about {count} move.",
            "That is worse, by about {count} moves.",
            -failure.saved,
        )
    return _("That is no shorter.")


def _ending(state: State, retries: RetryState) -> Message:
    forward = _DONE if retries.is_last else Action(_("Next mistake"), "next-retry")
    if retries.passed is None:
        verdict: list[Words] = [_("Skipped.")]
    elif state.position == retries.passed_in:
        verdict = _praise(retries.retry, retries.passed)
    else:
        return Message(_verdict_on_later_move(state), (forward,))
    if retries.is_last and len(retries.results) > 1:
        solved = retries.results.count("first-try")
        verdict.append(
            _(
                "You solved {part} of {total} at the first try.",
                part=solved,
                total=len(retries.results),
            )
        )
    return Message.headed(*verdict, actions=(forward,))


def _verdict_on_later_move(state: State) -> Words:
    finding = knowledge.current_finding(state)
    if finding is None:
        return _("Checking…")
    if finding.verdict == "unknown":
        return _("That may lose: the solver cannot tell.")
    if finding.verdict == "impossible":
        return advice.LOST
    return _("You can still win.") if finding.line else _("Every card is home.")


def _praise(retry: Retry, passed: Judgement) -> list[Words]:
    if retry.wasted:
        better = ngettext(
            "Better, by about {count} move.", "Better, by about {count} moves.", passed.saved
        )
        best = ngettext(
            "The best move found saves {count}.", "The best move found saves {count}.", retry.wasted
        )
        return [better] if passed.saved >= retry.wasted else [better, best]
    if retry.room_wanted:
        return [_("Solved."), _("That leaves more room.")]
    return [_("Solved."), _("You got further, and can still win.")]
