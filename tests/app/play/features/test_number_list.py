"""Lists of deals as they come from notes, forums and spreadsheets."""

from pathlib import Path

import pytest

from app.play.base import language
from app.play.features.microsoft_deals.number_list import format_numbers, read_numbers
from engine.errors import FreeCellError

LISTS = Path(__file__).parent / "lists"


def read(text):
    return format_numbers(read_numbers(text))


@pytest.mark.parametrize("path", sorted(LISTS.glob("*.txt")), ids=lambda path: path.stem)
def test_a_file_gives_what_is_expected_of_it(path):
    assert read(path.read_text()) == path.with_suffix(".expected").read_text().strip()


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("", ""),
        ("1. 845", "845"),
        ("7) 845\n8) 12", "12, 845"),
        ("- 845\n- 12", "12, 845"),
        ("S233, S1408", "233, 1408"),
        ("Won deal 2025\nWon deal 310", "310, 2025"),
        ("Won: 7, 9\n11", "7, 9, 11"),
        ("5 bis 10 und 12", "5-10, 12"),
        ("5 12 345 700", "5, 12, 345, 700"),
        ("1 2 3\n5 6 9", "1-3, 5-6, 9"),
        ("Deal;Moves\n617.0;88.0", "617"),
        ("12\t345", "12, 345"),
        ("1-32,000", "1-32000"),
        ("1,500", "1500"),
        ("1-11,981, 12,345", "1-11981, 12345"),
        ("1.000-1'002; 12\u2019345 1\u202f500", "1000-1002, 1500, 12345"),
        ('My wins\n\nMoves,Game no.,Date\n88,"4,021",2025-03-07\n', "4021"),
        ("| Deal | Result |\n|---|---|\n| 617 | won |", "617"),
        ("Deal   Moves\n617    88", "617"),
    ],
)
def test_only_the_deals_of_a_list_are_read(text, numbers):
    assert read(text) == numbers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12 345", 'could be one number or two. Write "12345" or "12, 345"'),
        ("617 1 500", '"1 500" could be one number or two'),
        ("4021,88\n5310,102", 'which part of "4021 88"'),
        ("1\t845\n2\t2290", "which part of"),
        ("Mine,Hers\n4021,88", 'which part of "Mine,Hers"'),
        ("845. 2290", "which part of"),
        ("S 233\nU 1408", 'marked "s" and some "u"'),
        ("Deal,Won\n1,yes\n2,no", 'marked "no" and some "yes"'),
        ("Won\n1\nLost\n2", 'says "Lost"'),
        ("Deal,Moves\n617,90\nNaN,88", '"NaN" is not a number'),
        ("1-100 but 50", '"but" is not a number'),
    ],
)
def test_a_list_that_can_be_read_in_two_ways_names_the_cause(text, cause):
    with pytest.raises(FreeCellError, match=cause):
        read_numbers(text)


def test_a_number_may_be_written_as_the_page_writes_it(monkeypatch):
    monkeypatch.setattr(
        language.current(), "format_number", lambda n: f"{n:,}".replace(",", "\u202f")
    )
    assert read("12 345") == "12345"
    assert read("1-1 500\n2 300") == "1-1500, 2300"


@pytest.mark.timeout(20)
@pytest.mark.parametrize(
    "filler", [" ", "\t", "1", "1 ", "1,", "(", "1(", '"', "a", "a ", "-", "."], ids=repr
)
@pytest.mark.slow
def test_the_longest_list_is_refused_without_a_freeze(filler):
    with pytest.raises(FreeCellError):
        read_numbers(f"Deal,Moves\n7 {filler * (240_000 // len(filler))}x!")
