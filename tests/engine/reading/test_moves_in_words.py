"""Moves that name their cards, as the review and people write them."""

import pytest

from engine.cards import card_name
from engine.deals import microsoft_deal
from engine.errors import IllegalMoveError, MalformedError
from engine.notation import parse_moves
from engine.position import CELLS, HOME
from engine.reading.moves import read_moves
from engine.rules import play
from solver import solve

DEAL = microsoft_deal(5301)
WIN = solve(DEAL).moves
# A move home, to a cell, onto a card and to an empty column. The first wording is the review's.
WORDINGS = [
    (
        "{card}{more} home",
        "{card} to a free cell",
        "{card}{more} to the {onto}",
        "{card}{more} to empty column {to}",
    ),
    (
        "Move the {card} to the foundation.",
        "Put the {card} in a free cell.",
        "Move the {card} onto the {onto}.",
        "Move the {card} to an empty column.",
    ),
    (
        "- {card} → Home",
        "- {card} → Free Cell {to}",
        "- {card} → Column {to}",
        "- {card} → Column {to}",
    ),
    (
        "Move {n}: {card} to foundation",
        "{n}) {card} to freecell",
        "{n}. {card} from column {source} on {onto}",
        "{n} {card} to empty pile",
    ),
]


def in_words(wording):
    home, cell, column, empty = wording
    position, lines = DEAL, []
    for number, move in enumerate(WIN, start=1):
        under = () if move.target == HOME else position.cards(move.target)
        template = {HOME: home, **dict.fromkeys(CELLS, cell)}.get(move.target)
        lines.append(
            (template or (column if under else empty)).format(
                n=number,
                card=card_name(position.head(move)),
                more=f" and {move.size - 1} more" if move.size > 1 else "",
                onto=card_name(under[-1]) if under else "",
                source=move.source,
                to=move.target.upper(),
            )
        )
        position = play(position, move)
    return lines


@pytest.mark.parametrize("wording", WORDINGS, ids=range(len(WORDINGS)))
@pytest.mark.parametrize("between", ["\n", "\n> ", "; "], ids=repr)
def test_a_win_in_words_is_read_as_its_moves(wording, between):
    text = "My solution\n" + between.join(in_words(wording))
    assert parse_moves(DEAL, read_moves(DEAL, text)) == WIN


def test_a_line_that_is_no_move_is_named():
    with pytest.raises(MalformedError, match='Line 2: "then I gave up" is not a move'):
        read_moves(DEAL, "6 of clubs to a free cell\nthen I gave up\n8 of hearts to a free cell")


def test_an_illegal_move_is_named_in_its_own_words():
    with pytest.raises(IllegalMoveError, match=r"Move 1 \(6 of clubs home\): The Ace of clubs"):
        read_moves(DEAL, "6 of clubs home")


def test_sentences_on_one_line_and_numbered_steps_are_read():
    sentences = in_words(WORDINGS[1])
    steps = (f"Step {number}: {text}" for number, text in enumerate(sentences, start=1))
    for text in (" ".join(sentences), "\n".join(steps)):
        assert parse_moves(DEAL, read_moves(DEAL, text)) == WIN


def test_a_typing_error_in_the_first_move_is_not_taken_for_a_title():
    with pytest.raises(MalformedError, match=r"Line 1: .*clbs"):
        read_moves(DEAL, "1. 6 of clbs to a free cell\n2. 8 of hearts to a free cell")
