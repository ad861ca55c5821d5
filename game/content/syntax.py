"""Names the usual slips in hand-written TOML, which tomllib only calls invalid, and reads on past them."""

import re
import tomllib
from typing import Any, NamedTuple

from game.content.problems import Fault, KeyPath
from game.content.statements import TEXT_OR_COMMENT, Statement, statements

MAX_SLIPS = 200
MAX_LINES_WITHOUT_KEYS = 3
MAX_REPARSED_CHARACTERS = 1_500_000
MAX_MENDED_LINE = 500

_CURLY = "[“”„‘’]"
_STRAIGHTEN = 'curly quotes are not TOML. Type straight ones: ".'
_SLIPS = (
    # What it looks like outside quotes, what was surely meant, and what to say.
    (_CURLY, '"', _STRAIGHTEN),
    (r"[\u00a0\u202f]", " ", "this has a no-break space in it, perhaps from pasting. Type a plain space."),
    (r"[\u200b\ufeff]", "", "this has an invisible character in it, perhaps from pasting. Type it afresh."),
    (r"[−–](?=\d)", "-", "this dash is not a minus sign. Write {line}"),
    (r"^(\s*)(?://|;)", r"\1#", "a comment starts with #. Write {line}"),
    (
        r"(=\s*[-+]?[1-9]\d{0,2}),(\d{3})\b",
        r"\1\2",
        "a number has no comma in it. Write {line} or, for a fraction, use a decimal point.",
    ),
    (r"(=\s*[-+]?\d+),(\d)", r"\1.\2", "a number takes a decimal point and no comma. Write {line}"),
    (r"([=\[,]\s*)(?:True|TRUE)\b", r"\1true", "true is spelt in small letters. Write {line}"),
    (r"([=\[,]\s*)(?:False|FALSE)\b", r"\1false", "false is spelt in small letters. Write {line}"),
    (r"(=\s*[-+]?)\.(\d)", r"\g<1>0.\2", "a number needs a digit before its point. Write {line}"),
    (r"(=\s*[-+]?)0+(\d)", r"\1\2", "a number does not start with 0. Write {line}"),
    (r"(=\s*[\d.]+) ?(?:s|secs?|seconds|x)\b", r"\1", "a number has no unit after it. Write {line}"),
    (r"^(\s*[\w.-]+)\s*:\s*", r"\1 = ", "a key is followed by =, not by a colon. Write {line}"),
    (r"^(\s*\[*\w+) +(\w[\w ]*[=\]])", r"\1_\2", "a key or an id has no spaces in it. Write {line}"),
    (r"^(\s*\[[\w.-]+)\s*$", r"\1]", "this heading is never closed. Write {line}"),
    (r"^(\s*\[)([\w-]*[^\x00-\x7f][\w-]*)\]", r'\1"\2"]', "an id like this needs quotes. Write {line}"),
    (
        r"((?:[=,]|(?<=[=\s])\[)\s*)(?!(?:true|false|nan|inf)\b)([^\W\d][\w /.-]*\w)(?=\s*(?:[,}\]]|$))",
        r'\1"\2"',
        "text needs quotes. Write {line}",
    ),
)


class Parsed(NamedTuple):
    values: dict[str, Any] | None
    """None if too little can be made out."""
    slips: list[tuple[int, Fault]]
    """Each with its line."""
    lost: list[KeyPath]
    """Keys that had to be left out."""
    cut_short: bool = False
    """The text stops in mid-value, so any key may have been lost."""


def parse_forgivingly(lines: list[str]) -> Parsed:
    """Slips are mended or blanked in `lines`, only so that what follows is checked in the same pass."""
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

    def read(self) -> dict[str, Any] | None:
        for _ in range(min(MAX_SLIPS, 2 + MAX_REPARSED_CHARACTERS // (1 + sum(map(len, self.lines))))):
            try:
                return tomllib.loads("\n".join(self.lines))
            except tomllib.TOMLDecodeError as error:
                cause, _, place = str(error).rpartition(" (at ")
            numbered = re.match(r"line (\d+)", place)
            if not self._get_past(int(numbered[1]) - 1 if numbered else len(self.lines) - 1, cause):
                break
        return None

    def _get_past(self, index: int, cause: str) -> bool:
        """Note what stopped the parser at a line, and clear the way. False if reading on would mislead."""
        found = list(statements(self.lines))
        begun = [statement for statement in found if statement.first <= index]
        if not begun:
            self._note(index, (), _explain(self.lines[index], cause))
            return False
        if len(begun) > 1 and _is_open(self._text(begun[-2])):  # The parser only notices at the next key.
            begun.pop()
        statement = begun[-1]
        if cause.startswith(("Cannot ", "Duplicate")):
            self._drop_repeat(statement, found[len(begun) :])
            return True
        text = self._text(statement)
        if text.count('"""') % 2 or text.count("'''") % 2:
            return self._close_text(statement)
        index = index if index <= statement.last else statement.first
        if self._mend(statement, index):
            return True
        self._note(statement.first if _is_open(text) else index, statement.path, _explain(text, cause))
        self._blank(statement.first, statement.last)
        self.lost.append(statement.path)
        self.cut_short = statement is found[-1] and _is_open(text)
        return not statement.is_heading and self.lost.count(()) < MAX_LINES_WITHOUT_KEYS

    def _mend(self, statement: Statement, index: int) -> bool:
        line = self.lines[index]
        for pattern, replacement, message in _SLIPS if len(line) <= MAX_MENDED_LINE else ():
            pieces = re.split(f"({TEXT_OR_COMMENT})", line)
            pieces[::2] = [re.sub(pattern, replacement, piece) for piece in pieces[::2]]
            if (mended := "".join(pieces)) != line:
                self.lines[index] = mended
                self._note(index, statement.path, message.format(line=mended.split(" #")[0].strip()[:100]))
                return True
        return False

    def _close_text(self, statement: Statement) -> bool:
        """Text in triple quotes that runs to the end of the file."""
        for index in range(statement.first, statement.last + 1):
            self.lines[index], count = re.subn(f"{_CURLY}{{3}}", '"""', self.lines[index])
            if count:
                self._note(index, statement.path, _STRAIGHTEN)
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

    def _text(self, statement: Statement) -> str:
        return "\n".join(self.lines[statement.first : statement.last + 1])

    def _blank(self, first: int, last: int) -> None:
        self.lines[first : last + 1] = [""] * (last + 1 - first)

    def _note(self, index: int, path: KeyPath, message: str) -> None:
        self.slips.append((index + 1, Fault(path, message)))


def _is_open(statement: str) -> bool:
    bare = re.sub(TEXT_OR_COMMENT, "", statement)
    return bare.count("[") + bare.count("{") > bare.count("]") + bare.count("}")


def _explain(statement: str, cause: str) -> str:
    """For a slip that has no sure mend."""
    bare = re.sub(TEXT_OR_COMMENT, "_", statement)
    if re.search(_CURLY, statement) and '"' in bare:
        return _STRAIGHTEN
    if '"' in bare:
        return 'a quote is never closed. End the text with ", on the same line.'
    if _is_open(statement):
        return "a bracket is never closed. End the list with ], or the table with }."
    if re.search(r"\{[^}]*\n", bare):
        return "a table in { braces } must fit on one line. Join its lines."
    if "\\" in statement:
        return "a backslash has a special meaning in TOML. In a path, write / instead."
    if re.search(r"=\s*#[0-9a-fA-F]{6}\b", statement):
        return 'a colour needs quotes, since # starts a comment. Write it like "#f6d9ae".'
    if re.search(r"=\s*(#.*)?$", statement):
        return "this key has no value. Write one after the =, or remove the line."
    if re.search(r"\d ?%", bare):
        return "a number has no % after it. Write a share instead: 0.25 for 25%."
    if "=" not in bare and not bare.lstrip().startswith("["):
        return "this is neither key = value nor a [heading]. If it is a note, start it with #."
    return f"this is not TOML ({cause.lower()}). Look for a missing or extra quote, bracket, comma or =."
