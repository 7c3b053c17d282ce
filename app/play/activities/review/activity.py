"""A finished game on its timeline, and the player's second tries at it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.activities.review import view
from app.play.coach.findings import Question
from app.play.coach.timeline import Timeline, next_question, timeline
from app.play.deals import links
from app.play.deals.deal import Deal
from app.play.events import Share
from app.play.knowledge import current_finding, table_question
from app.play.scene import Scene
from app.play.state import Activity, Command, State
from engine.game import Game


@dataclass(frozen=True)
class Review(Activity):
    """`played.cursor` is the place on the timeline. `retry` branches from there."""

    name = "review"

    reviewed: Deal
    played: Game
    link: str
    retry: Game | None = None
    is_trying: bool = False

    @property
    def ended(self) -> Game:
        return self.played.at(len(self.played.steps))

    def timeline(self, state: State) -> Timeline:
        return timeline(self.ended, state.coach.findings, state.coach.budget)

    def deal(self, state: State) -> Deal:
        return self.reviewed

    def game(self, state: State) -> Game:
        return self.retry or self.played

    def address(self, state: State) -> str:
        return self.link

    def with_game(self, state: State, game: Game) -> State:
        branch_at = self.played.cursor
        if game.steps is self.played.steps or game.cursor < branch_at:
            played = self.played.at(game.cursor)
            return state.with_activity(replace(self, played=played, retry=None, is_trying=False))
        retry = game if game.cursor > branch_at else None
        return state.with_activity(replace(self, retry=retry, is_trying=True))

    def commands(self) -> Mapping[str, Command]:
        return {"share-replay": self._share_whole_game}

    def question(self, state: State) -> Question | None:
        if self.retry and not current_finding(state):
            return table_question(state)
        return next_question(self.ended, state.coach.findings, state.coach.budget)

    def scene(self, state: State) -> Scene:
        return view.scene(state, self.played, self.timeline(state), is_trying=self.is_trying)

    def _share_whole_game(self, state: State, value: str) -> State:
        return state.emit(Share("", links.replay_address(self.reviewed, self.played)))
