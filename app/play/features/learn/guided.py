"""The guided game: the player's own game of an Easy deal, with a decision before each plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.base.text import _
from app.play.coach import hints, knowledge
from app.play.coach.facts.choosing import best_plan, plan_question
from app.play.coach.facts.findings import Question
from app.play.deals import kinds
from app.play.deals.deal import pack_query
from app.play.events import OpenDeal
from app.play.features.decisions import view
from app.play.features.decisions.deciding import Deciding
from app.play.features.decisions.decision import Decision
from app.play.features.own_game.activity import OwnGame
from app.play.features.own_game.opening import restart
from app.play.registry.declaration import plain
from app.play.scene import Message, Scene
from app.play.state import Command, State
from app.play.update import help_used, navigation
from engine.game import Game
from engine.rules import finishing_moves

_PACK = "easy"
# The lead of right picks over wrong ones at which the arrows stop, and then the questions.
NO_ARROWS, NO_QUESTIONS = 4, 7


@dataclass(frozen=True)
class GuidedGame(OwnGame, Deciding):
    """`decision` is the last in which the player has picked or asked for something."""

    decision: Decision | None = None
    lead: int = 0

    def address(self, state: State) -> str:
        return state.deal.link if state.attempt.is_over else "guided=1"

    def current(self, state: State) -> Decision | None:
        """The decision under way, or else a new one once the coach has a plan."""
        if self._is_coachs_turn(state):
            return None
        if self._is_under_way(state):
            return self.decision
        if self.lead >= NO_QUESTIONS:
            return None
        best = best_plan(state.coach.findings, state.position)
        return best and Decision.against(best, state.coach.findings, state.game.cursor)

    def with_decision(self, state: State, decision: Decision) -> State:
        return state.with_activity(replace(self, decision=decision))

    def after_pick(self, state: State, decision: Decision) -> State:
        if not decision.missed:
            return state.with_activity(replace(self, lead=self.lead + 1))
        is_first_miss = len(decision.missed) == 1 and not decision.is_made
        return state.with_activity(replace(self, lead=max(0, self.lead - is_first_miss)))

    def shows_every_move(self) -> bool:
        return self.lead < NO_ARROWS

    def commands(self) -> Mapping[str, Command]:
        asking = {name: self._hint_or(name) for name in ("hint", "hint-button", "nudge")}
        return {**asking, "restart": plain(self._restart)}

    def drop_plan(self, state: State, value: str) -> State:
        return state.with_activity(replace(self, decision=None))

    def question(self, state: State) -> Question | None:
        """While one plan is played, the next is prepared."""
        decision = self.current(state)
        wanted = Deciding.question(self, state)
        if wanted is None and self.lead < NO_QUESTIONS and not self._is_coachs_turn(state):
            position = decision.best.end if decision else state.position
            wanted = plan_question(state.coach.findings, position, state.coach.budget)
        return wanted or super().question(state)

    def after_finding(self, state: State, question: Question) -> State:
        return self._tell_of_loss(super().after_finding(state, question))

    def after_move(self, state: State) -> State:
        state = self._tell_of_loss(super().after_move(state))
        if self.lead < NO_QUESTIONS or self.decision is None or self._is_under_way(state):
            return state
        state = state.with_activity(replace(self, decision=None))
        if self._is_coachs_turn(state):
            return state
        return state.tell(Message.headed(_("You choose well."), _("The rest is yours.")))

    def with_game(self, state: State, game: Game) -> State:
        """A plan that needed no pick is taken up by the first move."""
        decision = self.current(state)
        if decision and decision.is_made:
            state = self.with_decision(state, decision)
        return super().with_game(state, game)

    def scene(self, state: State) -> Scene:
        scene, decision = super().scene(state), self.current(state)
        scene = view.with_room(
            scene._replace(title=_("Guided game"), subtitle=state.deal.title), state
        )
        if decision:
            task = "" if decision.cursor else view.HOW_TO_COUNT
            return view.with_decision(
                scene, state, decision, task, shows_move=self.shows_every_move()
            )
        is_waiting = self.lead < NO_QUESTIONS and not self._is_coachs_turn(state)
        if is_waiting and plan_question(state.coach.findings, state.position, state.coach.budget):
            return scene._replace(message=Message(_("Looking for plans…")))
        return scene

    def _restart(self, state: State) -> State:
        return navigation.enter(restart(state), replace(self, decision=None))

    def _is_under_way(self, state: State) -> bool:
        decision, game = self.decision, state.game
        if decision is None or game.cursor < decision.cursor:
            return False
        if game.position_at(decision.cursor) != decision.best.start:
            return False
        if not decision.is_made:
            return game.cursor == decision.cursor
        return decision.line_left(game, state.coach.findings) != ()

    def _is_coachs_turn(self, state: State) -> bool:
        """Whether the game is as good as over, or the usual coach has something to say."""
        return bool(
            state.attempt.is_over
            or state.coach.request
            or finishing_moves(state.position)
            or knowledge.shown_loss(state)
        )

    def _tell_of_loss(self, state: State) -> State:
        is_news = self.lead < NO_QUESTIONS and not knowledge.shown_loss(state)
        return hints.nudge(state) if is_news and knowledge.current_loss(state) else state

    def _hint_or(self, name: str) -> Command:
        usual = super().commands()[name]
        return lambda state, value: self.hint(state) if self.current(state) else usual(state, value)


def has_won_guided_game(state: State) -> bool:
    return any(state.record.has_won(pack_query(_PACK, place)) for place in _guided_places(state))


def open_guided_game(state: State) -> State:
    """Go on with an unfinished one. A new one takes a deal that the player has not begun."""
    record = state.record
    unfinished = (
        place
        for place in _guided_places(state)
        if not any(g.won or g.given_up or g.lost for g in record.games_of(pack_query(_PACK, place)))
    )
    new = (place for place in _places(state) if not record.games_of(pack_query(_PACK, place)))
    place = next(unfinished, None) or next(new, None)
    any_place = state.random_number % len(_places(state)) + 1
    deal = kinds.from_pack(state.catalogue, _PACK, place or any_place)
    return state.emit(OpenDeal(deal, from_start=place is None, then=("begin-guided", "")))


def begin(state: State) -> State:
    state = help_used.record_help(state.with_note(f"guided/{state.deal.query}", True))
    return navigation.enter(state, GuidedGame())


def _places(state: State) -> range:
    return range(1, kinds.pack_size(state.catalogue, _PACK) + 1)


def _guided_places(state: State) -> list[int]:
    return [place for place in _places(state) if state.note(f"guided/{pack_query(_PACK, place)}")]
