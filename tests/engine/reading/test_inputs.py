"""Files in the forms that other programs write, each beside what the command prints for it."""

from pathlib import Path

import pytest

from app.cli.main import main
from engine.boards import parse_board
from engine.cards import card_name, card_text
from engine.deals import microsoft_deal

INPUTS = Path(__file__).parent / "inputs"
REFUSED = {"deck-on-one-line": "deck on one line", "moves-fc-solve-boards-only": "with -m"}


@pytest.mark.parametrize("path", sorted(INPUTS.glob("*.txt")), ids=lambda path: path.stem)
def test_a_file_gives_what_is_expected_of_it(path, capsys):
    expected = path.with_suffix(".expected").read_text()
    command = ["verify", expected.split(": ")[0]] if path.stem.startswith("moves") else ["show"]
    status = main([*command, str(path)])
    out, err = capsys.readouterr()
    if path.stem in REFUSED:
        assert (status, out) == (2, "")
        assert REFUSED[path.stem] in err
    else:
        assert (status, out, err) == (0, expected, "")


@pytest.mark.parametrize("label", ["", "Spalte {}: ", "Columna {}: ", "Coluna {}: "])
def test_cards_in_words_may_have_a_label_and_end_with_and(label):
    deal = microsoft_deal(7)
    names = ([card_name(card) for card in column] for column in deal.columns)
    lines = (
        f"{label.format(number)}{', '.join(cards[:-1])} and {cards[-1]}"
        for number, cards in enumerate(names, start=1)
    )
    assert parse_board("\n".join(lines)) == deal


@pytest.mark.parametrize("escape", ["\x1b", "^[", "\u241b", "\\033", ""])
@pytest.mark.parametrize(
    ("before", "after"), [("{}[31m", "{}[0m"), ("{}[1;38:5:196m", "{}[m"), ("{}[01;31m", "{}[K")]
)
def test_a_board_may_have_a_terminals_colour_codes(escape, before, after):
    deal = microsoft_deal(7)
    colour = before.format(escape) + "{}" + after.format(escape)
    lines = (" ".join(colour.format(card_text(card)) for card in pile) for pile in deal.columns)
    text = "\n".join(lines)
    assert parse_board(text) == deal
    assert parse_board(text.encode()) == parse_board(f"{text}\n".encode()) == deal


@pytest.mark.parametrize("form", ["{0} {1}", "{1} {0}"])
@pytest.mark.parametrize("between", [", ", " ", "\t"])
def test_a_space_may_part_rank_from_suit(form, between):
    deal = microsoft_deal(7)
    lines = (between.join(form.format(*card_text(card)) for card in pile) for pile in deal.columns)
    assert parse_board("\n".join(lines)) == deal
