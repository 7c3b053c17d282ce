"""What commands print: records for programs, paragraphs for people, and progress bars."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from dailies.parallel import ReportProgress
from engine.boards import format_board
from engine.cards import card_text
from engine.goals import Goal
from engine.position import Position

Report = dict[str, Any]

_MOVES_A_LINE = 20


def new_record(name: str, position: Position, verdict: str, moves: str) -> Report:
    return {
        "deal": name,
        "game": position.rules.name,
        "cells": len(position.cells),
        "board": format_board(position, count_cells=False),
        "verdict": verdict,
        "moves": moves,
    }


def goal_fields(goal: Goal | None) -> Report:
    """The number of the column to empty, or the card to send home."""
    column, card = (goal.column, goal.card) if goal else (None, None)
    return {"column": column and int(column), "card": None if card is None else card_text(card)}


def emit(text: str) -> None:
    """Write whole lines at once, so that an interrupted stream ends on a complete one."""
    sys.stdout.write(text + "\n")
    sys.stdout.flush()


def emit_json(record: Report) -> None:
    emit(json.dumps(record))


def with_moves(heading: str, moves: str) -> str:
    words = moves.split()
    lines = (words[start : start + _MOVES_A_LINE] for start in range(0, len(words), _MOVES_A_LINE))
    return "\n  ".join([heading, *map(" ".join, lines)])


@contextmanager
def progress_bar(description: str) -> Iterator[ReportProgress]:
    """A bar on standard error, if that is a terminal, from the first report of unfinished work."""
    with ExitStack() as stack:
        shown: ReportProgress | None = None

        def report(done: int, total: int) -> None:
            nonlocal shown
            if shown is None and done < total and total > 1 and sys.stderr.isatty():
                shown = stack.enter_context(_rich_bar(description))
            if shown is not None:
                shown(done, total)

        yield report


@contextmanager
def _rich_bar(description: str) -> Iterator[ReportProgress]:
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn(description),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        # Results scroll above the bar on a shared terminal, and otherwise go where they were sent.
        redirect_stdout=sys.stdout.isatty(),
    )
    task = bar.add_task(description, total=None)
    with bar:
        yield lambda done, total: bar.update(task, completed=done, total=total)


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "move"), counted(1200, "state")
    ('1 move', '1,200 states')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
