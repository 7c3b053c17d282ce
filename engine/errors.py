"""What the engine raises. Every message can be shown to a player."""

from collections.abc import Mapping

from engine.sentences import Sentence, Template


class FreeCellError(ValueError):
    """Input that is refused. `str` gives the reason in English, and `sentence` gives it as data.

    >>> error = FreeCellError("There is no deal {number}.", number=0)
    >>> str(error), error.template, error.values
    ('There is no deal 0.', 'There is no deal {number}.', {'number': 0})
    """

    def __init__(self, message: Template | Sentence = "", /, **values: object) -> None:
        self.sentence = message if isinstance(message, Sentence) else Sentence(message, values)
        super().__init__(str(self.sentence))

    @property
    def template(self) -> Template:
        return self.sentence.template

    @property
    def values(self) -> Mapping[str, object]:
        return self.sentence.values


class MalformedError(FreeCellError):
    """Text that is not a card, a move, a board or a deal number."""


class AmbiguousError(FreeCellError):
    """Text that could mean more than one thing."""


class IllegalMoveError(FreeCellError):
    """A move that the rules forbid in this position."""


def quoted(text: str, longest: int = 24) -> str:
    """Quote untrusted text for a message, cut short and kept to one line."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:longest])
    return f'"{shown}..."' if len(text) > longest else f'"{shown}"'
