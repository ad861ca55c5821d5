"""One TOML file: its values, and the line on which each stands."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

from game.content.problems import BadData, Fault, KeyPath, Problem
from game.content.reading.statements import Statement, element_offset, statements
from game.content.reading.syntax import parse_forgivingly
from game.files import data_folder

MAX_FILE_BYTES = 1_000_000

Table = dict[str, Any]


def _refusal(path: Path, message: str, line: int = 1) -> BadData:
    return BadData([Problem(path, line, Fault((), message))])


def is_inside(folder: Path, path: Path) -> bool:
    """Say whether a path is inside a folder, with links followed. Path.resolve would raise on a loop of them."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def read_bytes(path: Path) -> bytes:
    """Read a file. Raises BadData if the path is not a file, or the file is too large."""
    try:
        if not path.is_file():
            raise _refusal(path, "there is no such file. Check the path.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise _refusal(path, "this file is over the limit of 1 MB. Make it smaller.")
        return path.read_bytes()
    except OSError as error:
        raise _refusal(path, f"this file cannot be read: {error.strerror}.") from error


def decode(path: Path, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise _refusal(path, "this file is not UTF-8 text. Save it again as UTF-8.", line) from error


class Source:
    def __init__(self, path: Path, text: str) -> None:
        """Parse a text. Raises BadData if it cannot be understood, and lists any typos that can be in `problems`."""
        self.path = path
        self._lines = text.replace("\r\n", "\n").split("\n")
        if "\r" in text and "\n" not in text:
            raise _refusal(path, "this file's lines end in CR alone. Save it with LF or CRLF line endings.")
        values, slips, self._lost, self._cut_short = parse_forgivingly(self._lines)
        self.problems = [Problem(path, line, fault) for line, fault in slips]
        if values is None:
            raise BadData(self.problems)
        self.values: Table = values

    @classmethod
    def read(cls, path: Path) -> "Source":
        return cls(path, decode(path, read_bytes(path)))

    @classmethod
    def read_inside(cls, folder: Path, path: Path) -> "Source":
        if not is_inside(folder, path):
            raise _refusal(path, "this links to a file outside the pack. Copy it in.")
        return cls.read(path)

    def lost(self, path: KeyPath) -> bool:
        """Say whether a typo cost this key or part of it, in which case other complaints about it are redundant."""
        absent = self.depth(path) < len(path)
        return (absent and self._cut_short) or any(
            lost[: len(path)] == path or (absent and path[: len(lost)] == lost) for lost in self._lost if lost
        )

    def depth(self, path: KeyPath) -> int:
        """Count how many of a path's keys this file has."""
        return depth_in(self.values, path)

    def line_of(self, fault: Fault) -> int:
        """Return the line of the fault's key or, if that is missing, of the table that lacks it."""
        path = fault.path[: self.depth(fault.path)]
        known = next((path[:n] for n in range(len(path), 0, -1) if path[:n] in self._statements), None)
        if known is None:
            return 1
        first, last, *_ = self._statements[known]
        if fault.row is not None:
            opens_alone = self._lines[first].endswith(('"""', "'''"))  # TOML drops that first line break.
            return min(first + opens_alone + fault.row, last) + 1
        if len(path) > len(known) and isinstance(index := path[len(known)], int):
            return first + element_offset("\n".join(self._lines[first : last + 1]), index) + 1
        # What is wrong with a whole list may come of a line in it that had to be mended.
        return next((slip.line for slip in self.problems if first < slip.line <= last + 1), first + 1)

    @cached_property
    def _statements(self) -> dict[KeyPath, Statement]:
        """The first statement that names each key."""
        found: dict[KeyPath, Statement] = {}
        for statement in statements(self._lines):
            for length in range(1, len(statement.path) + 1):
                found.setdefault(statement.path[:length], statement)
        return found


def built_in(name: str) -> Table:
    """Give the values of one of the game's own data files."""
    return Source.read(data_folder() / f"{name}.toml").values


def locate(faults: Iterable[Fault], sources: Sequence[Source]) -> list[Problem]:
    """Blame each fault on the last of several merged files that has its key."""
    problems = []
    for fault in faults:
        if not any(source.lost(fault.path) for source in sources):
            # A list is replaced whole, so what an earlier file has inside it does not count.
            key = tuple(takewhile(lambda part: isinstance(part, str), fault.path))
            source = max(reversed(sources), key=lambda source: source.depth(key))
            problems.append(Problem(source.path, source.line_of(fault), fault))
    return problems


def depth_in(value: Any, path: KeyPath) -> int:
    """Count how many of a path's keys lead somewhere in a table."""
    for depth, part in enumerate(path):
        try:
            value = value[part]
        except (LookupError, TypeError):
            return depth
    return len(path)


def merge(base: Table, over: Table) -> Table:
    """Merge one table over another, key by key. Anything but a table, even a list, is replaced whole."""
    merged = dict(base)
    for name, value in over.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(name), dict)
        merged[name] = merge(base[name], value) if both_tables else value
    return merged
