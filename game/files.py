"""Where files live, and how they are replaced without ever being half written."""

import contextlib
import os
import shutil
import stat
import sys
import time
import zlib
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

import platformdirs

from game.errors import GameError

RETRY_SECONDS = (0.01, 0.03, 0.1, 0.3)
"""The waits between tries at replacing a file that another program has open."""


def data_folder() -> Path:
    """The built-in data: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return package / "data" if (package / "data").is_dir() else package.parent / "data"


def is_checkout() -> bool:
    return (data_folder().parent / "pyproject.toml").is_file()


def real_path(path: Path) -> Path:
    """With links followed. Path.resolve would raise on a loop of them."""
    return Path(os.path.realpath(path))


def is_built_in(path: Path) -> bool:
    return real_path(path).is_relative_to(data_folder())


def home_folder() -> Path:
    """The per-user folder: profile, settings, replays, and the player's own levels and packs."""
    return Path(os.environ.get("LUNCHRUSH_HOME") or platformdirs.user_data_dir("lunchrush", appauthor=False))


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file so that a crash or a full disk leaves either the old one or the new one."""
    with _failure_worded(path):
        target = _file_at(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        with _draft_of(target, content) as draft:
            if sys.platform != "win32" and target.is_file():  # Windows cannot delete a read-only draft.
                shutil.copymode(target, draft)
            _replace(draft, target)


def require_writable(path: Path) -> None:
    """Raises GameError if a file cannot be saved here. It finds out by trying, and leaves nothing behind."""
    with _failure_worded(path), contextlib.ExitStack() as undo:
        target = _file_at(path)
        make_folder(target.parent, undo)
        undo.enter_context(_draft_of(target, b"\n"))
        if not target.exists():
            target.touch(exist_ok=False)
            target.unlink()
        elif target.stat().st_mode & stat.S_IWUSR:
            target.open("r+b").close()  # It may be another user's or, on Windows, held by a program such as Excel.
        else:
            raise GameError(f"{path}: cannot be saved: this file is read-only.")


def make_folder(folder: Path, undo: contextlib.ExitStack) -> None:
    """With any that are missing above it. Closing `undo` takes them away again."""
    for missing in reversed(list(takewhile(lambda path: not path.exists(), (folder, *folder.parents)))):
        missing.mkdir(exist_ok=True)
        undo.callback(_remove_if_empty, missing)


def _remove_if_empty(folder: Path) -> None:
    """Another command may have begun to use it."""
    with contextlib.suppress(OSError):
        folder.rmdir()


@contextlib.contextmanager
def _failure_worded(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(f"{path}: cannot be saved: {error.strerror}.") from error


def _file_at(path: Path) -> Path:
    """With links followed. A folder, or a device such as /dev/null or NUL, must never be replaced by a file."""
    target = real_path(path)
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = stat.S_IFREG
    if not stat.S_ISREG(mode) or not target.name:  # On Windows, a device's path has no name.
        what = "a folder" if stat.S_ISDIR(mode) else "a device"
        raise GameError(f"{path}: cannot be saved: this is {what}. Name a file.")
    return target


@contextlib.contextmanager
def _draft_of(target: Path, content: bytes) -> Iterator[Path]:
    """A hidden file beside the target. Its name is short, since the target's may be as long as a name can be."""
    draft = target.with_name(f".{target.name[:40]}.{zlib.crc32(os.fsencode(target.name)):x}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while anything, such as a virus scanner or a second game, is reading either file."""
    for seconds in RETRY_SECONDS:
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    draft.replace(target)
