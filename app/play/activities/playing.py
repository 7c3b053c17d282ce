"""The player's own game: the one activity whose time, moves and help go on record."""

from app.play import knowledge
from app.play.coach.findings import BUDGETS, Question, is_open
from app.play.deals.deal import Deal
from app.play.events import Won
from app.play.scene import Message, Offer, Scene
from app.play.state import Activity, State
from app.play.update import hints
from app.play.view import advice, keeping, onward
from app.play.view.words import subtitle
from engine.game import Game
from engine.rules import finishing_moves

_FINISH = Offer("Finish", "finish")


class Playing(Activity):
    name = "playing"
    is_on_record = True

    def deal(self, state: State) -> Deal:
        return state.attempt.deal

    def game(self, state: State) -> Game:
        return state.attempt.game

    def with_game(self, state: State, game: Game) -> State:
        return state._replace(attempt=state.attempt.with_game(game, state.now, state.chance))

    def after_move(self, state: State) -> State:
        game = state.game
        return (
            state.emit(Won(game.move_count))
            if game.status == "won"
            else hints.note_shown_slip(state)
        )

    def question(self, state: State) -> Question | None:
        """A deal with no published par has one worked out."""
        for_par = _par_question(state.deal)
        return (
            for_par if state.deal.par is None and is_open(state.coach.findings, for_par) else None
        )

    def after_finding(self, state: State, question: Question) -> State:
        if state.deal.par is not None or question != _par_question(state.deal):
            return state
        line = state.coach.findings[question.position].line
        return state._replace(attempt=state.attempt.with_par(len(line))) if line else state

    def scene(self, state: State) -> Scene:
        deal, is_won = state.deal, state.game.status == "won"
        return Scene(
            deal.title, subtitle(deal), _message(state), advice.flags(state), shows_result=is_won
        )


def _par_question(deal: Deal) -> Question:
    return Question(deal.start, "short", BUDGETS[0])


def _message(state: State) -> Message | None:
    game = state.game
    can_finish = bool(finishing_moves(state.position))
    if state.coach.request:
        return advice.advice(state, instead_of_play_out=_FINISH if can_finish else None)
    if can_finish:
        return Message("Every card can go home now.", (_FINISH,))
    if loss := knowledge.shown_loss(state):
        return advice.lost(state, loss)
    if game.status == "stuck":
        offers = (Offer("Undo", "undo"), Offer("Find the slip", "hint"), Offer("Review", "review"))
        return Message("No moves left.", offers if game.cursor else ())
    unsaved = keeping.not_saved(state.storage_fault) if state.storage_fault else None
    return unsaved or advice.errand(state) or onward.old_daily(state)
