"""The largest inputs. A reader that is not linear would run into the time limit of every test."""

from contextlib import suppress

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
    ":",
    "[",
    "#",
    "H-",
    "AS",
    "C1:",
    "\n",
    ":\n",
    "-\n",
]


@pytest.mark.timeout(20)
@pytest.mark.parametrize("filler", FILLERS, ids=repr)
def test_a_board_in_the_longest_filler_is_read_or_refused(filler):
    board = format_board(DEAL)
    padding = filler * ((MAX_BOARD_BYTES - len(board) - 3) // len(filler))
    with suppress(FreeCellError):
        assert parse_board(f"{padding}x\n{board}") == DEAL


@pytest.mark.timeout(20)
@pytest.mark.parametrize("filler", [" ", "1", "a", "z", '"moves":[', "Move: "], ids=repr)
def test_moves_after_a_long_filler_are_found(filler):
    assert read_moves(DEAL, f"{filler * (200_000 // len(filler))} title\n3a 3b").endswith("3a 3b")
