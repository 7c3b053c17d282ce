"""`freecell plans`."""

from app.cli.arguments import CELLS, DEAL, GAME, JSON, MOVES_SO_FAR, number, takes
from app.cli.deals import moves_given, read_deal
from app.cli.output import Report, counted, emit, emit_json, goal_fields, new_record, with_moves
from engine.goals import room
from engine.notation import format_moves, parse_moves
from engine.position import Position
from engine.reading.moves import read_moves
from engine.rules import is_won, replay
from engine.variants import Rules
from solver.efforts import verdict_of
from solver.plans import USUAL_LENGTH, Plan, find_plans

_VERDICTS = {"solved": "can be won", "impossible": "loses", "unknown": "verdict unknown"}


@takes(
    DEAL,
    MOVES_SO_FAR,
    CELLS,
    GAME,
    number("--length", 1, 20, f"the most moves in a plan (default: {USUAL_LENGTH})", USUAL_LENGTH),
    number("--max-states", 1, 10**9, "the limit of each search (default: 600,000)", 600_000),
    JSON,
)
def plans(
    deal: str,
    moves: list[str],
    cells: int | None,
    rules: Rules | None,
    length: int,
    max_states: int,
    as_json: bool,
) -> int:
    name, position = read_deal(deal, moves, cells, rules)
    if moves:
        position = replay(position, parse_moves(position, read_moves(position, moves_given(moves))))
    found = [_fields(position, plan, max_states) for plan in find_plans(position, length)]
    if as_json:
        record = new_record(name, position, "", "")
        del record["verdict"], record["moves"]
        emit_json(record | {"plans": found})
    elif is_won(position):
        emit(f"{name}: every card is home.")
    else:
        listed = f"{counted(len(found), 'plan')} of up to {counted(length, 'move')}"
        emit("\n".join([f"{name}: room {room(position)}, {listed}", *map(_describe, found)]))
    return 0


def _fields(position: Position, plan: Plan, max_states: int) -> Report:
    return goal_fields(plan.goal) | {
        "moves": format_moves(position, plan.moves),
        "room": plan.room,
        "verdict": verdict_of(plan.end, max_states),
    }


def _describe(plan: Report) -> str:
    goal = f"{plan['card']} home" if plan["card"] else f"Empty column {plan['column']}"
    return with_moves(f"{goal}: room {plan['room']}, {_VERDICTS[plan['verdict']]}", plan["moves"])
