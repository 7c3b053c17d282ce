"""A line of a board: what kind it is, and where its cards stand."""

from typing import Literal, NamedTuple

from engine.cards import Card
from engine.errors import MalformedError, quoted
from engine.reading.spellings import Spelling
from engine.reading.text import WORD

Subject = Literal["blank", "note", "cards", "foundations", "cells", "number of cells"]

_WORDS_FOR_NOTHING = ("EMPTY", "NONE", "NULL", "XX")


class Token(NamedTuple):
    """A card, or a dash that stands for none, and the stretch of the line that it takes."""

    card: Card | None
    start: int
    end: int


class TextLine(NamedTuple):
    """The text is in capitals, with spaces in place of its label."""

    name: str
    """What a message calls it, such as "Line 3"."""
    kind: Subject
    text: str
    spelling: Spelling
    is_column: bool = False
    """Whether it says that it is a column, and so is one even if it is empty."""
    label: int | None = None

    @property
    def words(self) -> list[str]:
        return WORD.findall(self.text)

    @property
    def places(self) -> list[Token]:
        places = []
        for word in WORD.finditer(self.text):
            cards = self.spelling.cards_in(word[0])
            if not cards and not means_nothing(word[0]):
                raise MalformedError(f"{self.name}: {quoted(word[0])} is not a card.")
            places += [Token(card, *word.span()) for card in cards or [None]]
        return places

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(place.card for place in self.places if place.card is not None)


def means_nothing(word: str) -> bool:
    """Whether a word stands where a card could be, to show that there is none."""
    return word in _WORDS_FOR_NOTHING or (len(word) <= 3 and not word.strip("-_.·"))


def of_kind(lines: list[TextLine], kind: Subject) -> list[TextLine]:
    return [line for line in lines if line.kind == kind]
