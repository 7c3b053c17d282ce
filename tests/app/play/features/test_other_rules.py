"""Baker's Game, one cell and no cells, through every part of the game."""

import json
import random

import pytest

from app.play.deals.rule_sets import RULE_SETS, RuleSet
from app.play.update import timing
from dailies.schedule import VARIANT_PACKS
from engine.boards import format_board
from engine.deals import numbered_deal
from engine.game import Game
from engine.variants import BAKERS
from solver import solve
from tests.support.coaching import follow_hints, read_cause, read_loss
from tests.support.markup import parse
from tests.support.tabs import Tab, wander
from tests.support.wanderer import Wanderer

EVERY_PACK = pytest.mark.parametrize("pack", VARIANT_PACKS)


@pytest.mark.parametrize("key", [key for key in RULE_SETS if key != "4"])
def test_one_choice_in_new_game_deals_a_game_with_par_under_those_rules(key):
    tab = Tab().open_dialog("new").run("dialog-options", json.dumps({"rules": key})).press("Next")
    assert (RuleSet.of(tab.position), tab.state.deal.par > 50) == (RULE_SETS[key], True)
    assert Tab(f"?{tab.state.address}").position == tab.position


@EVERY_PACK
@pytest.mark.slow
def test_hints_alone_win_and_a_second_opinion_finds_each_true(pack):
    assert follow_hints(Tab(f"?pack={pack}&n=7"))


@pytest.mark.parametrize("pack", ["bakers", "one-cell"])
@pytest.mark.slow
def test_a_loss_is_explained_truly(pack):
    chance, start = random.Random(3), Tab(f"?pack={pack}&n=2").position
    games = (wander(Game(start), 8, chance) for _ in range(50))
    lost = next(game for game in games if solve(game.position).verdict == "impossible")
    assert read_loss(lost)[1]
    assert read_cause(Tab.on(lost.position), 100_000)


@EVERY_PACK
@pytest.mark.slow
def test_any_buttons_in_any_order_break_nothing(pack):
    tab = Wanderer(random.Random(pack), f"?pack={pack}&n=1")
    for _ in range(60):
        done = tab.act()
        tab.look()
        assert tab.topic != "storage-incidents", done
        assert timing.time_to_wake(tab.do(timing.wake).state) != 0, done


def test_the_first_bakers_deal_says_how_it_differs_and_the_table_always_shows_it():
    tab = Tab("?ms=11982&game=bakers")
    assert "next higher card of its own suit" in tab.bar.text
    later = Tab("?deal=5&cells=3&game=Bakers", tab.device)
    assert (later.bar, later.state.address) == (None, "deal=5&cells=3&game=bakers")
    assert [*map(str, later.scene[:2])] == ["Baker’s deal 5", "Build by suit · 3 cells"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?deal=1&game=spider", 'no game called "spider"'),
        ("?deal=1&game=bakers&cells=1", "Baker’s Game has 2 to 4 free cells"),
        ("?pack=easy&n=1&game=bakers", "another game than the link names"),
    ],
)
def test_rules_that_are_not_offered_are_refused_by_name(address, cause):
    assert cause in Tab(address).bar.text


def test_a_bakers_game_is_kept_apart_from_the_freecell_game_of_the_same_cards():
    tab = Tab("?deal=5&game=bakers").run("hint").think().run("dismiss").move("1", "a")
    assert Tab("", tab.device).position.rules == BAKERS
    assert Tab("?deal=5", tab.device, tab.now + 9).win().state.attempt.result.grade == "clean"
    body = parse(tab.catch_up().open_dialog("statistics").sheet.body)
    assert [row.children[0].text for row in body.one("details").all("tr")[1:3]] == [
        "Other deals",
        "Other deals · Baker’s Game",
    ]


@pytest.mark.slow
def test_set_up_replays_and_challenges_keep_the_rules():
    board = numbered_deal(7, 3, BAKERS)
    tab = Tab().submit("set-up-text", board=format_board(board), cells="").press("Play this board")
    assert tab.position == board
    assert tab.run("set-up-cells", "0").run("set-up-play").position.cells == ()
    tab = Tab("?pack=bakers&n=1").win()
    (replay,) = tab.run("share-replay").state.events
    assert Tab(f"?{replay.address}", tab.device).think().state.activity.ended == tab.state.game
    (challenge,) = tab.submit("send-results", query=tab.state.deal.query, name="A").state.events
    assert Tab(f"?{challenge.address}").bar.text.startswith("A won this")


def test_with_no_cells_a_refusal_names_none():
    assert Tab("?pack=no-cells&n=1").key("1").key("f").told == "This game has no free cells."


def test_a_lesson_opened_from_bakers_game_says_that_its_rules_differ():
    assert Tab("?pack=bakers&n=1").run("lesson", "2").told.startswith("Lessons use FreeCell’s")
    assert Tab("?pack=one-cell&n=1").run("lesson", "2").told == ""


def test_undo_in_set_up_brings_back_the_game_with_the_cards():
    tab, bakers = Tab().open_dialog("set-up"), numbered_deal(1).with_rules(BAKERS)
    for position in (bakers, numbered_deal(2)):
        tab.submit("set-up-text", board=format_board(position), cells="")
    assert tab.press("Undo", "Play this board").position == bakers
