"""The dialogs that lead to puzzles, lessons and slips, and show how far each has got."""

from app.play.activities.learning.lessons.activity import is_passed, next_lesson
from app.play.activities.learning.lessons.course import LESSONS
from app.play.activities.learning.puzzles.progress import (
    PuzzleTally,
    is_solved,
    suited_length,
    tally_of,
)
from app.play.activities.learning.puzzles.view import describe_tally
from app.play.base.markup import Markup, join, tag
from app.play.record import slips
from app.play.record.slips import Slip
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import button, choice, group
from app.play.view.words import counted
from dailies.puzzles.schedule import LENGTHS, daily_puzzle, length_of
from dailies.puzzles.shipped import PUZZLES
from dailies.puzzles.wording import describe_task

_HOUR = 3_600_000


def learn(state: State, page: str) -> Sheet:
    suited, kept = suited_length(state.notes), slips.slips_in(state.notes)
    passed = sum(is_passed(state, lesson) for lesson in LESSONS)
    due = len(slips.due_slips(state.notes, state.now))
    following = Offer("Next puzzle", "next-puzzle")
    rows = [
        _daily_puzzle(state),
        choice(Offer("Lessons", "dialog", "lessons"), f"{passed} of {len(LESSONS)} done", "lesson"),
        choice(
            Offer("Your slips", "dialog", "slips"),
            f"{due} due, of {len(kept)} kept" if kept else "Your losing moves come back here",
            "review",
        ),
    ]
    body = join(
        choice(following, _level_name(suited), "puzzle", primary=True),
        group("rows", rows),
        tag("h3", "Puzzles solved"),
        group("levels", [_level(state, length, length == suited) for length in LENGTHS]),
    )
    return Sheet("Puzzles and lessons", body)


def lessons(state: State, page: str) -> Sheet:
    rows = [
        choice(
            Offer(f"{number}. {lesson.title}", "lesson", str(number)),
            "Done" if is_passed(state, lesson) else "",
        )
        for number, lesson in enumerate(LESSONS, start=1)
    ]
    if number := next_lesson(state):
        offer = Offer(f"Play lesson {number}", "lesson", str(number))
    else:
        offer = Offer("Play an Easy deal", "easy-deal")
    return Sheet(
        "Lessons", join(choice(offer, picture="lesson", primary=True), group("rows", rows))
    )


def own_slips(state: State, page: str) -> Sheet:
    due = slips.due_slips(state.notes, state.now)
    practise = Offer(f"Practise {counted(len(due), 'slip')}", "practise")
    about = (
        "When the coach finds the move that lost one of your games, the position comes back here "
        "a day later, and then at longer gaps until you pass it twice with no help and no "
        f"failed try. Up to {slips.MOST_SLIPS} are kept."
    )
    body = join(
        choice(practise, picture="review", primary=True) if due else None,
        tag("p", about, class_="note"),
        tag("ul", [_slip(state, slip) for slip in slips.slips_in(state.notes)], class_="slips"),
        button(Offer("Back to puzzles", "dialog", "learn"), class_="quiet"),
    )
    return Sheet("Your slips", body)


def _daily_puzzle(state: State) -> Markup:
    puzzle = PUZZLES.puzzle(daily_puzzle(state.today))
    note = describe_task(puzzle.goal, puzzle.length)
    if is_solved(state.notes, puzzle.number):
        note = describe_tally(tally_of(state.notes, puzzle.number) or PuzzleTally())
    return choice(Offer("Daily puzzle", "daily-puzzle"), note, "calendar")


def _level_name(length: int) -> str:
    return f"Level {LENGTHS.index(length) + 1}: {length} moves"


def _level(state: State, length: int, is_suited: bool) -> Markup:
    numbers = [number for number in PUZZLES.numbers if length_of(number) == length]
    solved = sum(is_solved(state.notes, number) for number in numbers)
    content = [
        tag("span", _level_name(length)),
        tag("progress", max=len(numbers), value=solved, aria_hidden="true"),
        tag("small", f" {solved} of {len(numbers)}"),
    ]
    offer = Offer("", "next-puzzle", str(length))
    return button(offer, content, aria_current="step" if is_suited else None)


def _slip(state: State, slip: Slip) -> Markup:
    hours = -((state.now - slip.due_at) // _HOUR)
    wait = counted(hours, "hour") if hours < 24 else counted((hours + 12) // 24, "day")
    when = "Due now" if hours <= 0 else f"Due in {wait}"
    standing = f"{when}, passed once" if slip.passes else when
    discard = Offer("Discard", "discard-slip", slip.name)
    return tag(
        "li",
        tag("span", slip.title, tag("small", standing)),
        button(discard, class_="quiet", aria_label=f"Discard the slip from {slip.title}"),
    )
