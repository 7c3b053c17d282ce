"""The player's own game: the one activity whose time, moves and help go on record."""

from app.play import analysis
from app.play.base.text import _
from app.play.coach.findings import Question, is_unanswered, par_question
from app.play.deals.deal import Deal
from app.play.events import Won
from app.play.features.own_game import welcome
from app.play.scene import Action, Message, Scene
from app.play.state import Activity, State
from app.play.update import hints
from app.play.view import advice, next_deal, storage_warnings
from app.play.view.descriptions import subtitle
from engine.game import Game
from engine.rules import finishing_moves


class OwnGame(Activity):
    name = "playing"
    is_own_game = True

    def deal(self, state: State) -> Deal:
        return state.attempt.deal

    def game(self, state: State) -> Game:
        return state.attempt.game

    def with_game(self, state: State, game: Game) -> State:
        return state._replace(attempt=state.attempt.with_game(game, state.now, state.random_number))

    def after_move(self, state: State) -> State:
        if state.game.status == "won":
            return state.emit(Won(state.game.move_count))
        return hints.remember_shown_loss(state)

    def question(self, state: State) -> Question | None:
        """A deal with no published par has one worked out."""
        asked = par_question(state.deal.start)
        is_needed = state.deal.par is None and is_unanswered(state.coach.findings, asked)
        return asked if is_needed else None

    def after_finding(self, state: State, question: Question) -> State:
        if state.deal.par is not None or question != par_question(state.deal.start):
            return state
        line = state.coach.findings[question.position].line
        return state._replace(attempt=state.attempt.with_par(len(line))) if line else state

    def scene(self, state: State) -> Scene:
        deal, is_won = state.deal, state.game.status == "won"
        return Scene(
            deal.title, subtitle(deal), _message(state), advice.flags(state), shows_result=is_won
        )


def _message(state: State) -> Message | None:
    """The most pressing thing that there is to say."""
    game = state.game
    if state.coach.request:
        return advice.advice(state)
    if finishing_moves(state.position):
        return Message(_("Every card can go home now."), (advice.FINISH,))
    if loss := analysis.shown_loss(state):
        return advice.lost(state, loss)
    if game.status == "stuck":
        actions = (Action(_("Undo"), "undo"), Action(_("Where did I lose?"), "review"))
        return Message(_("No moves are left."), actions if game.cursor else ())
    unsaved = storage_warnings.not_saved(state.storage_fault) if state.storage_fault else None
    return (
        unsaved or advice.goal_message(state) or next_deal.old_daily(state) or welcome.offer(state)
    )
