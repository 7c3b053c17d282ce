"""The dialog that a review opens on: the result, the mistakes, any habit, and the plans."""

import json

from app.play.base.markup import Content, Markup, join, tag
from app.play.base.text import Words, _
from app.play.coach.advice import lost_from_the_start
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.words import plans
from app.play.coach.words import review as words
from app.play.coach.words.habits import habit_sentences
from app.play.features.habits.reviews import kind_of
from app.play.features.habits.view import remedies
from app.play.features.review.chart import style_of
from app.play.features.review.review_state import ReviewState
from app.play.record.saved_mistakes import note_name
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import button, figures, group


def key_of(mistake: Mistake) -> str:
    """Names a mistake in a button's value, while the list around it may change."""
    return json.dumps([mistake.place, mistake.game.cursor, mistake.step.text, mistake.was_undone])


def summary(state: State, review: ReviewState) -> DialogContent:
    timeline, habit = review.timeline, review.timeline.habit
    mistakes = sorted(
        timeline.mistakes, key=lambda m: (not m.is_losing, m.was_undone, m.wasted > 0)
    )
    obstacle = mistakes[0].obstacle if mistakes else None
    status = tag(
        "p",
        _status(state, review),
        role="status",
        class_="note",
        id="review-status",
        data_sketched=timeline.is_first_pass_done,
        data_finished=timeline.question is None,
    )
    body = join(
        _figures(review),
        group("rows", (_row(review, mistake) for mistake in mistakes), _best_row(review)),
        status,
        [tag("h3", _("A habit to change")), tag("p", habit_sentences(habit))] if habit else None,
        _buttons(review),
        remedies(state, kind_of(obstacle)) if obstacle else None,
        _story(review),
    )
    return DialogContent(_("Review"), body)


def play_deal(review: ReviewState) -> Action:
    return Action(_("Play this deal"), "open", review.reviewed.query)


def _figures(review: ReviewState) -> Markup:
    game, par = review.ended, review.reviewed.par
    named: dict[Words, Words | int] = {_("Moves"): game.move_count}
    if game.status != "won":
        named[_("Cards home")] = sum(game.position.home)
    elif par is not None:
        named[_("Par")] = par
        named[_("Over par") if game.move_count >= par else _("Under par")] = abs(
            game.move_count - par
        )
    return figures(named)


def _status(state: State, review: ReviewState) -> Words:
    timeline, loss = review.timeline, review.timeline.loss
    if timeline.question and state.device.is_solver_missing:
        return _("The solver could not be loaded. Check the connection.")
    if not timeline.is_first_pass_done:
        return _("Studying the game…")
    if loss and loss.first_lost == 0:
        return lost_from_the_start(state)
    if loss and not loss.is_exact:
        return _(
            "It was lost by move {number}, or sooner.",
            number=review.ended.moves_at(loss.first_lost),
        )
    if timeline.question:
        return _("Taking a closer look…")
    losing = (mistake.game.position for mistake in timeline.mistakes if mistake.is_losing)
    if review.is_own and any(state.note(note_name(position)) for position in losing):
        return _("Kept in “Your mistakes”, to practise later.")
    if review.ended.status != "won" and len(timeline.wasted) > review.ended.cursor:
        return _("You could still have won.")
    return "" if timeline.mistakes else words.no_mistakes(timeline)


def _row(review: ReviewState, mistake: Mistake) -> Markup:
    """A detour is measured by the wins found so far, so a closer look may clear it."""
    is_unsure = review.timeline.question is not None and mistake.wasted > 0
    action = Action(words.mistake_headline(mistake), "show-mistake", key_of(mistake))
    return _marked_row(
        action, _("Checking…") if is_unsure else words.explanation(mistake), style_of(mistake)
    )


def _best_row(review: ReviewState) -> Markup | None:
    best = review.timeline.best_choice
    if best is None:
        return None
    action = Action(words.best_choice_headline(review.ended, best), "show-plan", str(best.first))
    return _marked_row(action, plans.cost_of(best), "best")


def _marked_row(action: Action, note: Words, style: str) -> Markup:
    text = tag("span", action.label, " ", tag("small", note))
    return button(action, [tag("i", class_=f"dot {style}"), text], class_="choice")


def _story(review: ReviewState) -> Content:
    """The game as its plans, each with the room that it left."""
    rows = []
    for choice in review.timeline.choices:
        action = Action(plans.goal_label(choice.goal), "show-plan", str(choice.first))
        note = _("From move {number}", number=review.ended.moves_at(choice.first) + 1)
        left = tag("b", _("Room {number}", number=choice.room))
        content: Content = [tag("span", action.label, " ", tag("small", note)), " ", left]
        rows.append(button(action, content, class_="choice"))
    return [tag("h3", _("Plan by plan")), group("rows plans", rows)] if rows else None


def _buttons(review: ReviewState) -> Content:
    count = len(review.timeline.mistakes)
    retry = _("Try them again") if count > 1 else _("Try it again")
    actions = [] if review.is_own else [play_deal(review)]
    actions += [Action(retry, "try-again", "all")] if count else []
    actions.append(Action(_("Step through"), "step-through"))
    actions.append(Action(_("Share replay"), "share-replay"))
    main, *others = actions
    primary = button(main, tag("span", main.label), class_="choice primary", data_first_focus=True)
    return [primary, group("actions", map(button, others))]
