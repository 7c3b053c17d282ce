"""The lines that give the foundations and the free cells."""

import re
from collections.abc import Sequence

from engine.cards import SUITS, Card, rank_of, suit_of
from engine.errors import AmbiguousError, MalformedError, quoted
from engine.position import CELLS, empty_cells
from engine.reading.boards.lines import TextLine, is_empty_marker, of_kind
from engine.reading.spellings import SUIT_SYMBOLS
from engine.sentences import N_

Cells = tuple[Card | None, ...]

_SUIT = f"[CDHSTKP{SUIT_SYMBOLS}]"
_SUIT_AND_TOP = re.compile(rf"({_SUIT})(?:[-:=](\w*+)|(0))")
_SPACED = re.compile(rf"(?<![^\s,;|])({_SUIT}) ?[-:=] (?=\w++(?![-:=]))")


def read_home(lines: list[TextLine]) -> tuple[int, ...]:
    """Each foundation is given as `H-4`, as its top card, or as all its cards from the Ace."""
    tops: dict[int, int] = {}
    for line in of_kind(lines, "foundations"):
        for word in line._replace(text=_SPACED.sub(r"\1-", line.text)).words:
            for suit, top in _tops_in(word, line):
                if suit in tops and not (tops[suit] and top == tops[suit] + 1):
                    reason = N_("The foundation {text} is given twice.")
                    raise line.error(AmbiguousError, reason, text=SUITS[suit])
                tops[suit] = top
    return tuple(tops.get(suit, 0) for suit in range(len(SUITS)))


def _tops_in(word: str, line: TextLine) -> list[tuple[int, int]]:
    if word == "0" or is_empty_marker(word):
        return []
    suits, ranks = line.spelling.suits, {**line.spelling.ranks, "0": 0, "": 0}
    match = _SUIT_AND_TOP.fullmatch(word)
    if match and match[1] in suits and (match[2] or "") in ranks:
        return [(suits[match[1]], ranks[match[2] or ""])]
    if cards := line.spelling.cards_in(word):
        return [(suit_of(card), rank_of(card)) for card in cards]
    reason = N_("{text} is not a foundation: write it like H-4 or S-0.")
    raise line.error(MalformedError, reason, text=quoted(word))


def stated_cell_count(lines: list[TextLine]) -> int | None:
    """The number in a line such as `# 2 cells` or `Freecells: 2`."""
    comments = of_kind(lines, "number of cells")
    if len({line.text for line in comments}) > 1:
        raise comments[-1].error(AmbiguousError, N_("The number of cells is given twice."))
    stating = comments or [line for line in of_kind(lines, "cells") if _is_a_count(line)]
    return int(stating[0].text) if stating else None


def read_cells(lines: list[TextLine]) -> Cells:
    """The cells as they are written: all on one line, or on a line each."""
    written = [line for line in of_kind(lines, "cells") if not _is_a_count(line)]
    rows = [tuple(place.card for place in line.places) for line in written]
    if len(rows) == 1 and written[0].label is None:
        return rows[0]
    if len(rows) > 1 and max(map(len, rows)) > 1:
        raise written[1].error(AmbiguousError, N_("The free cells are given twice."))
    cells = tuple(card for row in rows for card in row or [None])
    # A list of piles may leave out the empty ones, so it does not say how many cells there are.
    return cells + (None,) * (len(CELLS) - len(cells))


def fit_cells(written: Cells, count: int | None) -> Cells:
    """Exactly `count` cells, or as many as are shown. Each card keeps its place if it can."""
    count = cell_count_shown_by(written) if count is None else count
    empty = empty_cells(count)
    if any(card is not None for card in written[count:]):
        written = tuple(card for card in written if card is not None)
        if len(written) > count:
            reason = N_("The free cells hold more cards ({cards}) than there are cells ({cells}).")
            raise MalformedError(reason, cards=len(written), cells=count)
    return (*written, *empty)[:count]


def cell_count_shown_by(cells: Sequence[Card | None]) -> int:
    """People leave out the empty cells at the end, so only a last dash says how many there are."""
    return len(cells) if 2 <= len(cells) <= len(CELLS) and cells[-1] is None else len(CELLS)


def _is_a_count(line: TextLine) -> bool:
    return line.label is None and line.text.strip() in tuple("01234")
