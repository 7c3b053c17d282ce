"""Random positions, printed in every form, come back as they were or are refused."""

import random
from functools import cache

import pytest

from engine.boards import parse_board
from engine.deals import microsoft_deal, numbered_deal
from engine.errors import AmbiguousError, FreeCellError
from engine.position import HOME, Move
from engine.rules import is_won, legal_moves, play, replay, safe_moves
from tests.support.board_forms import CLEAR_FORMS, CLOSED_UP_FORMS, LOOSE_FORMS, SPELLINGS
from tests.support.positions import endgame

GAMES = 60


@cache
def positions(games=GAMES):
    """From new deals to the last few cards."""
    found = []
    for seed in range(games):
        chance = random.Random(seed)
        position = endgame(seed) if seed % 3 == 0 else numbered_deal(seed)
        position = position._replace(cells=(*position.cells, *[None] * 4)[:4])
        for _ in range(chance.choice((0, 1, 2, 5, 20, 60))):
            if moves := legal_moves(position):
                home = [move for move in moves if move.target == HOME]
                position = play(position, chance.choice(home or moves))
        found.append(replay(position, safe_moves(position)))
    return [position for position in found if not is_won(position)]


def is_new(position):
    return list(map(len, position.columns)) == [7, 7, 7, 7, 6, 6, 6, 6]


def share_read(write, games=GAMES):
    read = 0
    for index, position in enumerate(positions(games)):
        text = write(position, SPELLINGS[index % len(SPELLINGS)])
        try:
            board = parse_board(text)
        except FreeCellError:
            continue
        # With its gaps closed up, a last row can be exactly that of some new deal.
        assert board == position or (write in CLOSED_UP_FORMS.values() and is_new(board)), text
        read += 1
    return read / len(positions(games))


@pytest.mark.parametrize("form", CLEAR_FORMS)
def test_a_clear_form_is_always_read(form):
    assert share_read(CLEAR_FORMS[form]) == 1


@pytest.mark.parametrize("form", LOOSE_FORMS)
def test_a_loose_form_is_mostly_read_and_never_misread(form):
    assert share_read(LOOSE_FORMS[form]) > 0.7


@pytest.mark.parametrize("form", CLOSED_UP_FORMS)
def test_rows_whose_gaps_were_closed_up_are_refused(form):
    assert share_read(CLOSED_UP_FORMS[form]) < 0.5


def test_the_impossible_deal_is_not_taken_for_another_after_one_move():
    position = play(microsoft_deal(11982), Move("2", "a"))
    assert parse_board(LOOSE_FORMS["single spaces"](position, SPELLINGS[0])) == position
    with pytest.raises(AmbiguousError, match="look like rows"):
        parse_board(CLOSED_UP_FORMS["closed up"](position, SPELLINGS[0]))


def test_a_lone_ace_above_the_columns_could_be_in_a_cell_or_at_home():
    position = play(microsoft_deal(24), Move("4", "a"))
    with pytest.raises(AmbiguousError, match="Line 1: the Ace of spades could be"):
        parse_board(LOOSE_FORMS["under numbers"](position, SPELLINGS[0]))
