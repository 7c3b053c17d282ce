"""What the lessons of the method, the puzzles of choice and the guided game share."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.base.text import Words
from app.play.coach.facts.findings import BACKGROUND_BUDGET, Question, first_unanswered
from app.play.coach.facts.lines import first_move
from app.play.features.decisions import view
from app.play.features.decisions.decision import Decision
from app.play.features.demonstration import demonstrate
from app.play.registry.declaration import plain
from app.play.state import Activity, Command, State
from app.play.update import moves
from engine.game import Game
from engine.position import Move


class Deciding(Activity):
    """An activity in which the player picks a plan, is told what each leaves, and plays it."""

    @abstractmethod
    def current(self, state: State) -> Decision | None: ...

    @abstractmethod
    def with_decision(self, state: State, decision: Decision) -> State: ...

    def after_pick(self, state: State, decision: Decision) -> State:
        """React to a pick, after which the decision stands like this."""
        return state

    def after_hint(self, state: State) -> State:
        return state

    def shows_every_move(self) -> bool:
        return True

    def question(self, state: State) -> Question | None:
        """Off the plan's own moves, the planner looks for another way to the same end."""
        decision, findings = self.current(state), state.coach.findings
        if decision is None or decision.line_left(state.game, findings) is not None:
            return None
        return first_unanswered(findings, [Question(state.position, "plans", BACKGROUND_BUDGET)])

    def pick(self, state: State, index: str) -> State:
        decision = self.current(state)
        if decision is None or decision.is_made or int(index) >= len(decision.plans):
            return state
        plan = decision.plans[int(index)]
        if plan in decision.missed:
            return state
        if plan == decision.best:
            decision = decision._replace(is_made=True)
        else:
            decision = decision._replace(missed=(*decision.missed, plan))
        state = self.with_decision(state.clear_transient(), decision)
        assert isinstance(state.activity, Deciding)
        return state.activity.after_pick(state, decision)

    def show_miss(self, state: State) -> State:
        decision = self.current(state)
        if decision is None or not decision.missed:
            return state
        return demonstrate(state, view.miss_script(state, decision))

    def hint(self, state: State) -> State:
        """Name the plan, then show a move, then play it. Off the plan, go back to it."""
        decision, game, findings = self.current(state), state.game, state.coach.findings
        if decision is None or (line := decision.line_left(game, findings)) == ():
            return state
        if line is None:
            while decision.line_left(game, findings) is None:
                game = game.undo()
            return moves.undo_to(state, game)
        if decision.is_made and (self.shows_every_move() or decision.hinted_at == state.position):
            return moves.make_move(state, first_move(state.position, line))
        hinted_at = state.position if decision.is_made else None
        decision = decision._replace(is_made=True, hinted_at=hinted_at)
        return self.after_hint(self.with_decision(state.clear_transient(), decision))


@dataclass(frozen=True)
class SetDecision(Deciding):
    """One decision in a published position."""

    decision: Decision
    played: Game

    def current(self, state: State) -> Decision:
        return self.decision

    def with_decision(self, state: State, decision: Decision) -> State:
        return state.with_activity(replace(self, decision=decision))

    def game(self, state: State) -> Game:
        return self.played

    def with_game(self, state: State, game: Game) -> State:
        return state.with_activity(replace(self, played=game))

    def is_done(self, state: State) -> bool:
        return self.decision.line_left(self.played, state.coach.findings) == ()

    def refusal(self, state: State, move: Move) -> Words | None:
        return None if self.decision.is_made else view.PICK_FIRST

    def commands(self) -> Mapping[str, Command]:
        return {"hint": plain(self.hint), "nudge": plain(self.hint)}
