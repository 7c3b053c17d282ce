"""A review on the table: the player steps through a finished game, and may try other moves."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.coach import hints, knowledge
from app.play.coach.facts.findings import BUDGETS, Question
from app.play.coach.facts.timeline import study
from app.play.deals import links
from app.play.deals.deal import Deal
from app.play.events import Share
from app.play.features.retry.activity import retry_mistakes
from app.play.features.review import all_moves, view
from app.play.features.review.review_state import ReviewState
from app.play.registry.declaration import closing_dialog, plain
from app.play.scene import Scene
from app.play.state import Activity, Command, State
from app.play.update import moves
from engine.game import Game


@dataclass(frozen=True)
class Review(ReviewState, Activity):
    name = "review"

    def deal(self, state: State) -> Deal:
        return self.reviewed

    def game(self, state: State) -> Game:
        return self.explored or self.shown

    def address(self, state: State) -> str:
        return self.link

    def with_game(self, state: State, game: Game) -> State:
        shown = self.shown
        if game.steps == self.ended.steps:
            shown = game
        elif game.steps == shown.steps or game.cursor <= shown.cursor:
            shown = shown.at(game.cursor)
        elif mistake := self.mistake:  # A move made at a mistake is a first try at it.
            state = retry_mistakes(state, (mistake,))
            return state.activity.with_game(state, game)
        else:
            return state.with_activity(replace(self, explored=game))
        if self.chosen and shown.cursor < self.chosen.place:
            shown = self.ended.at(shown.cursor)  # Back from a line that was undone.
        is_browsing = shown.steps == self.ended.steps and not (
            self.chosen and shown == self.chosen.start
        )
        chosen = None if is_browsing else self.chosen
        return state.with_activity(replace(self, shown=shown, chosen=chosen, explored=None))

    def commands(self) -> Mapping[str, Command]:
        return {
            "share-replay": closing_dialog(self._share),
            "look-further": plain(self._look_further),
            "why": plain(self._why),
        }

    def question(self, state: State) -> Question | None:
        if self.explored and not knowledge.current_finding(state):
            return knowledge.table_question(state)
        return all_moves.question(state) or self.timeline.question

    def after_finding(self, state: State, question: Question) -> State:
        return self.study(state)

    def scene(self, state: State) -> Scene:
        return view.scene(state, self)

    def study(self, state: State) -> State:
        """The state with this review on the table, and its timeline up to date with the
        findings.
        """
        findings, deal = state.coach.findings, self.reviewed
        timeline = study(self.played, findings, BUDGETS[self.budget_level])
        for mistake in timeline.mistakes:
            if mistake.is_losing and self.is_own and timeline.is_first_pass_done:
                state = hints.save_mistake(state, mistake, state.deal.query)
        start = findings.get(deal.start)
        if deal.par is None and start and start.line and start.effort == "short":
            deal = deal._replace(par=len(start.line))
        return state.with_activity(replace(self, reviewed=deal, timeline=timeline))

    def _share(self, state: State) -> State:
        return state.emit(Share("", links.replay_address(self.reviewed, self.ended)))

    def _look_further(self, state: State) -> State:
        state = hints.look_further(state)
        level = max(self.budget_level, state.coach.budget_level)
        return replace(self, budget_level=level).study(state)

    def _why(self, state: State) -> State:
        """At a losing move, the question is about the position that it leads to."""
        mistake = self.mistake
        if mistake and mistake.is_losing:
            state = moves.with_game(state, mistake.game.redo())
        return hints.why(state)
