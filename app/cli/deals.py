"""DEAL arguments: numbers and ranges in either numbering, board files and standard input."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.boards import MAX_BOARD_BYTES, parse_board
from engine.deals import (
    LAST_DEAL,
    LAST_MICROSOFT_DEAL,
    microsoft_deal,
    numbered_deal,
    parse_deal_number,
)
from engine.errors import FreeCellError, quoted
from engine.position import Position
from engine.reading.moves import MAX_MOVES_BYTES
from engine.variants import FREECELL, Rules

STANDARD_INPUT = "-"

_MICROSOFT = "ms:"
_NUMBERS = re.compile(r"\s*#?-?\d[\d\s,.#–-]*")
_FILE_NAME = re.compile(r"[/\\]|\.[a-z]{3,}$", re.IGNORECASE)
_RANGE = re.compile(r"(?<=\d)\s*(?:-|–|\.\.)")


class NamedPosition(NamedTuple):
    name: str
    position: Position


class _Range(NamedTuple):
    """Consecutive numbers, dealt only as they are needed."""

    prefix: str
    numbers: range


class NamedPositions:
    """Every deal that the arguments name, in order. All are checked before any is dealt."""

    def __init__(self, arguments: Sequence[str], cells: int | None, rules: Rules | None) -> None:
        if arguments.count(STANDARD_INPUT) > 1:
            raise FreeCellError("Standard input can be read only once.")
        self._cells = 4 if cells is None else cells
        self._rules = rules or FREECELL
        self._parts = [_parse(argument, cells, rules) for argument in arguments]
        self.count = sum(
            1 if isinstance(part, NamedPosition) else part.numbers.stop - part.numbers.start
            for part in self._parts
        )

    def __iter__(self) -> Iterator[NamedPosition]:
        for part in self._parts:
            if isinstance(part, NamedPosition):
                yield part
                continue
            deal = microsoft_deal if part.prefix else numbered_deal
            for number in part.numbers:
                yield NamedPosition(
                    f"{part.prefix}{number}", deal(number, self._cells, self._rules)
                )


def read_deal(deal: str, moves: list[str], cells: int | None, rules: Rules | None) -> NamedPosition:
    """The DEAL argument of a command that also takes MOVES."""
    if [deal] == moves == [STANDARD_INPUT]:
        raise FreeCellError("Standard input can hold the board or the moves, not both.")
    deals = NamedPositions([deal], cells, rules)
    if deals.count > 1:
        raise FreeCellError(f"{quoted(deal)} is a range: moves are played on one deal.")
    return next(iter(deals))


def moves_given(moves: list[str]) -> str | bytes:
    """The MOVES argument itself, or the contents of the file that it names."""
    text = " ".join(moves)
    # Unlike Path.exists, this accepts text that is too long to be a file's name.
    is_file = os.path.exists(text) or _FILE_NAME.search(text)  # noqa: PTH110
    return read_input(text, MAX_MOVES_BYTES) if text == STANDARD_INPUT or is_file else text


def read_input(argument: str, limit: int) -> bytes:
    """A file or standard input, read no further than is needed to see that it is too large."""
    if argument != STANDARD_INPUT:
        with Path(argument).open("rb") as file:
            return file.read(limit + 1)
    if sys.stdin is None:
        raise FreeCellError("Standard input is closed.")
    if sys.stdin.isatty():
        print("Type or paste, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    return sys.stdin.buffer.read(limit + 1)


def _parse(argument: str, cells: int | None, rules: Rules | None) -> NamedPosition | _Range:
    if argument.lower().startswith(_MICROSOFT):
        numbers = argument.lower().replace(_MICROSOFT, "")
        return _Range(_MICROSOFT, _parse_range(numbers, LAST_MICROSOFT_DEAL))
    if _NUMBERS.fullmatch(argument) or not argument.strip():
        return _Range("", _parse_range(argument, LAST_DEAL))
    try:
        board = read_input(argument, MAX_BOARD_BYTES)
        return NamedPosition(argument, parse_board(board, cells, rules))
    except FileNotFoundError:
        raise FreeCellError(
            f"{quoted(argument, 200)} is not a file, nor a deal such as 123, 1-1000 or ms:617."
        ) from None
    except FreeCellError as error:
        source = "standard input" if argument == STANDARD_INPUT else argument
        raise FreeCellError(f"{source}: {error}") from None


def _parse_range(text: str, highest: int) -> range:
    ends = _RANGE.split(text, maxsplit=1)
    if len(ends) == 2 and not ends[1].strip():
        raise FreeCellError(f"The range {quoted(text)} has no end.")
    first, last = (parse_deal_number(end, highest) for end in (ends[0], ends[-1]))
    if first > last:
        raise FreeCellError(f"The range {quoted(text)} runs backwards.")
    return range(first, last + 1)
