from functools import cache

import pytest

from engine.boards import parse_board
from engine.deals import microsoft_deal
from engine.rules import is_won, replay
from solver import Result
from solver.grading import TRIAL_STATES, UNSOLVED_SCORE, grade, run_trials, strain

# Microsoft deal 164 can be won with no free cell at all, and 617 needs all four.
EASY, HARD = 164, 617

EFFORTLESS = Result("solved", (), 1)
SLOWEST = Result("solved", (), TRIAL_STATES)
GIVEN_UP = Result("unknown", (), TRIAL_STATES)
LOST = Result("impossible", (), 9)


@cache
def graded(number, cells=4):
    return grade(microsoft_deal(number, cells))


def test_a_famously_hard_deal_scores_far_above_a_famously_easy_one():
    assert graded(HARD).score > graded(EASY).score + 15


def test_a_grade_carries_a_win_and_is_the_same_every_time():
    position = microsoft_deal(EASY)
    first = graded(EASY)
    assert is_won(replay(position, first.result.moves))
    assert first.score > len(first.result.moves)
    assert grade(position) == first


def test_a_deal_is_harder_with_fewer_cells():
    assert graded(EASY, cells=1).score > graded(EASY).score


def test_trials_stop_once_a_loss_is_proved():
    first, last = run_trials(microsoft_deal(1, cells=2))
    assert first.verdict != "impossible"
    assert last.verdict == "impossible"


@pytest.mark.parametrize(
    ("trials", "total"),
    [
        ([EFFORTLESS] * 4, 0),
        ([EFFORTLESS, SLOWEST, LOST], 2.5),
        ([GIVEN_UP, EFFORTLESS, GIVEN_UP, LOST], 2),
        ([GIVEN_UP], 4),
    ],
)
def test_strain_counts_the_cells_that_a_win_needs(trials, total):
    assert strain(trials) == pytest.approx(total)


def test_a_cell_that_holds_a_card_is_not_taken_away():
    board = parse_board("Foundations: H-K C-K D-K S-9\nFreecells: JS - QS KS\nTS" + "\n:" * 7)
    assert [len(trial.moves) for trial in run_trials(board)] == [4, 4]


def test_a_lost_deal_scores_above_any_that_can_be_won():
    score, result = grade(microsoft_deal(HARD, cells=1))
    assert (score, result.verdict) == (UNSOLVED_SCORE, "impossible")
