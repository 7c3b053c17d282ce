"""The review's table: its message, lit cards, arrows and controls."""

from app.play import analysis
from app.play.base.markup import Markup, tag
from app.play.base.text import _, ngettext, sentences
from app.play.coach.lines import first_move
from app.play.coach.timeline import Mistake
from app.play.features.review import all_moves, summary, words
from app.play.features.review.chart import timeline_plot
from app.play.features.review.review_state import ReviewState
from app.play.scene import Action, Arrow, Message, Scene
from app.play.state import State
from app.play.view import advice
from app.play.view.coach.obstacles import obstacle_flags, obstacle_sentence
from app.play.view.controls import group, tool
from app.play.view.descriptions import subtitle
from engine.cards import Card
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
        flags, arrows = _lights(mistake)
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
    plot = tag("div", timeline_plot(review.timeline, ended.cursor), id="plot")
    return tag(
        "section",
        tag("div", plot, slider, id="timeline"),
        group("toolbar", tool(_CLOSE, "close"), tool(_SUMMARY, "review"), forward),
        id="review",
        aria_label=_("Game review"),
    )


def _lights(mistake: Mistake) -> tuple[dict[Card, str], tuple[Arrow, ...]]:
    position, played = mistake.game.position, mistake.step.moves[0]
    arrows = [Arrow(played, "played")]
    if not safe_moves(position):
        arrows.append(Arrow(first_move(position, mistake.better.line)))
    if mistake.obstacle:
        return obstacle_flags(mistake.obstacle), tuple(arrows)
    flags = dict.fromkeys(mistake.better.goal.cards(position), "goal")
    return flags | {position.head(played): "marked"}, tuple(arrows)


def _explanation(review: ReviewState, mistake: Mistake) -> Message:
    """What the move took away comes first. The proof that it lost is one tap deeper."""
    actions = [Action(_("Show me"), "show-me"), Action(_("Try again"), "try-again")]
    if _is_at_chosen_mistake(review):
        actions.append(advice.WHY if mistake.is_losing else _ALL_MOVES)
    reason = obstacle_sentence(mistake.obstacle) if mistake.obstacle else ""
    return Message.headed(
        words.mistake_headline(mistake),
        reason,
        words.better_sentence(mistake),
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
        lost = _("The game was already lost here.") if review.explored else advice.LOST
        return Message(lost, (advice.WHY, *first))
    if review.explored:
        return _verdict_on_own_move(state)
    if not review.is_on_main_line:
        is_lost = analysis.current_loss(state) is not None
        text = sentences(_("This line was taken back."), advice.LOST if is_lost else "")
        return Message(text, (advice.WHY,) if is_lost else ())
    if game.cursor == 0 or game.status == "won":
        return Message(words.result_sentence(review.ended, review.reviewed.par, timeline), first)
    if game.cursor < len(timeline.wasted) and timeline.is_first_pass_done:
        wasted = timeline.wasted[game.cursor]
        so_far = ngettext(
            "About {count} move wasted so far.", "About {count} moves wasted so far.", wasted
        )
        return Message(so_far if wasted else _("No moves wasted so far."), (*first, _ALL_MOVES))
    if timeline.question:
        return Message(_("Studying the game…"), first)
    return advice.unsure(state, _("The solver does not know whether this could be won."), *first)


def _verdict_on_own_move(state: State) -> Message:
    finding = analysis.current_finding(state)
    if finding is None:
        return Message(_("Checking your move…"))
    if finding.verdict == "unknown":
        return advice.unsure(
            state, _("The solver does not know whether that keeps the win."), _TAKE_BACK
        )
    if finding.verdict == "impossible":
        return Message(advice.LOST, (_TAKE_BACK, advice.WHY))
    if not finding.line:
        count = state.game.move_count
        return Message(
            ngettext(
                "Won in {count} move, as practice.", "Won in {count} moves, as practice.", count
            )
        )
    return Message(_("The game can still be won."), (_TAKE_BACK, Action(_("Hint"), "hint")))
