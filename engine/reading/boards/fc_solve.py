"""fc-solve's own display: cells and foundations on one line, over a dash for each cell."""

import re

from engine.position import CELLS
from engine.reading.boards.lines import TextLine

_FOUNDATIONS = re.compile(r"H-\w{1,2} C-\w{1,2} D-\w{1,2} S-\w{1,2}")
_CELL_RULE = "---"
_CELL_WIDTH = 4


def with_display_read(lines: list[TextLine]) -> list[TextLine]:
    """The same lines, with the first line of such a display turned into labelled ones."""
    read = []
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        found = line.kind in ("note", "cards") and _FOUNDATIONS.search(line.text)
        if not found or ":" in line.text or line.text[found.end() :].strip():
            read.append(line)
            continue
        held = line._replace(text=line.text[: found.start()])
        read.append(line._replace(kind="foundations", text=found[0]))
        read.append(line._replace(kind="cells", text=_with_dashes(held)))
        if below and set(below.words) == {_CELL_RULE}:
            read.append(below._replace(kind="number of cells", text=str(len(below.words))))
    return read


def _with_dashes(held: TextLine) -> str:
    words: list[str] = []
    for place in held.places:
        words += ["-"] * (min(place.start // _CELL_WIDTH, len(CELLS)) - len(words))
        words.append(held.text[place.start : place.end])
    return " ".join(words)
