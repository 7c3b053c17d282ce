"""Rated games: a deal that the player has not seen, with no undo and no help. Leaving loses."""

from dataclasses import dataclass, replace

from app.play.base.markup import join, tag
from app.play.base.text import Words, _
from app.play.coach.facts.findings import BACKGROUND_BUDGET, Question
from app.play.deals import kinds
from app.play.deals.deal import Deal, pack_query
from app.play.deals.kinds import KINDS
from app.play.events import OpenDeal
from app.play.record.entries import fingerprint
from app.play.record.figures.rating import suited_level
from app.play.registry.declaration import Feature, plain
from app.play.scene import Action, DialogContent, Message, Scene
from app.play.state import Activity, Dialog, State
from app.play.update import navigation
from app.play.view.controls import choice, figures
from dailies.schedule import ALL_PACKS
from engine.deals import LAST_DEAL
from engine.game import Game
from engine.position import Move

_FINDING = _("Finding a deal that can be won…")


@dataclass(frozen=True)
class FindingDeal(Activity):
    """Once a level's pack is used up, the solver tries new deals until it has won one."""

    name = "finding-deal"

    level: str
    candidate: Deal

    def deal(self, state: State) -> Deal:
        return state.attempt.deal

    def game(self, state: State) -> Game:
        return state.attempt.game.without_redo()

    def with_game(self, state: State, game: Game) -> State:
        return state

    def refusal(self, state: State, move: Move) -> Words | None:
        return _FINDING

    def question(self, state: State) -> Question:
        return Question(self.candidate.start, "fast", BACKGROUND_BUDGET)

    def after_finding(self, state: State, question: Question) -> State:
        if question != self.question(state):
            return state
        if state.coach.findings[question.position].verdict != "solved":
            return state.with_activity(replace(self, candidate=_new_deal(state, self.level)))
        # Nothing tells an Easy deal from a Hard one as quickly as a player would want it.
        return _open(
            state, self.candidate, "any" if len(question.position.cells) == 4 else self.level
        )

    def scene(self, state: State) -> Scene:
        return Scene(_("Rated game"), "", Message(_FINDING, (Action(_("Stop"), "leave"),)))


def rated_dialog(state: State) -> DialogContent:
    rating = state.record.rating
    unsure = tag("p", _("The ? goes once your rating has settled."), class_="note")
    body = join(
        figures({_("Your rating"): rating.text, _("Level"): KINDS[suited_level(rating)].label}),
        None if rating.is_sure else unsure,
        tag("p", _("A new deal that can be won, with no undo and no hints. Leaving loses it.")),
        choice(Action(_("Deal"), "rated"), picture="play", primary=True),
    )
    return DialogContent(_("Rated game"), body)


def start_rated_game(state: State) -> State:
    if state.attempt.is_rated:
        return state.with_screen(dialog=Dialog("leave-rated", {"then": "rated"}))
    level = suited_level(state.record.rating)
    size = kinds.pack_size(state.catalogue, level)
    for step in range(size):
        place = (state.random_number + step) % size + 1
        is_played = pack_query(level, place) in state.record.best
        if not is_played and _is_unseen(
            state, deal := kinds.from_pack(state.catalogue, level, place)
        ):
            return _open(state, deal, level)
    return navigation.enter(state, FindingDeal(level, _new_deal(state, level)))


def begin(state: State, level: str) -> State:
    """It is on record from the deal, so that nobody can look at the cards and walk away."""
    attempt = state.attempt.begun_as_rated(level, state.now, state.random_number)
    return state._replace(attempt=attempt)


def _open(state: State, deal: Deal, level: str) -> State:
    return state.emit(OpenDeal(deal, then=("begin-rated", level)))


def _new_deal(state: State, level: str) -> Deal:
    numbers = ((state.random_number + later) % LAST_DEAL + 1 for later in range(LAST_DEAL))
    deals = (kinds.numbered(number, ALL_PACKS[level].cells) for number in numbers)
    return next(deal for deal in deals if _is_unseen(state, deal))


def _is_unseen(state: State, deal: Deal) -> bool:
    record, is_on_table = state.record, deal.start == state.attempt.deal.start
    return not (is_on_table or record.games_with(fingerprint(deal.start)) or record.had_help(deal))


FEATURE = Feature(
    commands={"rated": plain(start_rated_game), "begin-rated": begin},
    dialogs={"rated": rated_dialog},
)
