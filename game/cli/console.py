"""Keeps a console that Windows opened for the game alone, as a double-click does, until a failure can be read."""

import atexit
import contextlib
import ctypes
import signal
import sys
from collections.abc import Iterator

NO_FAILURE = (None, 0, *(128 + number for number in signal.Signals))
"""These exit statuses come with no message: success, and being told to stop."""


@contextlib.contextmanager
def held_after_failure() -> Iterator[None]:
    """Wait for Enter after a failure.

    The wait is the last thing that the process does, after any traceback is printed and the window has closed.
    """
    atexit.register(_wait_for_enter)
    failed = False
    try:
        yield
    except (Exception, SystemExit) as error:
        failed = not (isinstance(error, SystemExit) and error.code in NO_FAILURE)
        raise
    finally:
        if not (failed and closes_with_us()):
            atexit.unregister(_wait_for_enter)


def closes_with_us() -> bool:
    """Say whether messages go to a console that no other process, such as a shell, is keeping open."""
    if sys.platform == "win32" and all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        return bool(ctypes.WinDLL("kernel32").GetConsoleProcessList((ctypes.c_ulong * 2)(), 2) == 1)
    return False


def _wait_for_enter() -> None:
    with contextlib.suppress(OSError, KeyboardInterrupt):
        print("\nPress Enter to close this window.", file=sys.stderr, flush=True)
        sys.stdin.readline()
