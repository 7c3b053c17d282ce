import pytest

from engine.deals import microsoft_deal
from engine.errors import IllegalMoveError
from engine.goals import goals_of, room
from engine.position import CELLS, COLUMNS, HOME
from engine.rules import is_won, replay
from engine.variants import BAKERS, FREECELL
from solver.plans import find_plans

TABLES = [(1, 4, FREECELL), (2, 4, FREECELL), (3, 2, FREECELL), (4, 4, BAKERS), (5, 1, FREECELL)]


def positions_of_a_planner(position):
    while plans := find_plans(position):
        yield position, plans
        position = plans[0].end


@pytest.mark.parametrize("table", TABLES)
def test_every_plan_is_legal_meets_its_goal_and_leaves_no_cell_card_that_fits(table):
    for position, plans in positions_of_a_planner(microsoft_deal(*table)):
        assert len({plan.goal for plan in plans}) == len({p.end for p in plans}) == len(plans)
        for goal, moves, end in plans:
            assert goal in goals_of(position)
            assert replay(position, moves) == end
            assert goal.is_reached(end)
            for count, move in enumerate(moves):
                if move.size == 1 and replay(position, moves[:count]).head(move) == goal.card:
                    assert move.target == HOME
            tops = [column[-1] for column in end.columns if column]
            parked = [card for card in end.cells if card is not None]
            assert not any(end.rules.fits(card, top) for card in parked for top in tops)


@pytest.mark.parametrize("length", [2, 4, 8])
def test_a_plan_keeps_to_its_length(length):
    longest = 0
    for number in range(1, 9):
        for plan in find_plans(microsoft_deal(number), length):
            moves = list(plan.moves)
            while moves and moves[-1].source in CELLS:
                moves.pop()
            longest = max(longest, sum(move.target != HOME for move in moves))
    assert longest == length


def test_no_move_between_two_columns_can_be_left_out():
    checked = 0
    for position, plans in positions_of_a_planner(microsoft_deal(6)):
        for plan in plans:
            for index, move in enumerate(plan.moves):
                if move.source in COLUMNS and move.target in COLUMNS:
                    checked += 1
                    try:
                        end = replay(position, plan.moves[:index] + plan.moves[index + 1 :])
                    except IllegalMoveError:
                        continue
                    assert not plan.goal.is_reached(end) or room(end) < plan.room
    assert checked > 50


@pytest.mark.slow
def test_taking_the_first_plan_wins_most_deals():
    ends = [list(positions_of_a_planner(microsoft_deal(n)))[-1][1][0].end for n in range(20, 28)]
    assert sum(map(is_won, ends)) >= 7
    assert find_plans(next(filter(is_won, ends))) == []
