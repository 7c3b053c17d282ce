"""Chooses among the boards that a text could be, or says why it cannot. It never guesses."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, TypeVar

from engine.errors import AmbiguousError, FreeCellError
from engine.position import Position
from engine.sentences import N_, sentence

HOW_TO_MARK = sentence(
    N_('Write one column a line, each starting with ":", and a lone ":" for an empty one.')
)
HOW_TO_ALIGN = sentence(
    N_('Write "--" wherever a column has no card, so that each row has eight places.')
)
_Result = TypeVar("_Result")


class Evidence(IntEnum):
    """How strongly a text suggests a form. The same lines make one board as columns, and another
    as rows, so the form with more evidence is taken."""

    NONE = 0
    SHAPE = 1  # The lines have the lengths of rows.
    PLAYABLE = 2  # A game could reach the board.
    LIKELY = 3  # It could, and the columns are numbered or have the lengths of a new deal's.
    LINED_UP = 4  # It could, and the rows have gaps or a heading.
    LABELLED = 5  # The lines say that they are columns.


class Offer(NamedTuple):
    """What a form makes of a text: each way of reading it gives a board, or fails."""

    evidence: Evidence
    readings: list[Position | FreeCellError]


def reading_or_error(read: Callable[..., _Result], *arguments: object) -> _Result | FreeCellError:
    try:
        return read(*arguments)
    except FreeCellError as error:
        return error


def choose(offers: list[Offer]) -> Position:
    most = max(offer.evidence for offer in offers)
    readings, *rivals = (offer.readings for offer in offers if offer.evidence == most)
    if rivals:
        reason = N_("These lines could be rows or columns. {advice}")
        raise AmbiguousError(reason, advice=HOW_TO_MARK)
    # A reading that failed as ambiguous could still be the right one.
    possible = [one for one in readings if isinstance(one, Position | AmbiguousError)]
    if len(possible) > 1 and any(isinstance(one, Position) for one in possible):
        raise AmbiguousError(
            N_(
                "The first line of cards could be the free cells or the first row: start it with "
                '"Freecells:", or put the numbers 1 to 8 above the first row.'
            )
        )
    if isinstance(chosen := (possible or readings)[-1], FreeCellError):
        raise chosen
    return chosen
