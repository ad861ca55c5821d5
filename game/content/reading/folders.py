"""Looks into folders alike on every system: letter case does not count, and junk files are ignored."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game.content.problems import BadData, Problem, about_file

MAX_FILES = 20_000

_JUNK = re.compile(
    r"\..*|~\$.*|.*~|#.*#|.*\.(?:bak|old|orig|rej|swp|swo|tmp|temp|part|partial|crdownload|lnk|identifier)"
    r"|desktop\.ini|(?:eh)?thumbs\.db|icon\r|__macosx|@eadir|\$recycle\.bin|system volume information|lost\+found",
    re.IGNORECASE | re.DOTALL,
)


def is_junk(name: str) -> bool:
    """Say whether a file or folder of this name is one that systems, editors and sync tools leave about."""
    return bool(_JUNK.fullmatch(name))


def entries(folder: Path) -> list[Path]:
    """List what a folder holds, or nothing if there is no such folder. Raises BadData if it cannot be read."""
    if is_file(folder):
        return []
    try:
        with os.scandir(folder) as found:
            names = sorted(entry.name for entry in found)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise BadData([_unreadable(error)]) from error
    return [folder / name for name in names if not is_junk(name)]


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises for a path that is too long or forbidden.


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises for a path that is too long or forbidden.


def is_readable(folder: Path) -> bool:
    """Say whether this is a folder whose files can be listed."""
    try:
        with os.scandir(folder):
            return True
    except OSError:
        return False


def child(folder: Path, name: str) -> Path:
    """Return the path of `name`, which is given in small letters, as the folder spells it. It need not exist."""
    try:
        spellings = [path for path in entries(folder) if path.name.lower() == name]
    except BadData:
        spellings = []  # Whoever opens the path says why it cannot be read.
    return spellings[-1] if spellings else folder / name  # Small letters sort last, so they win.


def files_in(folder: Path, unread: list[Problem] | None = None) -> list[Path]:
    """List every file at any depth, but not through links.

    Raises BadData if there are absurdly many. Folders that cannot be read are noted in `unread`.
    """
    files = list(islice(_walk(folder, [] if unread is None else unread), MAX_FILES + 1))
    if len(files) > MAX_FILES:
        message = f"this folder is over the limit of {MAX_FILES} files. Give the pack a folder of its own."
        raise BadData([about_file(folder, message)])
    return sorted(files, key=Path.as_posix)


def _walk(folder: Path, unread: list[Problem]) -> Iterator[Path]:
    if not is_folder(folder):
        return
    for parent, folders, files in os.walk(folder, onerror=lambda error: unread.append(_unreadable(error, True))):
        folders[:] = [name for name in folders if not is_junk(name)]
        yield from (Path(parent, name) for name in files if not is_junk(name))


def _unreadable(error: OSError, warning: bool = False) -> Problem:
    return about_file(Path(error.filename), f"this folder cannot be read: {error.strerror}.", warning=warning)
