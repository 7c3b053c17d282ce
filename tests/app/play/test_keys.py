"""Key presses in, moves out."""

import pytest

from app.play import keys
from app.play.table.geometry import FOUNDATIONS, Box, Spot
from app.play.update import selection
from engine.deals import numbered_deal
from engine.position import CELLS, COLUMNS
from engine.rules import legal_moves, play
from tests.support.boards import MANY_PLACES, NEARLY_WON, NINETEEN_CARDS
from tests.support.hands import type_keys, where
from tests.support.tabs import GEOMETRY, Tab

# A phone on its side: the cells are stacked at the left, and the foundations at the right.
FLANKED = GEOMETRY._replace(
    slots={slot: Box(0, 74 * at, 46, 70) for at, slot in enumerate(CELLS)}
    | {slot: Box(55 + 50 * at, 0, 46, 70) for at, slot in enumerate(COLUMNS)}
    | {slot: Box(460, 74 * at, 46, 70) for at, slot in enumerate(FOUNDATIONS)}
)


def arrow_to(tab, slot):
    """Walk the focus to a slot with the arrow keys alone."""
    for _ in range(13):
        if tab.state.hand.focus.slot.isdigit() != slot.isdigit():
            type_keys(tab, "ArrowDown" if slot.isdigit() else "ArrowUp")
    for _ in range(8):
        if tab.state.hand.focus.slot != slot:
            type_keys(tab, "ArrowRight")


@pytest.mark.parametrize("start", [MANY_PLACES, numbered_deal(5, cells=2), NINETEEN_CARDS])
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
    assert where(type_keys(Tab.on(MANY_PLACES), " ", "3", " "), "8S") == "3"


def test_escape_puts_a_held_card_back():
    tab = type_keys(Tab.on(MANY_PLACES), " ", "Escape")
    assert (tab.state.hand.selected, tab.position) == (None, MANY_PLACES)


def test_letters_ignore_case_and_leave_the_browsers_shortcuts_alone():
    tab = type_keys(Tab.on(MANY_PLACES), "F", "u", "R")
    assert where(tab, "7H") == "b"
    assert tab.key("z", ctrl=True).position == MANY_PLACES
    assert where(tab.key("Z", meta=True, shift=True), "7H") == "b"
    for key in (
        keys.Keystroke("r", ctrl=True),
        keys.Keystroke("f", alt=True),
        keys.Keystroke("y", meta=True),
    ):
        assert keys.update_for_key(key, tab.state, GEOMETRY) is None
    assert (
        keys.update_for_key(keys.Keystroke("Enter", focused="button"), tab.state, GEOMETRY) is None
    )


def test_moving_along_a_run_is_announced():
    assert type_keys(Tab.on(MANY_PLACES), "ArrowUp").listen() == "8 of spades and 1 more"


@pytest.mark.parametrize(
    ("geometry", "arrows", "slots"),
    [
        (GEOMETRY, "Up Right Right Down Left Up Up", "a b hC 5 4 hC hC"),
        (FLANKED, "Up Left Down Down Right Left Left Down Left", "1 a b b 1 a hC hD 8"),
    ],
)
def test_arrows_follow_what_is_on_the_screen(geometry, arrows, slots):
    tab = Tab.on(numbered_deal(5, cells=2))
    visited = [tab.key(f"Arrow{way}", geometry).state.hand.focus.slot for way in arrows.split()]
    assert visited == slots.split()


@pytest.mark.parametrize(("cell", "undo"), [("\u0430", "\u044f"), ("\u03c6", "\u03b6")])
def test_letters_work_on_cyrillic_and_greek_keyboards(cell, undo):
    tab = Tab.on(MANY_PLACES).key(cell, code="KeyF")
    assert where(tab, "7H") == "b"
    assert tab.key(undo, code="KeyZ", ctrl=True).position == MANY_PLACES


@pytest.mark.parametrize("name", ["Enter", " ", "f", "h", "n"])
def test_a_held_key_acts_once(name):
    tab = Tab.on(MANY_PLACES).key(name)
    once = tab.state._replace(events=(), random_number=0)
    assert tab.key(name, repeat=True).state._replace(random_number=0) == once


def test_undo_and_the_arrows_repeat():
    tab = type_keys(Tab.on(MANY_PLACES), "f", "f").key("u").key("u", repeat=True)
    assert (tab.position, tab.key("ArrowRight", repeat=True).state.hand.focus.slot) == (
        MANY_PLACES,
        "2",
    )


@pytest.mark.parametrize("name", ["Enter", " ", "f", "w"])
def test_no_key_acts_on_a_pile_that_is_not_seen_to_have_the_focus(name):
    unfocused = Tab.on(MANY_PLACES).key(name, focused="nothing")
    for tab in (unfocused, Tab.on(MANY_PLACES).run("help").key(name)):
        assert (tab.position, tab.state.hand.selected, tab.state.screen.news) == (
            MANY_PLACES,
            None,
            None,
        )


def test_the_clock_stops_in_the_help():
    tab = Tab.on(MANY_PLACES).key("f").run("help", after=2000).run("table", after=60_000)
    assert tab.run("undo", after=1000).state.attempt.elapsed == 3000


@pytest.mark.parametrize(
    ("slot", "words"),
    [
        ("a", "The 2 of spades is in a free cell already."),
        ("b", "There is no card in free cell B."),
        ("hD", "No diamonds are home yet."),
        ("8", "There is no card in column 8."),
    ],
)
def test_f_says_truly_why_it_does_nothing(slot, words):
    tab = Tab.on(MANY_PLACES).do(lambda state: state.with_hand(focus=Spot(slot)))
    assert tab.key("f").bar.text == words


def test_finishing_a_won_game_and_an_empty_number_are_told_truly():
    assert Tab.on(NEARLY_WON).key("f").key("a").bar.text == "Every card is home already."
    tab = Tab().submit("open-number", numbering="deal", number=" ", cells="4")
    assert tab.bar.text.startswith("The deal number is missing")


@pytest.mark.parametrize(
    "top_row", ["&é\"'(-è_", "+ěščřžýá", "۱۲۳۴۵۶۷۸"], ids=["AZERTY", "Czech", "Persian"]
)
def test_the_top_row_chooses_the_columns_on_any_keyboard(top_row):
    tab = Tab("?deal=1")
    for column, name in reversed(list(zip(COLUMNS, top_row, strict=True))):
        assert tab.key(name, code=f"Digit{column}").state.hand.focus.slot == column


@pytest.mark.parametrize(
    ("name", "code", "latin"),
    [
        ("؟", "Slash", "?"),  # Arabic.
        ("ص", "KeyW", "w"),
        ("'", "KeyW", "w"),  # Hebrew.
        ("כ", "KeyF", "f"),
        ("?", "Digit7", "?"),  # Russian.
        ("?", "KeyM", "?"),  # AZERTY.
    ],
)
def test_a_shortcut_works_on_any_keyboard(name, code, latin):
    tab = Tab("?deal=1")
    before = tab.state
    updates = (
        keys.update_for_key(key, before, GEOMETRY)
        for key in (keys.Keystroke(name, code), keys.Keystroke(latin))
    )
    foreign, usual = (update(before) for update in updates)
    assert foreign == usual != before
