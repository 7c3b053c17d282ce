"""The entry point of the solver's Web Worker, which runs Pyodide without PyScript."""

import js
from pyodide.ffi import create_proxy

from app.dom.solving.slices import SlicedSolver
from engine.deals import numbered_deal
from solver import solve

_SLICE_SECONDS = 0.004
_WARM_UP_STATES = 500


def serve() -> None:
    """An empty message says that the worker has started."""
    solver = SlicedSolver(js.postMessage, _SLICE_SECONDS)
    js.addEventListener("message", create_proxy(lambda event: solver.ask(event.data)))
    # The first search builds the solver's tables, which the first hint should not wait for.
    solve(numbered_deal(1), effort="hint", max_states=_WARM_UP_STATES)
    js.postMessage("")
