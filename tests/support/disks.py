"""A disk that fails."""

import contextlib
import errno
from pathlib import Path

import pytest


@contextlib.contextmanager
def full_disk(name=""):
    """Writing a file whose name holds `name` stops part of the way."""
    real_open = Path.open

    def open_full(path, mode="r", *arguments, **options):
        if not set("wa") & set(mode) or name not in path.name:
            return real_open(path, mode, *arguments, **options)
        with real_open(path, mode) as file:
            file.write(b"form")
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_full)
        yield
