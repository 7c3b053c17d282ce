"""A board written as it looks: rows across the columns, perhaps under the cells and foundations."""

from itertools import pairwise
from typing import NamedTuple

from engine.cards import Card, card_text
from engine.errors import AmbiguousError, MalformedError
from engine.position import CELLS, COLUMNS, Position
from engine.reading.boards.alignment import WIDTH, align_rows, align_top, has_gaps, is_padded
from engine.reading.boards.choosing import (
    HOW_TO_ALIGN,
    HOW_TO_MARK,
    Evidence,
    Offer,
    reading_or_error,
)
from engine.reading.boards.deck import DEEPEST_DEALT, ROWS_OF_A_DEAL, is_playable, one_deck
from engine.reading.boards.lines import TextLine, is_empty_marker, of_kind
from engine.reading.boards.top_row import could_be_top_row, with_top_row
from engine.sentences import N_
from engine.variants import Rules


class _Screen(NamedTuple):
    """The lines taken as rows, with or without a `top` line of cells and foundations."""

    top: TextLine | None
    rows: list[TextLine]
    heading: tuple[str, ...]
    """The columns' names from left to right, if a line of numbers or dashes stands over them."""

    @property
    def is_new_deal(self) -> bool:
        return [len(line.cards) for line in self.rows] == ROWS_OF_A_DEAL and not self.top

    def may_be_playable(self, rules: Rules) -> bool:
        """Whether a game could reach it, in whichever columns the cards of the short rows are."""
        deep = pairwise(line.cards for line in self.rows[DEEPEST_DEALT - 1 :])
        return all(
            any(rules.fits(card, onto) for onto in above) for above, row in deep for card in row
        )


def offer_rows(lines: list[TextLine], headers: Position) -> Offer | None:
    written, rules = of_kind(lines, "cards"), headers.rules
    is_whole = isinstance(reading_or_error(one_deck, _holding(written, headers), lines), Position)
    screens = [_Screen(None, written, ())] if is_whole else []
    if written and could_be_top_row(written[0], _holding(written[1:], headers)):
        screens.append(_Screen(written[0], written[1:], ()))
    screens = [_with_heading(screen, lines) for screen in screens if _could_be_rows(screen, lines)]
    reason = N_("These lines look like rows, with their gaps closed up or uneven. {advice}")
    unclear = AmbiguousError(reason, advice=HOW_TO_ALIGN)
    if not screens:
        # They would be rows, but for two lines above or one below that might be the cells.
        if is_whole and len(written) >= WIDTH and _never_grow(written[2:-1]):
            return Offer(Evidence.PLAYABLE if has_gaps(written) else Evidence.SHAPE, [unclear])
        return None
    screens = [screen for screen in screens if screen.top and screen.heading] or screens
    readings = [reading_or_error(_read, screen, headers, lines) for screen in screens]
    if has_gaps(written) or any(screen.heading for screen in screens):
        boards = [board for board in readings if isinstance(board, Position)]
        playable = [is_playable(b.columns, rules) for b in boards] or [
            s.may_be_playable(rules) for s in screens
        ]
        return Offer(Evidence.LINED_UP if any(playable) else Evidence.PLAYABLE, readings)
    if not any(screen.is_new_deal for screen in screens) and not is_padded(screens[-1].rows):
        readings = [unclear]
    # Someone who labels the foundations would label the cells too.
    playable = [s.may_be_playable(rules) for s in screens if not (s.top and any(headers.home))]
    return Offer(Evidence.PLAYABLE if any(playable) else Evidence.SHAPE, readings)


def _read(screen: _Screen, headers: Position, lines: list[TextLine]) -> Position:
    rows, names = align_rows(screen.rows), screen.heading or COLUMNS
    if screen.is_new_deal and list(rows[-1]) == [0, 1, 2, 3]:
        # A deal's last row belongs to columns 1 to 4, wherever the heading has put them.
        rows[-1] = dict(zip(sorted(map(names.index, "1234")), rows[-1].values(), strict=True))
    stacks: list[tuple[Card, ...]] = [()] * WIDTH
    for depth, (row, line) in enumerate(zip(rows, screen.rows, strict=True)):
        for index, card in row.items():
            if index >= WIDTH or len(stacks[index]) != depth:
                reason = N_("{text} has no card above it. {advice}")
                raise line.error(MalformedError, reason, text=card_text(card), advice=HOW_TO_ALIGN)
            stacks[index] += (card,)
    board = headers._replace(columns=tuple(stacks[names.index(name)] for name in COLUMNS))
    if screen.top:
        board = with_top_row(screen.top, align_top(screen.top, screen.rows[0]), board)
    one_deck(board, lines)
    # A last row that no game could have put there may be the cells, written under the columns.
    could_be_cells = len(rows[-1]) <= len(CELLS) and all(card is None for card in board.cells)
    above = [stack[: len(rows) - 1] for stack in stacks]
    if could_be_cells and is_playable(above, board.rules) and not is_playable(stacks, board.rules):
        reason = N_(
            "This row does not fit the cards above it. If it is the free cells, start it with "
            '"Freecells:". If not, mark the columns. {advice}'
        )
        raise screen.rows[-1].error(AmbiguousError, reason, advice=HOW_TO_MARK)
    return board


def _holding(written: list[TextLine], headers: Position) -> Position:
    """A table with the cards of these lines, for when it does not matter where they lie."""
    return headers._replace(columns=tuple(line.cards for line in written))


def _never_grow(rows: list[TextLine]) -> bool:
    lengths = [WIDTH, *(len(line.cards) for line in rows)]
    return all(above >= below for above, below in pairwise(lengths))


def _could_be_rows(screen: _Screen, lines: list[TextLine]) -> bool:
    if not screen.rows or not screen.rows[-1].cards or not _never_grow(screen.rows):
        return False
    between = pairwise(map(lines.index, screen.rows))
    blanks = {len(of_kind(lines[above:below], "blank")) for above, below in between}
    return len(blanks) <= 1 or screen._replace(top=None).is_new_deal


def _with_heading(screen: _Screen, lines: list[TextLine]) -> _Screen:
    for line in reversed(lines[: lines.index(screen.rows[0])]):
        if line.kind not in ("note", "blank", "game"):
            break
        if tuple(sorted(numbers := tuple(filter(str.isdecimal, line.text)))) == COLUMNS:
            return screen._replace(heading=numbers)
        if len(line.words) == WIDTH and all(map(is_empty_marker, line.words)):
            screen = screen._replace(heading=COLUMNS)
    return screen
