"""The dialog that a review opens on: the result, the mistakes and any habit."""

import json

from app.play.base.markup import Content, Markup, join, tag
from app.play.base.text import Words, _
from app.play.coach.timeline import Mistake
from app.play.features.habits.reviews import kind_of
from app.play.features.habits.view import remedies
from app.play.features.review import words
from app.play.features.review.review_state import ReviewState
from app.play.record.saved_mistakes import note_name
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.advice import lost_from_the_start
from app.play.view.coach.habits import habit_sentences
from app.play.view.coach.obstacles import obstacle_sentence
from app.play.view.controls import button, figures, group


def key_of(mistake: Mistake) -> str:
    """Names a mistake in a button's value, while the list around it may change."""
    return json.dumps([mistake.place, mistake.game.cursor, mistake.step.text, mistake.was_undone])


def summary(state: State, review: ReviewState) -> DialogContent:
    timeline, habit = review.timeline, review.timeline.habit
    mistakes = sorted(timeline.mistakes, key=lambda m: (not m.is_losing, m.was_undone, m.place))
    obstacle = mistakes[0].obstacle if mistakes else None
    status = tag(
        "p",
        _status(state, review),
        role="status",
        class_="note",
        id="review-status",
        data_sketched=timeline.is_first_pass_done,
    )
    body = join(
        _figures(review),
        group("rows", map(_row, mistakes)),
        status,
        [tag("h3", _("A habit to change")), tag("p", habit_sentences(habit))] if habit else None,
        _buttons(review),
        remedies(state, kind_of(obstacle)) if obstacle else None,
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
            "The game was lost by move {number}. The solver could not tell which move did it.",
            number=review.ended.moves_at(loss.first_lost),
        )
    if timeline.question:
        return _("Taking a closer look. This list may still change.")
    losing = (mistake.game.position for mistake in timeline.mistakes if mistake.is_losing)
    if review.is_own and any(state.note(note_name(position)) for position in losing):
        return _("The losing move is kept under “Your mistakes”, to practise on another day.")
    if review.ended.status != "won" and len(timeline.wasted) > review.ended.cursor:
        return _("The game could still be won when it stopped.")
    if not timeline.mistakes:
        return words.no_mistakes(timeline)
    return words.unexplained_moves(review.ended, review.reviewed.par, timeline)


def _row(mistake: Mistake) -> Markup:
    note = (
        obstacle_sentence(mistake.obstacle) if mistake.obstacle else words.better_sentence(mistake)
    )
    action = Action(words.mistake_headline(mistake), "show-mistake", key_of(mistake))
    style = "losing" if mistake.is_losing else "detour"
    text = tag("span", action.label, " ", tag("small", note))
    return button(action, [tag("i", class_=f"dot {style}"), text], class_="choice")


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
