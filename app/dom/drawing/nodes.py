"""Changes elements as little as it can, so that focus, typing and drags survive a redraw."""

from app.dom.browser import CONTROLS, Element, document, focus, window
from app.play.base.markup import Markup
from app.play.base.text import Words, translate


class Node:
    """An element that remembers what it was given, since each call into the browser is slow."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._given: dict[str, str | None] = {}

    def text(self, words: Words) -> None:
        if self._is_new(".text", text := translate(words)):
            self.element.textContent = text

    def markup(self, markup: Markup, *, afresh: bool = False) -> bool:
        """Show the markup, and say if it is new. Unless `afresh`, what is there is patched."""
        if not self._is_new(".markup", markup.html) and not afresh:
            return False
        focused = document.activeElement
        had_focus = not afresh and self.element.contains(focused) and focused != self.element
        window.freecell.setMarkup(self.element, markup.html, afresh)
        has_lost_focus = had_focus and (not focused.isConnected or focused.matches(":disabled"))
        if has_lost_focus:
            # A field that has only moved among the others keeps the focus.
            find, name = self.element.querySelector, focused.getAttribute("name")
            if successor := (name and find(f'[name="{name}"]:enabled')) or find(CONTROLS):
                focus(successor)
        return True

    def attribute(self, name: str, value: str | None) -> None:
        if not self._is_new(name, value):
            return
        if value is None:
            self.element.removeAttribute(name)
        else:
            self.element.setAttribute(name, value)

    def style(self, css: str) -> None:
        if self._is_new(".style", css):
            self.element.style.cssText = css

    def flag(self, name: str, is_set: bool) -> None:
        self.attribute(name, "" if is_set else None)

    def _is_new(self, name: str, value: str | None) -> bool:
        if name in self._given and self._given[name] == value:
            return False
        self._given[name] = value
        return True
