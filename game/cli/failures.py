"""Ends a command that cannot go on with one message, status 1 and no traceback."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterator
from typing import TextIO

from game.cli.output import remark
from game.errors import GameError

_NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


@contextlib.contextmanager
def failures_reported() -> Iterator[None]:
    """Turn a failure into one message and status 1.

    Any look at a path can raise OSError, even `Path.exists`, and so can any `print`.
    """
    try:
        try:
            yield
        finally:
            if sys.stdout:  # A program that was started with no console has none.
                sys.stdout.flush()
    except (GameError, OSError) as error:
        if not isinstance(error, BrokenPipeError):  # A reader such as `head` has had all that it wants.
            with contextlib.suppress(OSError):
                remark(_in_words(error))
        for stream in filter(None, (sys.stdout, sys.stderr)):
            _flush_or_drop(stream)
        sys.exit(1)


def _in_words(error: GameError | OSError) -> str:
    """Describe a failure to read or print. Failures to save are described by `write_atomically`."""
    if isinstance(error, GameError):
        return str(error)
    if error.filename:
        return f"{error.filename}: cannot be read: {error.strerror}."
    if error.errno in _NO_ROOM:
        return f"The output cannot be written: {error.strerror}."
    return f"Lunch Rush had to stop: {error.strerror or error}."


def _flush_or_drop(stream: TextIO) -> None:
    """Flush a stream or drop its output, since Python would complain on exit of what it still cannot write."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
