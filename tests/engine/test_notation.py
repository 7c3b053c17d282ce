import pytest

from engine.deals import microsoft_deal
from engine.errors import IllegalMoveError, MalformedError
from engine.notation import format_legal_moves, format_move, format_moves, parse_move, parse_moves
from engine.position import Move
from engine.rules import is_won, legal_moves, play, replay
from tests.support.boards import NOTHING_HOME, board, shared_text

LONG_RUN = board("KS QH JC TD 9S 8H 7C 6D 5S 4H 3C", "KC", home=NOTHING_HOME)


def test_the_quick_writer_agrees_with_the_one_that_checks():
    position, moves = LONG_RUN, []
    for turn in range(60):
        legal = legal_moves(position)
        moves.append(legal[turn * 7 % len(legal)])
        position = play(position, moves[-1])
    assert format_legal_moves(LONG_RUN, moves) == format_moves(LONG_RUN, moves)


def test_a_move_to_an_empty_column_is_counted_in_hexadecimal():
    assert format_move(LONG_RUN, Move("1", "8", 11)) == "18vb"
    assert format_move(LONG_RUN, Move("1", "8")) == "18v1"
    assert format_move(LONG_RUN, Move("1", "2", 10)) == "12"


def test_a_bare_move_to_an_empty_column_depends_on_the_dialect():
    assert parse_move(LONG_RUN, "18").size == 1
    assert parse_move(LONG_RUN, "18", longest_run=True).size == 11


def test_the_catalogue_solutions_win():
    rows = [line.split("\t") for line in shared_text("catalogue-solutions.tsv").splitlines()]
    assert len(rows) == 7
    for number, moves in rows:
        start = microsoft_deal(int(number))
        assert is_won(replay(start, parse_moves(start, moves)))


def test_the_first_bad_move_is_named():
    with pytest.raises(IllegalMoveError, match=r"Move 2 \(1a\): That free cell is taken"):
        parse_moves(microsoft_deal(1), "1a 1a zz")
    with pytest.raises(MalformedError, match='Move 2: "9h" is not a move'):
        parse_moves(microsoft_deal(1), "1a 9h")
