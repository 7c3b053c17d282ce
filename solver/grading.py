"""How hard a position is for a person: a long best line, and little room for error.

The second is its strain: how badly the solver does when free cells are taken away.
"""

from math import log
from typing import NamedTuple

from engine.position import Position
from solver import Result, solve

TRIAL_STATES = 16_000
UNSOLVED_SCORE = 200.0

# The position is tried as it stands and with one, two and three cells taken away.
_TRIALS = 4
# A search that hardly strays from its winning line expands about this many positions.
_EFFORTLESS_STATES = 30
# Luck decides much of a search's effort, so the slowest win counts as only half a loss.
_STRAIN_OF_SLOWEST_WIN = 0.5
# Strain and length then spread about equally over shuffled deals.
_MOVES_PER_STRAIN = 7


class Difficulty(NamedTuple):
    """`result` holds the short line, and counts the states of every search that was run."""

    score: float
    result: Result


def grade(position: Position) -> Difficulty:
    """Score a position, higher for harder. Effort is in states, so every machine agrees."""
    result = solve(position, effort="grade")
    if result.verdict != "solved":
        return Difficulty(UNSOLVED_SCORE, result)
    trials = run_trials(position)
    states = result.states + sum(trial.states for trial in trials)
    score = len(result.moves) + _MOVES_PER_STRAIN * strain(trials)
    return Difficulty(round(score, 1), result._replace(states=states))


def run_trials(position: Position) -> list[Result]:
    """Fast searches with ever fewer cells, until one is impossible or no cell is left to take."""
    trials = [solve(position, max_states=TRIAL_STATES)]
    cells = list(position.cells)
    while len(trials) < _TRIALS and trials[-1].verdict != "impossible" and None in cells:
        cells.remove(None)
        trials.append(solve(position._replace(cells=tuple(cells)), max_states=TRIAL_STATES))
    return trials


def strain(trials: list[Result]) -> float:
    """From 0 to 4: one for each trial lost or never run, and a fraction for each slow win."""
    each = [*map(_strain_of, trials), *[1.0] * (_TRIALS - len(trials))]
    # A win with fewer cells is also a win with more, however unlucky that search was.
    return sum(min(each[index:]) for index in range(_TRIALS))


def _strain_of(trial: Result) -> float:
    if trial.verdict != "solved":
        return 1.0
    effort = max(trial.states, _EFFORTLESS_STATES) / _EFFORTLESS_STATES
    return _STRAIN_OF_SLOWEST_WIN * log(effort, TRIAL_STATES / _EFFORTLESS_STATES)
