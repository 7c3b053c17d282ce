"""Draws the coach's arrows over the cards."""

from app.dom.browser import by_id
from app.dom.drawing.nodes import Node
from app.play.coach.arrows import arrows
from app.play.scene import Scene
from app.play.state import State
from app.play.table.geometry import Geometry


class ArrowDrawing:
    def __init__(self) -> None:
        self._layer = Node(by_id("arrows"))

    def draw(self, state: State, scene: Scene, geometry: Geometry) -> None:
        self._layer.markup(arrows(state, scene, geometry))
