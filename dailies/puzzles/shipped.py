"""The puzzles that the game offers. The browser gets another text of this module: see site_copy."""

from dailies.puzzles.choice import ChoiceList
from dailies.puzzles.choice_file import load_choices
from dailies.puzzles.published import load_puzzles
from dailies.puzzles.puzzle import PuzzleList, list_text

PUZZLES = PuzzleList(list_text(solved.puzzle for solved in load_puzzles()))
CHOICES = ChoiceList([solved.puzzle.row for solved in load_choices()])
