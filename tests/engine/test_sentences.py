"""Errors keep their template and values, so that the game can translate them."""

import ast
import pickle
from pathlib import Path

import pytest

import engine
from engine.cards import CardName, parse_card
from engine.deals import microsoft_deal
from engine.errors import FreeCellError, IllegalMoveError
from engine.notation import parse_moves


def test_an_illegal_move_names_its_cards_as_values():
    with pytest.raises(IllegalMoveError) as caught:
        parse_moves(microsoft_deal(617), "83 2h")
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == "Move 2 (2h): The Ace of spades must go home before the King of spades."
    assert error.template == "Move {number} ({text}): {reason}"
    assert error.values["reason"].values["card"] == CardName(parse_card("KS"))


def test_plain_text_may_hold_braces():
    assert str(FreeCellError("No file {1}.")) == "No file {1}."


def test_every_message_of_the_engine_is_a_marked_template():
    calls = [
        node
        for path in Path(engine.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("Error", "sentence"))
    ]
    assert len(calls) > 30
    unmarked = [call for call in calls if isinstance(call.args[0], ast.Constant | ast.JoinedStr)]
    assert list(map(ast.unparse, unmarked)) == []
