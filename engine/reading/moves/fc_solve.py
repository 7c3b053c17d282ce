"""fc-solve's reports, in which each move is on a line that starts with "Move"."""

import re

from engine.errors import MalformedError, quoted
from engine.position import CELLS, COLUMNS, HOME
from engine.sentences import N_

_MOVE = re.compile(
    r"Move(?:: (\S++) *+$"
    r"| (a|\d{1,2}) cards? from (stack \d++|freecell \d++)"
    r" to (stack \d++|freecell \d++|the foundations))"
)
_PILES = (
    {f"stack {index}": pile for index, pile in enumerate(COLUMNS)}
    | {f"freecell {index}": pile for index, pile in enumerate(CELLS)}
    | {"the foundations": HOME}
)
_BETWEEN_BOARDS = "=" * 20
_FOUNDATIONS = re.compile(r"H-\w{1,2} C-\w{1,2} D-")
_GAVE_UP = ("I could not solve this game.", "Iterations count exceeded.")


def read_fc_solve(lines: list[str]) -> list[str]:
    """
    >>> read_fc_solve(["Move 2 cards from stack 0 to stack 7", "Move: 4h"])
    ['18v2', '4h']
    """
    lines = [line.strip() for line in lines]
    if moves := [move for line in lines if (move := _MOVE.match(line))]:
        return [move[1] or _word(move[2], move[3], move[4]) for move in moves]
    if _BETWEEN_BOARDS in lines and any(map(_FOUNDATIONS.search, lines)):
        raise MalformedError(N_("That output has boards but no moves: run fc-solve with -m."))
    if any(line in _GAVE_UP for line in lines):
        raise MalformedError(N_("That output has no moves: fc-solve did not find a solution."))
    return []


def _word(count: str, source: str, target: str) -> str:
    size = "" if count in ("a", "1") else f"v{int(count):x}"
    return _pile(source) + _pile(target) + size


def _pile(name: str) -> str:
    """
    >>> _pile("stack 10")
    Traceback (most recent call last):
    engine.errors.MalformedError: There is no "stack 10" in this game.
    """
    if name not in _PILES:
        raise MalformedError(N_("There is no {pile} in this game."), pile=quoted(name))
    return _PILES[name]
