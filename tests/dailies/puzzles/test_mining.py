import pytest

from dailies.puzzles import selection
from dailies.puzzles.mining import extend_puzzles
from dailies.puzzles.published import load_puzzles
from engine.boards import parse_board
from engine.goals import parse_goal
from engine.position import Move

# The Jack of spades covers the 10 of hearts. Both red Queens are covered too.
BOARD = """Foundations: H-9 C-9 D-9 S-9
Freecells: - - - -
: QS TH JS
: TC QH QC
: TS KS
: TD KC
: JH KH
: QD JD
: JC
: KD
"""


def test_an_interrupted_run_goes_on_to_the_same_file(tmp_path):
    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        extend_puzzles(tmp_path / "twice", 2, 1, interrupt)
    assert extend_puzzles(tmp_path / "twice", 2, 1, lambda done, total: None) == 1
    assert extend_puzzles(tmp_path / "once", 2, 1, lambda done, total: None) == 2
    assert load_puzzles(tmp_path / "twice") == load_puzzles(tmp_path / "once")


def test_a_way_is_obvious_unless_it_needs_a_move_elsewhere():
    goal = parse_goal("home:TH")
    assert not selection.is_obvious(parse_board(BOARD), goal, 2)
    assert selection.is_obvious(parse_board(BOARD.replace("QH QC", "QC QH")), goal, 2)


def test_the_empty_cells_are_one_choice():
    moves = [Move("1", "b"), Move("1", "c"), Move("2", "b"), Move("2", "5")]
    assert selection.count_choices(parse_board(BOARD), moves) == 3
