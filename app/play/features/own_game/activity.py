"""The player's own game: the one activity whose time, moves and help go on record."""

from collections.abc import Iterator, Mapping

from app.play.base.text import _, facts
from app.play.coach import advice, hints, knowledge
from app.play.coach.facts.choosing import plan_question
from app.play.coach.facts.findings import (
    BACKGROUND_BUDGET,
    Question,
    first_unanswered,
    par_question,
)
from app.play.deals.deal import Deal
from app.play.events import Won
from app.play.features.own_game import welcome
from app.play.record.dead_ends import is_dead_end
from app.play.registry import commands
from app.play.scene import Message, Scene
from app.play.state import Activity, Command, State
from app.play.update import help_used
from app.play.view import next_deal, storage_warnings
from app.play.view.descriptions import subtitle
from engine.game import Game
from engine.rules import finishing_moves


def _unless_rated(name: str) -> Command:
    def command(state: State, value: str) -> State:
        if state.is_rated:
            return state.tell(help_used.REFUSED_IF_RATED)
        return commands.declared(name)(state, value)

    return command


_UNLESS_RATED = {
    name: _unless_rated(name)
    for name in ("undo", "hint", "hint-button", "nudge", "play-out", "why", "rewind")
}


class OwnGame(Activity):
    name = "playing"
    is_own_game = True
    can_be_analysed = True

    def deal(self, state: State) -> Deal:
        return state.attempt.deal

    def game(self, state: State) -> Game:
        return state.attempt.game

    def with_game(self, state: State, game: Game) -> State:
        attempt = state.attempt.with_game(game, state.now, state.random_number)
        return state._replace(attempt=attempt)

    def commands(self) -> Mapping[str, Command]:
        return _UNLESS_RATED

    def after_move(self, state: State) -> State:
        if state.game.status == "won":
            return welcome.after_win(state).emit(Won(state.game.move_count))
        return hints.remember_shown_loss(state)

    def question(self, state: State) -> Question | None:
        """A hint is prepared for a player who uses them, and an unpublished par is worked out."""
        wanted = list(_hint_questions(state))
        wanted += [par_question(state.deal.start)] if state.deal.par is None else []
        return first_unanswered(state.coach.findings, wanted)

    def after_finding(self, state: State, question: Question) -> State:
        if state.deal.par is not None or question != par_question(state.deal.start):
            return state
        line = state.coach.findings[question.position].line
        return state._replace(attempt=state.attempt.with_par(len(line))) if line else state

    def scene(self, state: State) -> Scene:
        deal, message = state.deal, _message(state)
        about = facts(subtitle(deal), _("Rated") if state.is_rated else None)
        title = _("Today’s daily") if deal.day == state.today else deal.title
        has_ended = state.game.status == "won" or (state.attempt.is_over and message is None)
        return Scene(title, about, message, advice.flags(state), shows_result=has_ended)


def _hint_questions(state: State) -> Iterator[Question]:
    """While a plan is being followed, the next is prepared. Nothing is shown until asked for."""
    if help_used.hints_given(state) and not (state.is_rated or state.attempt.is_over):
        shown = state.coach.shown_plan
        position = shown.plan.end if shown and knowledge.moves_left(state) else state.position
        if question := plan_question(state.coach.findings, position, BACKGROUND_BUDGET):
            yield question


def _message(state: State) -> Message | None:
    """The most pressing thing that there is to say. Of a lost game, its ending says the rest."""
    if state.coach.request:
        return advice.advice(state)
    if state.attempt.is_given_up and not knowledge.shown_loss(state):
        return None
    if finishing_moves(state.position):
        return Message(advice.ALL_GO_HOME, (advice.FINISH,))
    if loss := knowledge.shown_loss(state):
        return advice.lost(state, loss)
    if is_dead_end(state.position):
        return None if state.game.cursor else Message(_("No useful moves left."))
    unsaved = (
        storage_warnings.not_saved(state.device.storage_fault)
        if state.device.storage_fault
        else None
    )
    return (
        unsaved or advice.plan_message(state) or next_deal.old_daily(state) or welcome.offer(state)
    )
