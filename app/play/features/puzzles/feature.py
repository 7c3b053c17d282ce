"""The dialog that shows how far the player has got with the puzzles, and their commands."""

from app.play.base.markup import Markup, join
from app.play.base.text import Words, _, ngettext
from app.play.features.puzzles import activity, choices, progress, view
from app.play.features.puzzles.activity import PuzzleActivity
from app.play.registry.declaration import Feature, MenuEntry, only_in, plain
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import choice, group, progress_row
from dailies.puzzles.schedule import LENGTHS, daily_puzzle, length_of
from dailies.puzzles.shipped import CHOICES, PUZZLES


def puzzles(state: State) -> DialogContent:
    suited = progress.suited_length(state.notes)
    levels = [_level(state, length, length == suited) for length in LENGTHS]
    body = join(
        choice(
            Action(_("Next puzzle"), "next-puzzle"), _level_name(suited), "puzzle", primary=True
        ),
        group("levels", levels, _choices(state)),
        _share_last_daily(state),
    )
    return DialogContent(_("Puzzles"), body)


def _daily_note(state: State) -> Words:
    number = daily_puzzle(state.today)
    return view.describe_solve(state, number) or view.task_of(PUZZLES.puzzle(number))


def _solved_note(state: State) -> Words:
    solved = sum(progress.is_solved(state.notes, number) for number in PUZZLES.numbers)
    solved += len(progress.choices_solved_at(state.notes))
    total = len(PUZZLES.numbers) + len(CHOICES.numbers)
    return _("{solved} of {total} solved", solved=solved, total=total)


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
    action = Action(_level_name(length), "next-puzzle", str(length))
    return progress_row(action, solved, len(numbers), is_current=is_suited)


def _choices(state: State) -> Markup:
    solved = len(progress.choices_solved_at(state.notes))
    return progress_row(Action(choices.TITLE, "next-choice"), solved, len(CHOICES.numbers))


FEATURE = Feature(
    commands={
        "puzzle": activity.open_puzzle,
        "next-puzzle": activity.open_next_puzzle,
        "choice": choices.open_choice,
        "next-choice": choices.open_next_choice,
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
    address_fields={"puzzle": "puzzle", "choice": "choice"},
)
