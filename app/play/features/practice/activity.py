"""Practice at the player's saved mistakes, under the same test as a retry in the review."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.play.base.text import _
from app.play.coach.facts.findings import Question
from app.play.coach.facts.retries import Retry
from app.play.deals import kinds
from app.play.deals.deal import Deal
from app.play.features.retry.activity import RetryActivity
from app.play.record import saved_mistakes
from app.play.record.saved_mistakes import SavedMistake
from app.play.scene import Scene
from app.play.state import State
from app.play.update import help_used, navigation


@dataclass(frozen=True)
class PracticeActivity(RetryActivity):
    """`saved` goes with `retries`.

    `earlier_setbacks` names those that an earlier sitting failed.
    """

    name = "practice"

    saved: tuple[SavedMistake, ...] = ()
    earlier_setbacks: frozenset[str] = frozenset()

    def deal(self, state: State) -> Deal:
        return kinds.custom(self.retry.game.start)

    def scene(self, state: State) -> Scene:
        title = _(
            "Your mistakes: {number} of {total}", number=self.index + 1, total=len(self.saved)
        )
        return super().scene(state)._replace(title=title, subtitle=self.saved[self.index].title)

    def after_finding(self, state: State, question: Question) -> State:
        return super().after_finding(help_used.record_help(state), question)

    def is_first_try(self) -> bool:
        return super().is_first_try() and self.saved[self.index].name not in self.earlier_setbacks

    def store_progress(self, state: State) -> State:
        """A skipped mistake stays due."""
        mistake, notes = self.saved[self.index], state.notes
        if mistake.name not in notes:  # It is practised for its kind, and has no day to be due.
            return state
        if self.passed:
            notes = saved_mistakes.after_practice(notes, mistake, state.now)
        else:
            notes = saved_mistakes.with_setback(notes, mistake, not self.is_first_try(), state.now)
        return state._replace(notes=notes)


def days_until_due(state: State, mistake: SavedMistake) -> int:
    """In the player's own calendar days, so a mistake made this evening is due tomorrow morning."""
    return (state.device.local_day(mistake.due_at) - state.device.local_day(state.now)).days


def due_mistakes(state: State) -> list[SavedMistake]:
    saved = saved_mistakes.saved_mistakes_in(state.notes)
    return [mistake for mistake in saved if days_until_due(state, mistake) <= 0]


def practise(state: State, saved: Sequence[SavedMistake]) -> State:
    if not saved:  # Another tab got there first.
        return state
    retries = tuple(Retry.of_saved(each.before, each.move, each.lead_in) for each in saved)
    failed = frozenset(each.name for each in saved if saved_mistakes.has_setback(state.notes, each))
    activity = PracticeActivity.of(kinds.custom(retries[0].game.start), retries)
    return navigation.enter(state, replace(activity, saved=tuple(saved), earlier_setbacks=failed))
