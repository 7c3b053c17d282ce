"""Reviews the player's recent games one after another, without showing anything."""

from dataclasses import dataclass

from app.play.coach import hints
from app.play.coach.facts.findings import (
    BACKGROUND_BUDGET,
    Finding,
    Findings,
    Question,
    first_unanswered,
    with_finding,
)
from app.play.coach.facts.habits import suspect_cursors
from app.play.coach.facts.timeline import Timeline, study
from app.play.features.habits.reviews import recent_games, review_of, with_review
from app.play.record.attempts import Attempt
from app.play.record.results import GameResult
from app.play.state import IdleTask, State
from engine.errors import FreeCellError
from engine.game import Game


@dataclass(frozen=True)
class IdleReview(IdleTask):
    """Its findings are kept apart from the coach's, so that none can reach the table."""

    result: GameResult
    game: Game
    findings: Findings
    asked: Question

    @property
    def question(self) -> Question:
        return self.asked

    def learn(self, state: State, finding: Finding) -> State:
        findings = with_finding(self.findings, self.asked.position, finding)
        return _go_on(state, self.result, self.game, findings)


def review_next_game(state: State) -> State:
    for result in recent_games(state):
        if review_of(state, result) is None and (game := _as_it_ended(state, result)):
            return _go_on(state, result, game, {})
    return state


def _go_on(state: State, result: GameResult, game: Game, findings: Findings) -> State:
    timeline = study(game, findings, BACKGROUND_BUDGET)
    question = (
        _next_suspect(game, timeline, findings)
        if timeline.is_first_pass_done
        else timeline.question
    )
    if question:
        return state._replace(idle_task=IdleReview(result, game, findings, question))
    for mistake in timeline.mistakes:
        if mistake.is_losing:
            state = hints.save_mistake(state, mistake, result.query)
    return review_next_game(with_review(state._replace(idle_task=None), result, timeline))


def _next_suspect(game: Game, timeline: Timeline, findings: Findings) -> Question | None:
    """Only the moves that could be a habit get a closer look, which spares the battery."""
    winnable = len(timeline.wasted)
    cursors = (
        at for move in suspect_cursors(game) if move + 1 < winnable for at in (move, move + 1)
    )
    questions = (
        Question(game.position_at(cursor), "hint", BACKGROUND_BUDGET) for cursor in cursors
    )
    return first_unanswered(findings, questions)


def _as_it_ended(state: State, result: GameResult) -> Game | None:
    """None if its moves are not kept, or if it was lost and is now being played again."""
    try:
        ending = Attempt.resumed(result, state.catalogue).ending
    except FreeCellError:
        return None
    return ending and ending.without_redo()
