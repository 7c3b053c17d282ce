"""Arrows over the table, from a card to where it goes."""

from math import atan2, cos, hypot, pi, sin

from app.play.base.markup import NOTHING, Markup, tag
from app.play.coach.knowledge import hinted_move
from app.play.scene import Arrow, Scene
from app.play.state import State
from app.play.table.geometry import Geometry, Slot, cards_in, slot_of
from engine.position import Position

Point = tuple[float, float]

# These are shares of a card's width. An arrow keeps below the rank and suit at a card's top.
_HEAD, _BOW, _CLEARANCE = 0.3, 0.3, 0.12
# These are shares of its height. An empty pile has its number at its foot.
_ON_A_CARD, _ON_AN_EMPTY_PILE = 0.7, 0.35


def arrows(state: State, scene: Scene, geometry: Geometry) -> Markup:
    hinted = hinted_move(state)
    shown = (Arrow(hinted),) if hinted else scene.arrows
    drawn = [_arrow(state.position, arrow, geometry) for arrow in shown]
    return tag("svg", drawn) if drawn else NOTHING


def _arrow(position: Position, arrow: Arrow, geometry: Geometry) -> Markup:
    move = arrow.move
    width = geometry.slots[move.source].width
    start = _anchor(position, move.source, geometry)
    end = _anchor(position, slot_of(move.target, position.head(move)), geometry)
    heading = _heading(start, end)
    length = hypot(end[0] - start[0], end[1] - start[1])
    # It bows downwards, where the table has fewer cards to hide.
    bow = min(_BOW * width, length / 6) * (1 if end[0] >= start[0] else -1)
    bend = _towards(_towards(start, heading, length / 2), heading + pi / 2, bow)
    back = _heading(end, bend)
    tip = _towards(end, back, _CLEARANCE * width)
    left, right = (_towards(tip, back + side * pi / 6, _HEAD * width) for side in (1, -1))
    points = (f"{x:.0f} {y:.0f}" for x, y in (start, bend, tip, left, tip, right))
    outline = "M{} Q{} {} M{} L{} {}".format(*points)
    strokes = (tag("path", d=outline, class_=part) for part in ("edge", "core"))
    return tag("g", strokes, data_arrow=arrow.style)


def _anchor(position: Position, slot: Slot, geometry: Geometry) -> Point:
    cards = cards_in(position, slot)
    box = geometry.run_box(slot, 1, len(cards))
    return box.x + box.width / 2, box.y + box.height * (_ON_A_CARD if cards else _ON_AN_EMPTY_PILE)


def _heading(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def _towards(point: Point, heading: float, distance: float) -> Point:
    return point[0] + distance * cos(heading), point[1] + distance * sin(heading)
