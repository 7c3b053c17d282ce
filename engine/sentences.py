"""Messages kept as a template and its values, so that the game can translate them.

A template is always a whole sentence. Its values are numbers, text quoted from the input, a
`CardName`, a `CardList`, a `PileName`, or another `Sentence`: never English words.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Plural(NamedTuple):
    """The two English forms of a template. The value named `count` chooses between them."""

    one: str
    other: str


Template = str | Plural


def N_(template: str) -> str:  # noqa: N802
    """Mark a template for extraction by Babel. Nothing is translated here."""
    return template


def NP_(one: str, other: str) -> Plural:  # noqa: N802
    """Mark a template that has a plural. Babel needs the keyword `NP_:1,2` to extract it."""
    return Plural(one, other)


class Sentence(NamedTuple):
    """A message. `str` gives it in English.

    >>> str(Sentence(Plural("{count} card is left.", "{count} cards are left."), {"count": 2}))
    '2 cards are left.'
    """

    template: Template
    values: Mapping[str, object]

    def __hash__(self) -> int:
        return hash(self.template)

    def __str__(self) -> str:
        template = self.template
        if isinstance(template, Plural):
            template = template.one if self.values["count"] == 1 else template.other
        # Text with no values is already finished, and may hold braces of its own.
        return template.format_map(self.values) if self.values else template


def sentence(template: Template, /, **values: object) -> Sentence:
    return Sentence(template, values)
