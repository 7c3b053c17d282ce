"""`freecell puzzles`."""

import re

from app.cli.arguments import JSON, Argument, takes
from app.cli.output import emit, emit_json, new_record, with_moves
from dailies.puzzles.published import load_puzzles
from dailies.puzzles.puzzle import parse_puzzle_number
from dailies.puzzles.wording import describe_task
from engine.errors import FreeCellError, quoted
from engine.goals import goal_text

_RANGE_SEPARATOR = re.compile(r"(?<=\d)\s*(?:-|–|\.\.)(?=[\s#]*\d)")


@takes(Argument("chosen", metavar="N | FROM-TO", nargs="?", help="(default: all)"), JSON)
def puzzles(chosen: str | None, as_json: bool) -> int:
    published = load_puzzles()
    numbers = range(1, len(published) + 1)
    if chosen is not None:
        numbers = _parse_range(chosen, numbers)
    for number in numbers:
        puzzle, win = published[number - 1]
        record = new_record(f"puzzle:{number}", puzzle.start, "solved", f"{puzzle.way} {win}")
        if as_json:
            emit_json(record | {"goal": goal_text(puzzle.goal), "length": puzzle.length})
            continue
        task = describe_task(puzzle.goal, puzzle.length)
        heading = f"Puzzle {number}, from deal {puzzle.deal}: {task}"
        board = f"\n{record['board']}" if len(numbers) == 1 else ""
        emit(with_moves(heading + board, puzzle.way))
    return 0


def _parse_range(text: str, numbers: range) -> range:
    ends = _RANGE_SEPARATOR.split(text.removeprefix("puzzle:"), maxsplit=1)
    first, last = (parse_puzzle_number(end, numbers) for end in (ends[0], ends[-1]))
    if first > last:
        raise FreeCellError(f"The range {quoted(text)} runs backwards.")
    return range(first, last + 1)
