import pytest

from engine.boards import parse_board
from engine.goals import parse_goal
from engine.notation import parse_moves
from engine.position import HOME
from engine.rules import is_won, play, replay


def test_records_meet_their_goal_in_their_length_and_then_win(freecell):
    records = freecell("puzzles", "#15 - #21", "--json").records
    assert [record["deal"] for record in records] == [f"puzzle:{n}" for n in range(15, 22)]
    for record in records:
        position = start = parse_board(record["board"], record["cells"])
        moves, length = list(parse_moves(start, record["moves"])), 0
        while not parse_goal(record["goal"]).is_met(start, position):
            length += moves[0].target != HOME
            position = play(position, moves.pop(0))
        assert length == record["length"]
        assert is_won(replay(position, moves))


def test_one_puzzle_is_printed_with_its_board(freecell):
    heading, *board, way = freecell("puzzles", 1).out.splitlines()
    assert heading.endswith(": Empty a column in 2 moves")
    assert len(parse_moves(parse_board("\n".join(board)), way)) >= 2


@pytest.mark.parametrize("chosen", ["0", "9999", "x", "3-", "", "1-9999", "9" * 5000, "5-2"])
def test_a_number_that_names_no_puzzle_is_refused(freecell, chosen):
    status, out, err = freecell("puzzles", chosen)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert ("runs backwards" if chosen == "5-2" else "puzzles run from 1 to") in err


def test_mine_adds_only_the_puzzles_that_are_missing(freecell, tmp_path):
    for told in ("Added 1 puzzle.\n", "Added 0 puzzles.\n"):
        assert freecell("mine", 1, "--data", tmp_path) == (0, told, "")
    assert freecell("mine", 2001, "--data", tmp_path).status == 2
