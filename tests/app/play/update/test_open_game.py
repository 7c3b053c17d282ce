"""Going from one game to another."""

import pytest

from app.play.deals import kinds
from app.play.features.own_game import opening
from app.play.view.next_deal import next_game
from tests.support.boards import NEARLY_WON, NINETEEN_CARDS
from tests.support.markup import parse
from tests.support.tabs import DAY, NOON, Tab

POSITION = f"?{kinds.custom(NINETEEN_CARDS).query}"


@pytest.mark.parametrize("chance", [499, 500, 1_000_499])
def test_random_skips_the_deals_that_cannot_be_won(chance):
    (event,) = opening.open_random(Tab().state._replace(random_number=chance)).events
    assert (event.deal.query, event.deal.mode) == ("deal=502", "random")


def test_a_deal_that_cannot_be_won_says_so():
    assert "cannot be won" in Tab("?deal=500").bar.text
    assert "cannot be won" in Tab().run("open", "deal=501&cells=2").bar.text


@pytest.mark.parametrize(
    ("address", "following"),
    [
        ("?deal=7&cells=3", ("Next: Deal 8", "open", "deal=8&cells=3")),
        ("?ms=617", ("Next: Microsoft deal 618", "open", "ms=618")),
        ("?deal=1000000", ("New game", "dialog", "new")),
        ("?pack=hard&n=200", ("Next: Hard pack, no. 1", "open", "pack=hard&n=1")),
    ],
)
def test_next_is_the_following_number(address, following):
    label, *command = next_game(Tab(address).state)
    assert (str(label), *command) == following


def test_next_in_a_pack_passes_over_the_deals_that_are_won():
    tab = Tab("?pack=hard&n=13").win().run("open", "pack=hard&n=12").win()
    assert next_game(tab.state).value == "pack=hard&n=14"
    assert "2 of 200 won" in parse(tab.open_dialog("packs", pack="hard").sheet.body).text


def test_deal_by_number_remembers_the_numbering_and_has_the_rules_that_new_game_shows():
    tab = Tab().submit("open-number", numbering="ms", number="617", cells="3")
    for chosen, rules in (({}, "3"), ({"rules": "4"}, "4")):
        options = parse(tab.open_dialog("new", **chosen).press("Deal by number").sheet.body).all()
        assert [o["value"] for o in options if {"selected", "checked"} & o.keys()] == ["ms", rules]


def test_with_no_game_in_progress_the_site_opens_on_todays_daily():
    for tab in (Tab("?deal=3"), Tab.on(NEARLY_WON).move("1", "a")):
        assert Tab("", tab.device, NOON + DAY).state.address == "daily=2026-03-08"


def test_looking_at_a_position_does_not_displace_the_game_in_progress():
    device = Tab("?deal=3").move("1", "a").device
    looking = Tab(POSITION, device).run("hint")
    assert Tab("", device).state.address == "deal=3"
    looking.move("1", "b")
    assert Tab("", device).state.address == POSITION[1:]


def test_a_position_opened_again_offers_its_start_and_the_earlier_game():
    played = Tab(POSITION).move("1", "b")
    for tab in (Tab(POSITION, played.device), played.run("open", POSITION)):
        assert tab.state.game.cursor == 1
        assert tab.labels == ["From the start", "Stay here"]
    assert tab.press("From the start").position == NINETEEN_CARDS


@pytest.mark.parametrize("leave", [("restart",), ("random",), ("open", "ms=1")])
def test_leaving_a_game_can_be_undone(leave):
    tab = Tab("?deal=3").move("1", "a")
    game = tab.state.game
    assert tab.run(*leave).state.game.cursor == 0
    assert tab.press("Go back").state.game == game
    assert Tab("", tab.device).state.game == game


def test_restarting_twice_loses_no_move():
    tab = Tab("?deal=3").move("1", "a").move("2", "b", after=4000)
    game = tab.state.game
    tab.run("restart").run("restart").run("undo")
    assert tab.labels[0] == "Go back"
    assert Tab("", tab.device).run("redo").run("redo").state.game == game
