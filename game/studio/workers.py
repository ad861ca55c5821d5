"""Background processes whose death is noticed.

The standard library's pools share one queue among their processes, and can wait on it for ever when one is killed.
Here each process has a pipe of its own, which closes when either end dies. On Windows that holds only once the
process has taken its end from the parent, so it sends a greeting first, and until then is itself watched.
"""

import contextlib
import multiprocessing
import signal
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any

from game.errors import GameError


class Worker:
    """Runs functions in another process, one at a time. It is always spawned, since a window cannot be forked."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end, _ctrl_c_ignored():
            self._process.start()
        self._starting = True

    def ask(self, function: Callable[..., object], *arguments: object) -> None:
        """Have the process call a function, once it has started. Take the answer before asking again."""
        with self._death_reported():
            if self._starting:
                self._take_greeting()
            self._pipe.send((function, arguments))

    def answer(self) -> Any:
        """Wait for what the function returns or raises. Raises GameError if the process has died."""
        with self._death_reported():
            value, error = self._pipe.recv()
        if error:
            raise error
        return value

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    @staticmethod
    def ready(workers: Sequence["Worker"], timeout: float | None = None) -> list["Worker"]:
        """Wait until any worker has just started, answered or died, and return those that have."""
        signs = wait([sign for worker in workers for sign in worker._signs], timeout)
        return [worker for worker in workers if any(sign in signs for sign in worker._signs)]

    @property
    def _signs(self) -> list[Any]:
        return [self._pipe, self._process.sentinel] if self._starting else [self._pipe]

    def _take_greeting(self) -> None:
        if self._pipe not in wait(self._signs):
            raise EOFError
        self._pipe.recv()
        self._starting = False

    @contextlib.contextmanager
    def _death_reported(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError) as error:
            raise GameError(
                "A process that was playing rounds died, so there are no results. "
                "If memory ran out, try again with fewer --jobs."
            ) from error


@contextlib.contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Ignore Ctrl-C, which is for the parent alone.

    A process that starts meanwhile inherits this, except on Windows.
    """
    on_main_thread = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, signal.SIG_IGN) if on_main_thread else None
    try:
        yield
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(EOFError, OSError):  # The parent has gone.
        pipe.send("started")
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(function: Callable[..., object], arguments: Sequence[object]) -> tuple[object, Exception | None]:
    try:
        return function(*arguments), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback cannot be sent as it is.
        return None, error
