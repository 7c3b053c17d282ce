"""A finished game on its timeline."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from app.play import knowledge
from app.play.activities.review import legal_moves, view
from app.play.activities.review.retrying import Retrying
from app.play.coach.findings import BUDGETS, Question
from app.play.coach.timeline import Mistake, Timeline, study
from app.play.deals import links
from app.play.deals.deal import Deal
from app.play.events import Share
from app.play.scene import Scene
from app.play.state import Activity, Command, State
from app.play.update import hints, moves
from engine.game import Game


@dataclass(frozen=True)
class Review(Activity):
    """`shown` is the game, or a line that it undid, at the place being looked at.

    `explored` branches from there. `chosen` is the mistake that the player went to, which is held
    so that a closer look at the game does not change it under their eyes.
    """

    name = "review"

    reviewed: Deal
    ended: Game
    shown: Game
    link: str
    is_own: bool
    branches: tuple[Game, ...] = ()
    timeline: Timeline = field(default_factory=Timeline)
    reach: int = 0
    chosen: Mistake | None = None
    explored: Game | None = None

    @property
    def is_on_main_line(self) -> bool:
        return self.shown.steps is self.ended.steps

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that is about to be made on the table."""
        if self.explored:
            return None
        # A replay opens on its result, even if its first move is a mistake.
        found = self.timeline.mistakes if self.is_own or self.shown.cursor else ()
        candidates = filter(None, (self.chosen, *found))
        return next((m for m in candidates if _is_same_place(m.game, self.shown)), None)

    @property
    def place(self) -> int:
        """Where the table is on the timeline."""
        return self.chosen.place if self.chosen and not self.is_on_main_line else self.shown.cursor

    def deal(self, state: State) -> Deal:
        return self.reviewed

    def game(self, state: State) -> Game:
        return self.explored or self.shown

    def address(self, state: State) -> str:
        return self.link

    def with_game(self, state: State, game: Game) -> State:
        shown = self.shown
        if game.steps is self.ended.steps:
            shown = game
        elif game.steps is shown.steps or game.cursor <= shown.cursor:
            shown = shown.at(game.cursor)
        elif mistake := self.mistake:
            return Retrying.of_mistakes(state, (mistake,), first_try=game)
        else:
            return state.with_activity(replace(self, explored=game))
        if self.chosen and shown.cursor < self.chosen.place:
            shown = self.ended.at(shown.cursor)  # Back from a line that was undone.
        return state.with_activity(replace(self, shown=shown, explored=None))

    def commands(self) -> Mapping[str, Command]:
        return {"share-replay": self._share, "look-further": self._look_further, "why": self._why}

    def question(self, state: State) -> Question | None:
        if self.explored and not knowledge.current_finding(state):
            return knowledge.table_question(state)
        return legal_moves.question(state) or self.timeline.question

    def after_finding(self, state: State, question: Question) -> State:
        return self.restudied(state)

    def scene(self, state: State) -> Scene:
        return view.scene(state, self)

    def restudied(self, state: State) -> State:
        """The state with this review on the table, and its timeline up to date."""
        timeline = study(self.ended, self.branches, state.coach.findings, BUDGETS[self.reach])
        for mistake in timeline.mistakes:
            if mistake.is_losing and self.is_own:
                state = hints.note_slip(state, mistake.game)
        return state.with_activity(replace(self, timeline=timeline))

    def _share(self, state: State, value: str) -> State:
        address = links.replay_address(self.reviewed, self.ended)
        return state._replace(dialog=None).emit(Share("", address))

    def _look_further(self, state: State, value: str) -> State:
        state = hints.look_further(state)
        return replace(self, reach=max(self.reach, state.coach.reach)).restudied(state)

    def _why(self, state: State, value: str) -> State:
        """At a losing move, the question is about the position that it leads to."""
        mistake = self.mistake
        return hints.why(moves.redo(state) if mistake and mistake.is_losing else state)


def _is_same_place(one: Game, other: Game) -> bool:
    return one.steps is other.steps and one.cursor == other.cursor
