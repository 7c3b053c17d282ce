"""A puzzle on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.activities.learning.play_on import PlayingOn
from app.play.activities.learning.puzzles import progress, view
from app.play.activities.learning.puzzles.progress import PuzzleTally
from app.play.activities.learning.puzzles.trial import Trial
from app.play.activities.learning.puzzles.view import Clue
from app.play.base.clock import Instant
from app.play.coach.findings import Question
from app.play.deals.deal import Deal
from app.play.events import Share
from app.play.knowledge import current_finding, table_question
from app.play.scene import Scene
from app.play.state import Activity, Command, Intent, State
from app.play.update import moves, navigation
from dailies.puzzles.catalogue import parse_puzzle_number
from dailies.puzzles.schedule import LENGTHS
from dailies.puzzles.shipped import PUZZLES
from engine.game import Game
from engine.position import HOME, Move

SOLUTION_PACE = 1400


@dataclass(frozen=True)
class Puzzling(Activity):
    """`next_move_at` is when the solution, if it is playing, makes its next move."""

    name = "puzzle"

    trial: Trial
    nudge: Clue | None = None
    next_move_at: Instant | None = None

    @property
    def number(self) -> int:
        return self.trial.puzzle.number

    def deal(self, state: State) -> Deal:
        start = self.trial.game.start
        return Deal("custom", f"puzzle={self.number}", view.name_of(state, self.number), start)

    def game(self, state: State) -> Game:
        return self.trial.game

    def refusal(self, state: State, move: Move) -> str | None:
        if move.target == HOME or (self.trial.moves_left and self.trial.stage != "solved"):
            return None
        return view.no_more_moves(self.trial)

    def with_game(self, state: State, game: Game) -> State:
        return state.with_activity(Puzzling(self.trial.with_game(game)))

    def after_move(self, state: State) -> State:
        return progress.mark_solved(state, self.number) if self.trial.stage == "solved" else state

    def question(self, state: State) -> Question | None:
        """Meeting the goal can lose the game, and then the player is told."""
        is_open = self.trial.stage == "solved" and not current_finding(state)
        return table_question(state) if is_open else None

    def wake_at(self, state: State) -> Instant | None:
        return self.next_move_at

    def wake(self, state: State) -> State:
        if self.next_move_at is None or state.now < self.next_move_at:
            return state
        return _keep_playing(moves.redo(state))

    def scene(self, state: State) -> Scene:
        return view.scene(state, self.trial, self.nudge, is_playing=self.next_move_at is not None)

    def commands(self) -> Mapping[str, Command]:
        intents: dict[str, Intent] = {
            "hint": self._nudge,
            "nudge": self._nudge,
            "undo": lambda state: moves.undo(self._count_miss(state)),
            "restart": self._retry,
            "puzzle-solution": self._show_solution,
            "pause": lambda state: state.with_activity(replace(self, next_move_at=None)),
            "play-on": self._play_on,
            "share": self._share,
        }
        plain = {name: _without_value(intent) for name, intent in intents.items()}
        return {**plain, "next-puzzle": self._move_on}

    def _count_miss(self, state: State) -> State:
        """A try counts once it is given up, since a second tap may yet move the last card again."""
        if self.trial.stage != "failed":
            return state
        return progress.add_to_tally(state, self.number, PuzzleTally(misses=1))

    def _retry(self, state: State) -> State:
        return moves.with_game(self._count_miss(state), Game(self.trial.game.start))

    def _nudge(self, state: State) -> State:
        """Light the card, then say where it goes, and then move it."""
        if self.trial.stage == "watching":
            return moves.redo(state)
        if self.trial.stage != "open":
            return state.tell("text", view.no_more_moves(self.trial))
        if self.nudge is None:
            state = progress.add_to_tally(state, self.number, PuzzleTally(nudges=1))
            nudge = Clue(self.trial.next_move())
        elif self.nudge.move and self.nudge.shows_target:
            return moves.make_move(state, self.nudge.move)
        else:
            nudge = self.nudge._replace(shows_target=True)
        return state.clear_transient().with_activity(replace(self, nudge=nudge))

    def _show_solution(self, state: State) -> State:
        state = progress.add_to_tally(
            self._count_miss(state), self.number, PuzzleTally(solutions=1)
        )
        return _keep_playing(moves.with_game(state, self.trial.solution.at(0)))

    def _play_on(self, state: State) -> State:
        game = self.trial.game
        playing_on = PlayingOn(self.deal(state), game.without_redo())
        state = state.clear_transient().with_activity(Puzzling(self.trial))
        return state._replace(activities=(*state.activities, playing_on))

    def _share(self, state: State) -> State:
        return state.emit(Share(view.result_text(state, self.trial), self.address(state)))

    def _move_on(self, state: State, length: str) -> State:
        return open_next_puzzle(self._count_miss(state), length, other_than=self.number)


def open_puzzle(state: State, number: str) -> State:
    return _enter(state, parse_puzzle_number(number, PUZZLES.numbers))


def open_next_puzzle(state: State, length: str, other_than: int | None = None) -> State:
    """With no length, the one that suits the player."""
    chosen = int(length) if length in map(str, LENGTHS) else progress.suited_length(state.notes)
    return _enter(state, progress.next_puzzle(state, chosen, other_than))


def _enter(state: State, number: int) -> State:
    return navigation.enter(state, Puzzling(Trial.begin(PUZZLES.puzzle(number))))


def _without_value(intent: Intent) -> Command:
    return lambda state, value: intent(state._replace(dialog=None))


def _keep_playing(state: State) -> State:
    """Set the time of the solution's next move, if it has one."""
    activity, game = state.activity, state.game
    if not isinstance(activity, Puzzling) or game.cursor == len(game.steps):
        return state
    return state.with_activity(replace(activity, next_move_at=state.now + SOLUTION_PACE))
