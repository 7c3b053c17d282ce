"""Random positions, printed in every form, come back as they were or are refused."""

import random
from functools import cache

import pytest

from engine.boards import parse_board
from engine.deals import microsoft_deal, numbered_deal
from engine.errors import AmbiguousError, FreeCellError
from engine.position import HOME, Move
from engine.rules import is_won, legal_moves, play, replay, safe_moves
from tests.support.board_forms import (
    CLEAR_FORMS,
    CLOSED_UP_FORMS,
    LONG_SPELLINGS,
    LOOSE_FORMS,
    SPELLINGS,
)
from tests.support.positions import endgame

GAMES = 60


@cache
def positions():
    """From new deals to the last few cards."""
    found = []
    for seed in range(GAMES):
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


def refused(write, spellings=SPELLINGS):
    """The positions that are refused in a form, with the reasons. None may be misread."""
    found = {}
    for index, position in enumerate(positions()):
        text = write(position, spellings[index % len(spellings)])
        try:
            assert parse_board(text) == position, text
        except FreeCellError as error:
            found[position] = str(error)
    return found


def has_no_gaps(position):
    """Whether its rows look the same as those of another board whose gaps were closed up."""
    heights = list(map(len, position.columns))
    return heights == sorted(heights, reverse=True)


def shows_an_ace(position):
    return 1 in position.home or any(card in range(4) for card in position.cells)


@pytest.mark.parametrize("form", CLEAR_FORMS)
@pytest.mark.slow
def test_a_clear_form_is_always_read(form):
    assert refused(CLEAR_FORMS[form], SPELLINGS + LONG_SPELLINGS) == {}


@pytest.mark.parametrize("form", ["bare columns", "dashes", "tabs", "commas", "bars"])
@pytest.mark.parametrize("spellings", [SPELLINGS, LONG_SPELLINGS], ids=["short", "long"])
@pytest.mark.slow
def test_a_form_that_does_not_rely_on_spacing_reads_all_of_these(form, spellings):
    assert refused(LOOSE_FORMS[form], spellings) == {}


@pytest.mark.parametrize("form", LOOSE_FORMS)
@pytest.mark.slow
def test_a_loose_form_is_refused_only_where_it_could_be_another_board(form):
    for position, reason in refused(LOOSE_FORMS[form]).items():
        assert (
            ("look like rows" in reason and has_no_gaps(position))
            or ("in a free cell or at home" in reason and shows_an_ace(position))
            or ("does not line up" in reason and form == "single spaces")
        ), reason


def test_single_spaces_line_up_when_every_card_is_two_letters_wide():
    reasons = refused(LOOSE_FORMS["single spaces"], SPELLINGS[:1]).values()
    assert len(reasons) <= 3
    assert not any("does not line up" in reason for reason in reasons)


@pytest.mark.parametrize("form", CLOSED_UP_FORMS)
def test_of_rows_whose_gaps_were_closed_up_only_a_new_deal_is_read(form):
    read = set(positions()) - set(refused(CLOSED_UP_FORMS[form]))
    assert read == set(filter(is_new, positions())) != set()


def test_the_impossible_deal_is_not_taken_for_another_after_one_move():
    position = play(microsoft_deal(11982), Move("2", "a"))
    assert parse_board(LOOSE_FORMS["single spaces"](position, SPELLINGS[0])) == position
    with pytest.raises(AmbiguousError, match="look like rows"):
        parse_board(CLOSED_UP_FORMS["closed up"](position, SPELLINGS[0]))


def test_a_lone_ace_above_the_columns_could_be_in_a_cell_or_at_home():
    position = play(microsoft_deal(24), Move("4", "a"))
    with pytest.raises(AmbiguousError, match="Line 1: The Ace of spades could be"):
        parse_board(LOOSE_FORMS["under numbers"](position, SPELLINGS[0]))
