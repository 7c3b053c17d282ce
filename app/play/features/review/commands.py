"""Opening the board, for a review or for analysis, and going through a review's mistakes."""

import json
from dataclasses import replace

from app.play.coach import knowledge
from app.play.coach.facts.findings import Finding, with_finding
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.words import review as words
from app.play.deals import kinds, links
from app.play.deals.deal import Deal
from app.play.features.review import summary, tree_text
from app.play.features.review.activity import Review
from app.play.features.review.outline import Outline
from app.play.features.show_mistake import show_mistake
from app.play.record.entries import fingerprint
from app.play.registry import commands
from app.play.state import Dialog, State
from app.play.update import help_used, moves, navigation
from engine.game import Game


def open_review(state: State) -> State:
    """Review the game on the table, with the lines that were undone in it."""
    if not knowledge.can_review(state):
        return state.tell(words.NOT_OVER)
    attempt = state.attempt
    return review_game(state, attempt.deal, attempt.game)


def review_game(state: State, deal: Deal, game: Game) -> State:
    """Review one of the player's own games, up to its cursor. It opens on its summary."""
    ended, link = game.without_redo(), state.attempt.deal.link
    review = Review(deal, ended, game, game.at(0), link, is_own=True)
    if _is_rated_deal(state, deal):
        return state.tell(help_used.REFUSED_IF_RATED)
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
    deal, game = link.deal, link.replay
    if _is_rated_deal(state, deal):
        return state.with_screen(dialog=None).tell(help_used.REFUSED_IF_RATED)
    return _enter(
        state, Review(deal, game, game, game.at(0), links.replay_address(deal, game), is_own=False)
    )


def offer_analysis(state: State, address: str) -> State:
    """Of a link, or with none of the table. It is help, and says so first if that matters."""
    if state.attempt.is_rated:
        return state.with_screen(dialog=None).tell(help_used.REFUSED_IF_RATED)
    if address and not links.read_deal(address, state.catalogue, state.today):
        state, address = commands.open_address(state, address.partition("#")[0]), ""
    board = _analysis(state, address)
    deal = board.reviewed if board and address else state.deal
    if board and help_used.would_be_first_help(state, deal):
        return help_used.ask_first(state, deal, "open-analysis", address.lstrip("?"))
    return commands.run(state, "open-analysis", address)


def open_analysis(state: State, address: str) -> State:
    board = None if state.attempt.is_rated else _analysis(state, address)
    return _enter(state, board) if board else state


def scrub(review: Review, state: State, cursor: str) -> State:
    tree = review.tree.along(review.ended.steps).at(min(int(cursor), review.ended.cursor))
    return moves.with_game(state.with_activity(replace(review, chosen=None)), tree)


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
    return scrub(review, state.with_screen(dialog=None), str(review.place))


def try_again(review: Review, state: State, value: str) -> State:
    """Retry the mistake on the table, or with "all" each in turn."""
    here = review.mistake
    mistakes = review.timeline.mistakes if value == "all" else (here,) if here else ()
    return review.retry(state, mistakes) if mistakes else state


def demonstrate_mistake(review: Review, state: State, value: str) -> State:
    return show_mistake(state, review.mistake) if review.mistake else state


def _is_rated_deal(state: State, deal: Deal) -> bool:
    own = state.attempt
    return own.is_rated and fingerprint(own.deal.start) == fingerprint(deal.start)


def _analysis(state: State, address: str) -> Review | None:
    """The board for a link or for the table, unless the table is a test of the player."""
    if address and (deal := links.read_deal(address, state.catalogue, state.today)):
        game, code = Game(deal.start), links.fragment_value(address)
        tree = tree_text.read_link(deal, code) if code else game
        link = tree_text.address_of(deal, tree) if code else f"{deal.query}#analysis"
        return Review(deal, game, game, tree, link, is_own=False, is_review=False, pane="plans")
    if not state.activity.can_be_analysed:
        return None
    game, link = state.game, state.attempt.deal.link
    deal = state.deal if state.activity.is_own_game else kinds.custom(game.start)
    return Review(
        deal, game.without_redo(), game, game, link, is_own=True, is_review=False, pane="plans"
    )


def _with_stored_lines(state: State, review: Review) -> Review:
    """Lines kept from before join the board. A link's own stay first, as its sender had them."""
    tree, text = review.tree, state.note(tree_text.note_name(review.reviewed))
    if stored := tree_text.read_stored(review.reviewed, text):
        if review.is_own:
            tree = stored.along(review.ended.steps).at(tree.cursor)
            # A game that is reviewed for the first time comes before earlier analysis of its deal.
            tree = tree.promoted() if review.is_review and tree.lines != stored.lines else tree
        else:
            tree = tree.with_lines(stored.lines)
    elif review.is_own:
        tree = tree.promoted()
    return replace(review, tree=tree, outline=Outline.of(tree), stored=text)


def _enter(state: State, review: Review) -> State:
    review = _with_stored_lines(state, review)
    state = help_used.record_help(navigation.enter(state, review))
    if knowledge.is_impossible_deal(state):
        findings = state.coach.findings
        for position in (review.ended.start, review.ended.position):
            findings = with_finding(findings, position, Finding("impossible"))
        state = state._replace(coach=state.coach._replace(findings=findings))
    if review.is_review and review.is_own and review.ended.position == state.attempt.game.position:
        state = state._replace(coach=state.coach._replace(told_lost=review.ended.position))
    return review.study(state)


def _go_to(review: Review, state: State, mistake: Mistake) -> State:
    tree = review.tree.along(mistake.start.steps).at(mistake.start.cursor)
    state = moves.with_game(state.with_activity(replace(review, chosen=None)), tree)
    assert isinstance(state.activity, Review)
    return state.with_activity(replace(state.activity, chosen=mistake))
