"""Guards every file that a command writes. Commands ask before their work, so that a refusal costs no wait."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.errors import GameError
from game.files import require_writable

_TELLING_BYTES = 4096


class Kind(NamedTuple):
    name: str
    suffix: str
    is_held_by: Callable[[Path], bool]
    """This tells whether a file is of this kind by what it holds, whatever its name."""


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_TELLING_BYTES).removeprefix(b"\xef\xbb\xbf")


def _starts_with(pattern: bytes) -> Callable[[Path], bool]:
    return lambda path: bool(re.match(pattern, _start_of(path), re.DOTALL | re.IGNORECASE))


def _is_replay(path: Path) -> bool:
    """Say whether a file is a sound replay. A damaged or newer one does not count, since it may yet be of use."""
    from game.replay.file import load_replay

    try:
        load_replay(path)
    except GameError:
        return False
    return True


def _is_level(path: Path) -> bool:
    """Say whether a file is a level. A broken level counts, and so does a TOML file that has only comments."""
    from game.content.reading.source import read_bytes

    text = read_bytes(path).decode("utf-8-sig", errors="replace")
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]
    for line in lines:
        if line.startswith("["):
            break
        if re.match(r"(mode|layout)\s*=", line):
            return True
    return not lines and path.suffix.lower() == LEVEL.suffix


LEVEL = Kind("a level", ".toml", _is_level)
REPLAY = Kind("a replay", ".replay", _is_replay)
PICTURE = Kind("a PNG picture", ".png", _starts_with(rb"\x89PNG\r\n"))
REPORT = Kind("a balance report", ".html", _starts_with(rb"\s*<!doctype html>.*<title>Balance report"))
RUNS = Kind("a table of runs", ".csv", _starts_with(rb"data,level,"))
_SUFFIXES = {kind.suffix for kind in (LEVEL, REPLAY, PICTURE, REPORT, RUNS)}


def check_destination(path: Path, kind: Kind) -> None:
    """Raise GameError unless a file of this kind can be saved here, replacing at most a file of the same kind."""
    require_writable(path)
    try:
        is_taken = path.exists() and path.stat().st_size > 0 and not kind.is_held_by(path)
    except OSError as error:
        raise GameError(f"{path}: cannot be read, so it was not overwritten: {error.strerror}.") from error
    if is_taken:
        raise GameError(f"{path}: this is not {kind.name}, so it was not overwritten. Choose another name.")
    if path.suffix.lower() in _SUFFIXES - {kind.suffix}:
        raise GameError(f"{path}: this name is for another kind of file. End it in {kind.suffix} for {kind.name}.")
