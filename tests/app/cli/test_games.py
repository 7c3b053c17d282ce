"""The commands under other rules: Baker's Game, one cell and none."""

import json

import pytest

from dailies.schedule import VARIANT_PACKS


def test_a_bakers_win_is_a_win_only_in_bakers_game(freecell):
    [record] = freecell("solve", "ms:2", "--game", "bakers", "--json").records
    assert (record["game"], record["verdict"]) == ("bakers", "solved")
    assert freecell("verify", "ms:2", record["moves"], "--game", "bakers").status == 0
    refused = freecell("verify", "ms:2", record["moves"])
    assert refused.status == 1
    assert "alternating colours" in refused.err


def test_a_board_and_a_record_each_carry_their_game(freecell):
    board = freecell("show", "ms:2", "--game", "bakers", "--cells", "3").out
    [record] = freecell("solve", "-", "--json", stdin=board).records
    assert (record["game"], record["cells"]) == ("bakers", 3)
    assert freecell("show", "-", stdin=json.dumps(record)).out == board
    assert "with 3 cells in Baker's Game" in freecell("solve", "-", stdin=board).out


def test_an_unknown_game_is_refused_by_name(freecell):
    status, out, err = freecell("solve", "1", "--game", "spider")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert 'no game called "spider"' in err


def test_a_review_finds_the_move_that_lost_a_bakers_game(freecell):
    moves = "5a 5b 5c 5d"
    [record] = freecell("review", "ms:2", moves, "--game", "bakers", "--json").records
    assert (record["game"], record["verdict"]) == ("bakers", "impossible")
    assert record["losing_move"] == 4
    told = freecell("review", "ms:2", moves, "--game", "bakers").out
    assert "The 3 of hearts needed that last cell." in told


@pytest.mark.parametrize("name", ["two-cells", *VARIANT_PACKS])
def test_a_pack_is_printed_with_wins_that_verify(freecell, name):
    records = freecell("pack", name, "--json").records
    last = records[-1]
    assert last["place"] == f"{name}/{500 if name == 'bakers' else 200}"
    options = ["--game", last["game"], "--cells", last["cells"]]
    verified = freecell("verify", last["deal"], last["moves"], *options)
    assert verified.out == f"{last['deal']}: won in {last['par']} moves\n"
