"""That deep nesting does not kill Pyodide is tested in tests/browser/features/test_bad_input.py."""

import json

import pytest

from engine.boards import parse_board
from engine.cards import card_text
from engine.deals import microsoft_deal
from engine.errors import MalformedError
from engine.reading.safe_json import read_json

COLUMNS = [list(map(card_text, column)) for column in microsoft_deal(7).columns]


@pytest.mark.parametrize(
    "value", [5, "[" * 99, ['\\"' + "[" * 99, {"a": "\\"}], json.loads("[" * 50 + "]" * 50)]
)
@pytest.mark.parametrize("encoding", [None, "utf-8-sig", "utf-16"])
def test_json_is_read_whatever_its_strings_hold(value, encoding):
    text = json.dumps(value)
    assert read_json(text.encode(encoding) if encoding else text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 51 + "]" * 51, "nested more than 50 deep"),
        ('["]]]",' * 51, "nested more than 50 deep"),
        ('{"a": [1,\n2,\n]}', 'Line 2: JSON allows no comma before "]"'),
        ('{"a": 1, }', 'Line 1: JSON allows no comma before "}"'),
        ('{\n"a": [1', "cut short or damaged on line 2"),
        ("9" * 5000, "not JSON"),
        (b"\xff\xff\xff", "not JSON"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        read_json(text)


@pytest.mark.parametrize("board", [COLUMNS, {"columns": COLUMNS}])
def test_a_board_with_a_trailing_comma_names_it_and_its_line(board):
    text = json.dumps(board)
    with pytest.raises(MalformedError, match="Line 3: JSON allows no comma"):
        parse_board(f"My game\n\n{text[:-1]},{text[-1]}")


def test_a_list_with_a_pile_on_each_line_may_end_in_a_comma():
    piles = "".join(f"    {pile},\n" for pile in COLUMNS)
    assert parse_board(f"[\n{piles}]") == microsoft_deal(7)
