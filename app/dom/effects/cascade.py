"""The animation after a win: cards bounce off the foundations, leaving trails on a canvas."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.dom.browser import Element, by_id, create_proxy, document, listen, window
from app.play.table.bouncing_cards import STEPS_A_SECOND, bounce_path
from app.play.table.geometry import Box
from engine.cards import DECK, Card, card_text, rank_of

_KINGS_FIRST = sorted(DECK, key=rank_of, reverse=True)
_STEPS_BETWEEN_CARDS = 6
_STEPS_UNTIL_RESULT = 200
_MAX_PIXEL_RATIO = 2
# A device that cannot keep up shows the cascade slower, and still answers a tap.
_MOST_STEPS_A_FRAME = 6


class _BouncingCard(NamedTuple):
    face: Element
    box: Box
    path: Iterator[tuple[float, float]]


class Cascade:
    """While it runs, the root has `data-cascading`, which holds back the result."""

    def __init__(self, on_end: Callable[[], object]) -> None:
        self._canvas = by_id("cascade")
        self._context = self._canvas.getContext("2d")
        self._on_end = on_end
        self._on_frame = create_proxy(self._draw_frame)
        self._request = 0
        self._waiting: list[Card] = []
        self._bouncing: list[_BouncingCard] = []
        self._began = 0.0
        self._steps = 0
        self._size = (0.0, 0.0)
        self._scale = 1.0
        for name in ("pointerup", "keydown"):
            listen(window, name, lambda event: self._skip(), capture=True)

    def start(self, wait: int) -> None:
        """Begin in `wait` milliseconds. With reduced motion, go straight to the result."""
        self.clear()
        if window.matchMedia("(prefers-reduced-motion: reduce)").matches:
            self._on_end()
            return
        frame = self._canvas.getBoundingClientRect()
        self._size = (frame.width, frame.height)
        self._scale = scale = min(window.devicePixelRatio, _MAX_PIXEL_RATIO)
        self._canvas.width, self._canvas.height = frame.width * scale, frame.height * scale
        self._context.scale(scale, scale)
        self._waiting = list(_KINGS_FIRST)
        self._began = window.performance.now() + wait
        document.documentElement.toggleAttribute("data-cascading", True)
        self._request = window.requestAnimationFrame(self._on_frame)

    def clear(self) -> None:
        self._stop()
        self._canvas.width = self._canvas.height = 0

    def _skip(self) -> None:
        if self._request:
            self._stop()
            self._on_end()

    def _stop(self) -> None:
        window.cancelAnimationFrame(self._request)
        self._request, self._steps, self._waiting, self._bouncing = 0, 0, [], []
        document.documentElement.toggleAttribute("data-cascading", False)

    def _draw_frame(self, now: float) -> None:
        due = int((now - self._began) * STEPS_A_SECOND / 1000)
        for _ in range(min(due - self._steps, _MOST_STEPS_A_FRAME)):
            self._step()
        if due < _STEPS_UNTIL_RESULT:
            self._request = window.requestAnimationFrame(self._on_frame)
        else:
            self._skip()

    def _step(self) -> None:
        if self._waiting and self._steps % _STEPS_BETWEEN_CARDS == 0:
            self._bouncing.append(self._launch(self._waiting.pop(0)))
        self._steps += 1
        draw, still_bouncing = self._context.drawImage, []
        for card in self._bouncing:
            if place := next(card.path, None):
                draw(card.face, *place, card.box.width, card.box.height)
                still_bouncing.append(card)
        self._bouncing = still_bouncing

    def _launch(self, card: Card) -> _BouncingCard:
        name, frame = card_text(card), self._canvas.getBoundingClientRect()
        slot = document.querySelector(f'#table [data-slot="h{name[1]}"]').getBoundingClientRect()
        box = Box(slot.x - frame.x, slot.y - frame.y, slot.width, slot.height)
        path = bounce_path(box, *self._size, window.Math.random())
        return _BouncingCard(_face(name, box, self._scale), box, path)


def _face(name: str, box: Box, scale: float) -> Element:
    """A plain picture of a card, from the shapes and inks of the real one."""
    style = window.getComputedStyle(document.querySelector(f'#cards [data-card="{name}"]'))
    lettering = "sans" if style.getPropertyValue("--serif") == "none" else "serif"
    rank, suit = (
        window.Path2D.new(document.querySelector(shape).getAttribute("d"))
        for shape in (f"#rank-{name[0]} .{lettering}", f"#suit-{name[1]}")
    )
    face = document.createElement("canvas")
    face.width, face.height = box.width * scale, box.height * scale
    context = face.getContext("2d")
    # From here on the card is 100 wide.
    unit, height = face.width / 100, 100 * box.height / box.width
    context.scale(unit, unit)
    context.fillStyle, context.strokeStyle, context.lineWidth = style.backgroundColor, "#0007", 1.5
    context.roundRect(1, 1, 98, height - 2, 9)
    context.fill()
    context.stroke()
    context.fillStyle = style.color
    for shape, size, x, y in (
        (rank, 1.2, 12, 11),
        (suit, 0.32, 76, 25),
        (suit, 0.6, 50, height / 2 + 20),
    ):
        context.setTransform(unit * size, 0, 0, unit * size, unit * x, unit * y)
        context.fill(shape)
    return face
