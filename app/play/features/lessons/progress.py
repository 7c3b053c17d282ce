"""Which lessons the player has passed, and which comes next."""

from app.play.features.lessons.course import LESSONS, RULES, ChoiceLesson, Lesson
from app.play.state import State


def is_passed(state: State, lesson: Lesson | ChoiceLesson) -> bool:
    return state.note(f"lesson/{lesson.name}") is True


def mark_passed(state: State, lesson: Lesson | ChoiceLesson) -> State:
    return state if is_passed(state, lesson) else state.with_note(f"lesson/{lesson.name}", True)


def next_lesson(state: State) -> int | None:
    """The first that is still to pass after the one passed last, or else the first of all.

    Someone who has won a game without a lesson knows the rules.
    """
    numbered = list(enumerate(LESSONS, start=1))
    passed = {
        n: state.notes[f"lesson/{x.name}"].written_at for n, x in numbered if is_passed(state, x)
    }
    knows_rules = state.record.overall.won and not any(n <= len(RULES) for n in passed)
    waiting = [n for n, _ in numbered[len(RULES) if knows_rules else 0 :] if n not in passed]
    last = max(passed, key=lambda n: (passed[n], n), default=0)
    return min(waiting, key=lambda n: (n < last, n), default=None)
