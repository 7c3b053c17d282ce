"""Lists of moves by pile, such as `83 6a 4h`: spaced or run together, and with F or H for home."""

import re

from engine.errors import AmbiguousError, MalformedError
from engine.reading.text import WORD
from engine.sentences import N_

_MOVE = re.compile(r"[1-8a-d][1-8a-dhf](?:v[1-9a-d])?", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"(?=.*?[0-9])(?=.*?[a-z])[1-9a-dhfv]{4,}", re.IGNORECASE)
_F_FOR_HOME = re.compile(r"^([1-8a-d])f$", re.IGNORECASE)
_JSON_MOVES = re.compile(r'"moves"\s*+:\s*+(?:"([^"]*+)"|\[([^][]*+)\])')
# A comment, a line of a board, a label, a move's number, or the deal's number before a tab.
_NOT_MOVES = re.compile(
    r"#.*|^ *(:|Foundations:|Freecells:).*|^ *(moves|solution) *:"
    r"|(?<!\S)\d+[.:](?= )|^\d+\t(?=\S+ )",
    re.IGNORECASE,
)


def read_json_moves(text: str) -> list[str]:
    """The moves of a record that `--json` printed."""
    records = _JSON_MOVES.findall(text)
    if len(records) > 1:
        raise AmbiguousError(N_("That holds more than one solution: give one at a time."))
    if records and not "".join(records[0]).strip():
        raise MalformedError(N_("That record has no moves."))
    return read_list(["".join(records[0]).replace('"', " ")]) if records else []


def read_list(written: list[str]) -> list[str]:
    """
    >>> read_list(["Deal 24", "1. 83", "2. 6a  # frees the Ace", "6F75v17h"])
    ['83', '6a', '6h', '75v1', '7h']
    """
    lines = [words for line in written if (words := WORD.findall(_NOT_MOVES.sub("", line)))]
    moving = _take_off_numbers(lines)
    moving += [index for index, words in enumerate(lines) if not _is_prose(words)]
    lines = lines[min(moving) : max(moving) + 1] if moving else lines
    words = _taken_apart([word.removesuffix(".") for words in lines for word in words])
    return [_F_FOR_HOME.sub(r"\1h", word) for word in words]


def _taken_apart(words: list[str]) -> list[str]:
    """Moves that were run together, and perhaps then broken into lines in the middle of one."""
    if not any(_RUN_TOGETHER.fullmatch(word) and not _MOVE.fullmatch(word) for word in words):
        return words
    # What is not a move is kept, to be named in the message.
    return re.findall(f"{_MOVE.pattern}|..?", "".join(words), re.IGNORECASE)


def _take_off_numbers(lines: list[list[str]]) -> list[int]:
    """Which lines count 1, 2, 3 beside their moves. From 11 on, a number could pass for a move."""
    numbered: list[int] = []
    for index, words in enumerate(lines):
        number = str(len(numbered) + 1)
        if number in (words[0], words[-1]) and any(map(_MOVE.fullmatch, words)):
            del words[0 if words[0] == number else -1]
            numbered.append(index)
    return numbered


def _is_prose(words: list[str]) -> bool:
    """Whether a line is a title or a remark, rather than moves with a typing error among them."""
    others = [
        word for word in words if not (_MOVE.fullmatch(word) or _RUN_TOGETHER.fullmatch(word))
    ]
    has_a_word = any(len(word) > 4 or sum(map(str.isalpha, word)) > 2 for word in others)
    return has_a_word and 2 * len(others) >= len(words)
