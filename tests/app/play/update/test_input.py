"""Pointer samples and key presses in, moves out."""

import pytest

from app.play import keys
from app.play.table.geometry import Spot
from app.play.table.gestures import Sample
from app.play.update import pointer, selection, ticks
from app.play.view.table import card_views, stacks
from engine.cards import parse_card
from engine.deals import numbered_deal
from engine.rules import legal_moves, play
from tests.support.boards import NINETEEN_CARDS, NOTHING_HOME, board
from tests.support.tabs import GEOMETRY, Tab

TABLE = board(
    "KD 8S 7H", "QD 8C", "3H 9H", "JC 5D", "KS", "KH", "KC", cells="2S - - -", home=NOTHING_HOME
)


def point(tab, name, across=0, down=0, finger=0):
    card = parse_card(name)
    slot = tab.position.locate(card)[0]
    view = card_views(slot, stacks(tab.state, tab.scene)[slot], GEOMETRY)[card]
    return Sample(finger, view.x + 23 + across, view.y + 5 + down)


def stroke(tab, name, across=0, down=0, duration=80):
    start, end = point(tab, name), point(tab, name, across, down)
    tab.do(pointer.press, GEOMETRY, start, True).do(pointer.slide, end)
    return tab.do(ticks.wake, after=duration).do(pointer.release, GEOMETRY, end)


def where(tab, name):
    return tab.position.locate(parse_card(name))[0]


def type_keys(tab, *names):
    for name in names:
        tab.key(name)
    return tab


@pytest.mark.parametrize(("across", "down"), [(0, 0), (8, 0), (-8, 8), (0, 20)])
def test_a_shaky_tap_is_still_a_tap(across, down):
    assert where(stroke(Tab.on(TABLE), "7H", across, down), "7H") == "2"


def test_tapping_again_tries_the_other_places_for_one_move():
    tab = Tab.on(TABLE)
    visited = [where(stroke(tab, "7H"), "7H") for _ in range(4)]
    assert (visited[0], set(visited), visited[3]) == ("2", {"2", "8", "b"}, "2")
    assert tab.state.game.move_count == 1


def test_tapping_again_costs_no_move_after_auto_play():
    tab = Tab.on(board("AS 7H", "8C", "KC", home=NOTHING_HOME))
    stroke(stroke(tab, "7H"), "7H")
    assert (where(tab, "AS"), where(tab, "7H"), tab.state.game.cursor) == ("h", "a", 1)


def test_tapping_again_takes_a_place_that_auto_play_has_opened():
    tab = Tab.on(board("9D 7H", "8C AS", "KC", home=NOTHING_HOME))
    assert where(stroke(stroke(tab, "7H"), "7H"), "7H") == "2"


def test_pile_buttons_alone_can_move_a_run_to_an_empty_column():
    tab = Tab.on(TABLE).set("tap_to_select", True)
    assert where(tab.run("pile", "1").run("pile", "1").run("pile", "8"), "8S") == "8"


def test_moving_along_a_run_is_announced():
    assert type_keys(Tab.on(TABLE), "ArrowUp").listen() == "8 of spades and 1 more"


def test_a_tap_partway_down_a_run_moves_the_run():
    tab = stroke(Tab.on(TABLE), "8S")
    assert (where(tab, "8S"), where(tab, "7H")) == ("3", "3")


def test_a_tap_that_cannot_move_says_why():
    assert "King of diamonds is covered" in stroke(Tab.on(TABLE), "KD").bar.text
    assert "has nowhere to go" in stroke(Tab.on(NINETEEN_CARDS), "KS").bar.text
    assert stroke(Tab.on(NINETEEN_CARDS), "JC").bar.text.startswith("The run from the Jack")
    assert stroke(Tab.on(NINETEEN_CARDS), "QH").bar.text == (
        "That run has 11 cards; there is room to move 3."
    )


def test_a_hold_sends_the_last_card_to_a_cell_and_is_no_tap():
    tab = stroke(Tab.on(TABLE), "KD", 5, 5, duration=600)
    assert (where(tab, "7H"), tab.state.game.cursor) == ("b", 1)


def test_a_slow_drag_is_no_hold():
    assert where(stroke(Tab.on(TABLE), "7H", 350, 0, duration=900), "7H") == "8"


@pytest.mark.parametrize(
    ("across", "down", "pile"),
    [(50, 350, "2"), (73, 0, "2"), (27, 0, "2"), (15, 60, "1"), (100, 0, "1"), (100, -160, "c")],
)
def test_a_drop_goes_to_the_legal_pile_that_it_overlaps_most(across, down, pile):
    assert where(stroke(Tab.on(TABLE), "7H", across, down, duration=400), "7H") == pile


def test_an_illegal_drop_says_why():
    assert "cannot go on the 9 of hearts" in stroke(Tab.on(TABLE), "7H", 100, 0).bar.text


def test_any_foundation_takes_a_card_for_its_own():
    tab = Tab.on(board("AS", "KC", home=NOTHING_HOME))
    assert stroke(tab, "AS", 200, -84).position.home[3] == 1


def test_a_second_finger_changes_nothing():
    tab = Tab.on(TABLE)
    first, second = point(tab, "7H"), point(tab, "5D", finger=1)
    tab.do(pointer.press, GEOMETRY, first, True).do(pointer.press, GEOMETRY, second, True)
    tab.do(pointer.release, GEOMETRY, second).do(pointer.cancel, 1)
    assert tab.position == TABLE
    assert where(tab.do(pointer.release, GEOMETRY, first), "7H") == "2"


def test_undo_during_a_drag_ends_the_drag():
    tab = Tab.on(TABLE).move("4", "b")
    end = point(tab, "7H", 50)
    tab.do(pointer.press, GEOMETRY, point(tab, "7H"), True).do(pointer.slide, end).run("undo")
    assert tab.do(pointer.release, GEOMETRY, end).position == TABLE


def arrow_to(tab, slot):
    """Walk the focus to a slot with the arrow keys alone."""
    while tab.state.focus.slot.isdigit() != slot.isdigit():
        type_keys(tab, "ArrowDown" if slot.isdigit() else "ArrowUp")
    for _ in range(8):
        if tab.state.focus.slot != slot:
            type_keys(tab, "ArrowRight")


@pytest.mark.parametrize("start", [TABLE, numbered_deal(5, cells=2), NINETEEN_CARDS])
def test_every_legal_move_can_be_made_by_taps_alone_and_by_keys_alone(start):
    for move in legal_moves(start):
        slot = "hC" if move.target == "h" else move.target
        tapper, typist = Tab.on(start), Tab.on(start)
        for tab in (tapper, typist):
            tab.set("auto_play", False)
        tapper.set("tap_to_select", True)
        tapper.do(selection.tap, Spot(move.source, move.size)).do(selection.tap, Spot(slot, 0))
        arrow_to(typist, move.source)
        type_keys(typist, *["ArrowUp"] * (move.size - 1), " ")
        arrow_to(typist, slot)
        assert tapper.position == type_keys(typist, " ").position == play(start, move)


def test_a_held_run_need_not_be_picked_at_the_right_card():
    assert where(type_keys(Tab.on(TABLE), " ", "3", " "), "8S") == "3"


def test_escape_puts_a_held_card_back():
    tab = type_keys(Tab.on(TABLE), " ", "Escape")
    assert (tab.state.held, tab.position) == (None, TABLE)


def test_letters_ignore_case_and_leave_the_browsers_shortcuts_alone():
    tab = type_keys(Tab.on(TABLE), "F", "u", "R")
    assert where(tab, "7H") == "b"
    assert tab.key("z", ctrl=True).position == TABLE
    assert where(tab.key("Z", meta=True, shift=True), "7H") == "b"
    for key in (keys.Key("r", ctrl=True), keys.Key("f", alt=True), keys.Key("y", meta=True)):
        assert keys.intent_for(key, tab.state, GEOMETRY) is None
    assert keys.intent_for(keys.Key("Enter", focused="button"), tab.state, GEOMETRY) is None
