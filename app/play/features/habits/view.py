"""A pattern in words, with the way from it to a lesson and to the player's own positions."""

from app.play.base.markup import Markup, tag
from app.play.base.text import Words, _, listed, ngettext, sentences
from app.play.features.habits import reviews
from app.play.features.lessons.course import LESSONS
from app.play.scene import Action
from app.play.state import State
from app.play.view.coach.habits import HABIT_ADVICE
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
    "parking": "cell",
    "cell-before-column": "landing",
    "second-thoughts": "cover",
    "column-for-low-card": "keep-column",
    "tidying": "dig",
}


def pattern_section(state: State) -> Markup | None:
    """What the player keeps doing, if anything stands out. What loses games comes first."""
    if pattern := reviews.pattern_of_losses(state):
        said = _loss_sentence(pattern)
    elif pattern := reviews.pattern_of_habits(state):
        said = _habit_sentence(pattern)
    else:
        return None
    return tag("section", tag("p", said), remedies(state, pattern.kind), class_="pattern")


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
            "{part} of your last {total} losses came from having no empty column when one was "
            "needed.",
            **counts,
        ),
        "room": _(
            "{part} of your last {total} losses came from leaving too little room to move a run.",
            **counts,
        ),
        "parked": _(
            "{part} of your last {total} losses came from putting a card in a free cell when "
            "another needed to go on it.",
            **counts,
        ),
        "covered": _(
            "{part} of your last {total} losses came from covering a card that was needed.",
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
        "parking": _(
            "In {part} of your last {total} games, you put cards in free cells with no quick way "
            "out.",
            **counts,
        ),
        "cell-before-column": _(
            "In {part} of your last {total} games, you put cards in free cells when a column "
            "would have taken them.",
            **counts,
        ),
        "tidying": _(
            "In {part} of your last {total} games, you uncovered cards and then made no use of "
            "them.",
            **counts,
        ),
        "second-thoughts": _(
            "In {part} of your last {total} games, you moved cards and at once moved them again.",
            **counts,
        ),
        "column-for-low-card": _(
            "In {part} of your last {total} games, you gave empty columns to low cards.", **counts
        ),
    }
    advice = next(words for kind, words in HABIT_ADVICE.items() if kind == pattern.kind)
    return sentences(what[pattern.kind], advice)
