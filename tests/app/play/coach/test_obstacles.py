"""What a move took away, checked by a second opinion and on boards made for each kind."""

import pytest

from app.play.coach import knowledge
from app.play.coach.facts.lines import line_of, tried
from app.play.coach.facts.obstacles import find_obstacle
from app.play.coach.words.obstacles import obstacle_sentence
from engine.notation import parse_moves
from engine.position import Move
from solver.efforts import solve
from tests.support.boards import NOTHING_HOME, board
from tests.support.coaching import lit, lost_games, read_loss, tables_around, watch
from tests.support.second_opinion import NAMES, check_obstacle
from tests.support.tabs import playing, spoiled_game


@pytest.mark.parametrize("cells", [2, 3, 4])
@pytest.mark.slow
def test_a_second_opinion_finds_the_obstacle_of_each_lost_game_true(cells):
    assert sum(read_loss(game)[1] is not None for game in lost_games(6, cells)) >= 5


@pytest.mark.parametrize(
    ("columns", "cells", "played", "better", "sentence"),
    [
        (
            ("AC 6H", "9S"),
            "KC -",
            "2b",
            "1b",
            "The 6 of hearts needed that last cell.",
        ),
        (
            ("AC 6H", "KD 9S", ""),
            "KC KH",
            "23",
            "13",
            "The 6 of hearts needed that empty column.",
        ),
        (
            ("AC 6H 5S", "7S", "KD 9S"),
            "KC -",
            "3b",
            "12",
            "That left no room to move 2 cards from the 6 of hearts.",
        ),
        (
            ("AC 6H", "KD 7S"),
            "KC -",
            "2b",
            "12",
            "That parked the 7 of spades, which the 6 of hearts needed.",
        ),
        (
            ("AC 6H", "7S", "KD 6D"),
            "KC -",
            "32",
            "12",
            "That covered the 7 of spades, which the 6 of hearts needed.",
        ),
        (
            ("AC 6H", "7S", "KD 5S"),
            "KC KH",
            "31",
            "12",
            "That covered the 6 of hearts, which had to move.",
        ),
        (
            ("AC 6H 5S", "7S", "6D"),
            "KC -",
            "13",
            "12",
            "That split the run from the 6 of hearts.",
        ),
    ],
)
def test_each_kind_of_obstacle_has_its_sentence(columns, cells, played, better, sentence):
    others = ("QC", "QD", "QH", "QS", "9C", "9D")[: 8 - len(columns)]
    start = board(*columns, *others, cells=cells, home=NOTHING_HOME)
    (move,), better = (parse_moves(start, moves)[:1] for moves in (played, better))
    assert str(obstacle_sentence(find_obstacle(start, move, line_of(start, better)))) == sentence
    check_obstacle(sentence, *tables_around(start, move, better))
    with pytest.raises(AssertionError):
        check_obstacle(
            sentence.replace("6 of hearts", "9 of spades"), *tables_around(start, move, better)
        )


def test_a_move_that_the_better_line_makes_later_takes_nothing_away():
    start = board("AC 6H", "7S", "KD 9S", "QC", "QD", "QH", "QS", "9C", home=NOTHING_HOME)
    better = line_of(start, parse_moves(start, "12 1h 3a"))
    assert find_obstacle(start, Move("3", "b"), better) is None


def test_show_me_plays_up_to_the_obstacle_with_the_mistake_and_then_without():
    tab = playing(spoiled_game(1)).run("hint").think()
    own, told, obstacle = tab.state.attempt, tab.bar, knowledge.current_mistake(tab.state).obstacle
    assert NAMES[obstacle.needed.card] in lit(tab, "goal")
    assert tab.press("Show me").position == obstacle.with_move.start
    assert "is not possible" in watch(tab).bar.text
    assert tried(tab.position, obstacle.needed) is None
    assert "is possible" in watch(tab.press("Without the mistake")).bar.text
    assert solve(tab.position).verdict == "solved"
    assert (tab.press("Done").state.attempt, tab.bar) == (own, told)
