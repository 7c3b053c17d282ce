"""A pattern in words, with the way from it to a lesson and to the player's own positions."""

from app.play.base.markup import Markup, tag
from app.play.base.text import Words, _, listed, ngettext, sentences
from app.play.coach.words.habits import HABIT_ADVICE
from app.play.features.habits import reviews
from app.play.features.lessons.course import LESSONS
from app.play.scene import Action
from app.play.state import State
from app.play.view.controls import choice, group

# The name of the lesson that teaches each kind of obstacle, and each habit.
LESSON_NAMES = {
    "cell": "cells-back",
    "column": "keep-column",
    "room": "limit",
    "parked": "landing",
    "covered": "cover",
    "home": "too-soon",
    "split": "run",
    "nearest-card": "trap",
    "parking": "cell",
    "cell-before-column": "landing",
    "second-thoughts": "cover",
    "column-for-low-card": "keep-column",
    "tidying": "dig",
}


def pattern_section(state: State) -> Markup | None:
    """What the player keeps doing, if anything stands out."""
    pattern = reviews.main_pattern(state)
    if pattern is None:
        return None
    advice = (words for kind, words in HABIT_ADVICE.items() if kind == pattern.kind)
    said = sentences(pattern_sentence(pattern), *advice)
    return tag("section", tag("p", said), remedies(state, pattern.kind), class_="pattern")


def pattern_sentence(pattern: reviews.Pattern) -> Words:
    return _habit_sentence(pattern) if pattern.kind in HABIT_ADVICE else _loss_sentence(pattern)


def remedies(state: State, kind: str) -> Markup:
    """The lesson for a kind of obstacle or habit, and the player's own positions with it."""
    number = [lesson.name for lesson in LESSONS].index(LESSON_NAMES[kind]) + 1
    lesson = Action(_("Lesson: {title}", title=LESSONS[number - 1].title), "lesson", str(number))
    mistakes = reviews.losing_moves(state, kind)
    practise = ngettext(
        "Practise this position", "Practise {count} positions like that", len(mistakes)
    )
    titles = listed(mistake.title for mistake in mistakes)
    rows = (
        choice(lesson, picture="lesson"),
        choice(Action(practise, "practise-kind", kind), titles, "review") if mistakes else None,
    )
    return group("rows", rows)


def _loss_sentence(pattern: reviews.Pattern) -> Words:
    counts = {"part": len(pattern.games), "total": pattern.total}
    return {
        "cell": _(
            "{part} of your last {total} losses came from running out of free cells.", **counts
        ),
        "column": _(
            "{part} of your last {total} losses came from having no empty column.",
            **counts,
        ),
        "room": _(
            "{part} of your last {total} losses came from too little room for a run.",
            **counts,
        ),
        "parked": _(
            "{part} of your last {total} losses came from parking a card that another needed.",
            **counts,
        ),
        "covered": _(
            "{part} of your last {total} losses came from covering a needed card.",
            **counts,
        ),
        "home": _(
            "{part} of your last {total} losses came from sending a card home too soon.", **counts
        ),
        "split": _("{part} of your last {total} losses came from breaking up a run.", **counts),
    }[pattern.kind]


def _habit_sentence(pattern: reviews.Pattern) -> Words:
    counts = {"part": len(pattern.games), "total": pattern.total}
    what = {
        "nearest-card": _(
            "In {part} of your last {total} games, you chased the nearest card at any cost.",
            **counts,
        ),
        "parking": _(
            "In {part} of your last {total} games, you parked cards with no way out.",
            **counts,
        ),
        "cell-before-column": _(
            "In {part} of your last {total} games, you parked cards that fitted a column.",
            **counts,
        ),
        "tidying": _(
            "In {part} of your last {total} games, you uncovered cards for nothing.",
            **counts,
        ),
        "second-thoughts": _(
            "In {part} of your last {total} games, you moved cards twice in a row.",
            **counts,
        ),
        "column-for-low-card": _(
            "In {part} of your last {total} games, you gave empty columns to low cards.", **counts
        ),
    }
    return what[pattern.kind]
