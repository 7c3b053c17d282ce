"""Finds new puzzles along the solver's wins of numbered deals."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import accumulate
from pathlib import Path

from dailies.parallel import ReportProgress, ordered_map
from dailies.puzzles import selection
from dailies.puzzles.published import SolvedPuzzle, load_puzzles, save_puzzles, verify_puzzle
from dailies.puzzles.puzzle import Puzzle
from dailies.puzzles.schedule import goal_kind_of, length_of
from engine.cards import card_of
from engine.deals import LAST_DEAL, numbered_deal
from engine.errors import FreeCellError
from engine.goals import Goal
from engine.notation import format_moves
from engine.position import HOME, Move, Position
from engine.rules import play, replay
from solver import solve
from solver.efforts import finish
from solver.ways import shortest_way

# Puzzle N tries deal N, and then every deal this much further on. So no two share a deal.
# Changing it would let new puzzles of either kind reuse the deals of published ones.
MOST_PUZZLES = 2_000

_WIN_BUDGET = 3_000
_WAY_BUDGET = 5_000
# A goal is tried if the win meets it in at most this many moves more than the puzzle's length.
# A win seldom stops to empty every cell, so that goal has more.
_SLACK = {"column": 2, "home": 2, "cells": 12}


def extend_puzzles(folder: Path, total: int, jobs: int | None, progress: ReportProgress) -> int:
    """Publish puzzles until there are `total`, and say how many were added.

    Each is saved as it is found and depends on its number alone. So the file is the same whether
    it is written in one run or in many, on any number of cores.
    """
    puzzles = load_puzzles(folder)
    numbers = range(len(puzzles) + 1, total + 1)
    with closing(ordered_map(find_puzzle, numbers, jobs)) as found:
        for done, solved in enumerate(found, start=1):
            verify_puzzle(solved)
            puzzles.append(solved)
            save_puzzles(puzzles, folder)
            progress(done, len(numbers))
    return len(numbers)


def find_puzzle(number: int) -> SolvedPuzzle:
    length = length_of(number)
    for deal in range(number, LAST_DEAL + 1, MOST_PUZZLES):
        dealt = numbered_deal(deal)
        line = solve(dealt, max_states=_WIN_BUDGET).moves
        positions = list(accumulate(line, play, initial=dealt))
        for at, goal in _candidates(positions, line, goal_kind_of(number), length):
            if solution := _solution(positions[at], goal, length):
                puzzle = Puzzle(number, deal, goal, format_moves(dealt, line[:at]), solution[0])
                return SolvedPuzzle(puzzle, solution[1])
    raise FreeCellError(f"No deal gives a puzzle number {number}.")


def _candidates(
    positions: Sequence[Position], line: Sequence[Move], kind: str, length: int
) -> Iterator[tuple[int, Goal]]:
    """The places along a win from which it meets a goal in about `length` moves."""
    spent = list(accumulate((move.target != HOME for move in line), initial=0))
    for at, start in enumerate(positions):
        if sum(start.home) > selection.MOST_CARDS_HOME:
            return
        if not selection.has_little_space(start, length):
            continue
        for goal in _goals(start, kind):
            ends = (end for end in range(at, len(positions)) if goal.is_met(start, positions[end]))
            taken = spent[next(ends, at)] - spent[at]
            if length <= taken <= length + _SLACK[kind] and selection.is_good_start(start):
                yield at, goal


def _goals(position: Position, kind: str) -> list[Goal]:
    if kind == "home":
        tops = enumerate(position.home)
        return [Goal("home", card_of(top + 1, suit)) for suit, top in tops if top < 13]
    return [Goal("column") if kind == "column" else Goal("cells")]


def _solution(start: Position, goal: Goal, length: int) -> tuple[str, str] | None:
    """A shortest way and a win from its end, if the position makes a good puzzle of this length."""
    way = finish(shortest_way(start, goal, max_length=length, max_states=_WAY_BUDGET))
    if (way.verdict, way.length) != ("found", length):
        return None
    if not selection.has_few_right_moves(start, way.first_moves):
        return None
    if selection.is_obvious(start, goal, length):
        return None
    for moves in way.lines:
        end = replay(start, moves)
        if win := solve(end, max_states=_WIN_BUDGET).moves:
            return format_moves(start, moves), format_moves(end, win)
    return None
