"""The dialogs for text on its way in and out."""

from app.play.base.markup import tag
from app.play.scene import Sheet
from app.play.state import State
from app.play.view.controls import field, form, group, select
from app.play.view.dialogs.new_game import CELL_OPTIONS

_EXAMPLE = "Foundations: H-4 C-A D-0 S-0\nFreecells: 6S - QD -\n: 4C 2C 9C 8C QS JD\n: 5H QH 3C"


def paste(state: State, page: str) -> Sheet:
    board = tag(
        "textarea",
        name="board",
        rows=9,
        spellcheck="false",
        autocapitalize="off",
        placeholder=_EXAMPLE,
    )
    cells = field("Free cells", select("cells", {"": "As on the board", **CELL_OPTIONS}))
    body = form(
        "open-board",
        field("One column a line, deepest card first, or a new deal in rows", board),
        group("row", cells, tag("button", "Play this board", class_="primary")),
    )
    return Sheet("Paste a board", body)


def copy_by_hand(state: State, text: str) -> Sheet:
    box = tag("textarea", text, rows=6, readonly=True)
    return Sheet("Copy this", field("The browser would not copy it for you", box))
