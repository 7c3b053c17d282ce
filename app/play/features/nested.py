"""The base of an activity that is opened from another, and returns there when it is closed."""

from dataclasses import dataclass

from app.play.deals.deal import Deal
from app.play.state import Activity, State


@dataclass(frozen=True)
class NestedActivity(Activity):
    """Open one with `navigation.enter_nested`. It has no address of its own."""

    studied: Deal

    def deal(self, state: State) -> Deal:
        return self.studied

    def address(self, state: State) -> str:
        return state.activities[-2].address(state._replace(activities=state.activities[:-1]))
