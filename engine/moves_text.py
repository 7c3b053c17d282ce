"""Finds the moves in the files that hold them."""

import re

from engine import position as piles
from engine.boards_text import decode, plain_lines
from engine.errors import AmbiguousError

# fc-solve can print a whole board after each of several thousand moves.
MAX_MOVES_BYTES = 4 * 1024 * 1024

_MOVE = re.compile(r"[1-8a-d][1-8a-dh](v[1-9a-d])?", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;|]+")
_JSON_MOVES = re.compile(r'"moves"\s*:\s*"([^"]*)"')
_FC_SOLVE_MOVE = re.compile(
    r"^Move(?:: (\S+) *$"
    r"| (a|\d{1,2}) cards? from (stack [0-7]|freecell [0-3])"
    r" to (stack [0-7]|freecell [0-3]|the foundations))",
    re.MULTILINE,
)
_FC_SOLVE_PILES = (
    {f"stack {index}": pile for index, pile in enumerate(piles.COLUMNS)}
    | {f"freecell {index}": pile for index, pile in enumerate(piles.CELLS)}
    | {"the foundations": piles.HOME}
)
# A comment, a line of a board, a label, a move's number, or the deal's number before a tab.
_ASIDE = re.compile(
    r"#.*|^ *(:|Foundations:|Freecells:).*|^ *(moves|solution) *:"
    r"|(?<!\S)\d+[.:](?= )|^\d+\t(?=\S+ )",
    re.IGNORECASE,
)


def moves_in(data: str | bytes) -> str:
    """The moves of a list, of our own output or of fc-solve's, without what surrounds them.

    >>> moves_in("Deal 24\\n1. 83\\n2. 6a  # frees the Ace")
    '83 6a'
    >>> moves_in("Move 2 cards from stack 0 to stack 7")
    '18v2'
    """
    text = decode(data, "list of moves", MAX_MOVES_BYTES)
    if records := _JSON_MOVES.findall(text):
        if len(records) > 1:
            raise AmbiguousError(f"That holds {len(records):,} solutions: give one at a time.")
        return str(records[0])
    written = plain_lines(text)
    if reported := _FC_SOLVE_MOVE.findall("\n".join(written)):
        return " ".join(word or _spell(*sentence) for word, *sentence in reported)
    lines = [words for line in written if (words := _WORD.findall(_ASIDE.sub("", line)))]
    moving = _take_off_numbers(lines)
    moving += [index for index, words in enumerate(lines) if not _is_prose(words)]
    lines = lines[min(moving) : max(moving) + 1] if moving else lines
    return " ".join(word.removesuffix(".") for words in lines for word in words)


def _take_off_numbers(lines: list[list[str]]) -> list[int]:
    """Which lines count 1, 2, 3 beside their moves. From 11 on, a number could pass for a move."""
    numbered: list[int] = []
    for index, words in enumerate(lines):
        number = str(len(numbered) + 1)
        if number in (words[0], words[-1]) and any(map(_MOVE.fullmatch, words)):
            del words[0 if words[0] == number else -1]
            numbered.append(index)
    return numbered


def _spell(count: str, source: str, target: str) -> str:
    size = "" if count in ("a", "1") else f"v{int(count):x}"
    return _FC_SOLVE_PILES[source] + _FC_SOLVE_PILES[target] + size


def _is_prose(words: list[str]) -> bool:
    """Whether a line is a title or a remark, rather than moves with a slip among them."""
    others = [word for word in words if not _MOVE.fullmatch(word)]
    has_a_word = any(len(word) > 4 or sum(map(str.isalpha, word)) > 2 for word in others)
    return has_a_word and 2 * len(others) >= len(words)
