"""What a visit opens by offering, and how little the menu and New game show."""

import pytest

from app.play.features.own_game import opening
from tests.support.boards import NEARLY_WON
from tests.support.markup import parse
from tests.support.tabs import DAY, Tab, playing, spoiled_game

OFFER = ["Learn to play", "Easy deal", "No thanks"]


def test_the_offer_to_a_newcomer_outlasts_touches_moves_and_reloads():
    tab = Tab()
    assert (tab.state.deal.mode, tab.labels) == ("daily", OFFER)
    assert tab.move("1", "a").key("Escape").labels == OFFER
    assert Tab("", tab.device).labels == OFFER
    assert Tab("?ms=617").bar is None
    assert "Learn to play" not in Tab("", tab.win().device, tab.now + DAY).labels


@pytest.mark.parametrize(
    ("label", "title"),
    list(zip(OFFER, ["Send cards home", "Easy pack", "Today’s daily"], strict=True)),
)
def test_the_offer_goes_once_it_is_answered(label, title):
    tab = Tab().press(label)
    assert str(tab.scene.title).startswith(title)
    assert Tab("?daily=2026-03-07", tab.device).bar is None


def test_the_solution_of_an_untouched_daily_asks_first_and_is_remembered():
    tab = Tab().open_dialog("menu").press("Show the solution")
    assert not tab.had_help
    assert tab.press("Play it first").state.screen.dialog is None
    tab.open_dialog("menu").press("Show the solution", "Show me anyway").think()
    while tab.state.game.status != "won":
        tab.run("step").think()
    again = Tab("", tab.device)
    assert (again.told, again.state.game.cursor) == (
        "The solver finished this one. Now win it yourself.",
        0,
    )
    assert again.move("1", "a").bar is None


def test_a_deal_that_the_player_has_won_is_not_said_to_be_theirs_to_win():
    tab = Tab("?deal=3").win().run("restart", after=9).run("play-out").think()
    while tab.state.game.status != "won":
        tab.run("step").think()
    assert Tab("?deal=3", tab.device, tab.now).told == ""


def test_a_game_left_from_yesterday_comes_with_todays_daily_one_tap_away():
    tab = Tab("?deal=3").move("1", "a")
    assert Tab("", tab.device).bar is None
    tab.now += DAY
    for next_day in (
        Tab("", tab.device, tab.now),
        Tab("?deal=3", tab.device, tab.now),
        tab.do(opening.remind_of_new_daily),
    ):
        assert (next_day.state.game.cursor, next_day.told) == (1, "A new daily is ready.")
    assert tab.press("Today’s daily").move("1", "a").state.address == "daily=2026-03-08"
    assert Tab("?deal=3", tab.device, tab.now).bar is None


def test_the_menu_has_at_most_nine_entries():
    for tab in (
        Tab(),
        Tab.on(NEARLY_WON).move("1", "a"),
        playing(spoiled_game(1)).run("hint").think(),
    ):
        assert len(parse(tab.open_dialog("menu").controls()).all("button")) <= 9


def test_new_game_leads_with_todays_daily_only_until_it_is_won():
    def first_choice(tab):
        return parse(tab.open_dialog("new").controls()).one(class_="choice primary").text

    assert first_choice(Tab().run("random")).startswith("Today’s daily")
    assert first_choice(Tab().win().run("random")) == "Next: Easy pack, no. 1"


def test_next_names_its_deal():
    assert Tab("?ms=617").win().press("Next: Microsoft deal 618").state.address == "ms=618"


@pytest.mark.parametrize("number", [11982, 146692, 781948])
def test_microsofts_impossible_deals_are_announced(number):
    assert Tab(f"?ms={number}").told.startswith(f"Microsoft deal {number} cannot be won")
    assert Tab(f"?ms={number + 1}").told == ""
