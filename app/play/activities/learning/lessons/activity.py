"""A lesson on the table. A move that puts its goal out of reach is explained and taken back."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.activities.learning.lessons import view
from app.play.activities.learning.lessons.course import LESSONS, Lesson
from app.play.base.clock import Instant
from app.play.deals.deal import Deal
from app.play.scene import Scene
from app.play.state import Activity, Command, State
from app.play.update import moves, navigation
from engine.errors import MalformedError, quoted
from engine.game import Game
from engine.position import HOME, Move

# How long a wrong move stays on the table, so that the player sees what it did.
WRONG_MOVE_PAUSE = 900


@dataclass(frozen=True)
class Learning(Activity):
    """`way` leads on from the position, and is None while a wrong move is on the table."""

    name = "lesson"

    number: int
    played: Game
    way: tuple[Move, ...] | None
    wrong_move: Move | None = None
    take_back_at: Instant | None = None
    is_shown: bool = False

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number - 1]

    def deal(self, state: State) -> Deal:
        return Deal("custom", f"lesson={self.number}", self.lesson.title, self.played.start)

    def game(self, state: State) -> Game:
        return self.played

    def auto_plays(self, state: State) -> bool:
        return False

    def refusal(self, state: State, move: Move) -> str | None:
        if self.way is None:
            return view.explanation(self.lesson, self.wrong_move)
        is_done = self.lesson.challenge.is_met(self.played)
        return view.DONE if is_done and move.target != HOME else None

    def with_game(self, state: State, game: Game) -> State:
        return state.with_activity(Learning(self.number, game, self.lesson.challenge.way_on(game)))

    def after_move(self, state: State) -> State:
        if self.way is None:
            move = self.played.steps[self.played.cursor - 1].moves[0]
            wrong = replace(self, wrong_move=move, take_back_at=state.now + WRONG_MOVE_PAUSE)
            return state.with_activity(wrong)
        if self.lesson.challenge.is_met(self.played) and not is_passed(state, self.lesson):
            return state.with_note(_note_of(self.lesson), True)
        return state

    def wake_at(self, state: State) -> Instant | None:
        return self.take_back_at

    def wake(self, state: State) -> State:
        if self.take_back_at is None or state.now < self.take_back_at:
            return state
        state = moves.undo(state)
        game = state.game.without_redo()
        way = self.lesson.challenge.way_on(game)
        return state.with_activity(Learning(self.number, game, way, self.wrong_move))

    def commands(self) -> Mapping[str, Command]:
        return {"hint": self._show, "nudge": self._show, "restart": self._restart}

    def scene(self, state: State) -> Scene:
        scene = view.scene(self.number, self.played, self.way, self.wrong_move, self.is_shown)
        return view.with_task_in_view(scene) if state.news else scene

    def _show(self, state: State, value: str) -> State:
        """Show the next move, or play the one that is showing."""
        if not self.way:
            return state
        if self.is_shown:
            return moves.make_move(state, self.way[0])
        return state.clear_transient().with_activity(replace(self, is_shown=True))

    def _restart(self, state: State, value: str) -> State:
        return open_lesson(state, str(self.number))


def open_lesson(state: State, number: str) -> State:
    """With no number, the first that is still to be passed."""
    numbers = [str(number) for number in range(1, len(LESSONS) + 1)]
    chosen = number.strip() or str(next_lesson(state) or 1)
    if chosen not in numbers:
        raise MalformedError(
            f"There is no lesson {quoted(number)}: lessons run from 1 to {len(LESSONS)}."
        )
    lesson = LESSONS[int(chosen) - 1]
    game = Game(lesson.start)
    if state.in_help:
        state = navigation.close_help(state)
    return navigation.enter(state, Learning(int(chosen), game, lesson.challenge.way_on(game)))


def is_passed(state: State, lesson: Lesson) -> bool:
    return state.note(_note_of(lesson)) is True


def next_lesson(state: State) -> int | None:
    waiting = (n for n, lesson in enumerate(LESSONS, start=1) if not is_passed(state, lesson))
    return next(waiting, None)


def _note_of(lesson: Lesson) -> str:
    return f"lesson/{lesson.name}"
