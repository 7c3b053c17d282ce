"""What the build takes from the published puzzles.

They travel as a module, so that they load with the code that plays them and need no file.
"""

from pathlib import Path

from dailies.files import DATA_DIR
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
    source = f"from dailies.puzzles.puzzle import PuzzleList\nPUZZLES = PuzzleList({text!r})\n"
    return {"dailies/puzzles/shipped.py": source.encode()}
