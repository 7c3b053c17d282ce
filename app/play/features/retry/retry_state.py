"""How far the player has got through a series of retries."""

from dataclasses import dataclass
from typing import Literal

from app.play.coach.facts.obstacles import Obstacle
from app.play.coach.facts.retries import Judgement, Retry
from app.play.features.nested import NestedActivity
from app.play.state import State
from engine.game import Game
from engine.position import Position

RetryResult = Literal["first-try", "passed", "skipped"]


@dataclass(frozen=True)
class RetryState(NestedActivity):
    retries: tuple[Retry, ...]
    # The game on the table, which is a try at the retry numbered `index`.
    tried: Game
    index: int = 0
    # One for each retry that is over.
    results: tuple[RetryResult, ...] = ()
    # Why the last try failed, and what its move took away. They stay once it is taken back.
    failure: Judgement | None = None
    obstacle: Obstacle | None = None
    failed_tries: int = 0
    had_help: bool = False
    # How the retry was passed, and in which position.
    passed: Judgement | None = None
    passed_in: Position | None = None

    @property
    def retry(self) -> Retry:
        return self.retries[self.index]

    @property
    def is_over(self) -> bool:
        """Whether the retry on the table has been passed or skipped."""
        return len(self.results) > self.index

    @property
    def is_last(self) -> bool:
        return self.index + 1 == len(self.retries)

    def judgement(self, state: State) -> Judgement:
        return self.retry.judge(self.tried, state.coach.findings, state.coach.budget)
