"""A list of deal numbers with ranges, as a player types it or pastes it from their own notes."""

import re
from collections.abc import Set
from itertools import groupby

from app.play.base.text import _
from engine.errors import AmbiguousError, MalformedError, quoted

LAST_NUMBER = 32_000
# Room for every number on a line of its own.
_LONGEST_LIST = 250_000
_RANGE_MARK = re.compile(
    r"[ \t]*(?:[-–—~〜\u2212\u30fc\uff0d\uff5e]|\.\.\.?|…|\bto\b)[ \t]*", re.IGNORECASE
)
_SEPARATORS = re.compile(r"[\s,;、\uff0c\"]+")
_THOUSANDS = re.compile(r"(?<![\d,])(?:[12]?\d|3[0-2]),\d{3}(?!,?\d)")


def read_numbers(text: str) -> frozenset[int]:
    """A line with no digit in it, such as a title, is passed over.

    >>> sorted(read_numbers("My wins\\n1 - 3, #618; 7"))
    [1, 2, 3, 7, 618]
    """
    if len(text) > _LONGEST_LIST:
        raise MalformedError(
            _("That list is too long: the limit is {most:,} characters.", most=_LONGEST_LIST)
        )
    if unclear := _THOUSANDS.search(text):
        raise AmbiguousError(
            _(
                "{text} could be one number or two. Leave out the comma, or put a space after it.",
                text=quoted(unclear[0]),
            )
        )
    lines = [line for line in text.splitlines() if any(map(str.isdecimal, line))]
    words = _SEPARATORS.split(_RANGE_MARK.sub("-", "\n".join(lines).replace("#", "")))
    if text.strip() and not lines:
        raise MalformedError(_("That list has no numbers. Write it like 1-616, 618."))
    numbers: set[int] = set()
    reached = 0
    for first, last in sorted(map(_read_range, filter(None, words))):
        numbers.update(range(max(first, reached), last + 1))
        reached = max(reached, last)
    return frozenset(numbers)


def format_numbers(numbers: Set[int]) -> str:
    """
    >>> format_numbers({1, 2, 3, 618})
    '1-3, 618'
    """
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    ranges = ([number for _place, number in run] for _key, run in runs)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in ranges)


def _read_range(word: str) -> tuple[int, int]:
    ends = word.removesuffix(".").split("-")
    if len(ends) > 2 or not all(end.isdecimal() and len(end) < 10 for end in ends):
        raise MalformedError(
            _("{text} is not a number or a range such as 1-616.", text=quoted(word))
        )
    first, last = int(ends[0]), int(ends[-1])
    if first > last:
        raise MalformedError(_("The range {text} runs backwards.", text=quoted(word)))
    if first < 1 or last > LAST_NUMBER:
        raise MalformedError(_("{text} is outside 1 to 32000.", text=quoted(word)))
    return first, last
