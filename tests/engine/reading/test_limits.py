"""The largest inputs. A reader that is not linear would run into the time limit of every test."""

import pytest

from engine.boards import MAX_BOARD_BYTES, format_board, parse_board
from engine.deals import microsoft_deal
from engine.errors import FreeCellError
from engine.reading.moves import read_moves

DEAL = microsoft_deal(1)
FILLERS = [
    " ",
    "\t",
    ",",
    "1",
    "1 ",
    "-",
    "- ",
    "[ x",
    '[""]',
    '{""}',
    "#",
    "H-",
    "AS",
    ">",
    "9 of ",
]
REFUSED_FILLERS = dict.fromkeys([":", "C1:"], "is not a card") | dict.fromkeys(
    ["\n", ":\n", "-\n"], "2,000 lines"
)
REFUSED_FILLERS |= dict.fromkeys(["[", '["', '{"', '{"a":'], "nested more than 50 deep")


def after_the_most(filler):
    board = format_board(DEAL)
    return f"{filler * ((MAX_BOARD_BYTES - len(board) - 3) // len(filler))}x\n{board}"


@pytest.mark.timeout(20)
@pytest.mark.parametrize("filler", FILLERS, ids=repr)
@pytest.mark.slow
def test_a_board_after_the_longest_title_is_read(filler):
    assert parse_board(after_the_most(filler)) == DEAL


@pytest.mark.timeout(20)
@pytest.mark.parametrize("filler", REFUSED_FILLERS, ids=repr)
def test_a_board_after_the_longest_run_of_board_marks_is_refused(filler):
    with pytest.raises(FreeCellError, match=REFUSED_FILLERS[filler]):
        parse_board(after_the_most(filler))


@pytest.mark.timeout(20)
@pytest.mark.parametrize("filler", [" ", "1", "a", "z", '"moves":[', "Move: "], ids=repr)
def test_moves_after_a_long_filler_are_found(filler):
    assert read_moves(DEAL, f"{filler * (200_000 // len(filler))} title\n3a 3b").endswith("3a 3b")
