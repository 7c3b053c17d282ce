"""Opening a review, and moving about in it."""

from dataclasses import replace

from app.play import knowledge
from app.play.activities.review import view
from app.play.activities.review.activity import Review
from app.play.deals import links
from app.play.state import State
from app.play.update import moves, navigation


def open_review(state: State) -> State:
    if not knowledge.can_review(state):
        return state.tell("text", view.NOT_OVER)
    attempt, loss = state.attempt, knowledge.current_loss(state)
    if not attempt.has_won:
        attempt = attempt._replace(aids=attempt.aids._replace(review=True))
    played = attempt.game._replace(steps=attempt.game.steps[: attempt.game.cursor])
    cursor = loss.last_winnable if loss and loss.is_pinned else 0
    review = Review(attempt.deal, played.at(cursor), attempt.deal.link)
    return navigation.enter(state._replace(attempt=attempt), review)


def open_replay(state: State, address: str) -> State:
    link = links.read_address(address, state.catalogue, state.today)
    if link is None or link.replay is None:
        return state
    review = Review(link.deal, link.replay.at(0), links.replay_address(link.deal, link.replay))
    return navigation.enter(state, review)


def scrub(state: State, cursor: str) -> State:
    review = state.activity
    if not isinstance(review, Review):
        return state
    return moves.with_game(state, review.played.at(int(cursor)))


def next_mark(state: State) -> State:
    review = state.activity
    if not isinstance(review, Review):
        return state
    cursors = [mark.cursor for mark in review.timeline(state).marks]
    if not cursors:
        return state.tell("text", view.no_marks(state))
    ahead = [cursor for cursor in cursors if cursor > review.played.cursor]
    return scrub(state, str((ahead or cursors)[0]))


def try_again(state: State) -> State:
    """Back to the place on the timeline, ready for a different move."""
    review = state.activity
    if not isinstance(review, Review):
        return state
    state = moves.with_game(state, review.played)
    return state.with_activity(replace(review, retry=None, is_trying=True))
