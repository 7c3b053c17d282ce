"""Draws the cards and the piles' buttons, changing only what differs from last time."""

from app.dom.browser import Element, Timer, by_id, document, focus, window
from app.dom.drawing.nodes import Node
from app.play.base.text import joined, translate
from app.play.table.animation import Departures, DrawnCard, start_delays
from app.play.table.geometry import FOUNDATIONS, Box, Geometry, Slot
from app.play.view.table import CardView, PileView, Stack, buried_cards, card_views, pile_view
from engine.cards import DECK, Card, CardName, card_text, rank_of
from engine.position import CELLS, COLUMNS
from engine.rules import PileName
from engine.variants import Rules

_SLOTS = CELLS + FOUNDATIONS + COLUMNS
_ABOVE_THE_GLOW = 2_000_000
# Milliseconds by which the stylesheet has dealt the last card.
_DEAL_TIME = 800
# A dragged card is drawn this much larger, and settles back as it lands.
_LIFT = 1.06


class _Card:
    """A card's element, and how it was last drawn. `level` is its place in the stacking order."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self.style = element.style
        self.view = CardView("", -1, -1, -1, -1, "")
        self.level = 0
        self.wait = 0
        self.labelled_pile = ""
        self.drawn_strip = -1
        self.is_buried: bool | None = None


class _Changes:
    """Remembers the stacks that were last drawn, to tell which slots need drawing again."""

    def __init__(self) -> None:
        self._stacks: dict[Slot, Stack] = {}
        self._geometry: Geometry | None = None

    def update(self, stacks: dict[Slot, Stack], geometry: Geometry) -> list[Slot]:
        is_remeasured = geometry is not self._geometry
        changed = [
            slot for slot in _SLOTS if is_remeasured or stacks.get(slot) != self._stacks.get(slot)
        ]
        self._stacks, self._geometry = stacks, geometry
        return changed


class TableDrawing:
    """The elements of the table. `origin` is its top left corner in the page."""

    def __init__(self) -> None:
        self.element = by_id("table")
        self.origin = (0.0, 0.0)
        self._cards = [_Card(self._find("card", card_text(card))) for card in DECK]
        self._buttons = {slot: _pile_button(slot) for slot in _SLOTS}
        self._slots = {slot: Node(self._find("slot", slot)) for slot in _SLOTS}
        self._drawn_cards, self._drawn_piles = _Changes(), _Changes()
        self._dragged: set[_Card] = set()
        self._landing: Slot | None = None
        self._top_level = len(DECK)
        self.departures = Departures()
        self._is_gliding = self._is_dealt = False
        self._dealing = Timer(self._end_deal)
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    def measure(self) -> Geometry:
        """Read where the stylesheet has put the slots."""
        frame = self.element.getBoundingClientRect()
        left, top = frame.left, frame.top
        self.origin = (left + window.scrollX, top + window.scrollY)
        slots = {}
        for slot in _SLOTS:
            box = self._find("slot", slot).getBoundingClientRect()
            slots[slot] = Box(box.left - left, box.top - top, box.width, box.height)
        return Geometry(slots, frame.height, by_id("ruler").getBoundingClientRect().height)

    def glide(self, is_on: bool) -> None:
        """Choose whether cards glide or jump to their places from now on."""
        self._is_gliding = is_on
        # Reading a size applies the pending styles, so that the change before this one is a jump.
        self.element.getBoundingClientRect()
        self.element.toggleAttribute("data-gliding", is_on)

    @property
    def glides(self) -> bool:
        return self._is_gliding and not self._reduced_motion.matches

    def draw_cards(
        self, stacks: dict[Slot, Stack], geometry: Geometry, moved: tuple[Card, ...]
    ) -> None:
        """`moved` has the cards of the last move and its auto-play, which set off in turn."""
        waits = start_delays(moved)
        for slot in self._drawn_cards.update(stacks, geometry):
            if stack := stacks.get(slot):
                self._draw_stack(card_views(slot, stack, geometry), waits)

    def deal(self, stacks: dict[Slot, Stack], geometry: Geometry) -> None:
        """The cards are in their places at once, and only look as if they were on their way."""
        self._end_deal()
        self.glide(False)
        self.draw_cards(stacks, geometry, ())
        self.glide(True)
        self._is_dealt = self.element.toggleAttribute("data-dealt", True)
        self._dealing.set(_DEAL_TIME)  # Otherwise the first tap would have to end it.

    def _end_deal(self) -> None:
        if self._is_dealt:
            self._is_dealt = self.element.toggleAttribute("data-dealt", False)

    def draw_piles(self, stacks: dict[Slot, Stack], geometry: Geometry, rules: Rules) -> None:
        """Draw what can wait for a frame: the piles' buttons, and the cards' faces and labels."""
        for slot in self._drawn_piles.update(stacks, geometry):
            stack, button = stacks.get(slot), self._buttons[slot]
            button.flag("hidden", stack is None)
            for place in (self._slots[slot], button):
                place.attribute("data-verdict", (stack and stack.verdict) or None)
            if stack:
                _draw_pile(button, pile_view(slot, stack, geometry))
                buried = buried_cards(slot, stack, rules)
                for card in stack.cards:
                    node = self._cards[card]
                    if node.is_buried != (card in buried):
                        node.is_buried = card in buried
                        node.element.toggleAttribute("data-buried", node.is_buried)
                    if node.drawn_strip != node.view.strip:
                        _draw_face(node)
                    if node.labelled_pile != node.view.pile:
                        _draw_label(node, card)

    def draw_drag(self, across: float, down: float) -> None:
        for node in self._dragged:
            x, y = node.view.x + across, node.view.y + down
            node.style.transform = f"translate({x}px,{y}px) scale({_LIFT})"

    def draw_landing(self, slot: Slot | None) -> None:
        """Light the pile that the dragged run would land on."""
        if slot != self._landing:
            for changed in filter(None, (self._landing, slot)):
                self._buttons[changed].flag("data-landing", changed == slot)
            self._landing = slot

    def focus(self, slot: Slot) -> None:
        focus(self._buttons[slot].element)

    def translate_labels(self) -> None:
        """The language has changed. The piles get their labels when they are next drawn."""
        self._drawn_piles = _Changes()
        for card, node in zip(DECK, self._cards, strict=True):
            _draw_label(node, card)

    def show_courts(self, folder: str) -> None:
        for card in DECK:
            if rank_of(card) > 10:
                picture = self._cards[card].element.querySelector(".court")
                picture.style.backgroundImage = f'url("{folder}{card_text(card)}.svg")'

    def _draw_stack(self, views: dict[Card, CardView], waits: dict[Card, int]) -> None:
        level_below = 0
        for card, view in views.items():
            node = self._cards[card]
            has_moved = view[:2] != node.view[:2] or "dragged" in (view.flag, node.view.flag)
            if has_moved or node.level <= level_below:
                self._raise(node, view)
            if view != node.view:
                self._end_deal()
                self._note_departure(card, node.view, view, waits.get(card, 0))
                _draw_card(node, view, waits.get(card, 0))
                if view.flag == "dragged":
                    self._dragged.add(node)
                else:
                    self._dragged.discard(node)
            level_below = node.level

    def _note_departure(self, card: Card, old: CardView, new: CardView, wait: int) -> None:
        has_moved = (old.x, old.y) != (new.x, new.y) and old.flag != "dragged"
        if has_moved and self.glides:
            place = DrawnCard(card, old.pile, old.depth, old.y)
            self.departures.add(place, window.performance.now(), wait)

    def _raise(self, node: _Card, view: CardView) -> None:
        """The card that moved last is on top, so it flies over the others and lands on them."""
        self._top_level += 1
        node.level = self._top_level
        node.style.zIndex = node.level + _ABOVE_THE_GLOW * (view.flag == "dragged")

    def _find(self, hook: str, value: str) -> Element:
        return self.element.querySelector(f'[data-{hook}="{value}"]')


def _draw_card(node: _Card, view: CardView, wait: int) -> None:
    old, node.view = node.view, view
    element, style = node.element, node.style
    if wait != node.wait:
        node.wait = wait
        style.transitionDelay = f"{wait}ms"
    if view[:2] != old[:2]:
        element.setAttribute("data-pile", view.pile)
        element.setAttribute("data-depth", view.depth)
    if view.flag != old.flag:
        for flag, is_set in ((old.flag, False), (view.flag, True)):
            if flag:
                element.toggleAttribute(f"data-{flag}", is_set)
    if (view.x, view.y) != (old.x, old.y) or old.flag == "dragged":
        style.transform = f"translate({view.x}px,{view.y}px)"


def _draw_face(node: _Card) -> None:
    """A card that is covered shows only its index."""
    node.drawn_strip = strip = node.view.strip
    node.style.setProperty("--step", f"{strip}px")
    node.element.toggleAttribute("data-covered", bool(strip))


def _draw_label(node: _Card, card: Card) -> None:
    node.labelled_pile = node.view.pile
    label = joined(", ", CardName(card), PileName(node.view.pile))
    node.element.setAttribute("aria-label", translate(label))


def _pile_button(slot: Slot) -> Node:
    button = document.createElement("button")
    button.className = "pile"
    button.setAttribute("data-action", "pile")
    button.setAttribute("data-value", slot)
    by_id("piles").append(button)
    return Node(button)


def _draw_pile(button: Node, view: PileView) -> None:
    x, y, _, height = view.box
    button.style(f"transform:translate({x}px,{y}px);height:{height}px")
    button.attribute("aria-label", view.label)
    button.attribute("data-glow", view.glow or None)
    button.attribute("data-badge", view.badge or None)
    button.attribute("tabindex", "0" if view.has_focus else "-1")
