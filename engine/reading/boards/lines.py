"""A line of a board: what kind it is, and where its cards stand."""

from typing import Literal, NamedTuple

from engine.cards import Card
from engine.errors import FreeCellError, MalformedError, quoted
from engine.reading.spellings import Spelling
from engine.reading.text import WORD
from engine.sentences import N_, sentence

Kind = Literal["blank", "note", "cards", "foundations", "cells", "number of cells", "game"]


class Place(NamedTuple):
    """A card, or a dash that stands for none, and the stretch of the line that it takes."""

    card: Card | None
    start: int
    end: int


class TextLine(NamedTuple):
    """The text is in capitals, with spaces in place of its label."""

    number: int
    kind: Kind
    text: str
    spelling: Spelling
    from_json: bool
    is_column: bool = False  # It says that it is a column, and so is one even if it is empty.
    label: int | None = None

    @property
    def words(self) -> list[str]:
        return WORD.findall(self.text)

    @property
    def places(self) -> list[Place]:
        self.require_only_cards()
        found = ((self.spelling.cards_in(word[0]), word) for word in WORD.finditer(self.text))
        return [Place(card, *word.span()) for cards, word in found for card in cards or [None]]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(place.card for place in self.places if place.card is not None)

    def require_only_cards(self) -> None:
        for word in self.words:
            if not self.spelling.cards_in(word) and not is_empty_marker(word):
                raise self.error(MalformedError, N_("{text} is not a card."), text=quoted(word))

    def error(self, kind: type[FreeCellError], template: str, **values: object) -> FreeCellError:
        """An error that names this line, unless the line was made from JSON and is in no file."""
        reason = sentence(template, **values)
        if self.from_json:
            return kind(reason)
        return kind(N_("Line {line}: {reason}"), line=self.number, reason=reason)


def is_empty_marker(word: str) -> bool:
    """Whether a word stands where a card could be, to show that there is none."""
    return word in ("EMPTY", "NONE", "NULL", "XX") or (len(word) <= 3 and not word.strip("-_.·"))


def of_kind(lines: list[TextLine], kind: Kind) -> list[TextLine]:
    return [line for line in lines if line.kind == kind]
