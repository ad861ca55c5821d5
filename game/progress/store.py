"""A TOML file that the game owns, and that must survive crashes, full disks and a second copy of the game."""

import contextlib
import itertools
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import filelock
import tomli_w
from pydantic import BaseModel, ConfigDict

from game.content.problems import BadData, Problem, in_order
from game.content.reading.source import Source, decode, locate
from game.content.reading.validation import validate
from game.errors import GameError
from game.files import write_atomically

LOCK_SECONDS = 5
MOST_NAMED = 3
"""A notice names at most this many faulty lines."""


class Saved(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class Versioned(Saved):
    format: int = 1
    key_by_key: ClassVar[bool] = True
    """If this is true, a faulty key loses only itself. Otherwise the whole file is replaced by its backup."""


V = TypeVar("V", bound=Versioned)
T = TypeVar("T")


class _Damaged(Exception):
    def __init__(self, problems: list[Problem], rest: Versioned | None = None) -> None:
        """Describe a damaged file. `rest` is the file without its faulty keys, where that is of use."""
        named = [problem._replace(file=Path(problem.file.name)) for problem in problems[:MOST_NAMED]]
        more = [f"There are {len(problems) - MOST_NAMED} more."] if problems[MOST_NAMED:] else []
        super().__init__("\n".join([*map(str, named), *more]))
        self.rest = rest


class Store(Generic[V]):
    """Holds a value that is saved in a file. It never raises for trouble with the file, but adds to `notices`."""

    def __init__(self, path: Path, model: type[V]) -> None:
        self.path, self._model = path, model
        self._backup = path.with_suffix(".backup.toml")
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._unsaved: list[Callable[[V], object]] = []
        """These changes could not be written. They hold in memory, and are tried again with the next change."""
        self.trouble = ""
        """This says why the unsaved changes could not be written, and is empty when there are none."""
        self._latest: tuple[bytes | None, dict[str, Any]] = None, {}
        """This caches the TOML that was last read or written, with its values, since a long profile is slow to parse.
        """
        self.value = model()
        """This is the file's value as it was last read or changed."""
        self.refresh()

    def refresh(self) -> None:
        """Take in what another copy of the game has written."""
        try:
            try:
                self.value = self._with_unsaved(self._parse(self._read(self.path)))
            except _Damaged as damage:
                self._mend(damage)
        except GameError as error:
            self.tell(f"{error} Nothing will be saved to it.")

    def _mend(self, damage: _Damaged) -> None:
        value, source = self._stand_in(damage)
        self.value = self._with_unsaved(value)
        try:
            self._save(lambda _: None)
        except GameError as error:
            self.tell(f"{self.path} is damaged, so {source} for now. {error}\n{damage}")

    def change(self, edit: Callable[[V], T]) -> T:
        """Read the file again under a lock, apply the edit, and replace the file."""
        try:
            return self._save(edit)
        except GameError as error:
            self.tell(f"{error} The file is as it was. What is new is tried again with each save, and when you quit.")
            self._unsaved.append(edit)
            self.trouble = str(error)
            return edit(self.value)

    def retry(self) -> str:
        """Write the changes that could not be written before. Give the reason if that fails again."""
        if self._unsaved:
            try:
                self._save(lambda _: None)
            except GameError as error:
                self.trouble = str(error)
        return self.trouble

    def _save(self, edit: Callable[[V], T]) -> T:
        with self._locked():
            before = self._read(self.path)
            try:
                value = self._parse(before)
            except _Damaged as damage:
                value, before = self._recover(damage), None
            outcome = edit(self._with_unsaved(value))
            if (after := self._dump(value)) is None:
                self.tell(f"{self.path} cannot hold the latest change, so that was left out.")
                return outcome
            if before is not None:
                write_atomically(self._backup, before)
            write_atomically(self.path, after)
        self.value, self._unsaved, self.trouble = value, [], ""
        return outcome

    def _with_unsaved(self, value: V) -> V:
        for edit in self._unsaved:
            edit(value)
        return value

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            with filelock.FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                for leftover in self.path.parent.glob(f".{self.path.stem}.*.tmp"):  # From a crash.
                    leftover.unlink()
                yield
        except OSError as error:
            cause = error.strerror or "another copy of the game is holding it"
            raise GameError(f"{self.path}: cannot be saved: {cause}.") from error

    @staticmethod
    def _read(path: Path) -> bytes | None:
        try:
            return path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise GameError(f"{path}: cannot be read: {error.strerror}.") from error

    def _parse(self, content: bytes | None) -> V:
        if content is None:
            return self._model()
        with contextlib.suppress(ValueError, KeyError, TypeError, RecursionError):
            if content != self._latest[0]:
                self._latest = content, tomllib.loads(content.decode("utf-8-sig"))
            values = self._latest[1]
            if values["format"] <= self._model().format:
                return self._model.model_validate(values)
        raise self._diagnose(content)

    def _diagnose(self, content: bytes) -> _Damaged:
        """Find a file's faulty lines as the data loader would, and what can be saved of the rest."""
        try:
            source = Source(self.path, decode(self.path, content))
        except BadData as error:
            return _Damaged(error.problems)
        if isinstance(version := source.values.get("format"), int) and version > self._model().format:
            raise GameError(f"{self.path} is from a newer version of Lunch Rush.")
        rest, faults = validate(self._model, source.values)
        problems = in_order(source.problems + locate(faults, [source]))
        return _Damaged(problems, rest if self._model.key_by_key and source.values else None)

    def _dump(self, value: V) -> bytes | None:
        """Return the value as TOML, or None if it would be read back as damaged."""
        try:
            values = value.model_dump(exclude_none=True) | {"format": self._model().format}
            self._model.model_validate(values)
            content = tomli_w.dumps(values).encode()
        except ValueError:
            return None
        self._latest = content, values
        return content

    def _stand_in(self, damage: _Damaged) -> tuple[V, str]:
        """Return the value to use in place of a damaged file, and words that describe it to the player."""
        if isinstance(damage.rest, self._model):
            return damage.rest, "only what is named here was reset"
        with contextlib.suppress(_Damaged):
            if (backup := self._read(self._backup)) is not None:
                return self._parse(backup), "its backup is used"
        return self._model(), "a new one was started"

    def _recover(self, damage: _Damaged) -> V:
        value, source = self._stand_in(damage)
        aside = self._set_aside(self.path)
        try:
            self._parse(self._read(self._backup))
        except _Damaged:
            self._set_aside(self._backup)
        self.tell(f"{self.path} was damaged, so {source}. The damaged file is kept as {aside.name}.\n{damage}")
        return value

    def _set_aside(self, file: Path) -> Path:
        damaged = self._read(file) or b""
        names = (file.with_suffix(f".damaged-{number}.toml") for number in itertools.count(1))
        aside = next(path for path in names if self._read(path) in (None, damaged))
        write_atomically(aside, damaged)
        return aside

    def tell(self, notice: str, topic: str = "") -> None:
        """Queue a notice for the player, unless that notice or its topic has been given before."""
        if (topic or notice) not in self._told:
            self._told.add(topic or notice)
            self.notices.append(notice)
