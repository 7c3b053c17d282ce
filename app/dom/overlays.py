"""Draws what lies over the table: the dialog, and the result of a win."""

from app.dom.browser import CONTROLS, by_id, focus, listen, window
from app.dom.nodes import Node
from app.play.base.markup import NOTHING, join, tag
from app.play.scene import Scene
from app.play.state import State
from app.play.view.news import message_for

_CONFETTI = 36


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
        self._shower = Node(by_id("confetti"))
        # The result cannot take the focus until it has come into view.
        listen(self._panel.element, "animationend", lambda event: focus(self._panel.element))

    def draw(self, state: State, scene: Scene) -> None:
        if scene.shows_result:
            from app.play.view.ending import ending

            self._panel.markup(ending(state))
        elif self._panel.markup(NOTHING):
            self._shower.markup(NOTHING)
            self._panel.element.style.removeProperty("--wait")
        self._panel.flag("hidden", not scene.shows_result)

    def celebrate(self, wait: int) -> None:
        """Once the last card is home, bring in the result under a shower of suits."""
        self._panel.element.style.setProperty("--wait", f"{wait}ms")
        focus(self._panel.element)  # With reduced motion it is there at once.
        suits = (tag("use", href=f"#suit-{'CDHS'[piece % 4]}") for piece in range(_CONFETTI))
        pieces = join(tag("svg", suit, viewBox="-52 -52 104 104") for suit in suits)
        self._shower.markup(pieces, afresh=True)
        for piece in self._shower.element.children:
            left, delay, drift, spin = (window.Math.random() for _ in range(4))
            piece.style.cssText = (
                f"left:{left:.0%};animation-delay:{wait * 0.7 + delay * 1100:.0f}ms;"
                f"--drift:{drift * 160 - 80:.0f}px;--spin:{spin * 900 - 450:.0f}deg"
            )
