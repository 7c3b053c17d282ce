from engine.boards import parse_board
from engine.cards import parse_card
from engine.notation import parse_moves
from engine.rules import replay
from solver import solve


def test_each_plan_meets_its_goal_and_has_the_verdict_of_its_end(freecell):
    [record] = freecell("plans", "ms:617", "83", "--length", 6, "--json").records
    assert list(record) == ["deal", "game", "cells", "board", "plans"]
    position = parse_board(record["board"])
    assert len(position.columns[7]) == 5
    for plan in record["plans"]:
        end = replay(position, parse_moves(position, plan["moves"]))
        if plan["card"]:
            assert end.is_home(parse_card(plan["card"]))
        else:
            assert end.columns[plan["column"] - 1] == ()
        assert plan["verdict"] == solve(end).verdict
    assert {plan["verdict"] for plan in record["plans"]} == {"solved", "impossible"}


def test_a_position_may_have_no_short_plan(freecell):
    run = freecell("plans", "ms:617", "--length", 1)
    assert run == (0, "ms:617: room 4, 0 plans of up to 1 move\n", "")


def test_an_illegal_move_is_named(freecell):
    run = freecell("plans", "ms:617", "1a 2a")
    assert (run.status, run.out) == (2, "")
    assert "Move 2 (2a)" in run.err
