"""A board written as it looks: rows across the columns, perhaps under the cells and foundations."""

from itertools import pairwise
from typing import NamedTuple

from engine.cards import fits
from engine.position import COLUMNS, Position
from engine.reading.boards.deck import DEEPEST_DEALT
from engine.reading.boards.grid import WIDTH, read_rows, stack_rows
from engine.reading.boards.lines import TextLine, means_nothing, of_kind
from engine.reading.boards.top_row import could_be_top_row, with_top_row

_ROWS_OF_A_DEAL = [8, 8, 8, 8, 8, 8, 4]


class Screen(NamedTuple):
    """One way of taking the lines as a screen."""

    top: TextLine | None
    rows: list[TextLine]
    heading: TextLine | None
    """A line right above the rows with a number or a dash for each column."""

    @property
    def is_new_deal(self) -> bool:
        return [len(line.cards) for line in self.rows] == _ROWS_OF_A_DEAL and not self.top

    @property
    def could_come_from_play(self) -> bool:
        """Whether it could, in whichever columns the cards of the short rows are."""
        deep = [line.cards for line in self.rows[DEEPEST_DEALT - 1 :]]
        return all(
            any(fits(card, onto) for onto in above) for above, row in pairwise(deep) for card in row
        )

    def read(self, headers: Position) -> Position:
        rows, top_row = read_rows(self.rows, self.top)
        names = _column_names(self.heading)
        if self.is_new_deal and list(rows[-1]) == [0, 1, 2, 3]:
            # A deal's last row belongs to columns 1 to 4, wherever the heading has put them.
            longer = [index for index, name in enumerate(names) if name in COLUMNS[:4]]
            rows[-1] = dict(zip(longer, rows[-1].values(), strict=True))
        columns = dict(zip(names, stack_rows(rows, self.rows), strict=True))
        position = headers._replace(columns=tuple(columns[name] for name in COLUMNS))
        return with_top_row(self.top, top_row, position) if self.top else position


def possible_screens(lines: list[TextLine], headers: Position) -> list[Screen]:
    """With and without a top row, as far as the lengths of the lines allow either."""
    first, *others = of_kind(lines, "cards")
    screens = []
    if _could_be_rows(lines, [first, *others]):
        screens.append(Screen(None, [first, *others], _heading_over(first, lines)))
    rest = headers._replace(columns=tuple(line.cards for line in others))
    if _could_be_rows(lines, others) and could_be_top_row(first, rest):
        screens.append(Screen(first, others, _heading_over(others[0], lines)))
    return screens


def never_grow(lines: list[TextLine]) -> bool:
    """Whether no line is longer than the one above it, or than a table is wide."""
    lengths = [WIDTH, *(len(line.cards) for line in lines)]
    return all(above >= below for above, below in pairwise(lengths))


def _could_be_rows(lines: list[TextLine], rows: list[TextLine]) -> bool:
    if not rows or not rows[-1].cards or not never_grow(rows):
        return False
    indexes = [lines.index(row) for row in rows]
    blanks = {len(of_kind(lines[above:below], "blank")) for above, below in pairwise(indexes)}
    return len(blanks) <= 1 or Screen(None, rows, None).is_new_deal


def _heading_over(row: TextLine, lines: list[TextLine]) -> TextLine | None:
    ruled = None
    for line in reversed(lines[: lines.index(row)]):
        if line.kind not in ("note", "blank"):
            break
        if _column_numbers(line):
            return line
        if len(line.words) == WIDTH and all(map(means_nothing, line.words)):
            ruled = line
    return ruled


def _column_numbers(line: TextLine) -> tuple[str, ...]:
    numbers = tuple(filter(str.isdecimal, line.text))
    return numbers if tuple(sorted(numbers)) == COLUMNS else ()


def _column_names(heading: TextLine | None) -> tuple[str, ...]:
    return (_column_numbers(heading) if heading else ()) or COLUMNS
