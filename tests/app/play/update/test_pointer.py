"""Pointer samples in, moves out."""

import pytest

from app.play.coach.knowledge import hinted_move
from app.play.table.geometry import Spot
from app.play.table.gestures import Sample
from app.play.update import pointer, selection, timing
from tests.support.boards import HOME_LOSES, MANY_PLACES, NINETEEN_CARDS, NOTHING_HOME, board
from tests.support.hands import flagged, point, stroke, touch, where
from tests.support.tabs import GEOMETRY, Tab


@pytest.mark.parametrize(("across", "down"), [(0, 0), (8, 0), (-8, 8), (0, 20)])
def test_a_shaky_tap_is_still_a_tap(across, down):
    assert where(stroke(Tab.on(MANY_PLACES), "7H", across, down), "7H") == "2"


def test_tapping_again_tries_the_other_places_for_one_move():
    tab = Tab.on(MANY_PLACES)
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
    tab = Tab.on(MANY_PLACES).set("tap_to_select", True)
    assert where(tab.run("pile", "1").run("pile", "1").run("pile", "8"), "8S") == "8"


def test_a_tap_partway_down_a_run_moves_the_run():
    tab = stroke(Tab.on(MANY_PLACES), "8S")
    assert (where(tab, "8S"), where(tab, "7H")) == ("3", "3")


def test_a_tap_that_cannot_move_says_why():
    assert "is covered. The King of diamonds" in stroke(Tab.on(MANY_PLACES), "KD").bar.text
    assert "cannot move now" in stroke(Tab.on(NINETEEN_CARDS), "KS").bar.text
    assert "The Jack of clubs needs the Queen" in stroke(Tab.on(NINETEEN_CARDS), "JC").bar.text
    assert stroke(Tab.on(NINETEEN_CARDS), "QH").bar.text == (
        "That run has 11 cards; there is room to move 3."
    )


def test_a_hold_sends_the_last_card_to_a_cell_and_is_no_tap():
    tab = stroke(Tab.on(MANY_PLACES), "KD", 5, 5, duration=600)
    assert (where(tab, "7H"), tab.state.game.cursor) == ("b", 1)


def test_a_slow_drag_is_no_hold():
    assert where(stroke(Tab.on(MANY_PLACES), "7H", 350, 0, duration=900), "7H") == "8"


@pytest.mark.parametrize(
    ("across", "down", "pile"),
    [
        (50, 350, "2"),
        (73, 0, "2"),
        (27, 0, "2"),
        (15, 60, "1"),
        (100, 0, "1"),
        (88, 0, "1"),
        (88, 350, "1"),
        (100, -160, "c"),
    ],
)
def test_a_drop_goes_to_the_legal_pile_that_it_overlaps_most(across, down, pile):
    assert where(stroke(Tab.on(MANY_PLACES), "7H", across, down, duration=400), "7H") == pile


def test_an_illegal_drop_says_why():
    assert "cannot go on the 9 of hearts" in stroke(Tab.on(MANY_PLACES), "7H", 100, 0).bar.text


def test_any_foundation_takes_a_card_for_its_own():
    tab = Tab.on(board("AS", "KC", home=NOTHING_HOME))
    assert stroke(tab, "AS", 200, -84).position.home[3] == 1


def test_a_second_finger_changes_nothing():
    tab = Tab.on(MANY_PLACES)
    first, second = point(tab, "7H"), point(tab, "5D", finger=1)
    tab.do(pointer.press, GEOMETRY, first, True).do(pointer.press, GEOMETRY, second, True)
    tab.do(pointer.release, GEOMETRY, second).do(pointer.cancel, 1)
    assert tab.position == MANY_PLACES
    assert where(tab.do(pointer.release, GEOMETRY, first), "7H") == "2"


@pytest.mark.parametrize(("thumb", "rest"), [(Sample(1, 5, 560), 0), (Sample(1, 220, 90), 600)])
def test_a_thumb_that_rests_on_the_felt_or_on_a_card_stops_no_tap_and_moves_nothing(thumb, rest):
    tab = Tab.on(MANY_PLACES).do(pointer.press, GEOMETRY, thumb, True).do(timing.wake, after=rest)
    stroke(tab, "7H", after=0).do(pointer.release, GEOMETRY, thumb)
    assert (where(tab, "7H"), tab.state.game.cursor) == ("2", 1)


@pytest.mark.parametrize(("duration", "pile"), [(100, "8"), (3000, "1")])
def test_lifting_a_resting_thumb_does_not_put_the_held_card_down(duration, pile):
    tab = touch(Tab.on(MANY_PLACES).key(" "), Sample(1, 370, 560), duration=duration)
    assert where(tab, "7H") == pile


def test_a_palm_does_not_interrupt_a_pen():
    tab = Tab.on(MANY_PLACES)
    pen, palm = point(tab, "7H")._replace(is_finger=False), point(tab, "5D", finger=1)
    tab.do(pointer.press, GEOMETRY, pen, True).do(pointer.press, GEOMETRY, palm, True, after=600)
    assert where(tab.do(pointer.release, GEOMETRY, pen._replace(x=pen.x + 350)), "7H") == "8"


def test_undo_during_a_drag_ends_the_drag():
    tab = Tab.on(MANY_PLACES).move("4", "b")
    end = point(tab, "7H", 50)
    tab.do(pointer.press, GEOMETRY, point(tab, "7H"), True).do(pointer.slide, end).run("undo")
    assert tab.do(pointer.release, GEOMETRY, end).position == MANY_PLACES


@pytest.mark.parametrize(
    ("first", "second"), [(0, 0), (0, 20), (20, 0), (-3, -9), (4, -7), (0, -20)]
)
def test_a_double_tap_moves_one_card(first, second):
    tab = Tab.on(MANY_PLACES)
    again = point(tab, "7H", down=second)
    touch(touch(tab, point(tab, "7H", down=first)), again, after=100)
    assert (where(tab, "7H"), where(tab, "8S")) == ("2", "1")
    assert where(touch(tab, again, after=400), "8S") == "3"


@pytest.mark.parametrize(("onto", "pile"), [("8C", "2"), ("5D", "1")])
def test_a_double_tap_that_puts_a_card_down_does_not_play_what_it_was_aimed_at(onto, pile):
    tab = Tab.on(MANY_PLACES).key(" ")
    stroke(stroke(tab, onto), onto, after=100)
    assert (where(tab, "7H"), where(tab, onto)) == (pile, where(Tab.on(MANY_PLACES), onto))


def test_a_quick_second_tap_may_change_the_selection_but_not_move_it():
    tab = Tab.on(MANY_PLACES).set("tap_to_select", True)
    edge = point(tab, "7H", 20)
    touch(touch(tab, edge), edge._replace(x=edge.x + 12), after=50)
    assert (where(tab, "7H"), flagged(tab, "selected")) == ("1", {"7H"})
    touch(tab, edge._replace(y=edge.y - 12), after=50)
    assert flagged(tab, "selected") == {"7H", "8S"}


def test_quick_taps_count_on_another_card_and_on_the_same_card_in_its_new_place():
    tab = Tab.on(MANY_PLACES)
    just_above = point(tab, "7H", down=-30)
    touch(stroke(tab, "7H"), just_above, after=50)
    assert (where(tab, "7H"), where(tab, "8S")) == ("2", "3")
    assert where(stroke(tab, "8S", after=50), "8S") != "3"


def test_the_card_that_a_tap_uncovers_can_be_dragged_at_once():
    tab = Tab.on(MANY_PLACES)
    start, end = point(tab, "7H"), point(tab, "7H", 350)
    assert where(touch(touch(tab, start), start, end, after=50), "8S") == "8"


@pytest.mark.parametrize(("is_toolbar", "command"), [(False, "calendar"), (True, "")])
def test_a_control_that_stays_put_takes_both_taps(is_toolbar, command):
    tab, at = Tab().run("dialog", command), Sample(0, 10, 10)
    tab.state, _ = pointer.press_control(tab.state, at, is_toolbar=is_toolbar)
    assert not pointer.press_control(tab.state, at, is_toolbar=is_toolbar)[1]
    assert pointer.press_control(tab.run("dialog", "menu").state, at, is_toolbar=False)[1]


def test_a_hold_shows_that_it_is_long_press_and_may_still_become_a_drag():
    tab = Tab.on(MANY_PLACES)
    end = point(tab, "8S", 100)
    tab.do(pointer.press, GEOMETRY, point(tab, "8S"), True).do(timing.wake, after=650)
    assert (flagged(tab, "long-press"), tab.position) == ({"7H"}, MANY_PLACES)
    assert flagged(tab.do(pointer.slide, end), "long-press") == set()
    tab.do(timing.wake, after=650).do(pointer.release, GEOMETRY, end)
    assert (where(tab, "8S"), where(tab, "7H")) == ("3", "3")


@pytest.mark.parametrize("tap_to_select", [False, True])
@pytest.mark.parametrize("goal", ["card", "destination", "screen reader"])
def test_a_tap_follows_the_hint(goal, tap_to_select):
    tab = Tab(HOME_LOSES).set("tap_to_select", tap_to_select).run("hint").think()
    move = hinted_move(tab.state)
    assert flagged(tab, "hint") == {"5C"}
    if goal == "screen reader":
        tab.run("pile", move.source)
    else:
        tab.do(selection.tap, Spot(move.source if goal == "card" else move.target))
    assert (where(tab, "5C"), where(stroke(Tab(HOME_LOSES), "5C"), "5C")) == ("6", "h")
