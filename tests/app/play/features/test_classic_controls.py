"""The controls of Windows: click to select, double-click for a cell, right-click to look."""

import pytest

from app.play.update import pointer
from tests.support.boards import NINETEEN_CARDS, board
from tests.support.hands import flagged, point, stroke, type_keys, where
from tests.support.tabs import GEOMETRY, Tab


def classic(address="?ms=617"):
    return Tab(address, has_mouse=True).press("Use classic controls")


def click_at(tab, at, gap):
    tab.now += gap
    sample = at._replace(time=tab.now, is_finger=False)
    tab.do(pointer.press, GEOMETRY, sample, False).do(pointer.release, GEOMETRY, sample)


def click(tab, name, times=1, gap=150):
    at = point(tab, name)
    for wait in (1000, *[gap] * (times - 1)):
        click_at(tab, at, wait)
    return tab


def test_they_are_offered_once_and_only_for_a_microsoft_deal_with_a_mouse():
    assert Tab("?ms=617").bar is Tab("?deal=617", has_mouse=True).bar is None
    tab = Tab("?deal=1", has_mouse=True).run("open", "ms=617")
    assert tab.labels == ["Use classic controls", "No thanks"]
    assert Tab("?ms=618", tab.device, has_mouse=True).bar is None


def test_a_click_selects_and_a_second_places():
    tab = click(classic(), "QH")
    assert (flagged(tab, "selected"), tab.state.game.cursor) == ({"QH"}, 0)
    assert where(click(tab, "KC"), "QH") == "3"


@pytest.mark.parametrize("gap", [100, 450])
@pytest.mark.parametrize("selected", [None, "QH", "JD"])
def test_a_double_click_sends_one_card_to_a_cell(gap, selected):
    tab = click(classic(), selected) if selected else classic()
    click(tab, "QH", 2, gap=gap)
    assert (where(tab, "QH"), tab.state.game.cursor, tab.state.hand.selected) == ("a", 1, None)


def test_two_double_clicks_on_one_spot_send_two_cards():
    tab = classic()
    at, column = point(tab, "QH", down=10), where(tab, "QH")
    two_last = tab.position.cards(column)[:-3:-1]
    for gap in (1000, 140, 460, 140):
        click_at(tab, at, gap)
    assert tab.position.cells[:2] == two_last


@pytest.mark.parametrize("control", ["tap", "drag", "select the run", "classic", "keys"])
def test_every_control_says_that_a_run_is_too_long(control):
    tab = Tab.on(NINETEEN_CARDS)
    if control in ("tap", "drag"):
        stroke(tab, "QH", 100 if control == "drag" else 0, duration=400)
    elif control == "keys":
        type_keys(tab, "1", " ", "3", " ")
    else:
        tab.set("classic_controls" if control == "classic" else "tap_to_select", True)
        click(click(tab, "2D" if control == "classic" else "QH"), "KC")
    assert tab.bar.text == "That run has 11 cards; there is room to move 3."


def test_a_double_click_sends_a_card_home_if_it_can_go_there():
    tab = Tab.on(board("KS QS", "KH")).set("classic_controls", True).set("auto_play", False)
    assert where(click(tab, "QS", 2), "QS") == "h"


def test_a_double_click_on_the_place_for_a_selected_card_moves_only_that_card():
    tab = click(click(classic(), "QH"), "KC", 2)
    assert (where(tab, "QH"), tab.state.game.cursor) == ("3", 1)


def test_a_right_click_shows_a_covered_card_and_moves_none():
    tab = classic()
    tab.do(pointer.right_click, GEOMETRY, point(tab, "AD"))
    assert (flagged(tab, "peeked"), tab.state.game.cursor) == ({"AD"}, 0)
    assert flagged(tab.do(pointer.stop_peeking), "peeked") == set()


def test_f2_and_new_game_deal_microsofts_numbers():
    for tab in (classic().key("F2"), classic().open_dialog("new").press("Random")):
        assert tab.state.deal.microsoft_number not in (None, 617)
    assert Tab("?ms=617").key("F2").state.address == "ms=617"
