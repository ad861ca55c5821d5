"""Puts back the comments that went with whatever an edit took out of a TOML file."""

import difflib
import re
from collections import Counter
from typing import NamedTuple

_STRING = "|".join([r'"""(?:\\.|[^\\])*?"{3,5}', r"'''.*?'{3,5}", r'"(?:\\.|[^"\\])*"', r"'[^']*'"])
_LINE = re.compile(rf"""((?:{_STRING}|[^#\n"'])*)(#[^\n]*)?(?:\n|\Z)""", re.DOTALL)


class _Line(NamedTuple):
    """Holds one line of TOML. A string of several lines is part of the line on which it begins."""

    code: str
    comment: str

    def alone(self) -> "_Line":
        """Return the line's comment without its code, indented as the code was."""
        return _Line(self.code[: len(self.code) - len(self.code.lstrip())], self.comment)

    def bare(self) -> "_Line":
        return _Line(self.code.rstrip(), "")


def with_comments_of(old: str, new: str) -> str:
    """Return the new text, with each comment that only the old one has on a line of its own, about where it was.

    Both are valid TOML, with plain line feeds.
    """
    before, after = _lines(old), _lines(new)
    had, has = (Counter(line.comment for line in lines if line.comment) for lines in (before, after))
    if had == has:
        return new
    lost, doubled, lines = had - has, has - had, list[_Line]()
    for change, start, end, new_start, new_end in difflib.SequenceMatcher(None, before, after, False).get_opcodes():
        if change == "equal":
            lines += after[new_start:new_end]
            continue
        lines += [line.alone() for line in before[start:end] if _take(lost, line.comment)]
        # When tomlkit adds the header [a] over [a.b], it copies that one's comment.
        lines += [line.bare() if _take(doubled, line.comment) else line for line in after[new_start:new_end]]
    return "".join(f"{line.code}{line.comment}\n" for line in lines)


def _take(comments: Counter[str], comment: str) -> bool:
    comments[comment] -= 1
    return comments[comment] >= 0


def _lines(text: str) -> list[_Line]:
    return [_Line(*match.groups("")) for match in _LINE.finditer(text) if match[0]]
