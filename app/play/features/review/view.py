"""The board's table: its message, lit cards, arrows and controls."""

from app.play.base.markup import Markup, tag
from app.play.base.text import _
from app.play.coach import advice
from app.play.coach.facts.lines import first_move
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.plans import Plan, goal_card
from app.play.coach.words import plans
from app.play.coach.words import review as words
from app.play.events import Announced
from app.play.features.review import summary, verdicts
from app.play.features.review.chart import room_plot
from app.play.features.review.panel import panel
from app.play.features.review.review_state import ReviewState
from app.play.scene import Action, Arrow, Message, Scene
from app.play.state import State
from app.play.view.controls import button, group, tool
from app.play.view.descriptions import describe_move
from engine.game import Game
from engine.rules import safe_moves

SHARE_DIALOG = "share-analysis"

_CLOSE = Action(_("Close"), "leave")
_SUMMARY = Action.dialog(_("Summary"), "summary")
_NEXT_MISTAKE = Action(_("Next mistake"), "next-mistake")


def scene(state: State, review: ReviewState) -> Scene:
    title, tools = _("Review") if review.is_review else _("Analysis"), _tools(state, review)
    board = Scene(title, review.reviewed.title, tools=tools, verdicts=verdicts.of_places(state))
    if state.coach.request:
        return board._replace(message=advice.advice(state), flags=advice.flags(state))
    if mistake := review.mistake:
        flags, arrows = advice.mistake_flags(mistake), _arrows(mistake)
        message = _explanation(review, mistake)
        board = board._replace(message=message, flags=flags, arrows=arrows)
    elif review.is_review and review.is_in_game:
        board = board._replace(message=_commentary(state, review))
    if board.verdicts and not review.chosen:  # An arrow would cover a place's mark.
        board = board._replace(arrows=())
    if review.pane and not review.chosen:  # A small screen has room for the pane or the message.
        board = board._replace(message=None)
    if review.pointed and review.pointed.start == state.position:
        return _with_plan(board, review.pointed)
    return board._replace(verdicts={}) if review.chosen else board


def place_announcement(tree: Game) -> Announced:
    """What a screen reader is told after a jump in the tree."""
    if not tree.cursor:
        return Announced(_("After move {number}", number=0))
    before = tree.undo()
    move = describe_move(before.position, tree.steps[before.cursor].moves[0])
    return Announced(_("Move {number}: {reason}", number=before.move_count + 1, reason=move))


def _with_plan(board: Scene, plan: Plan) -> Scene:
    """Light the goal and the cards that the plan moves, with an arrow for its first move."""
    flags = {move.card: "sought" for move in plan.line}
    if (goal := goal_card(plan.goal, plan.start)) is not None:
        flags[goal] = "goal"
    return board._replace(flags=flags, arrows=(Arrow(first_move(plan.start, plan.line)),))


def _tools(state: State, review: ReviewState) -> Markup:
    """Someone who came straight to a mistake meets the tree only if they go on."""
    if review.chosen:
        body = [group("pane", map(_mistake_row, review.timeline.mistakes))]
        forward = [
            tool(_NEXT_MISTAKE, "mistake") if len(review.timeline.mistakes) > 1 else None,
            tool(Action(_("Step through"), "step-through"), "forward"),
        ]
    else:
        body = [group("panes", panel(state, review))]
        back = tool(Action(_("Back"), "step-back"), "back")
        onward = tool(
            Action(_("Next"), "redo"), "forward", data_first_focus=True, data_default_focus=True
        )
        share = tool(Action.dialog(_("Share"), SHARE_DIALOG), "share")
        forward = [share, group("pair", back, onward)]
    recap = tool(_SUMMARY, "review") if review.is_review else None
    return tag(
        "section",
        _timeline(review) if review.is_review else None,
        body,
        group("toolbar", tool(_CLOSE, "close"), recap, forward),
        id="review",
        data_pane=None if review.chosen else review.pane or None,
        data_at_mistake=review.chosen is not None,
        aria_label=_("Game review") if review.is_review else _("Analysis"),
    )


def _mistake_row(mistake: Mistake) -> Markup:
    action = Action(words.mistake_headline(mistake), "show-mistake", summary.key_of(mistake))
    return button(action, tag("span", action.label))


def _timeline(review: ReviewState) -> Markup:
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
    plot = tag("div", room_plot(ended, review.timeline), id="plot")
    return tag("div", plot, slider, id="timeline")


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
    if review.chosen and mistake.is_losing:
        actions.append(advice.WHY)
    return Message.headed(
        words.mistake_headline(mistake),
        words.explanation(mistake),
        actions=tuple(actions),
    )


def _commentary(state: State, review: ReviewState) -> Message:
    """On the game as it was played. The panel speaks of any other line."""
    timeline, game, loss = review.timeline, review.tree, review.timeline.loss
    # Someone who was sent a replay may want the deal. The player's own review leads to its
    # mistakes.
    first: tuple[Action, ...] = (_NEXT_MISTAKE,) if timeline.mistakes else ()
    first = first if review.is_own else (summary.play_deal(review),)
    if loss and loss.first_lost == 0:
        return Message(advice.lost_from_the_start(state), (advice.WHY,))
    if loss and game.cursor >= loss.first_lost:
        return Message(advice.LOST, (advice.WHY, *first))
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
    return Message.headed(headline, plans.room_change(choice.start, choice.end), actions=first)
