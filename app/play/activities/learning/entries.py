"""The commands and dialogs of this folder, for the game's tables of them."""

from app.play.activities.learning import dialogs, practice
from app.play.activities.learning.lessons.activity import open_lesson
from app.play.activities.learning.puzzles.activity import open_next_puzzle, open_puzzle
from app.play.deals import kinds
from app.play.events import OpenDeal
from app.play.state import Command, State
from dailies.puzzles.schedule import daily_puzzle


def _open_daily_puzzle(state: State, value: str) -> State:
    return open_puzzle(state, str(daily_puzzle(state.today)))


def _open_easy_deal(state: State, value: str) -> State:
    place = state.chance % len(state.catalogue.pack("easy")) + 1
    return state.emit(OpenDeal(kinds.from_pack(state.catalogue, "easy", place)))


COMMANDS: dict[str, Command] = {
    "lesson": open_lesson,
    "puzzle": open_puzzle,
    "next-puzzle": open_next_puzzle,
    "daily-puzzle": _open_daily_puzzle,
    "easy-deal": _open_easy_deal,
    "practise": practice.practise_due_slips,
    "discard-slip": practice.discard_slip,
    # These mean something only to the puzzle on the table, which has its own.
    **dict.fromkeys(("puzzle-solution", "play-on"), lambda state, value: state),
}

DIALOGS = {"learn": dialogs.learn, "lessons": dialogs.lessons, "slips": dialogs.own_slips}
