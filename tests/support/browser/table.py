"""Plays the built site through real mouse, touch and key events, and reads it through its hooks."""

import time
from datetime import UTC, datetime
from functools import cached_property
from math import dist

from app.play.deals.kinds import custom
from engine.cards import DECK, card_text, parse_card
from engine.position import CELLS, COLUMNS, HOME, Position
from engine.rules import play, replay
from solver import solve
from tests.support.browser.harness import PLAYABLE

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
# For long tests that are not about motion, which is slow to draw without a graphics card.
STILL = {"reduced_motion": "reduce"}

_SETTLING_TRIES = 500

_READ_CARDS = """() => [...document.querySelectorAll("[data-card]")].map(
    (card) => [card.dataset.card, card.dataset.pile, Number(card.dataset.depth)])"""

_SPOKEN = """(selector) => {
    const copy = document.querySelector(selector).cloneNode(true);
    for (const card of copy.querySelectorAll(".card-name")) {
        card.replaceWith(card.getAttribute("aria-label"));
    }
    return copy.textContent.trim();
}"""

_BOX = """(selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return { x, y, width, height };
}"""

# Where the cards are heading, which a player can see coming without waiting for them to land.
_RESTING_BOX = """(name) => {
    const card = document.querySelector(`[data-card="${name}"]`);
    const table = document.getElementById("table").getBoundingClientRect();
    const place = new DOMMatrix(card.style.transform);
    const { width, height } = card.getBoundingClientRect();
    return { x: table.x + place.e, y: table.y + place.f, width, height };
}"""

# What Chromium sends for a screen reader or a switch, whatever the button's `pointer-events`.
_ASSISTIVE_PRESS = """(slot) => {
    const pile = document.querySelector(`.pile[data-value="${slot}"]`);
    const { x, y, width, height } = pile.getBoundingClientRect();
    const how = { bubbles: true, cancelable: true, isPrimary: true, pointerType: "mouse",
        pointerId: 1, clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ["pointerdown", "pointerup", "click"]) {
        pile.dispatchEvent(new PointerEvent(type, how));
    }
}"""

_AT_REST = """() => document.getAnimations().every((motion) =>
    motion.playState !== "running" || motion.effect.target.closest(".pile"))"""

# A tap moves its card at once, and the rest of the page follows after that frame is painted.
_AFTER_PAINT = """() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 1)))"""

_MISPLACED = """() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const bottom = box("#table").bottom;
    return [...document.querySelectorAll("[data-card]")].filter((card) => {
        const { pile, depth, card: name } = card.dataset;
        const here = card.getBoundingClientRect();
        const slot = box(`[data-slot="${pile === "h" ? "h" + name[1] : pile}"]`);
        const suit = pile === "h" ? `[data-card$="${name[1]}"]` : "";
        const under = document.querySelector(
            `[data-pile="${pile}"][data-depth="${depth - 1}"]${suit}`);
        const level = (element) => Number(getComputedStyle(element).zIndex);
        const isAtItsHeight = under && pile !== "h"
            ? here.y > under.getBoundingClientRect().y : Math.abs(here.y - slot.y) <= 1;
        return Math.abs(here.x - slot.x) > 1 || here.x < 0 || here.right > innerWidth + 1
            || here.bottom > bottom + 1 || (under && level(card) <= level(under))
            || !isAtItsHeight;
    }).map((card) => card.dataset.card);
}"""


def address_of(position):
    return f"?{custom(position).query}"


def endgame(deal, moves_aside=8):
    """The point on a winning line from which only this many moves do not go home."""
    moves = solve(deal, effort="hint").moves
    aside = [number for number, move in enumerate(moves) if move.target != HOME]
    return replay(deal, moves[: aside[-moves_aside]])


def phone(width, height):
    return {**PHONE, "viewport": {"width": width, "height": height}}


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


class Table:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.keyboard = page.keyboard

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def set_clock(self, moment):
        """Set the page's date and let it run on from there. Timers are left alone."""
        offset = utc(moment).timestamp() * 1000 - time.time() * 1000
        script = f"""globalThis.trueNow ??= Date.now; Date.now = () => trueNow() + {offset:.0f};"""
        self.prepare(script)
        return self

    def play_for(self, seconds):
        """Let time pass as it does for a page that is awake, which a jump of the date does not."""
        self.page.evaluate(
            """(seconds) => {
                // Closing a dialog that is not open takes a turn, and changes nothing else.
                const button = document.body.appendChild(document.createElement("button"));
                button.dataset.action = "dialog";
                const earlier = Date.now;
                for (let passed = 1; passed <= seconds; passed++) {
                    Date.now = () => earlier() + 1000 * passed;
                    button.click();
                }
                button.remove();
            }""",
            seconds,
        )
        return self

    def prepare(self, script):
        """Run some JavaScript now, and see that it holds when the game is opened again."""
        self.page.add_init_script(script)
        self.page.evaluate(f"() => {{ {script} }}")

    def open(self, address=""):
        self.page.goto(self.url + address)
        self.page.wait_for_selector(PLAYABLE, state="attached")
        return self

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector(PLAYABLE, state="attached")

    def follow(self, address, *, settle=True):
        """Go to another address as Back and Forward do, without starting Python again."""
        self.page.evaluate(
            """(address) => {
                history.pushState(null, "", address);
                dispatchEvent(new PopStateEvent("popstate"));
            }""",
            address,
        )
        if settle:
            self.settle()

    def next_frame(self):
        """Wait until the page has answered a change of size."""
        self.page.evaluate(
            "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
        )

    def settle(self):
        for _ in range(_SETTLING_TRIES):
            if self.page.evaluate(_AT_REST):
                return
            self.page.wait_for_timeout(30)
        raise AssertionError("The cards never came to rest")

    @property
    def state(self):
        """A tap's move is drawn a frame before its turn is taken."""
        self.next_frame()
        return self.page.get_attribute("html", "data-state")

    @property
    def message(self):
        """With its cards named as a screen reader names them."""
        return self.page.evaluate(_SPOKEN, "#message")

    @property
    def moves(self):
        self.page.evaluate(_AFTER_PAINT)
        return int(self.page.text_content("#moves"))

    @property
    def position(self):
        piles, home = {}, [0] * 4
        for name, pile, depth in self.page.evaluate(_READ_CARDS):
            piles.setdefault(pile, {})[depth] = card = parse_card(name)
            home[card % 4] += pile == HOME
        columns = [piles.get(pile, {}) for pile in COLUMNS]
        cells = CELLS[: int(self.page.get_attribute("html", "data-cells"))]
        return Position(
            tuple(tuple(column[depth] for depth in range(len(column))) for column in columns),
            tuple(piles.get(cell, {}).get(0) for cell in cells),
            tuple(home),
        )

    def pile_of(self, name):
        return self.page.get_attribute(f'[data-card="{name}"]', "data-pile")

    def card_box(self, name):
        return self.page.evaluate(_RESTING_BOX, name)

    def slot_box(self, slot):
        return self.page.evaluate(_BOX, f'[data-slot="{slot}"]')

    def strip(self, name):
        """A point on the part of a card that is never covered."""
        box = self.card_box(name)
        return box["x"] + box["width"] / 2, box["y"] + 6

    def landing(self, pile):
        box = self.slot_box("hC" if pile == HOME else pile)
        return box["x"] + box["width"] / 2, box["y"] + 8

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose(self, *labels):
        """Follow a path of buttons from the menu."""
        self.press("Menu")
        self.pick(*labels)

    def pick(self, *labels):
        """Follow a path of buttons from the open dialog. Keys are never taken for a double tap."""
        for label in labels:
            self.page.locator("dialog").get_by_role("button", name=label).first.press("Enter")

    def switch(self, *settings):
        self.choose("Settings")
        for setting in settings:
            self.page.get_by_role("switch", name=setting).click()
        self.page.keyboard.press("Escape")

    def choose_deck(self, name):
        self.choose("Settings")
        self.page.get_by_role("radio", name=name, exact=True).check()
        self.page.keyboard.press("Escape")

    def touch(self, phase, *points):
        """One touch event: `phase` is Start, Move, End or Cancel, with the fingers still down."""
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers}
        )

    def swipe(self, start, end, steps=2):
        self.touch("Start", start)
        for step in range(1, steps + 1):
            self.touch(
                "Move", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
            )
        self.touch("End")

    def taps(self, *points, gap=0.15, by="finger", after=0):
        """Taps or clicks stamped `gap` seconds apart, however long the page takes over each.

        With `after`, the first is stamped that much later, and so repeats no earlier press.
        """
        start = time.time() + after
        for order, (x, y) in enumerate(points):
            count = order + 1 if dist((x, y), points[0]) < 4 else 1
            for is_down in (True, False):
                stamp = {"timestamp": start + order * gap + (0 if is_down else 0.04)}
                if by == "finger":
                    phase = "touchStart" if is_down else "touchEnd"
                    event = {"type": phase, "touchPoints": [{"x": x, "y": y}] if is_down else []}
                    self.devtools.send("Input.dispatchTouchEvent", event | stamp)
                else:
                    phase = "mousePressed" if is_down else "mouseReleased"
                    event = {"type": phase, "x": x, "y": y, "button": "left", "clickCount": count}
                    self.devtools.send("Input.dispatchMouseEvent", event | stamp)

    def hold(self, point):
        """Rest a finger on a column until it is a long press. The finger stays down."""
        self.touch("Start", point)
        self.page.wait_for_selector("[data-long-press]")

    def press_as_a_screen_reader(self, slot):
        self.page.evaluate(_ASSISTIVE_PRESS, slot)

    def centre(self, name):
        """The middle of the button with this name, scrolled into view."""
        button = self.page.get_by_role("button", name=name).locator("visible=true").last
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()

    def by_mouse(self, position, move):
        self.drag(self.strip(card_text(position.head(move))), self.landing(move.target))

    def by_finger(self, position, move):
        self.swipe(self.strip(card_text(position.head(move))), self.landing(move.target), steps=1)

    def by_two_taps(self, position, move):
        """Needs the setting "Tap to select"."""
        self.page.touchscreen.tap(*self.strip(card_text(position.head(move))))
        self.page.touchscreen.tap(*self.landing(move.target))

    def by_keys(self, position, move):
        self._focus(move.source)
        for key in ["ArrowUp"] * (move.size - 1) + ["Space"]:
            self.keyboard.press(key)
        self._focus(move.target)
        self.keyboard.press("Space")

    def _focus(self, pile):
        if pile in COLUMNS:
            self.keyboard.press(pile)
            return
        self.keyboard.press("5" if pile == HOME else str(CELLS.index(pile) + 1))
        for _ in range(len(DECK)):
            if self.page.evaluate("document.activeElement.dataset.value") not in COLUMNS:
                return
            self.keyboard.press("ArrowUp")
        raise AssertionError(f"The focus never reached {pile}")

    def win(self, make_move):
        """Play the solver's line, leaving out the cards that auto-play has already sent home."""
        planned = self.position
        for move in solve(planned, effort="hint").moves:
            card, planned = planned.head(move), play(planned, move)
            position = self.position
            if not position.is_home(card):
                source, depth = position.locate(card)
                make_move(position, move._replace(size=len(position.cards(source)) - depth))
                assert self.pile_of(card_text(card)) in (move.target, HOME), (move, self.message)
        assert self.state == "won"

    def assert_drawn_as_the_hooks_say(self):
        """Every card lies in its pile's slot, in order, on screen, and above the one it covers."""
        self.settle()
        faults = self.page.evaluate(_MISPLACED)
        assert not faults, faults
