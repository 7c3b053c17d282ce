"""Fit weights under which each winning step scores lower than its rivals."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.scored.features import FEATURE_COUNT, SHAPES, STARTS

# A score lower by this much makes a step e times as likely to be the winner.
SCALE = 50

BATCH = 256
DECAY = 1e-4
SMOOTHING = 4e-3


class Example(NamedTuple):
    """One winning step and its rivals."""

    differences: NDArray[np.int8]  # each rival's feature counts, less the winner's
    head_starts: NDArray[np.float32]  # each rival's log odds before any weight is counted


def fit(examples: list[Example], epochs: int = 6, least_updates: int = 1000) -> list[int]:
    """Minimise the sampled softmax loss with Adam, and round the weights to integers."""
    differences = np.stack([example.differences for example in examples])
    head_starts = np.stack([example.head_starts for example in examples])
    prior = _prior()
    chance = np.random.default_rng(0)
    weights, mean, square = np.zeros((3, FEATURE_COUNT), np.float32)
    updates = max(least_updates, epochs * len(examples) // BATCH)
    for update in range(updates):
        batch = chance.integers(len(examples), size=BATCH)
        gradient = _gradient(weights, differences[batch], head_starts[batch]) + prior @ weights
        mean += 0.1 * (gradient - mean)
        square += max(0.01, 1 / (update + 1)) * (gradient**2 - square)
        weights -= 0.03 * (1 - update / updates) * mean / (np.sqrt(square) + 1e-3)
    return [round(float(weight) * SCALE) for weight in weights]


def _gradient(
    weights: NDArray[np.float32], differences: NDArray[np.int8], head_starts: NDArray[np.float32]
) -> NDArray[np.float32]:
    rows = differences.reshape(-1, FEATURE_COUNT).astype(np.float32)
    odds = np.exp(np.minimum(head_starts - (rows @ weights).reshape(head_starts.shape), 30))
    shares = odds / (1 + odds.sum(axis=1, keepdims=True))
    gradient: NDArray[np.float32] = -(shares.reshape(-1) @ rows) / len(differences)
    return gradient


def _prior() -> NDArray[np.float32]:
    """The gradient of a penalty on large weights, and on jumps between neighbours in a row."""
    prior = DECAY * np.eye(FEATURE_COUNT, dtype=np.float32)
    for name, (rows, columns) in SHAPES.items():
        jumps = np.diff(np.eye(columns), axis=0)
        for start in range(STARTS[name], STARTS[name] + rows * columns, columns):
            row = slice(start, start + columns)
            prior[row, row] += SMOOTHING * jumps.T @ jumps
    return prior
