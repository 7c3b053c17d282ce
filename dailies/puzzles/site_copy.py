"""What the build takes from the published puzzles.

They travel as a module, so that they load with the code that plays them and need no file.
"""

from pathlib import Path

from dailies.files import DATA_DIR
from dailies.puzzles.choice_file import load_choices, verify_choice
from dailies.puzzles.published import load_puzzles, verify_puzzle
from dailies.puzzles.puzzle import list_text
from dailies.puzzles.schedule import DAILY_PUZZLES
from engine.errors import FreeCellError


def verified_puzzle_module(folder: Path = DATA_DIR) -> dict[str, bytes]:
    """The browser's text of `shipped`, under its path, once every puzzle has been replayed."""
    puzzles = load_puzzles(folder)
    if len(puzzles) < DAILY_PUZZLES:
        raise FreeCellError(f"The daily puzzles need {DAILY_PUZZLES} puzzles, not {len(puzzles)}.")
    for solved in puzzles:
        verify_puzzle(solved)
    text = list_text(solved.puzzle for solved in puzzles)
    choices = load_choices(folder)
    for choice in choices:
        verify_choice(choice)
    source = (
        "from dailies.puzzles.choice import ChoiceList\n"
        "from dailies.puzzles.puzzle import PuzzleList\n"
        f"PUZZLES = PuzzleList({text!r})\n"
        f"CHOICES = ChoiceList({[choice.puzzle.row for choice in choices]!r})\n"
    )
    return {"dailies/puzzles/shipped.py": source.encode()}
