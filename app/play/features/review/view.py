"""The review's table: its message, lit cards, arrows and controls."""

from app.play.base.markup import Markup, tag
from app.play.base.text import _, ngettext, sentences
from app.play.coach import advice, knowledge
from app.play.coach.facts.lines import first_move
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.words import plans
from app.play.coach.words import review as words
from app.play.features.review import all_moves, summary
from app.play.features.review.chart import room_plot
from app.play.features.review.review_state import ReviewState
from app.play.scene import Action, Arrow, Message, Scene
from app.play.state import State
from app.play.view.controls import group, tool
from app.play.view.descriptions import subtitle
from engine.rules import safe_moves

_CLOSE = Action(_("Close"), "leave")
_SUMMARY = Action.dialog(_("Summary"), "summary")
_ALL_MOVES = Action.dialog(_("All moves"), all_moves.DIALOG)
_NEXT_MISTAKE = Action(_("Next mistake"), "next-mistake")
_TAKE_BACK = Action(_("Take it back"), "undo")


def scene(state: State, review: ReviewState) -> Scene:
    deal = review.reviewed
    plain_scene = Scene(_("Review: {deal}", deal=deal.title), subtitle(deal), tools=_tools(review))
    if state.coach.request:
        return plain_scene._replace(message=advice.advice(state), flags=advice.flags(state))
    if mistake := review.mistake:
        flags, arrows = advice.mistake_flags(mistake), _arrows(mistake)
        return plain_scene._replace(
            message=_explanation(review, mistake), flags=flags, arrows=arrows
        )
    return plain_scene._replace(message=_commentary(state, review))


def _is_at_chosen_mistake(review: ReviewState) -> bool:
    """Whether the player came straight to this mistake, and so is not stepping through the game."""
    return review.chosen is not None and review.mistake is review.chosen


def _tools(review: ReviewState) -> Markup:
    ended = review.ended
    slider = tag(
        "input",
        id="scrubber",
        type="range",
        min=0,
        max=ended.cursor,
        value=review.place,
        data_input="scrub",
        data_first_focus=True,
        aria_label=_("Position in the game"),
        aria_valuetext=_("After move {number}", number=ended.moves_at(review.place)),
    )
    if not _is_at_chosen_mistake(review):
        forward = group(
            "pair",
            tool(Action(_("Back"), "undo"), "back"),
            tool(Action(_("Next"), "redo"), "forward"),
        )
    elif len(review.timeline.mistakes) > 1:
        forward = tool(_NEXT_MISTAKE, "mistake")
    else:
        forward = tool(Action(_("Step through"), "step-through"), "forward")
    plot = tag("div", room_plot(ended, review.timeline), id="plot")
    return tag(
        "section",
        tag("div", plot, slider, id="timeline"),
        group("toolbar", tool(_CLOSE, "close"), tool(_SUMMARY, "review"), forward),
        id="review",
        aria_label=_("Game review"),
    )


def _arrows(mistake: Mistake) -> tuple[Arrow, ...]:
    """The move played and a better one. Two plans may begin alike, so they have none."""
    if mistake.choice:
        return ()
    position, played = mistake.game.position, Arrow(mistake.step.moves[0], "played")
    return (
        (played,) if safe_moves(position) else (played, Arrow(first_move(position, mistake.best)))
    )


def _explanation(review: ReviewState, mistake: Mistake) -> Message:
    """One plan against another comes first. The obstacle and the proof are one tap deeper."""
    actions = [Action(_("Show me"), "show-me"), Action(_("Try again"), "try-again")]
    if _is_at_chosen_mistake(review):
        actions.append(advice.WHY if mistake.is_losing else _ALL_MOVES)
    return Message.headed(
        words.mistake_headline(mistake),
        words.explanation(mistake),
        actions=tuple(actions),
    )


def _commentary(state: State, review: ReviewState) -> Message:
    timeline, game = review.timeline, review.shown
    loss = timeline.loss if review.is_on_main_line else None
    # Someone who was sent a replay may want the deal. The player's own review leads to its
    # mistakes.
    first = (_NEXT_MISTAKE,) if timeline.mistakes else ()
    first = first if review.is_own else (summary.play_deal(review),)
    if loss and loss.first_lost == 0:
        return Message(advice.lost_from_the_start(state), (advice.WHY,))
    if loss and game.cursor >= loss.first_lost:
        lost = _("It was already lost.") if review.explored else advice.LOST
        return Message(lost, (advice.WHY, *first))
    if review.explored:
        return _verdict_on_own_move(state)
    if not review.is_on_main_line:
        is_lost = knowledge.current_loss(state) is not None
        text = sentences(_("This line was taken back."), advice.LOST if is_lost else "")
        return Message(text, (advice.WHY,) if is_lost else ())
    if game.cursor == 0 or game.status == "won":
        return Message(words.result_sentence(review.ended, review.reviewed.par, timeline), first)
    number, choice = next(
        ((n, each) for n, each in enumerate(timeline.choices, 1) if game.cursor < each.last),
        (len(timeline.choices), timeline.choices[-1]),
    )
    headline = _(
        "Plan {number} of {total}: {goal}.",
        number=number,
        total=len(timeline.choices),
        goal=plans.goal_label(choice.goal),
    )
    change, actions = plans.room_change(choice.start, choice.end), (*first, _ALL_MOVES)
    if game.cursor < len(timeline.wasted) or timeline.question:
        return Message.headed(headline, change, actions=actions)
    return advice.unsure(state, _("It is not known whether this can be won."), *first)


def _verdict_on_own_move(state: State) -> Message:
    finding = knowledge.current_finding(state)
    if finding is None:
        return Message(_("Checking…"))
    if finding.verdict == "unknown":
        return advice.unsure(state, _("That may lose: the solver cannot tell."), _TAKE_BACK)
    if finding.verdict == "impossible":
        return Message(advice.LOST, (_TAKE_BACK, advice.WHY))
    if not finding.line:
        count = state.game.move_count
        return Message(
            ngettext(
                "Won in {count} move, as practice.", "Won in {count} moves, as practice.", count
            )
        )
    return Message(_("You can still win."), (_TAKE_BACK, Action(_("Hint"), "hint")))
