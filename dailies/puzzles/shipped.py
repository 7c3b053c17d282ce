"""The puzzles that the game offers. The browser gets another text of this module: see site_copy."""

from dailies.puzzles.catalogue import PuzzleCatalogue, catalogue_text
from dailies.puzzles.published import load_puzzles

PUZZLES = PuzzleCatalogue(catalogue_text(solved.puzzle for solved in load_puzzles()))
