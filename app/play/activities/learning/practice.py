"""Practice at the player's own slips, under the same test as a retry in the review."""

from dataclasses import dataclass, replace

from app.play.activities.review.retrying import RetryGrade, Retrying
from app.play.coach.retries import Retry
from app.play.deals import kinds
from app.play.deals.deal import Deal
from app.play.record.slips import Slip, after_practice, due_slips, without_slip
from app.play.scene import Scene
from app.play.state import State
from app.play.update import hints, navigation


@dataclass(frozen=True)
class Practising(Retrying):
    """`slips` goes with `retries`."""

    name = "practice"

    slips: tuple[Slip, ...] = ()

    def deal(self, state: State) -> Deal:
        return kinds.custom(self.slips[self.index].before)

    def title(self) -> str:
        return f"Your slips: {self.index + 1} of {len(self.slips)}"

    def scene(self, state: State) -> Scene:
        return super().scene(state)._replace(subtitle=self.slips[self.index].title)

    def after_retry(self, state: State, index: int, result: RetryGrade) -> State:
        """A skipped slip stays due."""
        if result == "skipped":
            return state
        name = self.slips[index].name
        notes = after_practice(state.notes, name, passed=result == "clean", now=state.now)
        return state._replace(notes=notes)


def practise_due_slips(state: State, value: str) -> State:
    due = tuple(due_slips(state.notes, state.now))
    if not due:  # Another tab got there first.
        return state
    retries = tuple(Retry.of_losing_move(slip.before, slip.move) for slip in due)
    practising = replace(Practising.of(kinds.custom(due[0].before), retries), slips=due)
    return navigation.enter(hints.drop_errand(state), practising)


def discard_slip(state: State, name: str) -> State:
    return state._replace(notes=without_slip(state.notes, name, state.now))
