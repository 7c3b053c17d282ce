"""The path from the first lesson to the Hard pack, and the one step that comes next."""

from typing import NamedTuple

from app.play.base.text import Words, _, ngettext
from app.play.deals.deal import pack_query
from app.play.features.habits.reviews import main_pattern
from app.play.features.habits.view import pattern_sentence
from app.play.features.learn.guided import has_won_guided_game
from app.play.features.lessons.course import LESSONS
from app.play.features.lessons.progress import is_passed, next_lesson
from app.play.features.practice.activity import due_mistakes
from app.play.features.puzzles.progress import choices_solved_at
from app.play.scene import Action
from app.play.state import State
from dailies.puzzles.choice import Theme

_PUZZLES, _RATED_GAMES, _WINS = 3, 5, 3
# A weakness gets that many puzzles in this many milliseconds, and is then left alone.
_WEEK = 7 * 86_400_000
# The puzzles for each kind of obstacle or habit. The other kinds come of not looking far enough.
_THEMES: dict[str, Theme] = {
    "nearest-card": "trap",
    "cell": "cells",
    "parking": "cells",
    "cell-before-column": "cost",
    "column": "room",
    "column-for-low-card": "room",
    "room": "room",
}


class Step(NamedTuple):
    action: Action
    reason: Words


class Stage(NamedTuple):
    step: Step
    done: int
    total: int

    @property
    def is_done(self) -> bool:
        return self.done >= self.total


def stages(state: State) -> list[Stage]:
    """The whole path, in order. Any stage can be played at any time."""
    lessons = Step(Action.dialog(_("Lessons"), "lessons"), "")
    guided = Step(Action(_("Guided game"), "guided"), _("A whole deal, one plan at a time."))
    puzzles = Step(Action(_("Which plan?"), "next-choice"), _("Now find the moves yourself."))
    easy = _pack(state, "easy", _("Easy pack"), _("Win one with no hints. Undo is fine."), 1)
    return [
        Stage(lessons, sum(is_passed(state, lesson) for lesson in LESSONS), len(LESSONS)),
        Stage(guided, int(has_won_guided_game(state)), 1),
        Stage(puzzles, len(choices_solved_at(state.notes)), _PUZZLES),
        easy,
        Stage(_rated(_("See where you stand.")), len(state.record.ratings), _RATED_GAMES),
        _pack(state, "medium", _("Medium pack"), _("A step up. Win three with no hints."), _WINS),
        _pack(state, "hard", _("Hard pack"), _("Look far ahead. Win three with no hints."), _WINS),
    ]


def next_step(state: State) -> Step:
    _lessons, guided, *later = stages(state)
    if number := next_lesson(state):
        place = _("Lesson {number} of {total}", number=number, total=len(LESSONS))
        return Step(Action(LESSONS[number - 1].title, "lesson", str(number)), place)
    if not guided.is_done:
        return guided.step
    to_do = (stage.step for stage in later if not stage.is_done)
    return _due(state) or _weakness(state) or next(to_do, _rated(_("A deal to match your rating.")))


def _rated(reason: Words) -> Step:
    return Step(Action.dialog(_("Rated game"), "rated"), reason)


def _pack(state: State, pack: str, label: Words, reason: Words, total: int) -> Stage:
    """It leads to the unfinished game on the table, or else to a new deal."""
    record, attempt = state.record, state.attempt
    places = range(1, len(state.catalogue.pack(pack)) + 1)
    queries = [pack_query(pack, place) for place in places]
    won = {query for month in record.months for query in month.won_without_help}
    fresh = (q for q in queries if q not in record.best and not state.note(f"guided/{q}"))
    query = next(fresh, queries[state.random_number % len(queries)])
    is_begun = attempt.deal.mode == pack and attempt.in_progress and not attempt.is_over
    if is_begun and not record.had_help(attempt.deal):
        query = attempt.deal.query
    return Stage(Step(Action(label, "open", query), reason), len(won.intersection(queries)), total)


def _due(state: State) -> Step | None:
    if not (count := len(due_mistakes(state))):
        return None
    reason = ngettext("{count} mistake is due.", "{count} mistakes are due.", count)
    return Step(Action(_("Your mistakes"), "practise"), reason)


def _weakness(state: State) -> Step | None:
    if (pattern := main_pattern(state)) is None:
        return None
    theme = _THEMES.get(pattern.kind, "far")
    lately = [at for at in choices_solved_at(state.notes, theme) if at > state.now - _WEEK]
    if len(lately) >= _PUZZLES:
        return None
    return Step(Action(_("Which plan?"), "next-choice", theme), pattern_sentence(pattern))
