import hashlib
from collections import Counter

import pytest

from engine.cards import DECK, card_text
from engine.deals import (
    LAST_DEAL,
    LAST_MICROSOFT_DEAL,
    _splitmix64,
    microsoft_deal,
    numbered_deal,
    parse_deal_number,
)
from engine.errors import MalformedError
from tests.support.boards import shared_text


def lines(position):
    return [" ".join(map(card_text, column)) for column in position.columns]


def test_the_generator_is_splitmix64():
    words = _splitmix64(0)
    assert [next(words), next(words)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize(
    ("number", "first_column"),
    [
        (1, "5S QS 9C KC TS 6D 8C"),
        (1234, "4H 7H 2H 3S TH AC 5C"),
        (LAST_DEAL, "4S AH 2H AD AS 2S 9C"),
    ],
)
def test_a_number_keeps_its_cards(number, first_column):
    assert lines(numbered_deal(number))[0] == first_column


def test_a_thousand_numbers_keep_all_their_cards():
    text = "\n".join(line for n in range(1, LAST_DEAL, 1000) for line in lines(numbered_deal(n)))
    assert hashlib.sha256(text.encode()).hexdigest()[:32] == "a045007132f2a01c8eef9d456f85eb96"


def test_a_deal_has_one_deck_in_eight_columns_whatever_its_cells():
    deal = numbered_deal(77, cells=2)
    assert [len(column) for column in deal.columns] == [7, 7, 7, 7, 6, 6, 6, 6]
    assert sorted(sum(deal.columns, ())) == list(DECK)
    assert (deal.columns, deal.cells) == (numbered_deal(77).columns, (None, None))


def test_neighbouring_numbers_favour_no_card():
    counts = Counter(numbered_deal(number).columns[3][-1] for number in range(1, 5201))
    chi_squared = sum((counts[card] - 100) ** 2 / 100 for card in DECK)
    assert chi_squared < 88  # The 99.9th percentile, with 51 degrees of freedom.


def test_microsoft_deal_one():
    assert lines(microsoft_deal(1))[0] == "JD KD 2S 4C 3S 6D 6S"


def test_microsoft_layouts_match_the_published_ones():
    layouts = shared_text("microsoft-layouts.txt").split("# ")[1:]
    assert len(layouts) >= 14
    for layout in layouts:
        number, *columns = layout.strip().splitlines()
        assert lines(microsoft_deal(int(number))) == columns


@pytest.mark.parametrize("text", ["1234", " 1234 ", "#1,234", "# 1 234", "1.234", "001234"])
def test_a_number_as_people_write_it(text):
    assert parse_deal_number(text) == 1234


@pytest.mark.parametrize(
    "text", ["", "0", "-5", "1000001", "abc", "1.5", "12,34", "1e3", "²", "<b>1</b>", "9" * 5000]
)
def test_what_names_no_deal_is_refused_in_a_short_line(text):
    with pytest.raises(MalformedError, match="1 to 1,000,000") as refused:
        parse_deal_number(text)
    assert len(str(refused.value)) < 110


def test_numbers_past_each_family_are_refused():
    with pytest.raises(MalformedError):
        numbered_deal(LAST_DEAL + 1)
    with pytest.raises(MalformedError):
        microsoft_deal(LAST_MICROSOFT_DEAL + 1)
