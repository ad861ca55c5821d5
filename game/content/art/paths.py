"""Finds a picture by its path, alike on every system. A pack's picture replaces a built-in one of the same path."""

import os
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from game.content.art.flaws import BadPicture
from game.content.reading.format_1 import is_format_1, is_later_picture
from game.content.reading.source import is_inside


class Found(NamedTuple):
    folder: Path
    name: str
    """This is the picture's path from the folder, spelt as it is on disk."""

    @property
    def path(self) -> Path:
        return self.folder / self.name


def folded(name: str) -> str:
    """Fold a name, so that names which are one file to Windows or macOS compare equal."""
    return unicodedata.normalize("NFC", name).lower().rstrip(". ")


class PictureFinder:
    """Finds pictures with either kind of slash and in either case. It caches listings, so do not keep it for long."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._listings: dict[str, set[str]] = {}

    def find(self, name: str) -> Found:
        if not name.lower().endswith((".svg", ".png")):
            raise BadPicture(f'"{name}" is neither an .svg nor a .png file. Use one of those.')
        for folder in reversed(self._folders if self.may_replace(name) else self._folders[:1]):
            parts = _parts_inside(folder, name)
            spelt = self.spelling(folder, parts) if parts else None
            if not parts or (spelt and not is_inside(folder, folder / spelt)):
                raise BadPicture(f'"{name}" is outside the pack. Copy the picture into its art folder.')
            if spelt and os.path.isfile(folder / spelt):  # noqa: PTH113 (Path.is_file raises if it may not look.)
                return Found(folder, spelt)
        raise BadPicture(f'there is no picture "{name}". Give its path from the pack\'s folder, with / in it.')

    def may_replace(self, name: str) -> bool:
        """Say whether a pack's file of this path counts. In format 1, it replaces no picture that came later."""
        return len(self._folders) < 2 or not is_later_picture(name) or not is_format_1(self._folders[-1])

    def spelling(self, folder: Path, parts: Sequence[str]) -> str | None:
        """Return how a path in a folder is spelt on disk, if it is there."""
        spelt: list[str] = []
        for part in parts:
            names = self._names_in("/".join((str(folder), *spelt)))
            wanted = folded(part)
            match = part if part in names else min((name for name in names if folded(name) == wanted), default=None)
            if match is None:
                return None
            spelt.append(match)
        return "/".join(spelt)

    def _names_in(self, folder: str) -> set[str]:
        if folder not in self._listings:
            try:
                self._listings[folder] = set(os.listdir(folder))  # noqa: PTH208 (Only the names are needed.)
            except OSError:
                self._listings[folder] = set()
        return self._listings[folder]


def _parts_inside(folder: Path, name: str) -> tuple[str, ...]:
    """Return the steps from the folder to the file, or none if the path leads out of it."""
    written = PureWindowsPath(name)
    if not written.anchor and ".." not in written.parts:
        return written.parts
    if written.drive and not Path(name).is_absolute():
        return ()
    path, root = Path(os.path.realpath(folder / written.as_posix())), os.path.realpath(folder)
    return path.relative_to(root).parts if path.is_relative_to(root) else ()
