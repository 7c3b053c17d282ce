"""The dialog that a review opens on."""

from typing import TYPE_CHECKING

from app.play.activities.review import words
from app.play.base.markup import Content, Markup, join, tag
from app.play.coach.findings import cause_for
from app.play.coach.timeline import Mistake
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.advice import lost_from_the_start
from app.play.view.coach.causes import block_sentence
from app.play.view.controls import button, figures, group
from app.play.view.words import counted

if TYPE_CHECKING:
    from app.play.activities.review.activity import Review

_BROWSE = Offer("Step through", "dialog")


def key_of(mistake: Mistake) -> str:
    """It names a mistake while the list around it changes."""
    return f"{mistake.place}:{mistake.game.cursor}:{mistake.step.text}:{mistake.was_undone}"


def sheet(state: State, review: "Review") -> Sheet:
    timeline, habit = review.timeline, review.timeline.habit
    mistakes = sorted(timeline.mistakes, key=lambda m: (not m.is_losing, m.was_undone, m.place))
    status = _status(state, review)
    body = join(
        _figures(review),
        tag(
            "p",
            status,
            role="status",
            class_="note",
            id="review-status",
            data_sketched=timeline.is_sketched,
        ),
        group("rows", (_row(state, mistake) for mistake in mistakes)),
        [tag("h3", "A habit to change"), tag("p", words.habit_sentences(habit))] if habit else None,
        _buttons(review),
    )
    return Sheet("Review", body)


def _figures(review: "Review") -> Markup:
    game, par = review.ended, review.reviewed.par
    named: dict[str, str | int] = {"Moves": game.move_count}
    if par is not None:
        named["Par"] = par
    if game.status != "won":
        named["Cards home"] = sum(game.position.home)
    elif par is not None:
        named["Over par" if game.move_count >= par else "Under par"] = abs(game.move_count - par)
    return figures(named)


def _status(state: State, review: "Review") -> str:
    timeline, loss = review.timeline, review.timeline.loss
    if not timeline.is_sketched:
        return "Studying the game…"
    if loss and loss.first_lost == 0:
        return lost_from_the_start(state)
    if loss and not loss.is_pinned:
        moves = review.ended.moves_at(loss.first_lost)
        return f"The game was lost by move {moves}. The solver could not tell which move did it."
    if timeline.question:
        return "Taking a closer look. The costs may still change."
    if not timeline.mistakes:
        return words.no_mistakes(timeline)
    return f"{counted(len(timeline.mistakes), 'mistake')} found. Open one to see a better move."


def _row(state: State, mistake: Mistake) -> Markup:
    note = f"{words.played_move(mistake)}."
    if mistake.is_losing and (cause := cause_for(state.coach.findings, mistake.step.after)):
        note += f" {block_sentence(cause.blocks[0])}"
    offer = Offer(words.mistake_title(mistake), "show-mistake", key_of(mistake))
    style = "losing" if mistake.is_losing else "detour"
    text = tag("span", offer.label, tag("small", note))
    return button(offer, [tag("i", class_=f"dot {style}"), text], class_="choice")


def _buttons(review: "Review") -> Content:
    count = len(review.timeline.mistakes)
    which = {1: "it", 2: "both"}.get(count, f"all {count}")
    retry = Offer(f"Try {which} again", "try-again", "all")
    offers = [retry] if count else []
    if not review.is_own:
        offers.insert(0, play_deal(review))
    offers += [_BROWSE, Offer("Share replay", "share-replay")]
    main, *others = offers
    primary = button(main, tag("span", main.label), class_="choice primary", data_first_focus=True)
    return [primary, group("actions", map(button, others))]


def play_deal(review: "Review") -> Offer:
    return Offer("Play this deal", "open", review.reviewed.query)
