"""Text for the player, kept as data until it is shown in the player's language.

A message is a whole sentence with named blanks: `_("The {card} is covered.", card=CardName(card))`.
`translate` gives it in the current language, and `str` always gives it in English.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from typing import cast

from app.play.base import language
from app.play.base.language import DateStyle, ListStyle
from engine.cards import RANK_NAMES, Card, CardList, CardName, rank_of, suit_of
from engine.position import CELLS, HOME
from engine.rules import PileName
from engine.sentences import Plural, Sentence

_MOST_CARDS_LISTED = 8
_ARTICLE_OF_RANK = {1: 1, 11: 2, 12: 3}


class Text:
    """Several texts in a row, or a date. Its `pieces` depend on the language."""

    def pieces(self, spoken_in: language.Language) -> Iterator["Words"]:
        raise NotImplementedError

    def __str__(self) -> str:
        return "".join(map(str, self.pieces(language.ENGLISH)))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))


# A plain string is shown as it is, so it is only for numbers, symbols and what the player typed.
Words = Sentence | Text | CardName | PileName | str


class _Joined(Text):
    def __init__(self, items: tuple[Words, ...], separator: str) -> None:
        self.items, self.separator = items, separator

    def pieces(self, spoken_in: language.Language) -> Iterator[Words]:
        for index, item in enumerate(self.items):
            yield from (self.separator, item) if index else (item,)


class _Sentences(_Joined):
    """Chinese and Japanese put no space after their own full stop."""

    def pieces(self, spoken_in: language.Language) -> Iterator[Words]:
        is_unspaced = spoken_in.messages.gettext("{phrase}.").endswith("。")
        return _Joined(self.items, "" if is_unspaced else " ").pieces(spoken_in)


class _Listed(Text):
    def __init__(self, items: tuple[Words, ...], style: ListStyle) -> None:
        self.items, self.style = items, style

    def pieces(self, spoken_in: language.Language) -> Iterator[Words]:
        separators = ("", *spoken_in.list_separators(len(self.items), self.style))
        for separator, item in zip(separators, self.items, strict=False):
            yield from (separator, item)


class DateText(Text):
    def __init__(self, day: date, style: DateStyle = "short") -> None:
        self.day, self.style = day, style

    def pieces(self, spoken_in: language.Language) -> Iterator[Words]:
        yield spoken_in.format_date(self.day, self.style)


def _(template: str, /, **values: object) -> Sentence:
    return Sentence(template, values)


def ngettext(one: str, other: str, count: int, /, **values: object) -> Sentence:
    """A message with plural forms. The number fills its blank `{count}`."""
    return Sentence(Plural(one, other), {"count": count, **values})


def joined(separator: str, *items: Words | None) -> Words:
    """The items that are not empty, with the separator between them."""
    kept = tuple(item for item in items if item)
    return _Joined(kept, separator) if len(kept) > 1 else kept[0] if kept else ""


def sentences(*items: Words | None) -> Words:
    kept = tuple(item for item in items if item)
    return _Sentences(kept, " ") if len(kept) > 1 else joined(" ", *kept)


def facts(*items: Words | None) -> Words:
    """Short facts in a row, such as "Hard · 3 cells"."""
    return joined(" · ", *items)


def listed(items: Iterable[Words], style: ListStyle = "and") -> Words:
    """
    >>> str(listed(["1", "2", "3"])), str(listed(["1", "2"], "or"))
    ('1, 2 and 3', '1 or 2')
    """
    return _Listed(tuple(items), style)


def duration(seconds: int) -> str:
    """
    >>> duration(252), duration(3725)
    ('4:12', '1:02:05')
    """
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def translate(words: Words | int) -> str:
    """The text in the current language, with cards named as they are spoken."""
    spoken_in = language.current()
    return "".join(
        part if isinstance(part, str) else _name_of(part, spoken_in) for part in parts_of(words)
    )


def parts_of(words: object) -> Iterator[str | CardName | PileName]:
    """The text in the current language, in order, with the cards and piles left as values."""
    if isinstance(words, str | CardName | PileName):
        yield words
    elif isinstance(words, Sentence):
        for index, piece in enumerate(_split_translation(words)):
            yield from _filled(piece, words) if index % 2 else (piece,)
    elif isinstance(words, Text):
        for item in words.pieces(language.current()):
            yield from parts_of(item)
    elif isinstance(words, CardList):
        yield from parts_of(_some_cards(words.cards))
    elif isinstance(words, int):
        yield language.current().format_number(words)
    else:
        yield str(words)


def suit_name(suit: int) -> Sentence:
    return (_("clubs"), _("diamonds"), _("hearts"), _("spades"))[suit]


def rank_name(rank: int) -> Words:
    named = {1: _("Ace"), 11: _("Jack"), 12: _("Queen"), 13: _("King")}
    return named.get(rank, RANK_NAMES[rank - 1])


def _filled(blank: str, message: Sentence) -> Iterator[str | CardName | PileName]:
    """A blank such as {card:le |l’|le |la } puts an article before its first card.

    The four are for most cards, for an Ace, for a Jack and for a Queen.
    """
    name, _colon, articles = blank.partition(":")
    parts = list(parts_of(message.values[name]))
    first = next((part for part in parts if part != ""), None)
    if "|" in articles and isinstance(first, CardName):
        yield articles.split("|")[_ARTICLE_OF_RANK.get(rank_of(first.card), 0)]
    yield from parts


def _some_cards(cards: tuple[Card, ...]) -> Words:
    names, more = (
        [CardName(card) for card in cards[:_MOST_CARDS_LISTED]],
        len(cards) - _MOST_CARDS_LISTED,
    )
    if more <= 0:
        return listed(names)
    return ngettext(
        "{card} and {count} more", "{card} and {count} more", more, card=listed(names, "commas")
    )


@lru_cache(maxsize=128)
def _name_of(thing: CardName | PileName, spoken_in: language.Language) -> str:
    """Cached for each language, since the labels of the table name every card."""
    if isinstance(thing, CardName):
        rank, suit = rank_name(rank_of(thing.card)), suit_name(suit_of(thing.card))
        return translate(_("{rank} of {suit}", rank=rank, suit=suit))
    if thing.pile == HOME:
        return translate(_("home"))
    if thing.pile in CELLS:
        return translate(_("free cell {letter}", letter=thing.pile.upper()))
    return translate(_("column {number}", number=thing.pile))


def _split_translation(message: Sentence) -> list[str]:
    """The translated template, as text and the names of blanks by turns.

    A translation that asks for a blank which the message lacks is out of date, and is not used.
    """
    for spoken_in in (language.current(), language.ENGLISH):
        template, messages = message.template, spoken_in.messages
        if isinstance(template, Plural):
            text = messages.ngettext(*template, cast("int", message.values["count"]))
        else:
            text = messages.gettext(template)
        pieces = _split_at_blanks(text)
        if all(blank.partition(":")[0] in message.values for blank in pieces[1::2]):
            return pieces
    return [text]


@lru_cache(maxsize=512)
def _split_at_blanks(template: str) -> list[str]:
    return re.split(r"\{(\w+(?::[^{}]*)?)\}", template)
