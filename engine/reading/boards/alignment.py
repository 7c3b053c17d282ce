"""Works out which column each card of a row is in, from the spaces or dividers before it."""

import re
from collections.abc import Callable
from itertools import pairwise

from engine.cards import Card
from engine.errors import AmbiguousError, FreeCellError, MalformedError
from engine.position import COLUMNS
from engine.reading.boards.choosing import HOW_TO_ALIGN, reading_or_error
from engine.reading.boards.lines import Place, TextLine
from engine.sentences import N_

Row = dict[int, Card]
"""A row's cards, by the index of their column."""
Measure = Callable[[str, Place], int]
"""How far along a line's text a place stands."""

WIDTH = len(COLUMNS)
# `labels` passes over the same marks around a number, and a card's word ends at them.
_DIVIDER = re.compile(r"[\t,;|]")
_WIDE_CARD = re.compile(r"\S{3}")
_BY_SPACES: list[Measure] = [
    lambda text, place: len(text[: place.end].expandtabs()) - 1,
    lambda text, place: len(text[: place.start].expandtabs()),
    # A card such as 10H that was given no extra room pushes the rest of its row along.
    lambda text, place: len(_WIDE_CARD.sub("AC", text[: place.start]).expandtabs()),
]


def has_gaps(lines: list[TextLine]) -> bool:
    """Whether a dash or an open space stands before some card, where another card could be."""
    dashes = (place.card is None for line in lines for place in line.places[: len(line.cards)])
    return any(dashes) or _has_open_space(lines)


def is_padded(lines: list[TextLine]) -> bool:
    """Whether the short lines are filled out at the end, which shows that no gap was closed up."""
    dividers = {len(_DIVIDER.findall(line.text)) for line in lines}
    return (
        any(len(line.places) > len(line.cards) for line in lines)
        or len({len(line.text) for line in lines}) == 1
        or all(len(line.places) == WIDTH for line in lines)
        or (len(dividers) == 1 and dividers != {0})
    )


def align_rows(lines: list[TextLine]) -> list[Row]:
    counts = [len(line.places) for line in lines]
    is_counted = counts[0] == WIDTH or any(len(line.places) > len(line.cards) for line in lines)
    if set(counts) == {WIDTH} or (is_counted and not _has_open_space(lines)):
        return list(map(_in_order, lines))
    tries = [reading_or_error(_measured_rows, lines, measure) for measure in _measures(lines)]
    chosen, *others = [rows for rows in tries if isinstance(rows, list)] or tries[:1]
    if isinstance(chosen, FreeCellError):
        raise chosen
    if any(rows != chosen for rows in others):
        reason = N_("The rows line up in more than one way. {advice}")
        raise AmbiguousError(reason, advice=HOW_TO_ALIGN)
    return chosen


def align_top(top: TextLine, first: TextLine) -> Row | None:
    """Cells and foundations often stand a little off the columns, so the nearest one is taken."""
    if len(top.places) == WIDTH or not _has_open_space([top, first]):
        return _in_order(top)
    fits = []
    for measure in _measures([first]):
        if isinstance(stops := reading_or_error(_column_stops, first, measure), list):
            offsets = [measure(top.text, place) for place in top.places]
            nearest = [min((abs(s - at), i) for i, s in enumerate(stops))[1] for at in offsets]
            if len(set(nearest)) == len(nearest):
                fits.append((sum(offset not in stops for offset in offsets), nearest))
    return {min(fits)[1][i]: card for i, card in _in_order(top).items()} if fits else None


def _in_order(line: TextLine) -> Row:
    return {index: place.card for index, place in enumerate(line.places) if place.card is not None}


def _has_open_space(lines: list[TextLine]) -> bool:
    """Whether the indents, or the spaces between places, differ by more than a card's width."""
    indents, spaces, narrowest = set(), set(), 2
    for line in lines:
        places = line.places
        narrowest = min([narrowest, *(p.end - p.start for p in places if p.card is not None)])
        indents |= {line.text[: place.start] for place in places[:1]}
        spaces |= {line.text[left.end : right.start] for left, right in pairwise(places)}
    # An empty field is as wide as a card.
    widths = ([len(_DIVIDER.sub("   ", gap)) for gap in gaps] for gaps in (indents, spaces) if gaps)
    return any(max(width) - min(width) > narrowest for width in widths)


def _by_dividers(text: str, place: Place) -> int:
    return len(_DIVIDER.findall(text[: place.start].removeprefix("|")))


def _measures(lines: list[TextLine]) -> list[Measure]:
    return [_by_dividers] if any(_DIVIDER.search(ln.text.strip()) for ln in lines) else _BY_SPACES


def _measured_rows(lines: list[TextLine], measure: Measure) -> list[Row]:
    stops, rows = _column_stops(lines[0], measure), []
    for line in lines:
        # A dash may be narrower than a card, and says nothing that the spacing does not.
        cards = {measure(line.text, p): p.card for p in line.places if p.card is not None}
        if len(cards) < len(line.cards) or not set(cards) <= set(stops):
            reason = N_("This row does not line up with the first. {advice}")
            raise line.error(MalformedError, reason, advice=HOW_TO_ALIGN)
        rows.append({stops.index(offset): card for offset, card in cards.items()})
    return rows


def _column_stops(first: TextLine, measure: Measure) -> list[int]:
    """Where the eight columns stand, from the first row, in which the empty ones may not show."""
    if len(first.places) == WIDTH:
        return [measure(first.text, place) for place in first.places]
    places = [place for place in first.places if place.card is not None]
    offsets = [measure(first.text, place) for place in places]
    narrowest = min(place.end - place.start for place in places)
    widest = min((right - left for left, right in pairwise(offsets)), default=0)
    possible = []
    for pitch in [1] if measure is _by_dividers else range(narrowest + 1, widest + 1):
        fills_the_table = offsets[-1] - offsets[0] == pitch * (WIDTH - 1)
        start = offsets[0] if fills_the_table else offsets[0] % pitch
        if set(offsets) <= set(stops := range(start, start + pitch * WIDTH, pitch)):
            possible.append(list(stops))
    if len(possible) != 1:
        reason = N_("This row does not show which columns are empty. {advice}")
        raise first.error(AmbiguousError, reason, advice=HOW_TO_ALIGN)
    return possible[0]
