"""A disk that fails."""

import contextlib
import ctypes
import errno
import sys
from pathlib import Path

import pytest


@contextlib.contextmanager
def full_disk(name=""):
    """Writing a file whose name holds `name` stops part of the way."""
    real_open = Path.open

    def open_full(path, mode="r", *arguments, **options):
        if not set("wa") & set(mode) or name not in path.name:
            return real_open(path, mode, *arguments, **options)
        with real_open(path, mode[0] + "b") as file:
            file.write(b"form")
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_full)
        yield


@contextlib.contextmanager
def permissions_enforced():
    """On Linux, root can read and write anything. This lays that capability aside, so that modes bind it too."""
    if sys.platform != "linux":
        yield
        return
    libc, header = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(0x20080522, 0)  # See capget(2).
    held = (ctypes.c_uint32 * 6)()
    assert libc.capget(header, held) == 0
    assert libc.capset(header, (ctypes.c_uint32 * 6)(0, *held[1:])) == 0
    try:
        yield
    finally:
        libc.capset(header, held)
