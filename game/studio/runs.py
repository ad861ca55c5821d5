"""Has bots play many rounds, spread over processes. The results never depend on how many."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.pool import Pool
from typing import TypeVar

from game.ecs.ticks import to_ticks
from game.rules.setup import Setup
from game.session import Session

T = TypeVar("T")
R = TypeVar("R")

RUNS_WORTH_A_PROCESS = 4
"""Starting one takes about as long as this many rounds."""
MOST_PROCESSES = 60
"""Windows cannot wait on many more at once."""


def play_out(setup: Setup, max_seconds: float) -> Session:
    """A closed session, whose result and events can be read."""
    session = Session(setup)
    session.run_to(to_ticks(max_seconds))
    session.recorder.stop()
    session.close()
    return session


def start_pool(processes: int) -> Pool:
    """Spawned on every system, since a forked window would not do. Ctrl-C is for the parent alone."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, signal.SIG_IGN) if on_main_thread else None  # Children inherit it.
    try:
        return multiprocessing.get_context("spawn").Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)


def run_all(work: Callable[[T], R], tasks: Sequence[T], jobs: int | None = None) -> Iterator[R]:
    """`work` of each task, in order. Without `jobs`, as many processes are used as will help."""
    helpful = min(os.cpu_count() or 1, len(tasks) // RUNS_WORTH_A_PROCESS)
    processes = min(jobs or helpful, len(tasks), MOST_PROCESSES)
    if processes <= 1:
        yield from map(work, tasks)
        return
    with start_pool(processes) as pool:
        # Tasks that travel together share one copy of their level, and so of its routes.
        yield from pool.imap(work, tasks, chunksize=max(1, min(10, len(tasks) // (4 * processes))))
