"""HTML as a type. Only `tag` and `join` make it, and they translate and escape any text."""

from collections.abc import Iterable
from typing import Union

from app.play.base.text import Text, Words, parts_of, translate
from engine.cards import SUITS, CardName, card_text, suit_of
from engine.rules import PileName
from engine.sentences import Sentence

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})
_WITHOUT_END_TAG = {"br", "hr", "img", "input"}
_SUIT_SYMBOLS = "♣♦♥♠"
# After a suit's symbol, this keeps a phone from drawing it as an emoji.
_AS_TEXT = "\ufe0e"


class Markup:
    """It is not a string, so it cannot be mixed with text by accident."""

    __slots__ = ("html",)

    def __init__(self, html: str) -> None:
        self.html = html

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Markup) and other.html == self.html

    def __bool__(self) -> bool:
        return bool(self.html)

    def __repr__(self) -> str:
        return f"Markup({self.html!r})"


Content = Union[Markup, Words, int, None, Iterable["Content"]]  # noqa: UP007
Attribute = Words | float | bool | None

NOTHING = Markup("")


def join(*contents: Content) -> Markup:
    return Markup(_html(contents))


def tag(element: str, /, *contents: Content, **attributes: Attribute) -> Markup:
    """An element. An attribute that is None or False is left out, and `_` in its name is a hyphen.

    >>> tag("p", "1 < 2", tag("b", 3), class_="note", data_value='"', hidden=True, id=None).html
    '<p class="note" data-value="&quot;" hidden="">1 &lt; 2<b>3</b></p>'
    """
    start = element
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = translate(value) if isinstance(value, Words) else "" if value is True else value
            start += f' {name.rstrip("_").replace("_", "-")}="{str(text).translate(_ESCAPES)}"'
    if element in _WITHOUT_END_TAG:
        return Markup(f"<{start}>")
    return Markup(f"<{start}>{_html(contents)}</{element}>")


def truth(value: bool) -> str:
    """A boolean as ARIA and our data attributes spell it."""
    return "true" if value else "false"


def _html(content: Content) -> str:
    if isinstance(content, Markup):
        return content.html
    if isinstance(content, str | int):
        return str(content).translate(_ESCAPES)
    if isinstance(content, CardName):
        return _card(content).html
    if isinstance(content, PileName):
        return _html(translate(content))
    if isinstance(content, Sentence | Text):
        return "".join(map(_html, parts_of(content)))
    return "" if content is None else "".join(map(_html, content))


def _card(name: CardName) -> Markup:
    """A card in a sentence looks as it does on the table, and is read out by its name."""
    rank, suit = card_text(name.card).replace("T", "10")[:-1], suit_of(name.card)
    return tag(
        "span",
        rank + _SUIT_SYMBOLS[suit] + _AS_TEXT,
        class_="card-name",
        data_suit=SUITS[suit],
        role="img",
        aria_label=name,
        translate="no",
    )
