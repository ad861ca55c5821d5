"""Where files live, and how they are replaced without ever being half written."""

import os
import shutil
import sys
import time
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


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(data_folder())


def home_folder() -> Path:
    """The per-user folder: profile, settings, replays, and the player's own levels and packs."""
    return Path(os.environ.get("LUNCHRUSH_HOME") or platformdirs.user_data_dir("lunchrush", appauthor=False))


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file so that a crash or a full disk leaves either the old one or the new one."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if sys.platform != "win32" and target.is_file():  # Windows cannot delete a read-only draft.
                shutil.copymode(target, draft)
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise GameError(f"{path}: cannot be saved: {error.strerror}.") from error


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
