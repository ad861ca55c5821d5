"""Keeps unsaved work on disk, so that it can be offered back after a crash."""

import contextlib
import secrets
import tomllib
from pathlib import Path

import filelock
import tomli_w

from game.errors import GameError
from game.files import home_folder, write_atomically
from game.studio.editor.document import Document, read_kitchen

FORMAT = 1
EVERY_SECONDS = 2


class Recovery:
    """Holds one editor's recovery file, locked while that editor lives so that a second editor leaves it alone."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or home_folder() / "unsaved" / f"{secrets.token_hex(4)}.toml"
        self._lock = filelock.FileLock(self._path.with_suffix(".lock"), timeout=0)
        self._written: object = None

    @classmethod
    def left_behind(cls) -> tuple["Recovery", Document] | None:
        """Find the work of an editor that died, if there is any. A file that cannot be read is left as it is."""
        for path in sorted((home_folder() / "unsaved").glob("[!.]*.toml")):
            recovery = cls(path)
            try:
                recovery._lock.acquire()
                return recovery, recovery._read()
            except (OSError, ValueError, KeyError, TypeError, AttributeError, GameError):
                recovery._lock.release()
        return None

    def _read(self) -> Document:
        values = tomllib.loads(self._path.read_text(encoding="utf-8"))
        if values["format"] != FORMAT:
            raise ValueError(values["format"])
        document = Document(Path(values["path"]) if "path" in values else None, values.get("opened"))
        document.history.commit(read_kitchen(self._path, values["unsaved"]))
        return document

    def keep(self, document: Document) -> None:
        """Write a document to the recovery file. Raises GameError if that fails, and the next call tries again."""
        state = (document.draft, document.path) if document.unsaved else None
        if state == self._written:
            return
        if state is None:
            self.clear()
        else:
            self._write(document)
        self._written = state

    def _write(self, document: Document) -> None:
        values = {
            "format": FORMAT,
            "path": document.path and str(document.path.resolve()),
            "opened": document.text,
            "unsaved": document.as_text(),
        }
        with contextlib.suppress(OSError):  # Writing will fail too, and say why.
            if not self._lock.is_locked:
                self._lock.acquire()
        write_atomically(
            self._path,
            tomli_w.dumps({name: value for name, value in values.items() if value is not None}).encode(
                errors="replace"
            ),
        )

    def clear(self) -> None:
        with contextlib.suppress(OSError):
            self._path.unlink(missing_ok=True)
            self._lock.release(force=True)
            self._path.with_suffix(".lock").unlink(missing_ok=True)

    def let_go(self) -> None:
        """Leave the work to be offered another time."""
        self._lock.release(force=True)
