"""One TOML file: its values, and the line on which each stands."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.problems import BadData, Fault, KeyPath, Problem
from game.content.syntax import parse_forgivingly

MAX_FILE_BYTES = 1_000_000

Table = dict[str, Any]


def _refusal(path: Path, message: str, line: int = 1) -> BadData:
    return BadData([Problem(path, line, Fault((), message))])


def read_bytes(path: Path) -> bytes:
    """Raises BadData for what is no file or is too large."""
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
        """Raises BadData if the text cannot be understood. Slips that can be are listed in `problems`."""
        self.path = path
        self._lines = text.replace("\r\n", "\n").split("\n")
        values, slips = parse_forgivingly(self._lines)
        self.problems = [Problem(path, line, fault) for line, fault in slips]
        if values is None:
            raise BadData(self.problems)
        self.values: Table = values

    @classmethod
    def read(cls, path: Path) -> "Source":
        return cls(path, decode(path, read_bytes(path)))

    def depth(self, path: KeyPath) -> int:
        """How many of a path's keys this file has."""
        return len(self._follow(path)) - 1

    def _follow(self, path: KeyPath) -> list[Any]:
        trail: list[Any] = [self.values]
        for part in path:
            try:
                trail.append(trail[-1][part])
            except (LookupError, TypeError):
                break
        return trail

    def line_of(self, fault: Fault) -> int:
        """The line of the fault's key or, if that is missing, of the table that lacks it."""
        path = fault.path[: self.depth(fault.path)]
        known = next((path[:n] for n in range(len(path), 0, -1) if path[:n] in self._statements), None)
        if known is None:
            return 1
        first, last = self._statements[known]
        if fault.row is not None:
            opens_alone = self._lines[first].endswith(('"""', "'''"))  # TOML drops that first line break.
            return min(first + opens_alone + fault.row, last) + 1
        return self._line_within(path, len(known), first, last) + 1

    def _line_within(self, path: KeyPath, known: int, first: int, last: int) -> int:
        """In a list that spans lines, find the element: the nth table, or the value itself."""
        if len(path) == known or not isinstance(index := path[known], int):
            return first
        element = self._follow(path)[known + 1]
        mark, skip = ("{", index) if isinstance(element, dict) else (str(element), 0)
        lines = [n for n in range(first, last + 1) for _ in range(self._lines[n].split("#")[0].count(mark))]
        return lines[skip] if skip < len(lines) else first

    @cached_property
    def _statements(self) -> dict[KeyPath, tuple[int, int]]:
        """First and last line of each key. tomllib gives no lines, so each statement is parsed alone."""
        found: dict[KeyPath, tuple[int, int]] = {}
        table: KeyPath = ()
        repeats: dict[KeyPath, int] = {}
        for first, last, values in self._split():
            path: KeyPath = ()
            if self._lines[first].lstrip().startswith("["):
                while values and isinstance(values, dict):
                    [(name, values)] = values.items()
                    path += (name,)
                    if isinstance(values, list):
                        repeats[path] = repeats.get(path, -1) + 1
                    if path in repeats:
                        path += (repeats[path],)
                table, paths = path, [path]
            else:
                paths = list(_leaves(table, values))
            for path in paths:
                for length in range(1, len(path) + 1):
                    found.setdefault(path[:length], (first, last))
        return found

    def _split(self) -> Iterator[tuple[int, int, Any]]:
        first = 0
        for last, line in enumerate(self._lines):
            if last > first and not re.search(r"\]|\"\"\"|'''", line):
                continue
            try:
                yield first, last, tomllib.loads("\n".join(self._lines[first : last + 1]))
            except tomllib.TOMLDecodeError:
                if last - first > 1000:  # Trying again at every line of a huge value would take too long.
                    return
            else:
                first = last + 1


def _leaves(path: KeyPath, value: Any) -> Iterator[KeyPath]:
    yield path
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _leaves((*path, name), inner)


def locate(fault: Fault, sources: Sequence[Source]) -> Problem:
    """Blame the last of several merged files that has the key."""
    source = max(reversed(sources), key=lambda source: source.depth(fault.path))
    return Problem(source.path, source.line_of(fault), fault)


def merge(base: Table, over: Table) -> Table:
    """Tables merge key by key; anything else, lists too, is replaced whole."""
    merged = dict(base)
    for name, value in over.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(name), dict)
        merged[name] = merge(base[name], value) if both_tables else value
    return merged
