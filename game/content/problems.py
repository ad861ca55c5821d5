"""What is wrong with data, first as a check finds it and then as a person reads it."""

import difflib
import json
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.errors import GameError, printable

KeyPath = tuple[str | int, ...]


class Fault(NamedTuple):
    """Checks work on values and know nothing of files."""

    path: KeyPath
    message: str
    """What is wrong, and what to do about it."""
    warning: bool = False
    row: int | None = None
    """Which line of a value that spans several."""
    tile: tuple[int, int] | None = None
    missing: str | None = None
    """The id that was looked for in vain. If its own entry is broken, this fault is only an echo."""
    kind: str | None = None
    """What was looked for, such as "ingredient"."""
    in_file: str = ""
    """How the fix is written in a file. The editor takes its brush from it."""
    error_type: str = ""
    """pydantic's name for it, if it is a bad value, so that the editor can word it differently."""
    offer: str = ""
    """The end of the message, if that spells out a mended line. It is taken back if the mended line is at fault."""

    @property
    def key(self) -> str:
        return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in self.path)[1:]


class Problem(NamedTuple):
    file: Path
    line: int
    fault: Fault

    def __str__(self) -> str:
        parts = (self.fault.key, "warning" if self.fault.warning else "", self.fault.message)
        how = f" In the file, that is {self.fault.in_file}." if self.fault.in_file else ""
        return printable(f"{self.file}:{self.line}: " + ": ".join(part for part in parts if part) + how)


def about_file(path: Path, message: str, *, warning: bool = False) -> Problem:
    """A problem with a whole file or folder."""
    return Problem(path, 1, Fault((), message, warning))


def only_warnings(faults: Iterable[Fault]) -> bool:
    return all(fault.warning for fault in faults)


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if not problem.fault.warning]


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, by file and line, and offering no line that a later check refused."""
    once = _without_bad_offers(list(dict.fromkeys(problems)))
    return sorted(once, key=lambda problem: (problem.file.as_posix(), problem.line))


def _without_bad_offers(problems: list[Problem]) -> Iterator[Problem]:
    """A mended line goes through every check. If it gave the wrong kind of value, even its cause was a bad guess."""
    refusals = [problem for problem in errors_in(problems) if not problem.fault.offer]
    lines = {(problem.file, problem.line) for problem in refusals}
    keys = {(problem.file, problem.fault.path) for problem in refusals if problem.fault.path}
    wrong_kind = {(problem.file, problem.line) for problem in refusals if problem.fault.error_type.endswith("_type")}
    for problem in problems:
        file, line, fault = problem
        if not fault.offer or not ((file, line) in lines or (file, fault.path) in keys):
            yield problem
        elif (file, line) not in wrong_kind:
            yield Problem(file, line, fault._replace(message=fault.message.removesuffix(fault.offer), offer=""))


def listed(names: Collection[str], most: int = 12) -> str:
    return ", ".join(list(names)[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


class BadData(GameError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems

    def __reduce__(self) -> tuple[type["BadData"], tuple[list[Problem]]]:
        """So that it survives the trip back from another process."""
        return BadData, (self.problems,)


def quoted(value: object) -> str:
    """A value as it would stand in a TOML file, cut short if need be."""
    if isinstance(value, int) and abs(value) > 10**50:
        return "this number"
    text = repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 50 else text[:47] + "..."


def nearest(word: str, known: Collection[str]) -> str | None:
    by_lower = {option.lower(): option for option in known}
    matches = difflib.get_close_matches(word[:80].strip().lower(), by_lower, n=1)
    return by_lower[matches[0]] if matches else None


def suggest(word: str, known: Collection[str], taken: Collection[str] = ()) -> str:
    match = nearest(word, known)
    if match and match not in taken:
        return f'Did you mean "{match}"?'
    free = [name for name in known if name not in taken]
    if match:
        return f'"{match}" is listed already. Remove this' + (f", or choose from: {listed(free)}." if free else ".")
    return f"Choose from: {listed(free)}." if free else "There are none to choose from."


def no_such(what: str, name: str, known: Collection[str], taken: Collection[str] = ()) -> str:
    return f"no {what} is called {quoted(name)}. {suggest(name, known, taken)}"


def check_reference(
    path: KeyPath, what: str, name: str, known: Collection[str], taken: Collection[str] = ()
) -> Iterator[Fault]:
    if name not in known:
        yield Fault(path, no_such(what, name, known, taken), missing=name, kind=what)


def check_references(
    path: KeyPath, what: str, ids: Collection[str], known: Collection[str], taken: Collection[str] | None = None
) -> Iterator[Fault]:
    """An id that is `taken` is never offered, since it would be listed twice. Unless given, those are the `ids`."""
    for index, name in enumerate(ids):
        yield from check_reference((*path, index), what, name, known, ids if taken is None else taken)
