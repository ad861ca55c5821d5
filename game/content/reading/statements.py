"""Finds where the keys of a TOML text stand, which no parser tells. The text need not be valid."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.content.problems import KeyPath

TEXT_OR_COMMENT = (
    r'"""(?s:\\.|.)*?(?:"{3,5}|\Z)' r"|'''(?s:.)*?(?:'{3,5}|\Z)" r'|"(?:\\.|[^"\\\n])*+"' r"|'[^'\n]*'|#.*"
)
_PART = r"""(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*')"""
_KEY = rf"{_PART}(?:[ \t]*\.[ \t]*{_PART}){{0,20}}"
_OPENING = re.compile(rf"\s*(?:(?P<heading>\[\[?)\s*)?(?P<key>{_KEY})\s*(?(heading)\]|[=:])")
_NEXT_STATEMENT = re.compile(r"[\w.-]+[ \t]*=|\[\[?[^\W\d][\w.-]*\]")


class Statement(NamedTuple):
    """Holds a [heading], or a key with its value."""

    first: int
    last: int
    """These are the indices of the statement's first and last lines."""
    path: KeyPath
    """The path is empty if no key can be made out."""
    is_heading: bool


def statements(lines: Sequence[str]) -> Iterator[Statement]:
    table: KeyPath = ()
    repeats: Counter[KeyPath] = Counter()
    for first, last in _spans("\n".join(lines) + "\n"):
        line = lines[first].lstrip()
        if not line or line[0] == "#":
            continue
        opening = _OPENING.match(line)
        names = _names(opening["key"]) if opening else []
        if opening and opening["heading"]:
            table = ()
            for count, name in enumerate(names, 1):
                table += (name,)
                if count == len(names) and opening["heading"] == "[[":
                    repeats[table] += 1
                if table in repeats:
                    table += (repeats[table] - 1,)
            yield Statement(first, last, table, is_heading=True)
        else:
            yield Statement(first, last, (*table, *names) if names else (), is_heading=line[0] == "[")


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield the lines that each statement spans.

    A statement ends with a line, once its brackets are closed or the next one plainly begins.
    """
    first = line = depth = 0
    for token in re.finditer(rf"{TEXT_OR_COMMENT}|[\[\]{{}}\n]", text):
        mark = token[0]
        if mark != "\n":
            depth += (mark in "[{") - (mark in "]}")
            line += mark.count("\n")
            continue
        if depth <= 0 or _NEXT_STATEMENT.match(text, token.end()):
            yield first, line
            first, depth = line + 1, 0
        line += 1
    if first < line:
        yield first, line - 1


def _names(key: str) -> list[str]:
    if '"' not in key and "'" not in key:
        return [name.strip() for name in key.split(".")]
    try:
        table: Any = tomllib.loads(f"{key} = 0")
    except tomllib.TOMLDecodeError:
        return []
    names = []
    while table:
        [(name, table)] = table.items()
        names.append(name)
    return names


def element_offset(statement: str, index: int) -> int:
    """Count how many lines below its key an element of a list begins."""
    depth = commas = 0
    for token in re.finditer(rf"{TEXT_OR_COMMENT}|\S", statement):
        mark = token[0]
        if depth == 1 and commas == index and not mark.startswith("#"):
            return statement.count("\n", 0, token.start())
        commas += depth == 1 and mark == ","
        depth += (mark in "[{") - (mark in "]}")
    return 0
