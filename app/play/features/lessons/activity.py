"""The lessons on the table. On a small board, a move that puts the goal out of reach is
explained and taken back.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from app.play.base.text import Words, _
from app.play.deals.deal import Deal
from app.play.features.decisions.deciding import SetDecision
from app.play.features.decisions.decision import Decision
from app.play.features.lessons import view
from app.play.features.lessons.course import LESSONS, ChoiceLesson, Lesson
from app.play.features.lessons.progress import mark_passed, next_lesson
from app.play.registry.declaration import plain
from app.play.scene import Scene
from app.play.state import Activity, Command, State
from app.play.update import moves, navigation, take_back
from dailies.puzzles.choice import THEMES
from dailies.puzzles.shipped import CHOICES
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
    lesson: Lesson
    played: Game
    way: tuple[Move, ...] | None
    correction: Words = ""
    shows_hint: bool = False

    def at(self, game: Game, correction: Words = "") -> "LessonActivity":
        way = self.lesson.exercise.way_to_goal(game)
        return LessonActivity(self.number, self.lesson, game, way, correction)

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
        return state.with_activity(self.at(game))

    def after_move(self, state: State) -> State:
        if self.way is None:
            correction = view.correction(self.lesson, self.played.undo())
            return take_back.schedule(state.with_activity(replace(self, correction=correction)))
        return (
            mark_passed(state, self.lesson) if self.lesson.exercise.is_met(self.played) else state
        )

    def take_back(self, state: State) -> State:
        state = moves.undo(state)
        return state.with_activity(self.at(state.game.without_redo(), self.correction))

    def commands(self) -> Mapping[str, Command]:
        return {
            "hint": plain(self._hint),
            "nudge": plain(self._hint),
            "restart": _restarting(self.number),
        }

    def scene(self, state: State) -> Scene:
        scene = view.scene(
            state, self.number, self.lesson, self.way, self.correction, self.shows_hint
        )
        return view.with_task_in_view(scene) if state.screen.news else scene

    def _hint(self, state: State) -> State:
        """Show the next move, or play the one that is showing."""
        if not self.way:
            return state
        if self.shows_hint:
            return moves.make_move(state, self.way[0])
        return state.clear_transient().with_activity(replace(self, shows_hint=True))


@dataclass(frozen=True)
class ChoiceLessonActivity(SetDecision):
    name = "lesson"

    number: int
    lesson: ChoiceLesson

    def deal(self, state: State) -> Deal:
        return Deal("custom", f"lesson={self.number}", self.lesson.title, self.played.start)

    def after_move(self, state: State) -> State:
        return mark_passed(state, self.lesson) if self.is_done(state) else state

    def commands(self) -> Mapping[str, Command]:
        return {**super().commands(), "restart": _restarting(self.number)}

    def scene(self, state: State) -> Scene:
        decision = None if self.is_done(state) else self.decision
        return view.choice_scene(state, self.number, self.lesson, decision)


def open_lesson(state: State, number: str) -> State:
    """With no number, the next that is still to be passed."""
    chosen = number.strip() or str(next_lesson(state) or 1)
    if chosen not in map(str, range(1, len(LESSONS) + 1)):
        raise MalformedError(
            _(
                "There is no lesson {text}: lessons run from 1 to {last}.",
                text=quoted(number),
                last=len(LESSONS),
            )
        )
    entered = navigation.enter(state, _begin(int(chosen)))
    if state.position.rules != entered.position.rules:
        return entered.tell(_("Lessons use FreeCell’s rules: a card goes on the other colour."))
    return entered


def _begin(number: int) -> Activity:
    lesson = LESSONS[number - 1]
    if isinstance(lesson, Lesson):
        game = Game(lesson.start)
        return LessonActivity(number, lesson, game, lesson.exercise.way_to_goal(game))
    decision = Decision.of_puzzle(CHOICES.puzzle(THEMES.index(lesson.theme) + 1))
    return ChoiceLessonActivity(decision, Game(decision.best.start), number, lesson)


def _restarting(number: int) -> Command:
    return lambda state, value: open_lesson(state, str(number))
