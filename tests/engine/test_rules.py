import pytest

from engine.boards import parse_board
from engine.cards import parse_card
from engine.errors import IllegalMoveError
from engine.game import Game
from engine.position import Move
from engine.rules import (
    finishing_moves,
    is_stuck,
    legal_moves,
    longest_run_to,
    play,
    refusal,
    safe_moves,
)
from tests.support.boards import NEARLY_WON, NOTHING_HOME, ONE_FROM_STUCK, board, shared_text


@pytest.mark.parametrize(
    ("cells", "columns", "onto_a_card", "into_a_gap"),
    [("2C 2D - -", 7, 6, 3), ("2C 2D 2H -", 6, 8, 4), ("- -", 7, 6, 3), ("2C 2D 2H", 5, 8, 4)],
)
def test_an_empty_destination_is_no_stepping_stone(cells, columns, onto_a_card, into_a_gap):
    tops = ["KC", "KD", "KH", "KS", "QC", "QD", "QH"][:columns]
    position = board(*tops, cells=cells, home=NOTHING_HOME)
    assert (longest_run_to(position, "1"), longest_run_to(position, "8")) == (
        onto_a_card,
        into_a_gap,
    )


CROWDED = board(
    "9S 8H 7C 6D 5S",
    "TH",
    "TS",
    "3D 9C",
    "KC",
    "KD",
    "KH",
    "KS",
    cells="2C - - -",
    home=(1, 0, 0, 0),
)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move("1", "2", 5), "That run has 5 cards; there is room to move 4."),
        (Move("4", "3"), "alternating colours"),
        (Move("2", "1"), "build down"),
        (Move("4", "2", 2), "covered by cards that are not in order"),
        (Move("a", "b"), "from one free cell to another"),
        (Move("2", "a"), "That free cell is taken."),
        (Move("1", "b", 2), "only one card"),
        (Move("1", "h"), "The Ace of spades must go home before the 5 of spades."),
        (Move("1", "h", 2), "one at a time"),
        (Move("h", "1"), "stays there"),
        (Move("b", "1"), "no card in free cell B"),
        (Move("1", "1"), "already there"),
        (Move("1", "9"), "no column 9"),
        (Move("2", "3", 0), "not 0 cards"),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert reason in str(refusal(CROWDED, move))
    with pytest.raises(IllegalMoveError):
        play(CROWDED, move)


def test_a_game_with_two_cells_has_no_third():
    assert "no free cell C" in str(refusal(CROWDED._replace(cells=(None, None)), Move("2", "c")))


@pytest.mark.parametrize(
    ("card", "home", "is_sent"),
    [
        ("AS", (0, 0, 0, 0), True),
        ("2S", (0, 0, 0, 1), True),
        ("3S", (0, 2, 1, 2), False),
        ("3S", (0, 2, 2, 2), True),
        ("5S", (0, 3, 3, 4), False),
        ("5H", (4, 0, 4, 4), True),
    ],
)
def test_auto_play_sends_only_what_is_safe(card, home, is_sent):
    assert bool(safe_moves(board(card, "KC", home=home))) == is_sent


def test_auto_play_spares_the_five_that_is_still_needed():
    game = Game(parse_board(shared_text("unsafe-autoplay.board")))
    others = [move for move in legal_moves(game.position) if move != Move("1", "h")]
    assert others
    assert not any(game.play(move).position.is_home(parse_card("5S")) for move in others)


def test_auto_finish_is_found_in_a_column_that_is_out_of_order():
    assert len(finishing_moves(board("QS KH JS", "KS", "KD"))) == 5
    assert not finishing_moves(NEARLY_WON)


def test_a_game_goes_on_while_a_cell_is_empty():
    assert not is_stuck(ONE_FROM_STUCK)
    game = Game(ONE_FROM_STUCK).play(Move("1", "d"))
    assert (game.status, game.undo().status) == ("stuck", "playing")


def test_a_move_and_its_auto_play_are_one_step_but_each_card_counts():
    start = board("2C AD AC 9H", "KC", home=NOTHING_HOME)
    game = Game(start).play(Move("1", "a"))
    assert (game.move_count, game.position.home) == (4, (2, 1, 0, 0))
    assert game.undo().position == start
    assert Game(start).play(Move("1", "a"), auto_play=False).move_count == 1


def test_finishing_is_one_step_that_can_be_undone():
    ready = Game(NEARLY_WON).play(Move("1", "a"), auto_play=False)
    won = ready.finish()
    assert (won.status, won.move_count, won.undo().position) == ("won", 6, ready.position)
    with pytest.raises(IllegalMoveError):
        Game(NEARLY_WON).finish()


def test_a_new_move_ends_what_could_be_redone():
    game = Game(CROWDED).play(Move("2", "b")).undo().play(Move("3", "b"))
    assert game.redo() == game
