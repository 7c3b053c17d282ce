"""Baker's Game: the same table, with runs built by suit."""

import copy
import pickle

import pytest

from engine.boards import format_board, parse_board
from engine.cards import DECK, parse_card
from engine.deals import microsoft_deal
from engine.errors import FreeCellError, IllegalMoveError
from engine.game import Game
from engine.position import Move, Position
from engine.rules import legal_moves, play, safe_moves
from engine.variants import BAKERS, FREECELL, parse_rules
from tests.support.board_forms import LOOSE_FORMS, SPELLINGS

DEAL = microsoft_deal(617, rules=BAKERS)
LATE_GAME = """\
Foundations: H-9 C-9 D-6 S-K
: KH KC KD 7D 8D
: QH JH
: QC JC TC
: TH JD TD
: 9D QD
:
:
:
"""


def test_a_card_fits_only_the_next_higher_of_its_suit():
    assert [onto for onto in DECK if BAKERS.fits(parse_card("9H"), onto)] == [parse_card("TH")]
    assert not any(BAKERS.fits(parse_card("KS"), onto) for onto in DECK)


def test_runs_and_refusals_follow_the_rules_of_the_position():
    freecell, bakers = (parse_board(LATE_GAME, rules=rules) for rules in (FREECELL, BAKERS))
    assert (freecell.run_length("3"), bakers.run_length("3")) == (1, 3)
    assert Move("4", "5", 2) in set(legal_moves(bakers)) - set(legal_moves(freecell))
    assert Move("3", "2") in set(legal_moves(freecell)) - set(legal_moves(bakers))
    with pytest.raises(IllegalMoveError, match="Jack of hearts: columns build down in the same su"):
        play(bakers, Move("3", "2"))


def test_every_card_that_can_go_home_is_safe():
    assert safe_moves(parse_board(LATE_GAME)) == ()
    assert safe_moves(parse_board(LATE_GAME, rules=BAKERS)) == (Move("3", "h"),) * 3


def test_the_rules_go_wherever_the_position_does():
    later = Game(DEAL).play(Move("1", "a")).position
    copies = [
        later,
        later._replace(cells=()),
        copy.deepcopy(DEAL),
        pickle.loads(pickle.dumps(DEAL)),
    ]
    assert [position.rules for position in copies] == [BAKERS] * 4


def test_the_same_cards_in_two_games_are_two_positions():
    freecell = microsoft_deal(617)
    assert (freecell == DEAL, freecell == DEAL, freecell != DEAL, freecell != DEAL) == (0, 0, 1, 1)
    assert len({DEAL, freecell, freecell.with_rules(BAKERS)}) == 2
    assert repr(DEAL) != repr(freecell)


def test_a_position_is_played_as_freecell_unless_it_says_otherwise():
    assert Position(DEAL.columns, DEAL.cells) == DEAL.with_rules(FREECELL)


@pytest.mark.parametrize("cells", range(5))
def test_a_written_board_names_its_game_and_is_read_back(cells):
    position = microsoft_deal(617, cells, BAKERS)
    text = format_board(position)
    assert text.endswith("\n# Baker's Game")
    assert parse_board(text) == position
    assert parse_board(text, rules=FREECELL) == microsoft_deal(617, cells)


@pytest.mark.parametrize("title", ["Baker’s Game 617", "game: bakers", "# BAKERS"])
def test_a_title_may_name_the_game(title):
    assert parse_board(f"{title}\n{LOOSE_FORMS['under numbers'](DEAL, SPELLINGS[0])}") == DEAL


def test_an_unknown_game_is_refused_by_name():
    with pytest.raises(FreeCellError, match='no game called "spider": the games are freecell, bak'):
        parse_rules("spider")
