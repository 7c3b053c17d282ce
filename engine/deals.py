"""Numbered deals. A number keeps its cards for ever, so neither generator may change."""

import re
from collections.abc import Iterator

from engine.cards import DECK, Card
from engine.errors import MalformedError, quoted
from engine.position import Position, empty_cells
from engine.sentences import N_
from engine.variants import FREECELL, Rules

LAST_DEAL = 1_000_000
LAST_MICROSOFT_DEAL = 2**33 - 1

_WORD = 2**64


def numbered_deal(number: int, cells: int = 4, rules: Rules = FREECELL) -> Position:
    """Our own numbering: a Fisher-Yates shuffle driven by SplitMix64, seeded with the number."""
    _require_in_range(number, LAST_DEAL)
    words = _splitmix64(number)
    deck = list(DECK)
    for size in range(52, 1, -1):
        # Words past the last whole multiple of `size` would favour the low indexes.
        fair = _WORD - _WORD % size
        while (word := next(words)) >= fair:
            pass
        deck[size - 1], deck[word % size] = deck[word % size], deck[size - 1]
    return _lay_out(deck, cells).with_rules(rules)


def microsoft_deal(number: int, cells: int = 4, rules: Rules = FREECELL) -> Position:
    """The classic numbering, with the usual extension above 2**31."""
    _require_in_range(number, LAST_MICROSOFT_DEAL)
    undealt = list(DECK)
    dealt = []
    seed = number
    while undealt:
        seed = (seed * 214013 + 2531011) % 2**32
        index = _microsoft_draw(seed >> 16, number) % len(undealt)
        undealt[index], undealt[-1] = undealt[-1], undealt[index]
        dealt.append(undealt.pop())
    return _lay_out(dealt, cells).with_rules(rules)


def parse_deal_number(text: str, last: int = LAST_DEAL) -> int:
    """Read a deal number as people write it.

    >>> parse_deal_number(" #1,234 "), parse_deal_number("123’457")
    (1234, 123457)
    """
    groups = re.sub("[,.'’]", " ", text.strip().removeprefix("#")).split()
    digits = "".join(groups)
    in_thousands = len(groups) == 1 or (
        all(len(group) == 3 for group in groups[1:]) and len(digits) <= 3 * len(groups)
    )
    if not text.strip():
        raise MalformedError(
            N_("The deal number is missing: use a whole number from 1 to {last:,}."), last=last
        )
    if not (digits.isdecimal() and in_thousands and len(digits) <= 20):
        raise MalformedError(
            N_("{text} is not a deal number: use a whole number from 1 to {last:,}."),
            text=quoted(text.strip()),
            last=last,
        )
    _require_in_range(int(digits), last)
    return int(digits)


def _require_in_range(number: int, last: int) -> None:
    if not 1 <= number <= last:
        raise MalformedError(
            N_("There is no deal {number}: deals run from 1 to {last:,}."), number=number, last=last
        )


def _splitmix64(seed: int) -> Iterator[int]:
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) % _WORD
        word = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB % _WORD
        yield word ^ word >> 31


def _microsoft_draw(high_bits: int, number: int) -> int:
    if number >= 2**32:
        return high_bits + 1
    return high_bits | 0x8000 if number >= 2**31 else high_bits & 0x7FFF


def _lay_out(deck: list[Card], cells: int) -> Position:
    return Position(tuple(tuple(deck[column::8]) for column in range(8)), empty_cells(cells))
