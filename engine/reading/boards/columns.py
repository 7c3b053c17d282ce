"""A board written with one column on each line.

An error here is not final. It becomes part of an `Offer`, and the player sees it only if no other
way of reading the text has better evidence: see `choosing`.
"""

from itertools import takewhile

from engine.errors import AmbiguousError, MalformedError
from engine.position import COLUMNS, Position
from engine.reading.boards.alignment import has_gaps
from engine.reading.boards.choosing import HOW_TO_MARK, Evidence, Offer, reading_or_error
from engine.reading.boards.deck import COLUMNS_OF_A_DEAL, ROWS_OF_A_DEAL, is_playable, one_deck
from engine.reading.boards.lines import TextLine, of_kind
from engine.sentences import N_


def offer_columns(lines: list[TextLine], headers: Position) -> Offer:
    """`headers` has the cells and foundations that labelled lines gave."""
    written = of_kind(lines, "cards")
    cards = [line.cards for line in written]
    lengths = list(map(len, cards))
    board = reading_or_error(_read, lines, headers)
    is_numbered = all(line.label is not None for line in written) and not has_gaps(written)
    if any(line.is_column for line in written) and lengths != ROWS_OF_A_DEAL:
        return Offer(Evidence.LABELLED, [board])
    if isinstance(board, MalformedError) or not is_playable(cards, headers.rules):
        return Offer(Evidence.NONE, [board])
    is_likely = is_numbered or lengths == COLUMNS_OF_A_DEAL
    return Offer(Evidence.LIKELY if is_likely else Evidence.PLAYABLE, [board])


def _read(lines: list[TextLine], headers: Position) -> Position:
    written = of_kind(lines, "cards")
    columns = [line.cards for line in written]
    one_deck(headers._replace(columns=tuple(columns)), lines)
    numbered = {line.label: line.cards for line in written}
    if not any(columns):
        columns = [()] * len(COLUMNS)
    elif len(columns) > len(COLUMNS):
        raise MalformedError(N_("The board has {count} columns; it needs 8."), count=len(columns))
    elif None not in numbered and len(numbered) == len(written) and not {0, 8} <= set(numbered):
        first = 0 if 0 in numbered else 1
        columns = [numbered.get(first + index, ()) for index in range(len(COLUMNS))]
    elif len(columns) < len(COLUMNS):
        columns = [line.cards for line in _with_blank_columns(lines, written)]
    return headers._replace(columns=tuple(columns))


def _with_blank_columns(lines: list[TextLine], written: list[TextLine]) -> list[TextLine]:
    """Make up eight columns with blank lines: those among the columns, then those around them."""
    start, end = lines.index(written[0]), lines.index(written[-1]) + 1
    among = [line for line in lines[start:end] if line.kind in ("cards", "blank")]
    above, below = (
        list(takewhile(lambda line: line.kind == "blank", side))
        for side in (lines[:start][::-1], lines[end:])
    )
    short = len(COLUMNS) - len(among)
    if short > len(above) + len(below):
        reason = N_("The board has {count} of its 8 columns. {advice}")
        raise MalformedError(reason, count=len(among), advice=HOW_TO_MARK)
    ways = [n for n in range(short + 1) if n <= len(above) and short - n <= len(below)]
    if len(ways) != 1:
        reason = N_("It is not clear which blank lines are empty columns. {advice}")
        raise AmbiguousError(reason, advice=HOW_TO_MARK)
    return above[: ways[0]] + among + below[: short - ways[0]]
