"""Changes elements as little as it can, so that focus, typing and drags survive a redraw."""

from app.dom.browser import CONTROLS, Element, document, focus
from app.play.base.markup import Markup
from app.play.base.text import Words, translate

_ELEMENT_NODE = 1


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
        if afresh or not markup or not self.element.firstChild:
            self.element.innerHTML = markup.html
            return True
        focused = document.activeElement
        had_focus = self.element.contains(focused) and focused != self.element
        wanted = document.createElement("template")
        wanted.innerHTML = markup.html
        _patch_children(self.element, wanted.content)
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


def _patch_children(shown: Element, wanted: Element) -> None:
    old, new = list(shown.childNodes), list(wanted.childNodes)
    # Matching from the end too leaves the rest alone when something is put in or taken out.
    while len(old) != len(new) and old and new and old[-1].isEqualNode(new[-1]):
        old.pop()
        new.pop()
    following = shown.childNodes.item(len(old))
    for node, replacement in zip(old, new, strict=False):
        _patch(node, replacement)
    for node in old[len(new) :]:
        node.remove()
    for node in new[len(old) :]:
        shown.insertBefore(node, following)


def _patch(shown: Element, wanted: Element) -> None:
    if shown.isEqualNode(wanted):
        return
    # Chromium keeps a select at its old width when the words of its options change.
    is_reworded = shown.nodeName == "SELECT" and shown.textContent != wanted.textContent
    is_replaced = is_reworded and shown != document.activeElement
    if shown.nodeType != _ELEMENT_NODE or shown.nodeName != wanted.nodeName or is_replaced:
        shown.replaceWith(wanted)
        return
    # One call replaces a list that would take hundreds to patch, if the player is not using it.
    if shown.matches("[data-whole]:not(:focus-within, :hover, :active)"):
        shown.replaceWith(wanted)
        return
    changed = _patch_attributes(shown, wanted)
    if shown.nodeName == "TEXTAREA" and shown.value == wanted.value:
        return  # Changing the text inside it, even to what was typed, would move the caret.
    if shown.nodeName == "TEXTAREA" and shown.defaultValue != wanted.defaultValue:
        changed.add("value")
    # Once a person has used a control, its attributes no longer set what it shows.
    for name in changed & {"value", "checked", "selected"}:
        if shown.nodeName in ("INPUT", "TEXTAREA", "OPTION"):
            setattr(shown, name, getattr(wanted, name))
    _patch_children(shown, wanted)  # This takes the children out of `wanted`, so it comes last.


def _patch_attributes(shown: Element, wanted: Element) -> set[str]:
    old, new = (
        {name: element.getAttribute(name) for name in element.getAttributeNames()}
        for element in (shown, wanted)
    )
    changed = {name for name in old | new if old.get(name) != new.get(name)}
    for name in changed:
        if name in new:
            shown.setAttribute(name, new[name])
        else:
            shown.removeAttribute(name)
    return changed
