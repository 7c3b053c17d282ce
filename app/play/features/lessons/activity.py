"""A lesson on the table. A move that puts its goal out of reach is explained and taken back."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.base.text import Words, _
from app.play.deals.deal import Deal
from app.play.features.lessons import view
from app.play.features.lessons.course import LESSONS, Lesson
from app.play.registry.declaration import plain
from app.play.scene import Scene
from app.play.state import Activity, Command, State
from app.play.update import moves, navigation, take_back
from engine.errors import MalformedError, quoted
from engine.game import Game
from engine.position import HOME, Move


@dataclass(frozen=True)
class LessonActivity(Activity):
    """`way` leads on to the goal, and is None while a wrong move is on the table.

    `correction` says what was wrong with the last move, and stays once that is taken back.
    """

    name = "lesson"

    number: int
    played: Game
    way: tuple[Move, ...] | None
    correction: Words = ""
    shows_hint: bool = False

    @classmethod
    def at(cls, number: int, game: Game, correction: Words = "") -> "LessonActivity":
        return cls(number, game, LESSONS[number - 1].exercise.way_to_goal(game), correction)

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number - 1]

    def deal(self, state: State) -> Deal:
        return Deal("custom", f"lesson={self.number}", self.lesson.title, self.played.start)

    def game(self, state: State) -> Game:
        return self.played

    def auto_plays(self, state: State) -> bool:
        return False

    def refusal(self, state: State, move: Move) -> Words | None:
        if self.way is None:
            return self.correction
        is_done = self.lesson.exercise.is_met(self.played)
        return _("This lesson is done.") if is_done and move.target != HOME else None

    def with_game(self, state: State, game: Game) -> State:
        return state.with_activity(self.at(self.number, game))

    def after_move(self, state: State) -> State:
        if self.way is None:
            correction = view.correction(self.lesson, self.played.undo())
            return take_back.schedule(state.with_activity(replace(self, correction=correction)))
        if self.lesson.exercise.is_met(self.played) and not is_passed(state, self.lesson):
            return state.with_note(_note_of(self.lesson), True)
        return state

    def take_back(self, state: State) -> State:
        state = moves.undo(state)
        return state.with_activity(self.at(self.number, state.game.without_redo(), self.correction))

    def commands(self) -> Mapping[str, Command]:
        return {
            "hint": plain(self._hint),
            "nudge": plain(self._hint),
            "restart": lambda state, value: open_lesson(state, str(self.number)),
        }

    def scene(self, state: State) -> Scene:
        scene = view.scene(self.number, self.played, self.way, self.correction, self.shows_hint)
        return view.with_task_in_view(scene) if state.screen.news else scene

    def _hint(self, state: State) -> State:
        """Show the next move, or play the one that is showing."""
        if not self.way:
            return state
        if self.shows_hint:
            return moves.make_move(state, self.way[0])
        return state.clear_transient().with_activity(replace(self, shows_hint=True))


def open_lesson(state: State, number: str) -> State:
    """With no number, the first that is still to be passed."""
    chosen = number.strip() or str(next_lesson(state) or 1)
    if chosen not in map(str, range(1, len(LESSONS) + 1)):
        raise MalformedError(
            _(
                "There is no lesson {text}: lessons run from 1 to {last}.",
                text=quoted(number),
                last=len(LESSONS),
            )
        )
    start = LESSONS[int(chosen) - 1].start
    entered = navigation.enter(state, LessonActivity.at(int(chosen), Game(start)))
    if state.position.rules != start.rules:
        return entered.tell(_("Lessons use FreeCell’s rules: a card goes on the other colour."))
    return entered


def is_passed(state: State, lesson: Lesson) -> bool:
    return state.note(_note_of(lesson)) is True


def next_lesson(state: State) -> int | None:
    waiting = (n for n, lesson in enumerate(LESSONS, start=1) if not is_passed(state, lesson))
    return next(waiting, None)


def _note_of(lesson: Lesson) -> str:
    return f"lesson/{lesson.name}"
