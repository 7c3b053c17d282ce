"""Learn the solver's weights from nothing but our own deals: `python -m tuning [GAME]`.

Each round wins fresh deals with the weights so far, then fits new weights to those wins.
"""

import argparse
import textwrap
from itertools import count, islice
from pathlib import Path

from engine.variants import GAMES, Rules
from solver.scored.features import FEATURE_COUNT, SHAPES, STARTS
from solver.scored.piles import Heuristic
from tuning.examples import fast_examples, short_examples
from tuning.ranking import Example, fit

WEIGHTS_FOLDER = Path(__file__).parents[1] / "solver" / "scored" / "weights"

SHORT_ROUNDS = ((200, 20), (400, 40), (2400, 60))  # deals, and the beam's width
FAST_ROUNDS = (500, 1000, 1500, 3000)  # deals
# Fitted to wasted states alone, the fast search avoids too many moves. So it keeps some of SHORT.
SHORT_SHARE = 0.2


def first_guess() -> list[int]:
    """Enough to win most deals: send cards home, keep space, and do not bury low cards."""
    rows = {
        "home": [[-15 * height for height in range(14)]],
        "space": [[-80 * (cells + columns) for columns in range(5)] for cells in range(5)],
        "gap": [[cost + 50 * (gap > 3) for gap in range(14)] for cost in (20, 60)],
        "cover": [[10 * covering for covering in range(10)]] * 6,
    }
    weights = [0] * FEATURE_COUNT
    for name, table in rows.items():
        values = [value for row in table for value in row]
        weights[STARTS[name] : STARTS[name] + len(values)] = values
    return weights


def learn_short(rules: Rules) -> list[int]:
    weights, deals = first_guess(), count(1)
    examples: list[Example] = []
    for size, width in SHORT_ROUNDS:
        heuristic = Heuristic(weights, rules)
        examples = examples[len(examples) // 2 :]
        for deal in islice(deals, size):
            examples += short_examples(deal, heuristic, width)
        weights = fit(examples)
        print(f"SHORT: fitted to {len(examples):,} examples", flush=True)
    return weights


def learn_fast(rules: Rules, short: list[int]) -> list[int]:
    weights, deals = short, count(10_001)
    examples: list[Example] = []
    for size in FAST_ROUNDS:
        heuristic = Heuristic(weights, rules)
        for deal in islice(deals, size):
            examples += fast_examples(deal, heuristic)
        weights = blend(fit(examples), short)
        print(f"FAST: fitted to {len(examples):,} examples", flush=True)
    # On deals parked out from the fit, a second share wins in fewer states at the same length.
    return blend(weights, short)


def blend(fast: list[int], short: list[int]) -> list[int]:
    return [round(own + SHORT_SHARE * shared) for own, shared in zip(fast, short, strict=True)]


def as_source(name: str, weights: list[int]) -> str:
    lines = [f'{name} = """']
    for table, (rows, columns) in SHAPES.items():
        for start in range(STARTS[table], STARTS[table] + rows * columns, columns):
            row = " ".join(map(str, weights[start : start + columns]))
            lines += textwrap.wrap(row, 100, break_on_hyphens=False)
    return "\n".join([*lines, '"""\n'])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES, default="freecell")
    rules = GAMES[parser.parse_args().game]
    short = learn_short(rules)
    fast = learn_fast(rules, short)
    heading = '"""Weights in the shapes of `features.SHAPES`, from `python -m tuning`."""\n'
    (WEIGHTS_FOLDER / f"{rules.name}.py").write_text(
        "\n".join([heading, as_source("FAST", fast), as_source("SHORT", short)])
    )


if __name__ == "__main__":
    main()
