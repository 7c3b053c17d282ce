"""Opening a review, and moving about in it."""

from collections.abc import Callable
from dataclasses import replace

from app.play import knowledge
from app.play.activities import demonstration
from app.play.activities.review import legal_moves, summary, words
from app.play.activities.review.activity import Review
from app.play.activities.review.retrying import Retrying, in_retry
from app.play.base.markup import join, tag
from app.play.coach.findings import Finding, with_finding
from app.play.coach.lines import played_on
from app.play.coach.timeline import Mistake
from app.play.deals import links
from app.play.deals.deal import Deal
from app.play.scene import Message, Offer, Sheet
from app.play.state import Command, Dialog, State
from app.play.update import hints, moves, navigation
from app.play.view.coach import plans
from app.play.view.controls import choice
from engine.game import Game
from engine.notation import parse_move
from engine.rules import safe_moves


def open_review(state: State, value: str = "") -> State:
    """Review the game on the table, with the lines that were undone in it."""
    state = state._replace(dialog=None)
    if not knowledge.can_review(state):
        return state.tell("text", words.NOT_OVER)
    attempt, loss = state.attempt, knowledge.current_loss(state)
    branches = tuple(Game.from_steps(attempt.deal.start, texts) for texts in attempt.branches)
    state = review_game(state, attempt.deal, attempt.game, branches)
    if loss and loss.is_pinned:
        state = _in_review(scrub)(state, str(loss.last_winnable))
    return state


def review_game(state: State, deal: Deal, game: Game, branches: tuple[Game, ...] = ()) -> State:
    """Review one of the player's own games, up to its cursor. It opens on its summary."""
    ended = game.without_redo()
    link = state.attempt.deal.link
    review = Review(deal, ended, ended.at(0), link, is_own=True, branches=branches)
    return _enter(state, review)._replace(dialog=Dialog("summary"))


def open_replay(state: State, address: str) -> State:
    link = links.read_address(address, state.catalogue, state.today)
    if link is None or link.replay is None:
        return state
    deal, game = link.deal, link.replay
    return _enter(state, Review(deal, game, game.at(0), links.replay_address(deal, game), False))


def scrub(state: State, review: Review, cursor: str) -> State:
    return moves.with_game(state, review.ended.at(int(cursor)))


def show_mistake(state: State, review: Review, key: str) -> State:
    """If a closer look has cleared the move since it was listed, only its place is shown."""
    state = state._replace(dialog=None)
    for mistake in review.timeline.mistakes:
        if summary.key_of(mistake) == key:
            return _go_to(state, review, mistake)
    return scrub(state, review, key.partition(":")[0])


def next_mistake(state: State, review: Review, value: str) -> State:
    mistakes, here = review.timeline.mistakes, review.mistake
    if not mistakes:
        return state.tell("text", words.no_mistakes(review.timeline))
    keys = [summary.key_of(mistake) for mistake in mistakes]
    if here and summary.key_of(here) in keys:
        ahead = mistakes[keys.index(summary.key_of(here)) + 1 :]
    else:
        ahead = tuple(mistake for mistake in mistakes if mistake.place >= review.place)
    return _go_to(state, review, (ahead or mistakes)[0])


def try_again(state: State, review: Review, value: str) -> State:
    """Retry the mistake on the table, or with "all" each in turn."""
    here = review.mistake
    mistakes = review.timeline.mistakes if value == "all" else (here,) if here else ()
    return Retrying.of_mistakes(state, mistakes) if mistakes else state


def try_move(state: State, review: Review, word: str) -> State:
    return moves.make_move(state._replace(dialog=None), parse_move(state.position, word))


def watch_better(state: State, review: Review, value: str) -> State:
    mistake = review.mistake
    if mistake is None:
        return state
    plan, game = mistake.better, mistake.game
    if pending := safe_moves(game.position):
        game = game.play(pending[0])
    script = played_on(game, plan.line[: plan.plays])
    outcome = Message(f"{plans.errand_sentence(script.position, plan.aim)} The game can be won.")
    purpose = f"The plan is {plans.goal_clause(game.position, plan)}."
    flags = dict.fromkeys(plan.aim.cards(game.position), "goal")
    script = script.at(mistake.game.cursor)
    return demonstration.demonstrate(state, "Better plan", script, purpose, outcome, flags)


def _enter(state: State, review: Review) -> State:
    """A review of a deal that the player has yet to win is help with it, whoever sent the link."""
    state = navigation.enter(hints.drop_errand(state), review)
    if state.attempt.result:
        state = hints.with_aids(state, state.attempt.aids._replace(review=True))
    if knowledge.is_impossible_deal(state):
        findings = state.coach.findings
        for position in (review.ended.start, review.ended.position):
            findings = with_finding(findings, position, Finding("impossible"))
        state = state._replace(coach=state.coach._replace(findings=findings))
    return review.restudied(state)


def _go_to(state: State, review: Review, mistake: Mistake) -> State:
    there = replace(review, shown=mistake.game, chosen=mistake, explored=None)
    return moves.with_game(state.with_activity(there), mistake.game)


def _in_review(intent: Callable[[State, Review, str], State]) -> Command:
    def command(state: State, value: str) -> State:
        review = state.activity
        return intent(state, review, value) if isinstance(review, Review) else state

    return command


def _of_review(sheet: Callable[[State, Review], Sheet]) -> Callable[[State, str], Sheet]:
    def dialog(state: State, page: str) -> Sheet:
        review = state.activity
        if isinstance(review, Review):
            return sheet(state, review)
        return Sheet("Review", join(tag("p", words.NOT_OVER), choice(Offer("Close", "dialog"))))

    return dialog


COMMANDS: dict[str, Command] = {
    "review": open_review,
    "replay": open_replay,
    "scrub": _in_review(scrub),
    "show-mistake": _in_review(show_mistake),
    "next-mistake": _in_review(next_mistake),
    "try-again": _in_review(try_again),
    "try-move": _in_review(try_move),
    "watch-better": _in_review(watch_better),
    "solution": in_retry(Retrying.show_solution),
    "next-retry": in_retry(Retrying.go_on),
    "best-try": lambda state, value: demonstration.watch_best_try(state),
}
DIALOGS = {
    "summary": _of_review(summary.sheet),
    legal_moves.DIALOG: _of_review(lambda state, review: legal_moves.sheet(state, review.mistake)),
}
