"""Help for the eye, which needs no solver and goes on no record."""

import pytest

from app.play.coach import knowledge
from app.play.table.geometry import Spot
from app.play.table.wanted_cards import longest_run
from app.play.update import selection
from app.play.view.table import stacks
from engine.rules import longest_run_to
from tests.support.boards import MANY_PLACES, NEARLY_WON, NINETEEN_CARDS, board
from tests.support.hands import flagged, stroke, type_keys
from tests.support.tabs import Tab


def badges(tab):
    return {slot for slot, stack in stacks(tab.state, tab.scene).items() if stack.is_named}


def test_a_foundation_lights_its_next_card_for_a_tap_and_for_a_key():
    tapped = Tab.on(NINETEEN_CARDS).do(selection.tap, Spot("hC", 0))
    typed = type_keys(Tab.on(NINETEEN_CARDS), "5", "ArrowUp", "Enter")
    for tab in (tapped, typed):
        assert tab.listen() == "The Ace of clubs goes home next. It is in column 4, under 1 card."
        assert (flagged(tab, "sought"), badges(tab)) == ({"AC"}, {"4"})
        assert flagged(tab.key("Escape"), "sought") == badges(tab) == set()


def test_a_full_foundation_lights_nothing():
    tab = Tab.on(board("KS")).do(selection.tap, Spot("hC"))
    assert (tab.bar.text, flagged(tab, "sought")) == ("All the clubs are home.", set())


@pytest.mark.parametrize(
    ("name", "lit", "words"),
    [
        ("JS", {"QD", "QH"}, "would fit on the Queen of hearts in column"),
        ("KH", set(), "fits on no card, but may fill an empty column"),
        ("AH", set(), "can go home once nothing lies on it"),
    ],
)
def test_a_covered_card_lights_the_cards_that_it_fits_on(name, lit, words):
    tab = stroke(Tab.on(NINETEEN_CARDS), name)
    assert (flagged(tab, "sought"), flagged(tab, "asked")) == (lit, {name})
    assert words in tab.listen()


def test_cards_that_have_gone_home_are_not_offered():
    tab = Tab.on(board("QS KS", "KC"))
    assert "only on cards that have gone home" in stroke(tab, "QS").bar.text


def test_w_goes_down_a_column_card_by_card_and_is_no_help():
    tab = Tab.on(MANY_PLACES).set("mark_next", True)
    asked_before = knowledge.question(tab.state)
    assert [flagged(tab.key("w"), "asked") for _ in range(4)] == [{"7H"}, {"8S"}, {"KD"}, {"7H"}]
    assert flagged(tab, "sought") == {"8C"}  # It lies on the other.
    assert (tab.had_help, knowledge.question(tab.state)) == (False, asked_before)


def test_a_setting_keeps_the_next_cards_for_home_marked():
    tab = Tab.on(board("QS KS", "KH", "KD JD QD"))
    assert flagged(tab, "next") == set()
    assert flagged(tab.set("mark_next", True), "next") == {"QS", "KH", "JD"}


def test_the_count_of_room_is_the_engines_limit_up_to_a_whole_suit():
    assert [longest_run(start) for start in (NINETEEN_CARDS, MANY_PLACES)] == [3, 8]
    assert (longest_run_to(MANY_PLACES, "1"), longest_run(NEARLY_WON)) == (8, 13)
