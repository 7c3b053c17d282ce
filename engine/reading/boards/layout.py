"""Decides whether lines of cards are columns or the rows of a screen. It never guesses.

The same cards make two different boards, one each way. What tells them apart is a label, a gap in a
row, the shape of a new deal, or that only one of the two could have come from play.
"""

from contextlib import suppress

from engine.errors import AmbiguousError, FreeCellError
from engine.position import CELLS, Position
from engine.reading.boards.columns import HOW_TO_MARK, read_columns
from engine.reading.boards.deck import could_come_from_play, is_one_deck, require_one_deck
from engine.reading.boards.grid import HOW_TO_ALIGN, has_gaps, is_padded
from engine.reading.boards.lines import TextLine, of_kind
from engine.reading.boards.screen import Screen, never_grow, possible_screens

_COLUMNS_OF_A_DEAL = [7, 7, 7, 7, 6, 6, 6, 6]
_ROWS_OR_COLUMNS = f"These lines could be rows or columns: {HOW_TO_MARK}"


def lay_out(lines: list[TextLine], headers: Position) -> Position:
    """`headers` has the cells and foundations that labelled lines gave."""
    written = of_kind(lines, "cards")
    screens = possible_screens(lines, headers) if written else []
    all_in_columns = headers._replace(columns=tuple(line.cards for line in written))
    if not is_one_deck(all_in_columns):
        screens = [screen for screen in screens if screen.top]
        if not screens:
            require_one_deck(all_in_columns, lines)
    is_new_deal = any(screen.is_new_deal for screen in screens)
    if not written or (any(line.is_column for line in written) and not is_new_deal):
        return headers._replace(columns=read_columns(lines))
    as_columns = _played_columns(lines, headers)
    if [len(line.cards) for line in written] == _COLUMNS_OF_A_DEAL and as_columns:
        # Uneven spacing is likelier than a game that has taken this very shape.
        screens = [screen for screen in screens if screen.could_come_from_play]
        if not screens or not has_gaps(written):
            return as_columns
    if screens and (has_gaps(written) or any(screen.heading for screen in screens)):
        position = _read_screen(screens, headers, lines)
        if as_columns and not could_come_from_play(position.columns):
            raise AmbiguousError(_ROWS_OR_COLUMNS)
        return position
    if as_columns:
        _require_not_rows(written, screens, headers)
        return as_columns
    if screens and (is_new_deal or is_padded(screens[-1].rows)):
        return _read_screen(screens, headers, lines)
    if screens or _resemble_rows(written):
        raise AmbiguousError(
            f"These lines look like rows, with their gaps closed up or uneven: {HOW_TO_ALIGN}"
        )
    return headers._replace(columns=read_columns(lines))


def _played_columns(lines: list[TextLine], headers: Position) -> Position | None:
    """The board that has a column on each line, if a game could have reached it."""
    with suppress(FreeCellError):
        position = headers._replace(columns=read_columns(lines))
        if is_one_deck(position) and could_come_from_play(position.columns):
            return position
    return None


def _require_not_rows(written: list[TextLine], screens: list[Screen], headers: Position) -> None:
    if all(line.label is not None for line in written) and not has_gaps(written):
        return
    # Someone who labels the foundations would label the cells too.
    rivals = [screen for screen in screens if not (screen.top and any(headers.home))]
    if any(screen.could_come_from_play for screen in rivals):
        raise AmbiguousError(_ROWS_OR_COLUMNS)
    if has_gaps(written) and _resemble_rows(written):
        raise AmbiguousError(_ROWS_OR_COLUMNS)


def _resemble_rows(written: list[TextLine]) -> bool:
    """Whether they would be rows, but for two lines above or one below that might be cells."""
    middle = written[2:-1]
    return len(middle) > 4 and never_grow(middle)


def _read_screen(screens: list[Screen], headers: Position, lines: list[TextLine]) -> Position:
    if headed := [screen for screen in screens if screen.top and screen.heading]:
        screens = headed
    boards, errors = [], []
    for screen in screens:
        try:
            position = screen.read(headers)
            require_one_deck(position, lines)
            _require_no_cells_below(screen, position)
            boards.append(position)
        except FreeCellError as error:
            errors.append(error)
    if not boards:
        raise errors[-1]
    if len(boards) > 1 or any(isinstance(error, AmbiguousError) for error in errors):
        raise AmbiguousError(
            f"{screens[0].rows[0].name} could be the free cells or the first row: "
            'start it with "Freecells:", or put the numbers 1 to 8 above the first row.'
        )
    return boards[0]


def _require_no_cells_below(screen: Screen, position: Position) -> None:
    """A last row that no game could have put there may be the cells, written under the columns."""
    last = screen.rows[-1]
    above = [column[: len(screen.rows) - 1] for column in position.columns]
    if (
        len(last.cards) <= len(CELLS)
        and all(card is None for card in position.cells)
        and could_come_from_play(above)
        and not could_come_from_play(position.columns)
    ):
        raise AmbiguousError(
            f"{last.name} does not fit the cards above it. If it is the free cells, start it with "
            f'"Freecells:". Otherwise {HOW_TO_MARK}'
        )
