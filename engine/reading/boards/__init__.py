"""Reads a board: the text becomes labelled lines, each form offers boards, and one is chosen.

To add a form, write a function like `offer_columns` and add it to FORMS.
"""

from engine.cards import DECK
from engine.errors import AmbiguousError, MalformedError
from engine.position import Position
from engine.reading.boards.choosing import HOW_TO_MARK, choose
from engine.reading.boards.columns import offer_columns
from engine.reading.boards.headers import fit_cells, read_cells, read_home, stated_cell_count
from engine.reading.boards.json_board import json_as_text
from engine.reading.boards.labels import read_lines
from engine.reading.boards.lines import TextLine, of_kind
from engine.reading.boards.rows import offer_rows
from engine.sentences import N_
from engine.variants import FREECELL, GAMES, Rules

FORMS = (offer_columns, offer_rows)

_MOST_PLACES = 1000
# What may stand between a screen's cells and its columns. A ruled line has no letter or digit.
_HEADINGS = ("", "12345678", "COLUMNS", "CASCADES", "TABLEAU")


def read_board(text: str, cells: int | None, rules: Rules | None) -> Position:
    without_json = json_as_text(text)
    lines = read_lines(without_json, from_json=without_json != text)
    _require_one_board(lines)
    headers = Position((), read_cells(lines), read_home(lines))
    named = [GAMES[line.text] for line in of_kind(lines, "game")]
    headers = headers.with_rules(rules or next(iter(named), FREECELL))
    position = choose([offer for form in FORMS if (offer := form(lines, headers))])
    count = stated_cell_count(lines) if cells is None else cells
    return position._replace(cells=fit_cells(position.cells, count))


def _require_one_board(lines: list[TextLine]) -> None:
    """This also keeps the forms, which go over the lines many times, to a few lines."""
    written = of_kind(lines, "cards")
    if not written and not of_kind(lines, "foundations"):
        raise MalformedError(N_("There are no cards in that board: write them like 4C, TD or QS."))
    if sum(len(line.cards) for line in written) >= 2 * len(DECK):
        raise AmbiguousError(N_("That holds more than one board: give one at a time."))
    if sum(len(line.words) + 1 for line in written) > _MOST_PLACES:
        raise MalformedError(N_("That has too many empty places. {advice}"), advice=HOW_TO_MARK)
    if len(written) == 1 and len(written[0].cards) == len(DECK):
        reason = N_("That is a deck on one line, which could be dealt across or down. {advice}")
        raise AmbiguousError(reason, advice=HOW_TO_MARK)
    # Words may stand above and below the board. Among its cards they are mistyped cards.
    among = lines[lines.index(written[0]) : lines.index(written[-1])] if written else []
    for note in of_kind(among, "note"):
        if "".join(filter(str.isalnum, note.text)) not in _HEADINGS:
            note.require_only_cards()
