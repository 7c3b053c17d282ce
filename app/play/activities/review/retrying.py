"""Trying mistakes again, one after another, with the better moves kept hidden."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self

from app.play.activities.demonstration import SideTrip
from app.play.activities.review import retry_view
from app.play.base.clock import Instant
from app.play.base.markup import Markup
from app.play.coach.findings import Finding, Question, finding_for, with_finding
from app.play.coach.hints import PlayOut
from app.play.coach.retries import Judgement, Retry
from app.play.coach.timeline import Mistake
from app.play.deals.deal import Deal
from app.play.events import TookBack
from app.play.scene import Scene
from app.play.state import Command, State
from app.play.update import hints, moves
from engine.game import Game

RetryGrade = Literal["clean", "after-slips", "helped", "skipped"]

# A failed try stays on the table for this long, to be seen, or replaced by a second tap.
TAKE_BACK_AFTER = 1200


@dataclass(frozen=True)
class Retrying(SideTrip):
    """`results` has one entry for each retry that is over. `failure` is why the last try failed."""

    name = "retry"

    retries: tuple[Retry, ...]
    tried: Game
    index: int = 0
    results: tuple[RetryGrade, ...] = ()
    failure: Judgement | None = None
    take_back_at: Instant | None = None
    has_failed: bool = False
    had_help: bool = False
    passed: Judgement | None = None

    @classmethod
    def of(cls, deal: Deal, retries: tuple[Retry, ...]) -> Self:
        return cls(deal, retries, retries[0].start)

    @classmethod
    def of_mistakes(
        cls, state: State, mistakes: tuple[Mistake, ...], first_try: Game | None = None
    ) -> State:
        """Begin over a review. The solution of each mistake will be the line that it showed."""
        findings = state.coach.findings
        for mistake in mistakes:
            finding = Finding("solved", mistake.best, "hint")
            findings = with_finding(findings, mistake.game.position, finding)
        retries = tuple(Retry(m.game, m.wasted, m.best) for m in mistakes)
        retrying = cls.of(state.deal, retries)
        state = state._replace(coach=state.coach._replace(findings=findings))
        return replace(retrying, tried=first_try or retrying.tried).begin(hints.drop_errand(state))

    @property
    def retry(self) -> Retry:
        return self.retries[self.index]

    @property
    def is_over(self) -> bool:
        """Whether the retry on the table has been passed or skipped."""
        return len(self.results) > self.index

    def after_retry(self, state: State, index: int, result: RetryGrade) -> State:
        """A hook, called once for each retry."""
        return state

    def title(self) -> str:
        count = len(self.retries)
        return f"Try again: {self.index + 1} of {count}" if count > 1 else "Try again"

    def tools(self) -> Markup:
        return retry_view.tools(self)

    def judgement(self, state: State) -> Judgement:
        return self.retry.judge(self.tried, state.coach.findings, state.coach.budget)

    def game(self, state: State) -> Game:
        return self.tried

    def with_game(self, state: State, game: Game) -> State:
        return state.with_activity(replace(self, tried=game, failure=None, take_back_at=None))

    def commands(self) -> Mapping[str, Command]:
        return {
            "hint": lambda state, value: hints.hint(self._helped(state)),
            "nudge": lambda state, value: hints.nudge(self._helped(state)),
            "undo": self._undo,
        }

    def after_move(self, state: State) -> State:
        return self._judged(state)

    def stops_play_out(self, state: State) -> bool:
        """A solution runs until the retry is passed, and one move settles a detour."""
        return self.is_over or bool(self.retry.wasted)

    def question(self, state: State) -> Question | None:
        if self.is_over:
            return None
        return self.retry.question(self.tried, state.coach.findings, state.coach.budget)

    def after_finding(self, state: State, question: Question) -> State:
        return self._judged(state)

    def wake_at(self, state: State) -> Instant | None:
        return self.take_back_at

    def wake(self, state: State) -> State:
        if self.take_back_at is None or state.now < self.take_back_at:
            return state
        return self._take_back(state)

    def scene(self, state: State) -> Scene:
        return retry_view.scene(state, self)

    def _judged(self, state: State) -> State:
        if self.is_over or self.take_back_at is not None:
            return state
        judgement = self.judgement(state)
        if judgement.has_failed:
            due = state.now + TAKE_BACK_AFTER
            return state.with_activity(replace(self, failure=judgement, take_back_at=due))
        if judgement.outcome != "passed":
            return state
        result: RetryGrade = (
            "helped" if self.had_help else "after-slips" if self.has_failed else "clean"
        )
        state = hints.drop_errand(state._replace(coach=state.coach.without_request()))
        return replace(self, passed=judgement)._ended(state, result)

    def _ended(self, state: State, result: RetryGrade) -> State:
        ended = replace(self, results=(*self.results, result), take_back_at=None)
        return ended.after_retry(state.with_activity(ended), self.index, result)

    def _take_back(self, state: State) -> State:
        game = self._before_failure(state)
        state = moves.with_game(state, game.without_redo())
        taken_back = replace(self, tried=state.game, take_back_at=None, has_failed=True)
        return state.with_activity(taken_back).emit(
            TookBack(game.position, game.steps[game.cursor])
        )

    def _before_failure(self, state: State) -> Game:
        """The last position of the try that is known to be sound."""
        first = self.retry.game.cursor
        if self.failure and self.failure.outcome == "loses" and not self.retry.wasted:
            for cursor in reversed(range(first, self.tried.cursor)):
                known = finding_for(state.coach.findings, self.tried.position_at(cursor))
                if known and known.verdict == "solved":
                    return self.tried.at(cursor)
        return self.tried.at(first)

    def _helped(self, state: State) -> State:
        """Help is for the position that a failed try goes back to."""
        if self.take_back_at is not None:
            state = self._take_back(state)
        helped = replace(self, tried=state.game, take_back_at=None, failure=None, had_help=True)
        return state.with_activity(helped)

    def show_solution(self, state: State) -> State:
        state = self._helped(state)
        return hints.ask(state, PlayOut(None)) if state.game.status != "won" else state

    def _undo(self, state: State, value: str) -> State:
        if self.take_back_at is not None:
            return self._take_back(state)
        return moves.undo(state) if self.tried.cursor > self.retry.game.cursor else state

    def go_on(self, state: State) -> State:
        """Skip this retry unless it is over, and go on to the next."""
        if not self.is_over:
            state = self._ended(state, "skipped")
        ended = state.activity
        if not isinstance(ended, Retrying) or self.index + 1 == len(self.retries):
            return state.clear_transient()
        fresh = replace(ended, index=self.index + 1, has_failed=False, had_help=False, passed=None)
        return moves.with_game(hints.drop_errand(state.with_activity(fresh)), fresh.retry.start)


def in_retry(intent: Callable[[Retrying, State], State]) -> Command:
    def command(state: State, value: str) -> State:
        return intent(state.activity, state) if isinstance(state.activity, Retrying) else state

    return command
