"""Whole games at a fast player's pace, with the cards in motion, by each kind of control."""

import random
import time

import pytest

from app.play.table.geometry import Box, Geometry
from engine.deals import microsoft_deal
from tests.support.boards import TALL_COLUMN
from tests.support.browser.table import DESKTOP, PHONE, address_of
from tests.support.fast_player import FastPlayer, is_as_meant

_MEASURE = """() => {
    const box = (element) => element.getBoundingClientRect();
    const slots = [...document.querySelectorAll("[data-slot]")].map((slot) =>
        [slot.dataset.slot, ["x", "y", "width", "height"].map((side) => box(slot)[side])]);
    const [table, ruler] = ["table", "ruler"].map((id) => box(document.getElementById(id)));
    return [slots, table.bottom, ruler.height];
}"""


def geometry_of(table):
    slots, bottom, step = table.page.evaluate(_MEASURE)
    return Geometry({slot: Box(*box) for slot, box in slots}, bottom, step)


def perform(table, strokes, controls, start):
    """Send each event when it is due. It bears that time, however busy the machine is."""
    start = max(start, time.time() + 0.12 - strokes[0][0][0] / 1000)
    for points in strokes:
        for order, (milliseconds, x, y) in enumerate(points):
            phase = 0 if order == 0 else 2 if order == len(points) - 1 else 1
            due = start + milliseconds / 1000
            time.sleep(max(0, due - time.time()))
            if controls == "touch":
                # A finger lifts where it last moved to.
                for name in (["Start"], ["Move"], ["Move", "End"])[phase]:
                    fingers = [] if name == "End" else [{"x": x, "y": y}]
                    event = {"type": f"touch{name}", "touchPoints": fingers, "timestamp": due}
                    table.devtools.send("Input.dispatchTouchEvent", event)
            else:
                name = ("mousePressed", "mouseMoved", "mouseReleased")[phase]
                event = {"type": name, "x": x, "y": y, "button": "left", "clickCount": 1}
                table.devtools.send("Input.dispatchMouseEvent", event | {"timestamp": due})
    return due


@pytest.mark.parametrize("controls", ["touch", "mouse", "classic"])
def test_a_game_is_won_with_no_move_unmeant_or_dropped(open_table, controls):
    table = open_table("?ms=617", **(PHONE if controls == "touch" else DESKTOP))
    if controls == "classic":
        table.switch("Classic controls")
    player, lifted_at = FastPlayer(microsoft_deal(617), controls, random.Random(617)), time.time()
    for move in player.moves():
        turn = player.turn(move, geometry_of(table))
        lifted_at = perform(table, turn.strokes, controls, lifted_at)
        position = table.position
        assert is_as_meant(position, turn.after), (move, turn.kind, table.message)
        player.made(move, position)
    assert table.state == "won"


def test_a_game_is_won_by_keys_that_never_wait_for_the_cards(open_table):
    table = open_table("?ms=617", **DESKTOP)
    table.win(table.by_keys)


def test_four_taps_on_one_spot_move_four_cards_of_a_tall_column(open_table):
    table = open_table(address_of(TALL_COLUMN), **PHONE)
    table.switch("Auto-play")
    x, y = table.strip("9H")
    taps = [[(380 * n + lift, x, y + 30) for lift in (0, 70)] for n in range(4)]
    perform(table, taps, "touch", time.time() + 0.6)
    assert table.position.cards("1") == TALL_COLUMN.cards("1")[:-4]


def test_two_double_clicks_on_one_spot_send_two_cards_to_cells(open_table):
    table = open_table("?ms=617", **DESKTOP)
    table.switch("Classic controls")
    x, y = table.strip("QH")
    two_last = table.position.cards(table.pile_of("QH"))[:-3:-1]
    clicks = [[(down + lift, x, y + 10) for lift in (0, 50)] for down in (0, 140, 600, 740)]
    perform(table, clicks, "classic", time.time() + 0.6)
    assert table.position.cells[:2] == two_last
