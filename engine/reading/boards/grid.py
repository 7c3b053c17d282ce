"""Rows as they stand on a screen or in a spreadsheet: which column is each card in?"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise

from engine.cards import Card, card_text
from engine.errors import AmbiguousError, FreeCellError, MalformedError
from engine.position import COLUMNS
from engine.reading.boards.columns import Columns
from engine.reading.boards.lines import TextLine, Token

CardRow = dict[int, Card]
"""A row's cards, by the index of their column."""
Measure = Callable[[TextLine, Token], int]

WIDTH = len(COLUMNS)
HOW_TO_ALIGN = 'write "--" wherever a column has no card, so that each row has eight places.'
_WIDE_CARD = re.compile(r"\S{3}")
_DIVIDER = re.compile(r"[\t,;|]")


def has_gaps(lines: Sequence[TextLine]) -> bool:
    """Whether room for a card is left open before or between the cards of some line."""
    indents, gaps, narrowest = set(), set(), 2
    for line in lines:
        if not (places := line.places):
            continue
        if any(place.card is None for place in places[: len(line.cards)]):
            return True
        narrowest = min(narrowest, *(place.end - place.start for place in places))
        indents.add(_room(line.text[: places[0].start]))
        gaps |= {_room(line.text[left.end : right.start]) for left, right in pairwise(places)}
    return any(max(room) - min(room) > narrowest for room in (indents, gaps) if room)


def is_padded(lines: Sequence[TextLine]) -> bool:
    """Whether the short lines are filled out at the end, which shows that no gap was closed up."""
    has_dashes = any(place.card is None for line in lines for place in line.places)
    dividers = {len(_DIVIDER.findall(line.text)) for line in lines}
    same_length = len({len(line.text) for line in lines}) == 1
    all_full = all(len(line.places) == WIDTH for line in lines)
    return has_dashes or same_length or all_full or (len(dividers) == 1 and dividers != {0})


def read_rows(
    lines: Sequence[TextLine], top: TextLine | None
) -> tuple[list[CardRow], CardRow | None]:
    """The rows, and the line above them if that keeps to the same columns."""
    rows = [line.places for line in lines]
    is_spaced_out = has_gaps([_with_dashes_filled(line) for line in lines])
    if all(len(places) == WIDTH for places in rows) or not is_spaced_out:
        in_order = [_row(range(len(places)), places) for places in rows]
        if len(rows[0]) == WIDTH or any(place.card is None for row in rows for place in row):
            return in_order, _top_row(top, lines[0])
    readings, errors = [], []
    for measure in _measures(lines):
        try:
            readings.append(_measured(lines, measure))
        except FreeCellError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    if any(reading != readings[0] for reading in readings):
        raise AmbiguousError(f"The rows line up in more than one way: {HOW_TO_ALIGN}")
    return readings[0], _top_row(top, lines[0])


def stack_rows(rows: Sequence[CardRow], lines: Sequence[TextLine]) -> Columns:
    columns: list[list[Card]] = [[] for _ in COLUMNS]
    for depth, (row, line) in enumerate(zip(rows, lines, strict=True)):
        for index, card in row.items():
            if index >= WIDTH or len(columns[index]) != depth:
                raise MalformedError(
                    f"{line.name}: {card_text(card)} has no card above it: {HOW_TO_ALIGN}"
                )
            columns[index].append(card)
    return tuple(map(tuple, columns))


def _measures(lines: Sequence[TextLine]) -> list[Measure]:
    """Ways to say how far along its line a card stands. Each suits one way of laying rows out."""
    if any(_DIVIDER.search(line.text.strip()) for line in lines):
        return [_fields_before]
    return [
        lambda line, place: len(line.text[: place.end].expandtabs()) - 1,
        lambda line, place: len(line.text[: place.start].expandtabs()),
        _offset_without_overhang,
    ]


def _offset_without_overhang(line: TextLine, place: Token) -> int:
    """A card such as 10H that was given no extra room pushes the rest of its row along."""
    return len(_WIDE_CARD.sub("AC", line.text[: place.start]).expandtabs())


def _fields_before(line: TextLine, place: Token) -> int:
    return len(_DIVIDER.findall(line.text[: place.start].removeprefix("|")))


def _measured(lines: Sequence[TextLine], measure: Measure) -> list[CardRow]:
    stops = _column_stops(lines[0], measure)
    rows = []
    for line in lines:
        # A dash may be narrower than a card, and says nothing that the spacing does not.
        places = [place for place in line.places if place.card is not None]
        offsets = [measure(line, place) for place in places]
        if len(set(offsets)) < len(offsets) or not set(offsets) <= set(stops):
            raise MalformedError(f"{line.name} does not line up with the first row: {HOW_TO_ALIGN}")
        rows.append(_row([stops.index(offset) for offset in offsets], places))
    return rows


def _column_stops(first: TextLine, measure: Measure) -> list[int]:
    """Where the eight columns stand, from the first row, in which the empty ones may not show."""
    if len(first.places) == WIDTH:
        return [measure(first, place) for place in first.places]
    places = [place for place in first.places if place.card is not None]
    offsets = [measure(first, place) for place in places]
    narrowest = min(place.end - place.start for place in places)
    widest = min((right - left for left, right in pairwise(offsets)), default=0)
    layouts = []
    for pitch in [1] if measure is _fields_before else range(narrowest + 1, widest + 1):
        fills_the_table = offsets[-1] - offsets[0] == pitch * (WIDTH - 1)
        start = offsets[0] if fills_the_table else offsets[0] % pitch
        stops = range(start, start + pitch * WIDTH, pitch)
        if all(offset in stops for offset in offsets):
            layouts.append(list(stops))
    if len(layouts) != 1:
        raise AmbiguousError(f"{first.name} does not show which columns are empty: {HOW_TO_ALIGN}")
    return layouts[0]


def _top_row(top: TextLine | None, first: TextLine) -> CardRow | None:
    """Cells and foundations often stand a little off the columns, so the nearest one is taken."""
    if top is None:
        return None
    places = top.places
    if len(places) == WIDTH or not has_gaps([_with_dashes_filled(top), _with_dashes_filled(first)]):
        return _row(range(len(places)), places)
    fits = []
    for measure in _measures([first]):
        with suppress(FreeCellError):
            stops = _column_stops(first, measure)
            offsets = [measure(top, place) for place in places]
            nearest = [_nearest(stops, offset) for offset in offsets]
            if len(set(nearest)) == len(nearest):
                fits.append((sum(offset not in stops for offset in offsets), nearest))
    return _row(min(fits)[1], places) if fits else None


def _nearest(stops: list[int], offset: int) -> int:
    return min(range(WIDTH), key=lambda index: abs(stops[index] - offset))


def _row(indexes: Sequence[int], places: Sequence[Token]) -> CardRow:
    pairs = zip(indexes, places, strict=True)
    return {index: place.card for index, place in pairs if place.card is not None}


def _room(gap: str) -> int:
    """How wide a gap is. An empty field is as wide as a card."""
    return len(gap) + 2 * len(_DIVIDER.findall(gap))


def _with_dashes_filled(line: TextLine) -> TextLine:
    """The line with a card for each dash, so that only open space counts as a gap."""
    text = line.text
    for place in reversed(line.places):
        if place.card is None:
            text = f"{text[: place.start]}AC{text[place.end :]}"
    return line._replace(text=text)
