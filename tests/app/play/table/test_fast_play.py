"""Whole games at a fast player's pace, in which every press must make the move that was meant."""

import random
from collections import Counter

import pytest

from app.play.events import Moved
from app.play.table.animation import Departures, DrawnCard, start_delays
from app.play.table.geometry import cards_in, slots_of
from app.play.table.gestures import Sample
from app.play.update import pointer, timing
from engine.deals import numbered_deal
from tests.support.boards import MANY_PLACES, NOTHING_HOME, TALL_COLUMN, board
from tests.support.fast_player import FastPlayer, is_as_meant
from tests.support.hands import point, stroke, where
from tests.support.tabs import GEOMETRY, Tab


def places(position):
    piles = {slot: cards_in(position, slot) for slot in slots_of(position)}
    return {
        card: DrawnCard(card, slot, depth, GEOMETRY.card_box(slot, depth, len(cards)).y)
        for slot, cards in piles.items()
        for depth, card in enumerate(cards)
    }


def perform(tab, strokes, departures, *, is_finger=True):
    start = tab.now
    for points in strokes:
        down, *path, up = (Sample(0, x, y, start + time, is_finger) for time, x, y in points)
        tab.now, before = round(down.time), places(tab.position)
        tab.do(pointer.press, GEOMETRY, down, is_finger, departures.seen_at(down.time))
        for sample in path:
            tab.state = pointer.slide(tab.state, sample)
        tab.now = round(up.time)
        tab.do(pointer.release, GEOMETRY, up)
        cards = next((event.cards for event in tab.state.events if isinstance(event, Moved)), ())
        for card, place in places(tab.position).items():
            if place != before[card]:
                departures.add(before[card], up.time, start_delays(cards).get(card, 0))


def play_games(controls, deals):
    counts = Counter()
    for deal in deals:
        player, departures = (
            FastPlayer(numbered_deal(deal), controls, random.Random(deal)),
            Departures(),
        )
        tab = Tab(f"?deal={deal}").set("classic_controls", controls == "classic")
        for move in player.moves():
            turn = player.turn(move, GEOMETRY)
            perform(tab, turn.strokes, departures, is_finger=controls == "touch")
            counts[turn.kind] += 1
            assert is_as_meant(tab.position, turn.after), (deal, move, turn.kind)
            player.made(move, tab.position)
        assert tab.state.game.status == "won"
    return counts


@pytest.mark.parametrize(("controls", "kinds"), [("touch", 4), ("mouse", 3), ("classic", 2)])
def test_no_move_is_unmeant_and_none_is_dropped(controls, kinds):
    counts = play_games(controls, range(1, 6))
    assert len(counts) == kinds
    assert min(counts.values()) >= 10


def test_four_quick_taps_on_one_spot_move_four_cards():
    tab = Tab.on(TALL_COLUMN)
    tab.set("auto_play", False)
    at = point(tab, "9H", down=30)
    taps = [[(380 * n, at.x, at.y), (380 * n + 70, at.x, at.y)] for n in range(4)]
    perform(tab, taps, Departures())
    assert tab.state.game.cursor == 4
    assert tab.position.cards("1") == TALL_COLUMN.cards("1")[:-4]


def test_a_double_tap_never_swallows_the_tap_after_it():
    tab = Tab.on(MANY_PLACES)
    at = point(tab, "7H")
    perform(
        tab, [[(time, at.x, at.y), (time + 40, at.x, at.y)] for time in (0, 120, 280)], Departures()
    )
    assert (where(tab, "7H"), where(tab, "8S")) == ("2", "3")


@pytest.mark.parametrize(
    ("across", "down", "pile"),
    [
        (15, -50, "b"),
        (0, -50, "1"),  # That cell is taken.
        (22, -3, "1"),  # A tap would choose another column than it points at.
        (50, 0, "2"),
        (-40, 60, "1"),
    ],
)
def test_a_flick_goes_where_it_points_or_slides_back(across, down, pile):
    tab = Tab.on(MANY_PLACES)
    at = point(tab, "7H")
    path = [(16 * n, at.x + across * (n / 4) ** 2, at.y + down * (n / 4) ** 2) for n in range(5)]
    perform(tab, [path], Departures())
    assert where(tab, "7H") == pile


@pytest.mark.parametrize("short_by", [0, 30, 55])
def test_a_drop_that_falls_short_of_a_cell_is_not_for_the_column_below(short_by):
    tab = Tab.on(board("9D 7H", "KS KH KD 8C", home=NOTHING_HOME))
    assert where(stroke(tab, "7H", 50, short_by - 124, duration=400), "7H") == "b"


def test_a_tap_is_no_long_press_because_the_page_was_busy():
    tab = Tab.on(MANY_PLACES)
    at = point(tab, "7H")
    tab.do(pointer.press, GEOMETRY, at, True).do(timing.wake, after=700)
    assert where(tab.do(pointer.release, GEOMETRY, at._replace(time=70)), "7H") == "2"
