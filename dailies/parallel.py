"""Run a function over a stream of tasks on every core, with the results in order."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import chain, islice
from typing import TypeVar

from engine.errors import FreeCellError

Task = TypeVar("Task")
Output = TypeVar("Output")

# Told how many tasks are done, and how many there are.
ReportProgress = Callable[[int, int], None]

# How far each worker may run ahead while one slow task holds up the results.
_TASKS_AHEAD = 200
_MOST_WORKERS_ON_WINDOWS = 61


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_count(jobs: int | None) -> int:
    wanted = jobs or usable_cores()
    return min(wanted, _MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else wanted


def ordered_map(
    function: Callable[[Task], Output], tasks: Iterable[Task], jobs: int | None = None
) -> Generator[Output, None, None]:
    """Like `map`, in worker processes that read ahead. Closing it ends them at once."""
    waiting = iter(tasks)
    first = list(islice(waiting, worker_count(jobs)))
    if len(first) > 1:
        yield from _map_in_workers(function, chain(first, waiting), len(first))
    else:
        yield from map(function, chain(first, waiting))


def _map_in_workers(
    function: Callable[[Task], Output], tasks: Iterable[Task], jobs: int
) -> Generator[Output, None, None]:
    # Imported here because a command for a single deal would spend most of its time on them.
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    futures = (pool.submit(function, task) for task in tasks)
    try:
        pending = deque(islice(futures, jobs * _TASKS_AHEAD))
        while pending:
            yield pending.popleft().result()
            pending.extend(islice(futures, 1))
    except BrokenProcessPool:
        raise FreeCellError(
            "A worker process was ended, perhaps for want of memory: try fewer --jobs."
        ) from None
    finally:
        # The pool alone would let a running search finish first.
        for worker in set(active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    from multiprocessing import parent_process
    from threading import Thread

    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=exit_with_parent, daemon=True).start()
