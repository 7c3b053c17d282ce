"""A series of retries on the table. Each try is judged, and a failed one is taken back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from app.play.coach import hints, knowledge
from app.play.coach.facts.findings import Finding, Question, finding_for, with_finding
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.obstacles import Obstacle, find_obstacle
from app.play.coach.facts.plans import Plan
from app.play.coach.facts.requests import PlayOut, ShownPlan
from app.play.coach.facts.retries import Judgement, Retry
from app.play.deals.deal import Deal
from app.play.features.retry import view
from app.play.features.retry.retry_state import RetryResult, RetryState
from app.play.registry.declaration import plain
from app.play.scene import Scene
from app.play.state import Command, State
from app.play.update import moves, navigation, take_back
from engine.game import Game


@dataclass(frozen=True)
class RetryActivity(RetryState):
    name = "retry"

    @classmethod
    def of(cls, deal: Deal, retries: tuple[Retry, ...]) -> Self:
        return cls(deal, retries, retries[0].start)

    @classmethod
    def begin(cls, state: State, mistakes: Sequence[Mistake]) -> State:
        """Begin over a review. The solution of each mistake is the line that the review showed."""
        findings = state.coach.findings
        for mistake in mistakes:
            findings = with_finding(
                findings, mistake.game.position, Finding("solved", mistake.best, "hint")
            )
        state = state._replace(coach=state.coach._replace(findings=findings))
        return navigation.enter_nested(state, cls.of(state.deal, tuple(map(Retry.of, mistakes))))

    def is_first_try(self) -> bool:
        return not self.failed_tries and not self.had_help

    def store_progress(self, state: State) -> State:
        """For a subclass that keeps its progress. It is called after each failure, help or pass."""
        return state

    def game(self, state: State) -> Game:
        return self.tried

    def with_game(self, state: State, game: Game) -> State:
        return state.with_activity(replace(self, tried=game, failure=None, obstacle=None))

    def commands(self) -> Mapping[str, Command]:
        return {
            "hint": lambda state, value: hints.hint(self._with_help(state)),
            "hint-button": lambda state, value: hints.press_hint_button(self._with_help(state)),
            "nudge": lambda state, value: hints.nudge(self._with_help(state)),
            "undo": plain(self._undo),
        }

    def after_move(self, state: State) -> State:
        return self._judge(state)

    def before_second_tap(self, state: State) -> State:
        if state.timers.take_back_at is None:
            return state
        return replace(self, failed_tries=self.failed_tries - 1)._keep(state)

    def stops_play_out(self, state: State) -> bool:
        """A solution runs until the retry is passed, and one move settles a detour."""
        return self.is_over or bool(self.retry.wasted)

    def question(self, state: State) -> Question | None:
        if self.is_over:  # The player may play on, and is told if that loses the game.
            return None if knowledge.current_finding(state) else knowledge.table_question(state)
        return self.retry.question(self.tried, state.coach.findings, state.coach.budget)

    def after_finding(self, state: State, question: Question) -> State:
        return self._judge(state)

    def take_back(self, state: State) -> State:
        sound = self._before_failure(state)
        state = moves.undo_to(state, sound)
        return state.with_activity(replace(self, tried=sound.without_redo()))

    def scene(self, state: State) -> Scene:
        return view.scene(state, self)

    def show_solution(self, state: State, value: str) -> State:
        state = self._with_help(state)
        return hints.ask(state, PlayOut()) if state.game.status != "won" else state

    def next_retry(self, state: State, value: str) -> State:
        """Skip this retry unless it is over, and go on to the next."""
        results = self.results if self.is_over else (*self.results, "skipped")
        if self.is_last:
            return moves.with_game(state.with_activity(replace(self, results=results)), self.tried)
        following = replace(
            self,
            index=self.index + 1,
            results=results,
            failed_tries=0,
            had_help=False,
            passed=None,
            passed_in=None,
        )
        state = state._replace(coach=state.coach.without_advice()).with_activity(following)
        return moves.with_game(state, following.retry.start)

    def _keep(self, state: State) -> State:
        return self.store_progress(state.with_activity(self))

    def _judge(self, state: State) -> State:
        if self.is_over or state.timers.take_back_at is not None:
            return state
        judgement = self.judgement(state)
        if judgement.has_failed:
            failed = replace(self, failure=judgement, failed_tries=self.failed_tries + 1)
            return take_back.schedule(
                replace(failed, obstacle=failed._obstacle(state))._keep(state)
            )
        if judgement.outcome != "passed":
            return state
        result: RetryResult = "first-try" if self.is_first_try() else "passed"
        passed = replace(
            self, results=(*self.results, result), passed=judgement, passed_in=state.position
        )
        return passed._keep(state._replace(coach=state.coach.without_advice()))

    def _obstacle(self, state: State) -> Obstacle | None:
        before = self._before_failure(state)
        known = finding_for(state.coach.findings, before.position)
        move = before.steps[before.cursor].moves[0]
        is_repeat = self.retry.lead_in and self.failure == Judgement("same")
        return find_obstacle(before.position, move, known.line) if known and not is_repeat else None

    def _before_failure(self, state: State) -> Game:
        """The last position of the try that is known to be sound."""
        first = self.retry.first
        if self.failure and self.failure.outcome == "loses" and not self.retry.wasted:
            for cursor in reversed(range(first, self.tried.cursor)):
                known = finding_for(state.coach.findings, self.tried.position_at(cursor))
                if known and known.verdict == "solved":
                    return self.tried.at(cursor)
        return self.tried.at(first)

    def _with_help(self, state: State) -> State:
        """Help is for the position that a failed try goes back to."""
        state = take_back.at_once(state)
        if self.retry.wasted and state.game.cursor == self.retry.first:
            # A detour asks for a shorter win, which the roomiest plan need not be.
            shown = ShownPlan(Plan.cut_from(state.position, self.retry.best), state.game.cursor)
            if not knowledge.moves_left(state):
                state = state._replace(coach=state.coach._replace(shown_plan=shown))
        return replace(self, tried=state.game, failure=None, obstacle=None, had_help=True)._keep(
            state
        )

    def _undo(self, state: State) -> State:
        return moves.undo(state) if self.tried.cursor > self.retry.first else state
