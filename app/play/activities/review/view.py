"""The review's table: its message, lit cards, arrows and controls."""

from typing import TYPE_CHECKING

from app.play import knowledge
from app.play.activities.review import legal_moves, summary, words
from app.play.activities.review.chart import timeline_plot
from app.play.base.markup import Markup, tag
from app.play.coach.lines import first_move
from app.play.coach.timeline import Mistake
from app.play.scene import Arrow, Message, Offer, Scene
from app.play.state import State
from app.play.view import advice
from app.play.view.controls import group, tool
from app.play.view.words import counted, subtitle
from engine.cards import Card
from engine.rules import safe_moves

if TYPE_CHECKING:
    from app.play.activities.review.activity import Review

_SUMMARY = Offer("Summary", "dialog", "summary")
_EVERY_MOVE = Offer("All moves", "dialog", legal_moves.DIALOG)
_TOOLS = (
    (Offer("Close", "leave"), "close"),
    (_SUMMARY, "review"),
    (Offer("Hint", "hint"), "hint"),
    (Offer("Mistake", "next-mistake"), "mistake"),
)
_STEPS = ((Offer("Back", "undo"), "back"), (Offer("Next", "redo"), "forward"))


def scene(state: State, review: "Review") -> Scene:
    deal = review.reviewed
    plain = Scene(f"Review: {deal.title}", subtitle(deal), tools=_tools(review))
    if state.coach.request:
        return plain._replace(message=advice.advice(state), flags=advice.flags(state))
    if mistake := review.mistake:
        flags, arrows = _both_moves(mistake)
        return plain._replace(message=_comparison(mistake), flags=flags, arrows=arrows)
    return plain._replace(message=_commentary(state, review))


def _tools(review: "Review") -> Markup:
    ended = review.ended
    place = f"After move {ended.moves_at(review.place)}"
    scrubber = tag(
        "input",
        id="scrubber",
        type="range",
        min=0,
        max=ended.cursor,
        value=review.place,
        data_input="scrub",
        data_first_focus=True,
        aria_label="Position in the game",
        aria_valuetext=place,
    )
    plot = tag("div", timeline_plot(review.timeline, ended.cursor), id="plot")
    steps = group("pair", (tool(*step) for step in _STEPS))
    return tag(
        "section",
        tag("div", plot, scrubber, id="timeline"),
        group("toolbar", (tool(*each) for each in _TOOLS), steps),
        id="review",
        aria_label="Game review",
    )


def _both_moves(mistake: Mistake) -> tuple[dict[Card, str], tuple[Arrow, ...]]:
    position, played = mistake.game.position, mistake.step.moves[0]
    flags = dict.fromkeys(mistake.better.aim.cards(position), "goal")
    arrows = [Arrow(played, "played")]
    if not safe_moves(position):
        arrows.append(Arrow(first_move(position, mistake.better.line)))
        flags[mistake.better.line[0].card] = "better"
    return flags | {position.head(played): "marked"}, tuple(arrows)


def _comparison(mistake: Mistake) -> Message:
    more = advice.WHY if mistake.is_losing else Offer("Watch plan", "watch-better")
    return Message.headed(
        f"{words.mistake_title(mistake)}.",
        f"Played: {words.played_move(mistake)}.\n{words.better_sentence(mistake)}",
        offers=(Offer("Try again", "try-again"), more, _EVERY_MOVE),
    )


def _commentary(state: State, review: "Review") -> Message:
    timeline, game = review.timeline, review.shown
    loss = timeline.loss if review.is_on_main_line else None
    own = () if review.is_own else (summary.play_deal(review),)
    if loss and loss.first_lost == 0:
        return Message(advice.lost_from_the_start(state), (advice.WHY,))
    if loss and game.cursor >= loss.first_lost:
        lost = "The game was already lost here." if review.explored else advice.LOST
        return Message(lost, (advice.WHY, *own))
    if review.explored:
        return _verdict_on_own_move(state)
    if not review.is_on_main_line:
        is_lost = knowledge.current_loss(state) is not None
        text = f"This line was taken back. {advice.LOST if is_lost else ''}"
        return Message(text.strip(), (advice.WHY,) if is_lost else ())
    if game.cursor == 0 or game.status == "won":
        result = words.result_sentence(review.ended, review.reviewed.par, timeline)
        return Message(result, (*own, _SUMMARY) if own else ())
    if game.cursor < len(timeline.wasted) and timeline.is_sketched:
        wasted = timeline.wasted[game.cursor]
        amount = f"About {counted(wasted, 'move')}" if wasted else "No moves"
        return Message(f"{amount} wasted so far.", (*own, _EVERY_MOVE))
    if timeline.question:
        return Message("Studying the game…", own)
    return advice.unsure(state, "The solver does not know whether this could be won.", *own)


def _verdict_on_own_move(state: State) -> Message:
    finding, back = knowledge.current_finding(state), Offer("Take it back", "undo")
    if finding is None:
        return Message("Checking your move…")
    if finding.verdict == "unknown":
        return advice.unsure(state, "The solver does not know whether that keeps the win.", back)
    if finding.verdict == "impossible":
        return Message(advice.LOST, (back, advice.WHY))
    if not finding.line:
        return Message(f"Won in {state.game.move_count} moves, as practice.")
    return Message("The game can still be won.", (back,))
