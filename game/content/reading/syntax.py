"""Names the usual slips in hand-written TOML, which tomllib only calls invalid, and reads on past them."""

import re
import tomllib
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from game.content.problems import Fault, KeyPath
from game.content.reading.mends import (
    BACKSLASH,
    CURLY,
    STRAIGHTEN,
    Mend,
    Mender,
    cause_and_row,
    stop_in,
    with_slashes,
    without_comment,
)
from game.content.reading.statements import TEXT_OR_COMMENT, Statement, statements

MAX_SLIPS = 200
MAX_LINES_WITHOUT_KEYS = 3
MAX_REPARSED_CHARACTERS = 1_500_000
MAX_OFFERED_LINE = 120

_FENCE = re.compile(r"""\s*+(?P<key>[\w.-]++\s*+=\s*+)?(?P<marks>["'“”„‘’]{1,6})\s*+""")
_ESCAPE_IN_PATH = re.compile(r'''(?<!\\)\\[btnfr][^"\n]{0,200}\.(?i:svg|png)"''')
"""TOML accepts "art\\tomato.svg", but reads a tab into it."""


class Parsed(NamedTuple):
    values: dict[str, Any] | None
    """The values are None if too little can be made out."""
    slips: list[tuple[int, Fault]]
    """These are the syntax errors, each with its line."""
    lost: list[KeyPath]
    """These keys had to be left out."""
    cut_short: bool = False
    """If this is true, the text stops in mid-value, so any key may have been lost."""


def parse_forgivingly(lines: list[str]) -> Parsed:
    """Parse past syntax errors.

    They are corrected or blanked in `lines`, only so that what follows is checked in the same pass.
    """
    reader = _Reader(lines)
    try:
        values = reader.read()
    except (RecursionError, ValueError):
        return Parsed(None, [(1, Fault((), "a value is absurdly long or nested. Simplify it."))], [])
    return Parsed(values, sorted(reader.slips, key=lambda slip: slip[0]), reader.lost, reader.cut_short)


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.slips: list[tuple[int, Fault]] = []
        self.lost: list[KeyPath] = []
        self.cut_short = False
        self._mender = Mender()

    def read(self) -> dict[str, Any] | None:
        self._mend_paths()
        for _ in range(min(MAX_SLIPS, 2 + MAX_REPARSED_CHARACTERS // (1 + sum(map(len, self.lines))))):
            try:
                return tomllib.loads("\n".join(self.lines))
            except tomllib.TOMLDecodeError as error:
                cause, row = cause_and_row(error)
            if not self._get_past(len(self.lines) - 1 if row is None else row, cause):
                break
        return None

    def _mend_paths(self) -> None:
        if not any(map(_ESCAPE_IN_PATH.search, self.lines)):
            return
        for statement in list(statements(self.lines)):
            mended = with_slashes(self._text(statement)).split("\n")
            for row, (old, new) in enumerate(zip(self._rows(statement), mended, strict=True)):
                if new != old and _ESCAPE_IN_PATH.search(old) and not stop_in("\n".join(mended)):
                    self._apply(statement, Mend(row, new, BACKSLASH))

    def _get_past(self, index: int, cause: str) -> bool:
        """Note what stopped the parser at a line, and clear the way. Return False if reading on would mislead."""
        found = list(statements(self.lines))
        begun = [statement for statement in found if statement.first <= index]
        if not begun:
            self._note(index, (), _explain(self.lines[index], cause))
            return False
        if cause.startswith(("Cannot ", "Duplicate")):
            self._drop_repeat(begun[-1], found[len(begun) :])
            return True
        # The parser may notice a slip many lines late, so the blame goes to the first statement that fails alone.
        for statement in begun:
            if stop := stop_in(self._text(statement)):
                cause, row = stop
                index = statement.first + (_unpaired_row(self._rows(statement)) if row is None else row)
                break
        if self._mend_fences(statement, found):
            return True
        text = self._text(statement)
        if text.count('"""') % 2 or text.count("'''") % 2:
            return self._close_text(statement)
        index = min(index, statement.last)
        breaks_off = without_comment(text).endswith(("[", "{"))  # Closing it would make up an empty value.
        if not breaks_off and (mend := self._mender.mend(self._rows(statement), index - statement.first)):
            self._apply(statement, mend)
            return True
        self._note(statement.first if _is_open(text) else index, statement.path, _explain(text, cause))
        return self._leave_out(statement, found[found.index(statement) + 1 :])

    def _leave_out(self, statement: Statement, later: list[Statement]) -> bool:
        """Blank out a statement, and the keyless lines that follow it, which are the rest of its value."""
        tail = list(takewhile(lambda other: not other.path, later))
        self.cut_short = tail == later and (bool(tail) or _is_open(self._text(statement)))
        self._blank(statement.first, [statement, *tail][-1].last)
        self.lost.append(statement.path)
        return not statement.is_heading and self.lost.count(()) < MAX_LINES_WITHOUT_KEYS

    def _mend_fences(self, statement: Statement, found: list[Statement]) -> bool:
        """Correct mistyped triple quotes at either end of a text that this statement begins or lies in."""
        fences = [(index, fence) for index, line in enumerate(self.lines) if (fence := _FENCE.fullmatch(line))]
        for (first, opening), (last, closing) in pairwise(fences):
            if opening["key"] and not closing["key"] and first <= statement.first <= last:
                right = "'''" if "'''" in (opening["marks"], closing["marks"]) else '"""'
                wrong = [pair for pair in ((first, opening), (last, closing)) if pair[1]["marks"] != right]
                owner = [other for other in found if other.first <= first][-1]
                for index, fence in wrong:
                    cause = STRAIGHTEN if re.search(CURLY, fence["marks"]) else "a long text takes three quotes."
                    self._apply(owner, Mend(index - owner.first, (fence["key"] or "") + right, cause))
                return bool(wrong)
        return False

    def _apply(self, statement: Statement, mend: Mend) -> None:
        index = statement.first + mend.row
        self.lines[index] = mend.line
        shown = without_comment(mend.line) or mend.line.strip()
        offer = f" Write {shown}" if len(shown) <= MAX_OFFERED_LINE and shown.isprintable() else ""
        self.slips.append((index + 1, Fault(statement.path, mend.cause + offer, offer=offer)))

    def _close_text(self, statement: Statement) -> bool:
        """Close a text in triple quotes that runs to the end of the file."""
        for index in range(statement.first, statement.last + 1):
            self.lines[index], count = re.subn(f"{CURLY}{{3}}", '"""', self.lines[index])
            if count:
                self._note(index, statement.path, STRAIGHTEN)
                return True
        self._note(statement.first, statement.path, 'this text never ends. Put """ on a line below it.')
        return False

    def _drop_repeat(self, statement: Statement, later: list[Statement]) -> None:
        last, message = statement.last, "this key is set twice in one table. Remove one."
        if statement.is_heading:
            last = next((other.first for other in later if other.is_heading), len(self.lines)) - 1
            message = "this table appears twice. Put its keys under one heading."
        if statement.is_heading or "{" in self.lines[statement.first]:
            self.lost.append(statement.path)
        self._note(statement.first, statement.path, message)
        self._blank(statement.first, last)

    def _rows(self, statement: Statement) -> list[str]:
        return self.lines[statement.first : statement.last + 1]

    def _text(self, statement: Statement) -> str:
        return "\n".join(self._rows(statement))

    def _blank(self, first: int, last: int) -> None:
        self.lines[first : last + 1] = [""] * (last + 1 - first)

    def _note(self, index: int, path: KeyPath, message: str) -> None:
        self.slips.append((index + 1, Fault(path, message)))


def _unpaired_row(rows: list[str]) -> int:
    """Return the first row with a quote that has no partner, or else the first of all."""
    return next((row for row, line in enumerate(rows) if re.search("[\"']", re.sub(TEXT_OR_COMMENT, "", line))), 0)


def _is_open(statement: str) -> bool:
    bare = re.sub(TEXT_OR_COMMENT, "", statement)
    return bare.count("[") + bare.count("{") > bare.count("]") + bare.count("}")


def _explain(statement: str, cause: str) -> str:
    """Describe a syntax error that has no sure correction."""
    bare = re.sub(TEXT_OR_COMMENT, "_", statement)
    if re.search(CURLY, statement) and '"' in bare:
        return STRAIGHTEN
    if '"' in bare:
        return 'a quote is never closed. End the text with ", on the same line.'
    if _is_open(statement):
        return "a bracket is never closed. End the list with ], or the table with }."
    if re.search(r"\{[^}]*\n", bare):
        return "a table in { braces } must fit on one line. Join its lines."
    if "\\" in statement and "string" in cause:
        return "a backslash has a special meaning in TOML. Remove it or, in a path, use / instead."
    if re.search(r"=\s*#[0-9a-fA-F]{6}\b", statement):
        return 'a colour needs quotes, since # starts a comment. Write it like "#f6d9ae".'
    if re.search(r"=\s*(#.*)?$", statement):
        return "this key has no value. Write one after the =, or remove the line."
    if re.search(r"\d ?%", bare):
        return "a number has no % after it. Write a share instead: 0.25 for 25%."
    if "=" not in bare and not bare.lstrip().startswith("["):
        return "this is neither key = value nor a [heading]. If it is a note, start it with #."
    return f"this is not TOML ({cause.lower()}). Look for a missing or extra quote, bracket, comma or =."
