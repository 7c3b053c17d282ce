"""The review's words and controls."""

from app.play import knowledge
from app.play.activities.review.chart import timeline_plot
from app.play.base.markup import Markup, tag
from app.play.coach.timeline import Timeline
from app.play.scene import Message, Offer, Scene
from app.play.state import State
from app.play.view.advice import NEVER_WINNABLE, advice, unsure
from app.play.view.controls import tool
from app.play.view.words import counted, describe_move, subtitle
from engine.game import Game

NOT_OVER = "A game can be reviewed once it is won or lost."

_TOOLS = (
    (Offer("Close", "leave"), "close"),
    (Offer("Share", "share-replay"), "share"),
    (Offer("Hint", "hint"), "hint"),
    (Offer("Mark", "next-mark"), "mark"),
    (Offer("Back", "undo"), "back"),
    (Offer("Next", "redo"), "forward"),
)


def scene(state: State, played: Game, timeline: Timeline, *, is_trying: bool) -> Scene:
    flags = {}
    if not is_trying and any(mark.cursor == played.cursor for mark in timeline.marks):
        flags[played.position.head(played.steps[played.cursor].moves[0])] = "marked"
    is_advising = state.coach.request is not None
    message = advice(state) if is_advising else _commentary(state, played, timeline, is_trying)
    title = f"Review: {state.deal.title}"
    return Scene(title, subtitle(state.deal), message, flags, tools=_tools(played, timeline))


def no_marks(state: State) -> str:
    return "No move stands out." if knowledge.question(state) is None else "No marks so far."


def _tools(played: Game, timeline: Timeline) -> Markup:
    scrubber = tag(
        "input",
        id="scrubber",
        type="range",
        min=0,
        max=len(played.steps),
        value=played.cursor,
        data_input="scrub",
        data_first_focus=True,
        aria_label="Position in the game",
        aria_valuetext=f"After move {played.move_count}",
    )
    return tag(
        "section",
        tag("div", tag("div", timeline_plot(timeline), id="plot"), scrubber, id="timeline"),
        tag("div", (tool(offer, icon) for offer, icon in _TOOLS), class_="toolbar"),
        id="review",
        aria_label="Game review",
    )


def _commentary(state: State, played: Game, timeline: Timeline, is_trying: bool) -> Message:
    cursor, has_retried = played.cursor, state.game is not played
    loss, to_go = timeline.loss, timeline.to_go[cursor]
    slips = tuple(
        Offer("Find the slip", "scrub", str(mark.cursor))
        for mark in timeline.marks
        if mark.is_losing and mark.cursor != cursor
    )
    if loss and cursor >= loss.first_lost:
        lost = "The game was already lost here." if has_retried else "This position is lost."
        return Message(lost if loss.first_lost else NEVER_WINNABLE, slips)
    if has_retried:
        return _verdict_on_retry(state)
    if is_trying:
        return Message("Your move. Any move that keeps the win will do.")
    if mark := next((mark for mark in timeline.marks if mark.cursor == cursor), None):
        move = describe_move(played.position, played.steps[cursor].moves[0])
        outcome = "lost the game" if mark.is_losing else f"cost about {mark.wasted} moves"
        return Message(f"{move} {outcome}.", (Offer("Try again", "try-again"), *slips))
    if to_go == 0:
        return Message(f"Won in {played.move_count} moves.")
    if to_go is None:
        if knowledge.question(state):
            return Message("Studying the game…")
        return unsure(state, "The solver does not know whether this could be won.")
    return Message(f"Best known: {counted(to_go, 'move')} to go.", slips)


def _verdict_on_retry(state: State) -> Message:
    finding, again = knowledge.current_finding(state), Offer("Try another", "try-again")
    if finding is None:
        return Message("Checking your move…")
    if finding.verdict == "unknown":
        return unsure(state, "The solver does not know whether that keeps the win.", again)
    if finding.verdict == "impossible":
        return Message("That loses.", (again,))
    if not finding.line:
        return Message(f"Won in {state.game.move_count} moves, as practice.", (again,))
    return Message(f"That keeps the win: {counted(len(finding.line), 'move')} to go.", (again,))
