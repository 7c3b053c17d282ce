"""Reads a board. Each notation's reader turns it into lines, and `layout` arranges their cards."""

from engine.cards import DECK
from engine.errors import AmbiguousError, MalformedError, quoted
from engine.position import Position
from engine.reading.boards.columns import HOW_TO_MARK
from engine.reading.boards.deck import require_one_deck
from engine.reading.boards.fc_solve import with_display_read
from engine.reading.boards.headers import fit_cells, read_cells, read_home, stated_cell_count
from engine.reading.boards.json_board import read_json
from engine.reading.boards.labels import read_lines
from engine.reading.boards.layout import lay_out
from engine.reading.boards.lines import TextLine, means_nothing, of_kind

_MOST_PLACES = 1000
# What may stand between a screen's cells and its columns. A rule has no letter or digit.
_HEADINGS = ("", "12345678", "COLUMNS", "CASCADES", "TABLEAU")


def read_board(text: str, cells: int | None) -> Position:
    lines = with_display_read(read_json(text) or read_lines(text))
    _require_one_board(lines)
    _require_no_stray_words(lines)
    position = lay_out(lines, Position((), read_cells(lines), read_home(lines)))
    require_one_deck(position, lines)
    count = stated_cell_count(lines) if cells is None else cells
    return position._replace(cells=fit_cells(position.cells, count))


def _require_one_board(lines: list[TextLine]) -> None:
    """This also keeps what follows, which goes over the lines many times, to a few lines."""
    written = of_kind(lines, "cards")
    if not written and not of_kind(lines, "foundations"):
        raise MalformedError("There are no cards in that board: write them like 4C, TD or QS.")
    if sum(len(line.cards) for line in written) >= 2 * len(DECK):
        raise AmbiguousError("That holds more than one board: give one at a time.")
    if sum(len(line.words) + 1 for line in written) > _MOST_PLACES:
        raise MalformedError(f"That has too many empty places for a board: {HOW_TO_MARK}")
    if len(written) == 1 and len(written[0].cards) == len(DECK):
        raise AmbiguousError(
            f"That is a deck on one line, which could be dealt across or down: {HOW_TO_MARK}"
        )


def _require_no_stray_words(lines: list[TextLine]) -> None:
    """Words may stand above and below the board. Among its cards they are mistyped cards."""
    indexes = [index for index, line in enumerate(lines) if line.kind == "cards"]
    for line in of_kind(lines[indexes[0] : indexes[-1]], "note") if indexes else ():
        if "".join(filter(str.isalnum, line.text)) in _HEADINGS:
            continue
        for word in line.words:
            if not line.spelling.cards_in(word) and not means_nothing(word):
                raise MalformedError(f"{line.name}: {quoted(word)} is not a card.")
