"""A board written with one column on each line."""

from engine.cards import Card
from engine.errors import AmbiguousError, MalformedError
from engine.position import COLUMNS
from engine.reading.boards.lines import TextLine, of_kind

Columns = tuple[tuple[Card, ...], ...]

HOW_TO_MARK = 'write one column a line, each starting with ":", and a lone ":" for an empty one.'


def read_columns(lines: list[TextLine]) -> Columns:
    written = of_kind(lines, "cards")
    if not any(line.cards for line in written):
        return ((),) * len(COLUMNS)
    if len(written) > len(COLUMNS):
        raise MalformedError(f"The board has {len(written)} columns; it needs 8.")
    numbered = {line.label: line.cards for line in written}
    if None not in numbered and len(numbered) == len(written) and not {0, 8} <= set(numbered):
        first = 0 if 0 in numbered else 1
        return tuple(numbered.get(first + index, ()) for index in range(len(COLUMNS)))
    if len(written) == len(COLUMNS):
        return tuple(line.cards for line in written)
    return _with_blank_columns(lines, lines.index(written[0]), lines.index(written[-1]) + 1)


def _with_blank_columns(lines: list[TextLine], start: int, end: int) -> Columns:
    """Make up eight columns with blank lines: those among the columns, then those around them."""
    columns = [line.cards for line in lines[start:end] if line.kind in ("cards", "blank")]
    above, below = _blanks_leading(lines[:start][::-1]), _blanks_leading(lines[end:])
    short = len(COLUMNS) - len(columns)
    if short > above + below:
        raise MalformedError(f"The board has {len(columns)} of its 8 columns: {HOW_TO_MARK}")
    ways = [count for count in range(short + 1) if count <= above and short - count <= below]
    if len(ways) != 1:
        raise AmbiguousError(f"It is not clear which blank lines are empty columns: {HOW_TO_MARK}")
    return (*[()] * ways[0], *columns, *[()] * (short - ways[0]))


def _blanks_leading(lines: list[TextLine]) -> int:
    return next((index for index, line in enumerate(lines) if line.kind != "blank"), len(lines))
