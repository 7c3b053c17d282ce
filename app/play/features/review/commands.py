"""Opening a review, and moving about in it."""

import json
from dataclasses import replace

from app.play.base.text import _
from app.play.coach import knowledge
from app.play.coach.facts.findings import Finding, with_finding
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.words import review as words
from app.play.deals import links
from app.play.deals.deal import Deal
from app.play.features.retry.activity import retry_mistakes
from app.play.features.review import summary
from app.play.features.review.activity import Review
from app.play.features.show_mistake import show_mistake
from app.play.record.entries import fingerprint
from app.play.state import Dialog, State
from app.play.update import help_used, moves, navigation
from engine.game import Game
from engine.notation import parse_move


def open_review(state: State) -> State:
    """Review the game on the table, with the lines that were undone in it."""
    if not knowledge.can_review(state):
        return state.tell(words.NOT_OVER)
    attempt = state.attempt
    return review_game(state, attempt.deal, attempt.game)


def review_game(state: State, deal: Deal, game: Game) -> State:
    """Review one of the player's own games, up to its cursor. It opens on its summary."""
    ended, link = game.without_redo(), state.attempt.deal.link
    review = Review(deal, ended, game, ended.at(0), link, is_own=True)
    return _enter(state, review).with_screen(dialog=Dialog("summary"))


def offer_replay(state: State, address: str) -> State:
    """Watching is help, so a player who could still win the deal without any is asked first."""
    link = links.read_address(address, state.catalogue, state.today)
    if link and link.replay and help_used.would_be_first_help(state, link.deal):
        address = links.replay_address(link.deal, link.replay)
        return help_used.ask_first(state, link.deal, "watch-replay", address)
    return open_replay(state, address)


def open_replay(state: State, address: str) -> State:
    link = links.read_address(address, state.catalogue, state.today)
    if link is None or link.replay is None:
        return state
    deal, game, own = link.deal, link.replay, state.attempt
    if own.is_strict and fingerprint(own.deal.start) == fingerprint(deal.start):
        return state.with_screen(dialog=None).tell(_("A rated game has no undo and no help."))
    return _enter(
        state, Review(deal, game, game, game.at(0), links.replay_address(deal, game), is_own=False)
    )


def scrub(review: Review, state: State, cursor: str) -> State:
    return moves.with_game(state, review.ended.at(int(cursor)))


def show_plan(review: Review, state: State, cursor: str) -> State:
    """Leave the summary, for the table as it was when a plan began."""
    return scrub(review, state.with_screen(dialog=None), cursor)


def go_to_mistake(review: Review, state: State, key: str) -> State:
    """If a closer look has cleared the move since it was listed, only its place is shown."""
    state = state.with_screen(dialog=None)
    for mistake in review.timeline.mistakes:
        if summary.key_of(mistake) == key:
            return _go_to(review, state, mistake)
    return scrub(review, state, str(json.loads(key)[0]))


def next_mistake(review: Review, state: State, value: str) -> State:
    mistakes, here = review.timeline.mistakes, review.mistake
    if not mistakes:
        return state.tell(words.no_mistakes(review.timeline))
    keys = [summary.key_of(mistake) for mistake in mistakes]
    if here and summary.key_of(here) in keys:
        ahead = mistakes[keys.index(summary.key_of(here)) + 1 :]
    else:
        ahead = tuple(mistake for mistake in mistakes if mistake.place >= review.place)
    return _go_to(review, state, (ahead or mistakes)[0])


def step_through(review: Review, state: State, value: str) -> State:
    """Leave the summary or a mistake, to go through the game a move at a time."""
    browsing = replace(review, shown=review.ended.at(review.place), chosen=None, explored=None)
    return moves.with_game(state.with_screen(dialog=None).with_activity(browsing), browsing.shown)


def try_again(review: Review, state: State, value: str) -> State:
    """Retry the mistake on the table, or with "all" each in turn."""
    here = review.mistake
    mistakes = review.timeline.mistakes if value == "all" else (here,) if here else ()
    return retry_mistakes(state, mistakes) if mistakes else state


def try_move(review: Review, state: State, word: str) -> State:
    return moves.make_move(state.with_screen(dialog=None), parse_move(state.position, word))


def demonstrate_mistake(review: Review, state: State, value: str) -> State:
    return show_mistake(state, review.mistake) if review.mistake else state


def _enter(state: State, review: Review) -> State:
    state = help_used.record_help(navigation.enter(state, review))
    if knowledge.is_impossible_deal(state):
        findings = state.coach.findings
        for position in (review.ended.start, review.ended.position):
            findings = with_finding(findings, position, Finding("impossible"))
        state = state._replace(coach=state.coach._replace(findings=findings))
    if review.is_own and review.ended.position == state.attempt.game.position:
        state = state._replace(coach=state.coach._replace(told_lost=review.ended.position))
    return review.study(state)


def _go_to(review: Review, state: State, mistake: Mistake) -> State:
    there = replace(review, shown=mistake.start, chosen=mistake, explored=None)
    return moves.with_game(state.with_activity(there), mistake.start)
