"""Draws what lies over the table: the dialog, and the result of a win."""

from typing import TYPE_CHECKING

from app.dom import rest
from app.dom.browser import CONTROLS, by_id, focus
from app.dom.drawing.nodes import Node
from app.play.base.markup import NOTHING
from app.play.scene import Scene
from app.play.state import State
from app.play.view.news import message_for

if TYPE_CHECKING:
    from app.dom.effects.cascade import Cascade


class DialogBox:
    def __init__(self) -> None:
        self._element = by_id("dialog")
        self._title, self._body, self._message = (
            Node(by_id(f"dialog-{part}")) for part in ("title", "body", "message")
        )
        self._shown = ""

    def draw(self, state: State) -> None:
        dialog = state.dialog
        if dialog is None:
            if self._shown:
                self._shown = ""
                self._element.close()
                self._body.markup(NOTHING)
            return
        from app.play.later import DIALOGS

        title, body = DIALOGS[dialog.name](state, dialog.page)
        was_showing, self._shown = self._shown, dialog.name
        self._element.setAttribute("data-name", dialog.name)
        self._title.text(title)
        self._message.text(message_for(dialog.news).text if dialog.news else "")
        self._body.markup(body, afresh=dialog.name != was_showing)
        if not was_showing:
            self._element.showModal()
        if dialog.name != was_showing:
            self._body.element.scrollTop = 0
            find = self._body.element.querySelector
            focus(find("[data-first-focus]") or find(CONTROLS) or self._element)


class Ending:
    def __init__(self) -> None:
        self._panel = Node(by_id("ending"))
        self._cascade: Cascade | None = None

    def draw(self, state: State, scene: Scene) -> None:
        if scene.shows_result:
            from app.play.view.ending import ending

            self._panel.markup(ending(state))
        elif self._panel.markup(NOTHING) and self._cascade:
            self._cascade.clear()
        self._panel.flag("hidden", not scene.shows_result)

    def celebrate(self, wait: int) -> None:
        """Start the cascade once the last card is home. The result follows it, with the focus."""
        rest.when_loaded(lambda: self._start_cascade(wait), None)

    def _start_cascade(self, wait: int) -> None:
        from app.dom.effects.cascade import Cascade

        self._cascade = self._cascade or Cascade(lambda: focus(self._panel.element))
        self._cascade.start(wait)
