"""Has bots play many rounds, spread over processes. The results never depend on how many."""

import contextlib
import os
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.session.loop import Session
from game.sim.ecs.ticks import to_ticks
from game.sim.shared.setup import Setup
from game.studio.workers import Worker

T = TypeVar("T")
R = TypeVar("R")

RUNS_WORTH_A_PROCESS = 4
"""Starting a process takes about as long as this many rounds."""
MOST_PROCESSES = 60
"""Windows cannot wait on many more processes than this at once."""


def play_out(setup: Setup, max_seconds: float) -> Session:
    """Have bots play a round to its end, and return the session, whose result and events can be read."""
    session = Session(setup)
    session.run_to(to_ticks(max_seconds))
    session.recorder.stop()
    return session


def run_all(work: Callable[[T], R], tasks: Sequence[T], jobs: int | None = None) -> Iterator[R]:
    """Yield the result of `work` for each task, in order.

    Without `jobs`, as many processes are used as will help. Raises GameError if one of them dies.
    """
    helpful = min(os.cpu_count() or 1, len(tasks) // RUNS_WORTH_A_PROCESS)
    processes = min(jobs or helpful, len(tasks), MOST_PROCESSES)
    if processes <= 1:
        yield from map(work, tasks)
        return
    # Tasks that travel together share one copy of their level, and so of its routes.
    size = max(1, min(10, len(tasks) // (4 * processes)))
    with contextlib.ExitStack() as stack:
        workers = [stack.enter_context(contextlib.closing(Worker())) for _ in range(processes)]
        yield from _share_out(work, [tasks[start : start + size] for start in range(0, len(tasks), size)], workers)


def _share_out(work: Callable[[T], R], chunks: Sequence[Sequence[T]], workers: list[Worker]) -> Iterator[R]:
    """Give each chunk to whichever worker is free, and yield the results in their original order."""
    waiting = enumerate(chunks)
    busy: dict[Worker, int] = {}
    done: dict[int, list[R]] = {}

    def hand_out(free: list[Worker]) -> None:
        for worker, (number, chunk) in zip(free, waiting, strict=False):
            worker.ask(_work_through, work, chunk)
            busy[worker] = number

    hand_out(workers)
    for turn in range(len(chunks)):
        while turn not in done:
            free = Worker.ready(list(busy))
            done |= {busy.pop(worker): worker.answer() for worker in free}
            hand_out(free)
        yield from done.pop(turn)


def _work_through(work: Callable[[T], R], chunk: Sequence[T]) -> list[R]:
    return [work(task) for task in chunk]
