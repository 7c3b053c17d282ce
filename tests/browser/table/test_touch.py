"""The ways in which card games lose a gesture, tried with real touch and mouse events."""

import random

import pytest
from playwright.sync_api import expect

from engine.cards import DECK, card_text
from engine.rules import legal_moves
from tests.support.boards import NOTHING_HOME, board
from tests.support.browser.table import PHONE, address_of
from tests.support.devices import Memory
from tests.support.tabs import Tab

TABLE = board(
    "KD 8S 7H", "QD 8C", "3H 9H", "2C AD AC 5D", "KS", "KH", "JC", "KC", home=NOTHING_HOME
)


@pytest.fixture
def table(open_table):
    return open_table(address_of(TABLE), **PHONE)


def shifted(point, across=0, down=0):
    return point[0] + across, point[1] + down


def test_taps_holds_and_drops_go_where_they_were_meant(table):
    seven, width = table.strip("7H"), table.card_box("7H")["width"]
    column_two = table.landing("2")[0]
    for start, end in [
        (seven, shifted(seven, 8, 8)),
        (seven, (column_two, 640)),
        (seven, (column_two + width / 2, seven[1])),
    ]:
        table.settle()
        table.swipe(start, end)
        assert table.pile_of("7H") == "2"
        table.page.keyboard.press("u")
    table.settle()
    table.swipe(seven, table.landing("5"))
    assert (table.pile_of("7H"), "cannot go on the King" in table.message) == ("1", True)
    table.assert_drawn_as_the_hooks_say()

    table.hold(table.strip("KD"))
    expect(table.page.locator("[data-long-press]")).to_have_attribute("data-card", "7H")
    assert table.pile_of("7H") == "1"
    table.touch("End")
    assert table.pile_of("7H") == "a"
    table.page.mouse.click(*table.strip("QD"), button="right")
    assert (table.pile_of("8C"), table.moves) == ("b", 2)

    table.page.touchscreen.tap(*table.strip("5D"))
    assert table.position.home == (2, 1, 0, 0)
    table.press("Undo")
    table.assert_drawn_as_the_hooks_say()
    assert (table.position.columns[3], table.moves) == (TABLE.columns[3], 2)


def test_a_dragged_run_follows_the_finger_and_never_drifts_from_the_state(table):
    page, eight = table.page, table.strip("8S")
    resting = table.card_box("7H")
    table.touch("Start", eight)
    table.touch("Move", shifted(eight, 95, 40))
    expect(page.locator("[data-landing]")).to_have_attribute("data-value", "3")
    carried = page.locator('[data-card="7H"]').bounding_box()
    grown = [(carried[side] - resting[side]) / 2 for side in ("width", "height")]
    moved = [carried[axis] + more - resting[axis] for axis, more in zip("xy", grown, strict=True)]
    assert (moved, min(grown) > 0) == (pytest.approx([95, 40], abs=0.01), True)
    table.touch("Cancel")
    table.assert_drawn_as_the_hooks_say()
    assert (table.position, page.locator("[data-glow]").count()) == (TABLE, 0)

    table.touch("Start", eight)
    table.touch("Move", shifted(eight, 95, 40))
    table.touch("Start", shifted(eight, 95, 40), table.strip("5D"))
    table.touch("End")
    table.assert_drawn_as_the_hooks_say()
    assert table.pile_of("5D") == "4"

    table.follow(address_of(TABLE._replace(cells=(None,) * 3)))
    page.touchscreen.tap(*table.strip("7H"))
    page.touchscreen.tap(*table.strip("8S"))  # While the 7 is still in the air above it.
    assert (table.pile_of("7H"), table.pile_of("8S")) == ("2", "3")
    table.settle()
    table.touch("Start", table.strip("7H"))
    table.touch("Move", table.landing("a"))
    expect(page.locator("[data-dragged]")).to_have_count(1)
    page.keyboard.press("u")
    table.touch("End")
    table.assert_drawn_as_the_hooks_say()
    assert (table.pile_of("7H"), table.pile_of("8S")) == ("2", "1")


def test_a_card_can_be_dragged_from_where_it_has_yet_to_land(table):
    freeze = "(event) => event.target.getAnimations().forEach((motion) => motion.pause())"
    table.page.evaluate(f"addEventListener('transitionrun', {freeze})")
    table.page.keyboard.type("1f")
    table.page.wait_for_function("() => document.getAnimations()[0]?.playState === 'paused'")
    table.swipe(table.strip("7H"), table.landing("2"), steps=4)
    assert table.pile_of("7H") == "2"


def test_the_browser_takes_only_the_gestures_that_are_its_own(table):
    page = table.page
    view = "[visualViewport.scale, scrollY, getSelection().toString()]"
    for _ in range(4):
        page.touchscreen.tap(*table.strip("KD"))
    table.swipe(table.strip("KS"), shifted(table.strip("KS"), 0, 300), steps=6)
    table.settle()
    table.swipe(table.strip("KS"), shifted(table.strip("KS"), 0, -130), steps=6)
    assert page.evaluate(view) == [1, 0, ""]
    page.evaluate("addEventListener('contextmenu', (e) => window.hadMenu = !e.defaultPrevented)")
    page.mouse.click(*table.strip("KH"), button="right")
    assert page.evaluate("window.hadMenu") is False
    assert page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY") == "none"

    left, right = table.strip("3H"), table.strip("KS")
    table.touch("Start", left, right)
    for spread in range(10, 100, 10):
        table.touch("Move", shifted(left, -spread), shifted(right, spread))
    table.touch("End")
    page.wait_for_function("() => visualViewport.scale > 1.2")


def test_a_resting_thumb_or_palm_stops_no_tap_drag_or_button(open_table):
    table, thumb = open_table("?ms=617", **PHONE), (5, 620)

    def beside_the_thumb(start, *path):
        table.page.wait_for_timeout(150)
        table.touch("Start", thumb, start)
        for point in path:
            table.touch("Move", thumb, point)
        lifted = {"x": (path or [start])[-1][0], "y": (path or [start])[-1][1], "id": 1}
        table.devtools.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [lifted]}
        )

    table.touch("Start", thumb)
    beside_the_thumb(table.strip("KC"))
    assert table.pile_of("KC") == "a"
    jack = table.strip("JD")
    beside_the_thumb(jack, shifted(jack, 5, -30), shifted(jack, 9, -90), table.landing("c"))
    assert table.pile_of("JD") == "c"
    beside_the_thumb(table.centre("Undo"))
    table.touch("End")
    assert table.moves == 1

    def pen(phase, point):
        how = {"button": "left", "buttons": int(phase != "Released"), "pointerType": "pen"}
        event = {"type": f"mouse{phase}", "x": point[0], "y": point[1], "clickCount": 1}
        table.devtools.send("Input.dispatchMouseEvent", event | how)

    table.settle()
    pen("Pressed", jack)
    pen("Moved", shifted(jack, 0, -60))
    table.touch("Start", thumb)
    pen("Released", table.landing("d"))
    table.touch("End")
    assert table.pile_of("JD") == "d"


def test_a_quick_press_moves_no_card_that_was_not_meant(open_table):
    table = open_table("?ms=617", **PHONE)
    rank = shifted(table.strip("JD"), -10, 3)
    table.taps(rank, shifted(rank, 0, -11), gap=0.1)
    assert (table.pile_of("JD"), table.moves) == ("a", 1)

    table.follow(address_of(board("8H 2S", "AS 8D", "KC", home=NOTHING_HOME)))
    table.taps(table.strip("8D"), shifted(table.strip("2S"), 0, 20), gap=0.2, by="mouse")
    assert (table.pile_of("2S"), table.pile_of("8H")) == ("h", "1")


def test_the_page_matches_the_engine_after_mixed_inputs(open_table):
    table = open_table("?pack=easy&n=1", **PHONE)
    page, chance = table.page, random.Random(5)
    keys = [*"uuuurrfwh12345678", "Enter", "Enter", "Space", "Space", "Escape", "ArrowUp"]
    keys += ["ArrowDown", "ArrowLeft", "ArrowRight"]
    sizes = [(390, 844), (844, 390), (320, 568), (820, 1180), (1280, 720)]
    moves_seen = set()

    def anywhere():
        return table.strip(card_text(chance.choice(DECK)))

    def legal_drag():
        if moves := legal_moves(position := table.position):
            table.by_mouse(position, chance.choice(moves))
            moves_seen.add(table.moves)

    def hold():
        if columns := [column for column in table.position.columns if column]:
            table.hold(table.strip(card_text(chance.choice(columns)[0])))
            table.touch("End")

    inputs = {
        lambda: page.keyboard.press(chance.choice(keys)): 100,
        lambda: page.touchscreen.tap(*anywhere()): 20,
        lambda: page.mouse.click(*anywhere(), button="right"): 5,
        lambda: table.swipe(anywhere(), anywhere(), steps=1): 8,
        lambda: table.drag(anywhere(), anywhere()): 8,
        lambda: table.taps(*[anywhere()] * 2, by=chance.choice(["finger", "mouse"])): 8,
        lambda: table.press_as_a_screen_reader(chance.choice("12345678ab")): 8,
        hold: 3,
        legal_drag: 25,
        lambda: page.set_viewport_size(
            dict(zip(("width", "height"), chance.choice(sizes), strict=True))
        ): 2,
    }
    for _ in range(4):
        for send in chance.choices(list(inputs), list(inputs.values()), k=40):
            send()
        page.keyboard.press("Escape")
        table.assert_drawn_as_the_hooks_say()
        stored = Memory(page.evaluate("({ ...localStorage })"))
        game = Tab("?" + page.url.partition("?")[2], stored).state.game
        assert (table.position, table.moves) == (game.position, game.move_count)
    assert len(moves_seen) > 3
