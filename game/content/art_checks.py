"""Checks the pictures that entries name, and whatever else is in the art folder."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from game.content.data_files import DataFiles
from game.content.folders import files_in
from game.content.pictures import BadPicture, find_picture, load_picture
from game.content.problems import Fault, Problem, nearest

TRIAL_PIXELS = 8
_PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")


def check_art(folders: Sequence[Path], files: DataFiles) -> Iterator[Problem]:
    """Only the last folder's pictures are opened: those beneath a pack are the game's own."""
    top = folders[-1]
    art = {path.relative_to(top).as_posix(): path for path in files_in(top / "art")}
    accounted_for: set[Path] = set()

    @cache
    def fault_in(name: str) -> str | None:
        try:
            path = find_picture([top] if name in art else folders, name)
        except BadPicture as error:
            match = None if name in art else nearest(name, art)
            accounted_for.add(top / (match or name))
            return f'{error} Did you mean "{match}"?' if match else str(error)
        try:
            if path.is_relative_to(top.resolve()):
                load_picture(path, TRIAL_PIXELS)
        except BadPicture as error:
            return str(error)
        return None

    for file, key, name in files.pictures():
        accounted_for.add(top / name)
        if message := fault_in(name):
            yield from files.locate(file, [Fault(key, message)])
    for name, path in art.items():
        if path in accounted_for or path.suffix.lower() not in _PICTURE_SUFFIXES:
            continue
        if (folders[0] / name).is_file():
            if message := fault_in(name):
                yield Problem(path, 1, Fault((), message))
        elif files.all_read:
            message = "no entry names this picture, and it replaces no built-in one. Use it, or remove it."
            yield Problem(path, 1, Fault((), message, warning=True))
