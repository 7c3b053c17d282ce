"""When a goal is met, and its text."""

import pytest

from engine.deals import microsoft_deal
from engine.errors import MalformedError
from engine.goals import parse_goal, room
from engine.position import Position

START = Position(((48, 44), *((card,) for card in (49, 50, 51, 45, 46, 47, 43))), (42, None))


@pytest.mark.parametrize(
    ("text", "change", "met"),
    [
        ("column", {}, False),
        ("column", {"columns": ((), *START.columns[1:])}, True),
        ("column", {"columns": ((), *START.columns[1:]), "cells": (42, 48)}, False),
        ("cells", {}, False),
        ("cells", {"cells": (None, None)}, True),
        ("home:4S", {"home": (9, 9, 9, 3)}, False),
        ("home:4S", {"home": (0, 0, 0, 4)}, True),
        ("home:4S", {"home": (0, 0, 0, 4), "cells": (42, 48)}, False),
    ],
)
def test_when_a_goal_is_met(text, change, met):
    assert parse_goal(text).is_met(START, START._replace(**change)) == met


def test_a_deal_starts_with_its_cells_empty():
    assert parse_goal("cells").is_met(microsoft_deal(1), microsoft_deal(1))


@pytest.mark.parametrize("text", ["", "home", "home:", "home:1S", "column:4S", "Cells"])
def test_other_text_is_refused(text):
    with pytest.raises(MalformedError, match="is not a"):
        parse_goal(text)


def test_an_empty_column_is_twice_the_room_of_an_empty_cell():
    start = microsoft_deal(1)
    emptied = start._replace(columns=((), *start.columns[1:]), cells=(0, None, None, None))
    assert (room(start), room(emptied)) == (4, 5)
