"""The dialog that shows how far the player has got with the puzzles, and their commands."""

from app.play.base.markup import Markup, join, tag
from app.play.base.text import Words, _, ngettext
from app.play.features.puzzles import activity, progress, view
from app.play.features.puzzles.activity import PuzzleActivity
from app.play.registry.declaration import Feature, MenuEntry, only_in, plain
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import button, choice, group
from dailies.puzzles.schedule import LENGTHS, daily_puzzle, length_of
from dailies.puzzles.shipped import PUZZLES


def puzzles(state: State) -> DialogContent:
    suited = progress.suited_length(state.notes)
    body = join(
        choice(
            Action(_("Next puzzle"), "next-puzzle"), _level_name(suited), "puzzle", primary=True
        ),
        group("levels", [_level(state, length, length == suited) for length in LENGTHS]),
        _share_last_daily(state),
    )
    return DialogContent(_("Puzzles"), body)


def _daily_note(state: State) -> Words:
    number = daily_puzzle(state.today)
    return view.describe_solve(state, number) or view.task_of(PUZZLES.puzzle(number))


def _solved_note(state: State) -> Words:
    solved = sum(progress.is_solved(state.notes, number) for number in PUZZLES.numbers)
    return _("{solved} of {total} solved", solved=solved, total=len(PUZZLES.numbers))


def _share_last_daily(state: State) -> Markup | None:
    solved = [
        (day, number)
        for number in PUZZLES.numbers
        if (day := progress.day_played(state.notes, number))
        and progress.is_solved(state.notes, number)
    ]
    if not solved:
        return None
    number = max(solved)[1]
    action = Action(_("Share result"), "share-puzzle", str(number))
    return group("rows", choice(action, view.name_of(state, number), "share"))


def _level_name(length: int) -> Words:
    level = LENGTHS.index(length) + 1
    return ngettext(
        "Level {level}: {count} move", "Level {level}: {count} moves", length, level=level
    )


def _level(state: State, length: int, is_suited: bool) -> Markup:
    numbers = [number for number in PUZZLES.numbers if length_of(number) == length]
    solved = sum(progress.is_solved(state.notes, number) for number in numbers)
    content = [
        tag("span", _level_name(length)),
        tag("progress", max=len(numbers), value=solved, aria_hidden="true"),
        tag("small", " ", _("{part} of {total}", part=solved, total=len(numbers))),
    ]
    action = Action("", "next-puzzle", str(length))
    return button(action, content, aria_current="step" if is_suited else None)


FEATURE = Feature(
    commands={
        "puzzle": activity.open_puzzle,
        "next-puzzle": activity.open_next_puzzle,
        "daily-puzzle": plain(activity.open_daily_puzzle),
        "share-puzzle": activity.share_result,
        "puzzle-solution": only_in(PuzzleActivity, PuzzleActivity.show_solution),
        "play-on": only_in(PuzzleActivity, PuzzleActivity.play_on),
    },
    dialogs={"puzzles": puzzles},
    menu=(
        MenuEntry(Action(_("Daily puzzle"), "daily-puzzle"), "calendar", 2, "learn", _daily_note),
        MenuEntry(Action.dialog(_("Puzzles"), "puzzles"), "puzzle", 3, "learn", _solved_note),
    ),
    address_fields={"puzzle": "puzzle"},
)
