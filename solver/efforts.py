"""`solve` and `search`: find a verdict, then spend the effort asked for on shortening the win."""

import gc
from collections.abc import Generator
from functools import cache
from typing import Literal, NamedTuple, TypeVar

from engine.position import Move, Position
from engine.variants import Rules
from solver.lines import moves_of
from solver.scored.beam import Beam
from solver.scored.best_first import Verdict as Verdict
from solver.scored.nodes import SearchSpace
from solver.scored.piles import Heuristic
from solver.scored.weights import bakers, freecell
from solver.verdicts import find_verdict

Effort = Literal["fast", "hint", "grade", "short"]
T = TypeVar("T")

# By the name of the game. One that has no weights of its own is searched with FreeCell's.
WEIGHTS = {"freecell": freecell, "bakers": bakers}

DEFAULT_MAX_STATES = 1_000_000

# The width of each beam that tries to shorten the win in hand.
BEAM_WIDTHS: dict[Effort, tuple[int, ...]] = {
    "fast": (),
    "hint": (18,),
    "grade": (180,),
    "short": (40, 900),
}


class Result(NamedTuple):
    """`moves` holds every foundation move. `states` counts the positions expanded in all passes."""

    verdict: Verdict
    moves: tuple[Move, ...]
    states: int

    def __repr__(self) -> str:
        length = f" in {len(self.moves)} moves" if self.verdict == "solved" else ""
        return f"<Result {self.verdict}{length}, {self.states:,} states>"


def search(
    position: Position, *, effort: Effort = "fast", max_states: int = DEFAULT_MAX_STATES
) -> Generator[int, None, Result]:
    """Solve in slices of a few milliseconds, yielding the states so far. Drop it to cancel."""
    widths = BEAM_WIDTHS[effort]
    space = SearchSpace(position, heuristic(position.rules, "FAST"))
    verdict, steps, states = yield from find_verdict(position, space, max_states)
    if verdict != "solved":
        return Result(verdict, (), states)
    if widths:
        space = SearchSpace(position, heuristic(position.rules, "SHORT"))
    for width in widths:
        beam = Beam(space, steps, width)
        states = yield from beam.run(states, max_states)
        steps = beam.steps
    return Result(verdict, moves_of(position, space.with_safe_steps(steps)), states)


def solve(
    position: Position, *, effort: Effort = "fast", max_states: int = DEFAULT_MAX_STATES
) -> Result:
    """Find a win, or prove that there is none, within `max_states` expanded positions."""
    return finish(search(position, effort=effort, max_states=max_states))


def verdict_of(position: Position, max_states: int = DEFAULT_MAX_STATES) -> Verdict:
    """The fast search's verdict, without the work of writing out its moves."""
    space = SearchSpace(position, heuristic(position.rules, "FAST"))
    return finish(find_verdict(position, space, max_states))[0]


def finish(slices: Generator[int, None, T]) -> T:
    """Run a search to its end without a pause."""
    # A search makes many objects and no cycles, so collecting garbage would only slow it.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        while True:
            next(slices)
    except StopIteration as finished:
        result: T = finished.value
        return result
    finally:
        if was_collecting:
            gc.enable()


@cache
def heuristic(rules: Rules, purpose: Literal["FAST", "SHORT"]) -> Heuristic:
    """A game's weights for finding a win, or for shortening one."""
    weights = getattr(WEIGHTS.get(rules.name, freecell), purpose)
    return Heuristic([int(word) for word in weights.split()], rules)
