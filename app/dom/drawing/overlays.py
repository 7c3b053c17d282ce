"""Draws what lies over the table: the dialog, and the end of a game."""

from typing import TYPE_CHECKING

from app.dom import lazy_loading
from app.dom.browser import CONTROLS, by_id, document, focus
from app.dom.drawing.nodes import Node
from app.play.base.markup import NOTHING, join, tag
from app.play.registry import screens
from app.play.scene import Scene
from app.play.state import State
from app.play.view.controls import action_buttons

if TYPE_CHECKING:
    from app.dom.effects.cascade import Cascade


class DialogBox:
    def __init__(self) -> None:
        self._element = by_id("dialog")
        self._title, self._body, self._message, self._footer = (
            Node(by_id(f"dialog-{part}")) for part in ("title", "body", "message", "footer")
        )
        self._shown = ""

    def draw(self, state: State) -> None:
        dialog = state.screen.dialog
        if dialog is None:
            if self._shown:
                self._shown = ""
                self._element.close()
                self._body.markup(NOTHING)
                self._footer.markup(NOTHING)
            return
        title, body, footer = screens.dialog_content(state, dialog)
        was_showing, self._shown = self._shown, dialog.name
        self._element.setAttribute("data-name", dialog.name)
        news = dialog.news
        self._title.text(title)
        self._message.markup(
            join(tag("p", news.words), action_buttons(news.actions)) if news else NOTHING
        )
        self._body.markup(body, afresh=dialog.name != was_showing)
        self._footer.markup(footer)
        if not was_showing:
            self._element.showModal()
        find = self._body.element.querySelector
        if dialog.name != was_showing:
            self._body.element.scrollTop = 0
            close_button = self._element.querySelector(CONTROLS)
            focus(find("[data-first-focus]") or find(CONTROLS) or close_button)
        elif document.activeElement.matches("[data-takes-keys], body"):
            focus(find("[data-first-focus]") or self._element)


class ResultPanel:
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
        lazy_loading.when_loaded(lambda: self._start_cascade(wait), None)

    def _start_cascade(self, wait: int) -> None:
        from app.dom.effects.cascade import Cascade

        self._cascade = self._cascade or Cascade(lambda: focus(self._panel.element))
        self._cascade.start(wait)
