"""`freecell show`, `solve` and `grade`."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from time import process_time

import solver
from app.cli.arguments import CELLS, DEALS, GAME, JOBS, JSON, Argument, number, takes
from app.cli.deals import NamedPosition, NamedPositions
from app.cli.output import Report, counted, emit, emit_json, new_record, progress_bar, with_moves
from dailies.parallel import ordered_map
from dailies.tiers import Tiers
from engine.boards import format_board
from engine.notation import format_legal_moves
from engine.variants import GAMES, Rules
from solver import grading


@takes(DEALS, CELLS, GAME)
def show(deals: list[str], cells: int | None, rules: Rules | None) -> int:
    named = NamedPositions(deals, cells, rules)
    for name, position in named:
        board = format_board(position)
        emit(board if named.count == 1 else f"# {name}\n{board}")
    return 0


@takes(
    DEALS,
    CELLS,
    GAME,
    Argument("--short", action="store_true", help="search longer, for a shorter solution"),
    number("--max-states", 1, 10**12, "give up after this many positions (default: 1,000,000)"),
    JOBS,
    JSON,
)
def solve(
    deals: list[str],
    cells: int | None,
    rules: Rules | None,
    short: bool,
    max_states: int | None,
    jobs: int | None,
    as_json: bool,
) -> int:
    work = partial(_solved, "short" if short else "fast", max_states or solver.DEFAULT_MAX_STATES)
    _stream(
        "Solving",
        work,
        NamedPositions(deals, cells, rules),
        jobs,
        None if as_json else _describe_solution,
    )
    return 0


@takes(DEALS, CELLS, GAME, JOBS, JSON)
def grade(
    deals: list[str], cells: int | None, rules: Rules | None, jobs: int | None, as_json: bool
) -> int:
    work = partial(_graded, Tiers.load())
    _stream(
        "Grading",
        work,
        NamedPositions(deals, cells, rules),
        jobs,
        None if as_json else _describe_grade,
    )
    return 0


def _stream(
    activity: str,
    work: Callable[[NamedPosition], Report],
    deals: NamedPositions,
    jobs: int | None,
    describe: Callable[[Report], str] | None,
) -> None:
    """Print each record as it arrives: described and then totalled, or else as JSON."""
    tally: Counter[str] = Counter()
    with progress_bar(activity) as progress, closing(ordered_map(work, deals, jobs)) as records:
        progress(0, deals.count)
        for record in records:
            if describe:
                emit(describe(record))
            else:
                emit_json(record)
            tally[record.get("tier") or record["verdict"]] += 1
            progress(tally.total(), deals.count)
    if describe and deals.count > 1:
        totals = ", ".join(f"{count:,} {outcome}" for outcome, count in tally.most_common())
        emit(f"{counted(deals.count, 'deal')}: {totals}")


def _solved(effort: solver.Effort, max_states: int, deal: NamedPosition) -> Report:
    started = process_time()
    result = solver.solve(deal.position, effort=effort, max_states=max_states)
    return _record(deal, result, process_time() - started)


def _graded(tiers: Tiers, deal: NamedPosition) -> Report:
    started = process_time()
    score, result = grading.grade(deal.position)
    record = _record(deal, result, process_time() - started)
    return record | {"tier": tiers.tier(score), "score": score}


def _record(deal: NamedPosition, result: solver.Result, seconds: float) -> Report:
    record = new_record(*deal, result.verdict, format_legal_moves(deal.position, result.moves))
    return record | {"states": result.states, "seconds": round(seconds, 6)}


def _describe_solution(record: Report) -> str:
    effort = f"{counted(record['states'], 'state')}, {record['seconds']:.3f} s"
    advice = "; a higher --max-states may settle it" if record["verdict"] == "unknown" else ""
    return with_moves(f"{record['deal']}: {_outcome(record)} ({effort}){advice}", record["moves"])


def _describe_grade(record: Report) -> str:
    return f"{record['deal']}: {record['tier']}, score {record['score']:.1f}, {_outcome(record)}"


def _outcome(record: Report) -> str:
    length = f" in {counted(len(record['moves'].split()), 'move')}"
    cells = counted(record["cells"], "cell")
    rules = GAMES[record["game"]]
    game = "" if rules.is_default else f" in {rules.title}"
    return (
        f"{record['verdict']}{length if record['verdict'] == 'solved' else ''} with {cells}{game}"
    )
