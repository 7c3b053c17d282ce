"""A puzzle on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.base.text import Words
from app.play.coach import knowledge
from app.play.coach.facts.findings import Question
from app.play.deals import kinds
from app.play.deals.deal import Deal
from app.play.events import OpenDeal, Share
from app.play.features.demonstration import demonstrate
from app.play.features.puzzles import progress, view
from app.play.features.puzzles.progress import PuzzleTally
from app.play.features.puzzles.tries import PuzzleTry, WrongTurn
from app.play.features.puzzles.view import PuzzleHint
from app.play.registry import commands
from app.play.registry.declaration import closing_dialog, plain
from app.play.scene import Scene
from app.play.state import Activity, Command, State
from app.play.update import moves, navigation
from dailies.puzzles.puzzle import parse_puzzle_number
from dailies.puzzles.schedule import LENGTHS, daily_puzzle
from dailies.puzzles.shipped import PUZZLES
from engine.game import Game
from engine.position import HOME, Move


@dataclass(frozen=True)
class PuzzleActivity(Activity):
    name = "puzzle"
    can_be_analysed = True

    this_try: PuzzleTry
    hint: PuzzleHint | None = None
    wrong_turn: WrongTurn | None = None

    @property
    def number(self) -> int:
        return self.this_try.puzzle.number

    def deal(self, state: State) -> Deal:
        start = self.this_try.game.start
        return Deal("custom", f"puzzle={self.number}", view.name_of(state, self.number), start)

    def game(self, state: State) -> Game:
        return self.this_try.game

    def refusal(self, state: State, move: Move) -> Words | None:
        if move.target == HOME or (self.this_try.moves_left and self.this_try.stage != "solved"):
            return None
        return view.no_more_moves(self.this_try)

    def with_game(self, state: State, game: Game) -> State:
        this_try = self.this_try.with_game(game)
        if this_try.stage != "failed":
            return state.with_activity(PuzzleActivity(this_try))
        if self.this_try.stage != "failed":
            state = progress.add_to_tally(state, self.number, PuzzleTally(misses=1))
        return state.with_activity(PuzzleActivity(this_try, wrong_turn=this_try.wrong_turn()))

    def before_second_tap(self, state: State) -> State:
        is_last_move_at_fault = self.this_try.with_game(self.this_try.game.undo()).stage != "failed"
        if self.this_try.stage != "failed" or not is_last_move_at_fault:
            return state
        return progress.add_to_tally(state, self.number, PuzzleTally(misses=-1))

    def after_move(self, state: State) -> State:
        return (
            progress.mark_solved(state, self.number) if self.this_try.stage == "solved" else state
        )

    def question(self, state: State) -> Question | None:
        """Meeting the goal can lose the game, and then the player is told."""
        is_needed = self.this_try.stage == "solved" and not knowledge.current_finding(state)
        return knowledge.table_question(state) if is_needed else None

    def scene(self, state: State) -> Scene:
        return view.scene(state, self.this_try, self.hint, self.wrong_turn)

    def commands(self) -> Mapping[str, Command]:
        return {
            "hint": plain(self._hint),
            "nudge": plain(self._hint),
            "undo": plain(self._undo),
            "open-analysis": self._analyse,
            "restart": closing_dialog(self._start_again),
            "share": closing_dialog(lambda state: share_result(state, str(self.number))),
        }

    def show_solution(self, state: State, value: str) -> State:
        state = progress.add_to_tally(state, self.number, PuzzleTally(solutions=1))
        return demonstrate(self._start_again(state), view.solution_script(self.this_try))

    def play_on(self, state: State, value: str) -> State:
        """Make the position the player's own game. That gives up this try, if it is still open."""
        if self.this_try.stage == "open":
            state = progress.add_to_tally(state, self.number, PuzzleTally(misses=1))
        return state.emit(OpenDeal(kinds.custom(state.position)))

    def _analyse(self, state: State, address: str) -> State:
        """The board gives the answer away, so it counts as seeing the solution."""
        if not address and self.this_try.stage != "solved":
            state = progress.add_to_tally(state, self.number, PuzzleTally(solutions=1))
        return commands.declared("open-analysis")(state, address)

    def _undo(self, state: State) -> State:
        """A failed try is over. Going back into it would only fail it a second time."""
        return self._start_again(state) if self.this_try.stage == "failed" else moves.undo(state)

    def _start_again(self, state: State) -> State:
        return moves.with_game(state, Game(self.this_try.game.start))

    def _hint(self, state: State) -> State:
        """Light the card, then say where it goes, and then move it."""
        if self.this_try.stage != "open":
            return state.tell(view.no_more_moves(self.this_try))
        if self.hint is None:
            state = progress.add_to_tally(state, self.number, PuzzleTally(hints=1))
            hint = PuzzleHint(self.this_try.next_move())
        elif self.hint.move and self.hint.shows_target:
            return moves.make_move(state, self.hint.move)
        else:
            hint = self.hint._replace(shows_target=True)
        return state.clear_transient().with_activity(replace(self, hint=hint))


def open_puzzle(state: State, number: str) -> State:
    return _enter(state, parse_puzzle_number(number, PUZZLES.numbers))


def open_daily_puzzle(state: State) -> State:
    return _enter(state, daily_puzzle(state.today))


def open_next_puzzle(state: State, length: str) -> State:
    """With no length, the one that suits the player."""
    chosen = int(length) if length in map(str, LENGTHS) else progress.suited_length(state.notes)
    playing = (each.number for each in state.activities if isinstance(each, PuzzleActivity))
    return _enter(state, progress.next_puzzle(state, chosen, other_than=next(playing, None)))


def share_result(state: State, number: str) -> State:
    puzzle = PUZZLES.puzzle(int(number))
    return state.emit(Share(view.result_text(state, puzzle), f"puzzle={number}"))


def _enter(state: State, number: int) -> State:
    state = progress.note_if_daily(state, number)
    return navigation.enter(state, PuzzleActivity(PuzzleTry.begin(PUZZLES.puzzle(number))))
