"""Checks the pictures that entries name, and whatever else is in the art folder."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content.art.paths import Found, PictureFinder, folded
from game.content.art.pictures import BadPicture, flaws_in
from game.content.loading.data_files import DataFiles
from game.content.problems import Fault, KeyPath, Problem, nearest
from game.content.reading.folders import files_in

MAX_FLAWS_TOLD = 5
"""At most this many flaws are reported for each picture."""
_PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")
_FACES = "art/customers/face_"
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*]|(^|/)(con|prn|aux|nul|com\d|lpt\d)[./]', re.IGNORECASE)


def check_art(folders: Sequence[Path], files: DataFiles) -> Iterator[Problem]:
    """Yield the problems with pictures.

    Only the last folder's are opened, since those beneath a pack are the game's own.
    """
    check = _ArtCheck(folders, files)
    for file, key, name in files.pictures():
        yield from files.locate(file, check.named(key, name))
    check.check_unnamed()
    yield from check.in_pictures


class _ArtCheck:
    def __init__(self, folders: Sequence[Path], files: DataFiles) -> None:
        self._built_in, self._top, self._files = folders[0], folders[-1], files
        self._finder, self._in_top = PictureFinder(folders), PictureFinder([self._top])
        art = files_in(self._top / (self._finder.spelling(self._top, ["art"]) or "art"))
        self._art = [path.relative_to(self._top).as_posix() for path in art if path.suffix.lower() in _PICTURE_SUFFIXES]
        self._hats = {folded(item.icon) for item in files.catalog.keepsakes.values() if item.kind == "hat"}
        self._accounted_for: set[str] = set()
        self._refusals: dict[str, str | None] = {}
        self.in_pictures: list[Problem] = []
        """These problems are blamed on a picture's own file."""

    def named(self, key: KeyPath, name: str) -> Iterator[Fault]:
        """Yield the faults of an entry's key that names a picture."""
        try:
            found = self._finder.find(name)
        except BadPicture as error:
            match = None if name in self._art else nearest(name, self._art)
            self._accounted_for.add(match or name)
            yield Fault(key, f'{error} Did you mean "{match}"?' if match else str(error))
            return
        # A built-in entry is not to blame for how a pack spells its replacement.
        is_built_in = self._finder.spelling(self._built_in, name.split("/")) == name
        if not is_built_in and _composed(posixpath.normpath(name)) != _composed(found.name):
            yield Fault(key, f'the file\'s own path is spelt differently. Write "{found.name}".', warning=True)
        if refusal := self._open(found):
            yield Fault(key, refusal)

    def check_unnamed(self) -> None:
        """Check the pictures that no entry names."""
        in_use = {folded(name): name for name in sorted(self._art, key=self._accounted_for.__contains__)}
        for name in self._art:
            if (twin := in_use[folded(name)]) != name:
                self._blame(name, f'Windows and macOS take this and "{twin}" for one file. Rename one.')
            elif name in self._accounted_for:
                continue
            elif built_in := self._finder.spelling(self._built_in, name.split("/")):
                self._check_replacement(name, built_in)
            elif self._files.all_read:
                self._blame(name, "no entry names this picture, and it replaces no built-in one. Use it, or remove it.")

    def _check_replacement(self, name: str, built_in: str) -> None:
        if not self._finder.may_replace(built_in):
            fix = "To replace the built-in one, write format = 2 in pack.toml."
            self._blame(name, f"no entry names this picture, and in format 1 it replaces none. {fix}")
            return
        try:
            refusal = self._open(self._in_top.find(name))
        except BadPicture as error:
            refusal = str(error)
        if refusal:
            self._blame(name, refusal, warning=False)

    def _open(self, found: Found) -> str | None:
        """Note what is wrong inside a picture, once. Return why it cannot be drawn, if no line of it is to blame."""
        if found.folder != self._top:
            return None
        if found.name not in self._refusals:
            self._accounted_for.add(found.name)
            self._refusals[found.name] = self._inspect(found)
        return self._refusals[found.name]

    def _inspect(self, found: Found) -> str | None:
        if _NOT_ON_WINDOWS.search(found.name):
            self._blame(found.name, "Windows allows no file of this name. Rename it.")
        overlay = folded(found.name) in self._hats or folded(found.name).startswith(_FACES)
        try:
            for flaw in flaws_in(found.path, overlay=overlay)[:MAX_FLAWS_TOLD]:
                self._blame(found.name, flaw.message, flaw.line)
        except BadPicture as error:
            if error.line is None:
                return str(error)
            self._blame(found.name, str(error), error.line, warning=False)
        return None

    def _blame(self, name: str, message: str, line: int = 1, *, warning: bool = True) -> None:
        self.in_pictures.append(Problem(self._top / name, line, Fault((), message, warning=warning)))


def _composed(name: str) -> str:
    """Join accents to their letters, which macOS may store apart in a way that no designer can see."""
    return unicodedata.normalize("NFC", name)
