"""Finds the text in the page's HTML, and marks it for app/static/language.js to translate.

An element with words of its own is one message. The elements inside it become numbered
placeholders, so `<p>Press <kbd>H</kbd>.</p>` gives "Press <1>H</1>.", and a translation is never
read as HTML.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from app.bundle.errors import BuildError

_ATTRIBUTES = ("aria-label", "title", "data-label")
_WITHOUT_END_TAG = ("br", "hr", "img", "input", "link", "meta")
# Without scripts, nothing could translate what is in <noscript>.
_NEVER_TRANSLATED = ("noscript", "script", "style")
_NAME = "FreeCell"


@dataclass
class _Element:
    """`mark_at` is the place in the page's text where attributes can be added."""

    tag: str
    attributes: dict[str, str | None]
    mark_at: int
    content: list["_Element | str"] = field(default_factory=list)


class _Tree(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", page))]
        self.root = _Element("", {}, 0)
        self._open = [self.root]
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line, column = self.getpos()
        element = _Element(tag, dict(attrs), self._line_starts[line - 1] + column + 1 + len(tag))
        self._open[-1].content.append(element)
        if tag not in _WITHOUT_END_TAG:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _WITHOUT_END_TAG and self._open.pop().tag != tag:
            raise BuildError(
                f"index.html: </{tag}> does not close the last element that was opened."
            )

    def handle_data(self, data: str) -> None:
        self._open[-1].content.append(data)


def page_messages(page: str) -> list[str]:
    return [text for _, name, text in _marks(_Tree(page).root) if name.startswith("data-message")]


def with_messages_marked(page: str) -> str:
    """Each message is repeated in an attribute, where it outlasts a change of language."""
    marks = [(element.mark_at, name, text) for element, name, text in _marks(_Tree(page).root)]
    for place, name, text in sorted(marks, reverse=True):
        page = f'{page[:place]} {name}="{html.escape(text)}"{page[place:]}'
    return page


def _marks(element: _Element) -> Iterator[tuple[_Element, str, str]]:
    """The attributes to add, as an element, a name and a value."""
    if element.tag in _NEVER_TRANSLATED:
        return
    is_description = element.attributes.get("name") == "description"
    for name in ("content",) if is_description else _ATTRIBUTES:
        if text := element.attributes.get(name):
            yield element, f"data-message-{name}", text
    children = [part for part in element.content if isinstance(part, _Element)]
    own_text = "".join(part for part in element.content if isinstance(part, str)).strip()
    if own_text == _NAME or not re.search("[A-Za-z]{2}", own_text):
        for child in children:
            yield from _marks(child)
        return
    yield from _message_marks(element)


def _message_marks(element: _Element) -> Iterator[tuple[_Element, str, str]]:
    message, number = "", 0
    for part in element.content:
        if isinstance(part, str):
            message += part
        elif part.tag != "svg":  # An icon stays in front of the words.
            texts = [inner for inner in part.content if isinstance(inner, str)]
            if texts != part.content:
                raise BuildError(f"index.html: a <{part.tag}> in a sentence may hold only text.")
            number += 1
            message += f"<{number}>{''.join(texts)}</{number}>"
            yield part, "data-placeholder", str(number)
    yield element, "data-message", re.sub(r"[ \n]+", " ", message).strip()
