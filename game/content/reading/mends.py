"""Guesses what a line of broken TOML was meant to be. A guess counts only if the parser accepts it."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.reading.statements import TEXT_OR_COMMENT

MAX_MENDED_LINE = 500
MAX_SLIPS_IN_A_LINE = 4
MAX_TRIED_CHARACTERS = 1_000_000

CURLY = "[“”„‘’]"
STRAIGHTEN = 'curly quotes are not TOML. Type straight ones: ".'
BACKSLASH = "a backslash has a special meaning in TOML, so a path takes / between its parts."

_HABITS = (
    # What it looks like outside quotes, what was surely meant, and what to say.
    (CURLY, '"', STRAIGHTEN),
    (r"[\u00a0\u202f]", " ", "this has a no-break space in it, perhaps from pasting. Type a plain space."),
    (r"[\u200b\ufeff]", "", "this has an invisible character in it, perhaps from pasting. Type it afresh."),
    (r"[−–](?=\d)", "-", "this dash is not a minus sign."),
    (r"^(\s*)(?://|;)", r"\1#", "a comment starts with #."),
    (
        r"(=\s*[-+]?[1-9]\d{0,2}),(\d{3})\b",
        r"\1\2",
        "a number has no comma in it, and a fraction takes a decimal point.",
    ),
    (r"(=\s*[-+]?\d+),(\d)", r"\1.\2", "a number takes a decimal point and no comma."),
    (
        r"(?<![\d:])(\d{1,3}):([0-5]\d)(?![\d:])",
        lambda time: str(int(time[1]) * 60 + int(time[2])),
        "a time is given in seconds, not as minutes:seconds.",
    ),
    (r"([=\[,]\s*)(?:True|TRUE)\b", r"\1true", "true is spelt in small letters."),
    (r"([=\[,]\s*)(?:False|FALSE)\b", r"\1false", "false is spelt in small letters."),
    (r"(=\s*[-+]?)\.(\d)", r"\g<1>0.\2", "a number needs a digit before its point."),
    (r"(=\s*[-+]?)0+(\d)", r"\1\2", "a number does not start with 0."),
    (r"(=\s*[\d.]+) ?(?:s|secs?|seconds|x)\b", r"\1", "a number has no unit after it."),
    (r"((?:^|[{,])\s*[\w.-]+)\s*:\s*", r"\1 = ", "a key is followed by =, not by a colon."),
    (r"^(\s*\[*\w+) +(\w[\w ]*[=\]])", r"\1_\2", "a key or an id has no spaces in it."),
    (r"^(\s*\[)([\w-]*[^\x00-\x7f][\w-]*)\]", r'\1"\2"]', "an id like this needs quotes."),
    (
        r"((?:[=,]|(?<=[=\s])\[|^\s)\s*)(?!(?:true|false|nan|inf)\b)([^\W\d][\w /.-]*\w)(?=\s*(?:[,}\]]|$))",
        r'\1"\2"',
        "text needs quotes.",
    ),
)
_WORD_END, _WORD_START = r"""(?<=\S)(?![\w."'-])|(?<=["'])(?=")""", r"(?<![^\s\[{])(?=\S)"
_LACKING = (
    # A mark, where it may go, and what to say.
    (",", _WORD_END, "a comma is missing."),
    (" =", r"(?<=\w)(?= +\S)", "an = is missing."),
    ('"', _WORD_END, "a quote is never closed."),
    ('"', _WORD_START, "a quote is never opened."),
    ("]", _WORD_END, "a bracket is never closed."),
    (" }", _WORD_END, "a bracket is never closed."),
    ("[", _WORD_START, "a bracket is never opened."),
    ("{ ", _WORD_START, "a bracket is never opened."),
)
_SPARE = {",": "comma", ";": "semicolon", "=": "=", '"': "quote"} | dict.fromkeys("[]{}", "bracket")


class Mend(NamedTuple):
    row: int
    """This is the index of the corrected line within its statement."""
    line: str
    cause: str


class Mender:
    """Guesses corrections for one file, and gives up once it has parsed its share of guesses."""

    def __init__(self) -> None:
        self._characters_left = MAX_TRIED_CHARACTERS

    def mend(self, lines: Sequence[str], row: int) -> Mend | None:
        """Guess a correction, given a statement's lines and the row at which the parser stopped."""
        if len(lines[row]) > MAX_MENDED_LINE:
            return None
        guesses = list(_without_habits(lines[row], row))
        whole = next((mend for mend in guesses if self._parse(lines, mend)[0] is not None), None)
        if mend := whole or self._by_one_mark(lines, row):
            return mend
        return next((mend for mend in guesses if self._parse(lines, mend)[1] > row), None)

    def _by_one_mark(self, lines: Sequence[str], row: int) -> Mend | None:
        """Add or remove one mark, if all ways of doing so mean the same. A typo in a list may show a line late."""
        above = [index for index in range(row) if without_comment(lines[index])][-1:]
        meanings: dict[str, Mend] = {}
        for index in (*above, row):
            for mend in _one_mark_away(lines[index], index):
                if self._characters_left < 0:
                    return None
                if values := self._parse(lines, mend)[0]:
                    meanings.setdefault(repr(values), mend)
        return next(iter(meanings.values())) if len(meanings) == 1 else None

    def _parse(self, lines: Sequence[str], mend: Mend) -> tuple[dict[str, object] | None, int]:
        """Return the corrected statement's values, or else None and the row at which the parser stops, if it says."""
        text = "\n".join([*lines[: mend.row], mend.line, *lines[mend.row + 1 :]])
        self._characters_left -= len(text)
        try:
            return tomllib.loads(text), -1
        except tomllib.TOMLDecodeError as error:
            _, row = cause_and_row(error)
            return None, -1 if row is None else row


def cause_and_row(error: tomllib.TOMLDecodeError) -> tuple[str, int | None]:
    """Return a parser error's cause and its row from 0. The row is None if the parser ran off the end."""
    cause, _, place = str(error).rpartition(" (at ")
    numbered = re.match(r"line (\d+)", place)
    return cause, int(numbered[1]) - 1 if numbered else None


def stop_in(text: str) -> tuple[str, int | None] | None:
    """Return why and at which row the parser stops in a text, if it does."""
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return cause_and_row(error)
    return None


def without_comment(line: str) -> str:
    return re.sub(TEXT_OR_COMMENT, lambda token: "" if token[0][0] == "#" else token[0], line).strip()


def with_slashes(line: str) -> str:
    """Turn the backslashes in the paths of pictures into slashes."""

    def turned(token: re.Match[str]) -> str:
        is_path = re.fullmatch(r'"[^"]+\.(?:svg|png)"', token[0], re.IGNORECASE)
        return re.sub(r"\\+", "/", token[0]) if is_path else token[0]

    return re.sub(TEXT_OR_COMMENT, turned, line)


def _without_habits(line: str, row: int) -> Iterator[Mend]:
    """Yield corrections that rid a line of each habit from outside TOML in turn, and then of several at once."""
    yield from (Mend(row, mended, cause) for mended, cause in _habits_in(line))
    causes = []
    for _ in range(MAX_SLIPS_IN_A_LINE):
        if found := next(_habits_in(line), None):
            line, cause = found
            causes.append(cause)
            yield Mend(row, line, " Also, ".join(dict.fromkeys(causes)))


def _habits_in(line: str) -> Iterator[tuple[str, str]]:
    for pattern, replacement, cause in _HABITS:
        pieces = re.split(f"({TEXT_OR_COMMENT})", line)
        pieces[::2] = [re.sub(pattern, replacement, piece) for piece in pieces[::2]]
        if (mended := "".join(pieces)) != line:
            yield mended, cause
    if (mended := with_slashes(line)) != line:
        yield mended, BACKSLASH
    if '"' in line and re.search(CURLY, line):  # A straight quote at one end hides the curly one in a text.
        yield re.sub("[“”„]", '"', line), STRAIGHTEN
    if line.count('"') % 2 and line.count("'") == 1:
        yield line.replace("'", '"'), "a text ends with the same kind of quote as it begins with."


def _one_mark_away(line: str, row: int) -> Iterator[Mend]:
    end = len(line) - len(line.lstrip()) + len(without_comment(line))
    for mark, places, cause in _LACKING:
        for gap in re.finditer(places, line[:end]):
            yield Mend(row, line[: gap.start()] + mark + line[gap.start() :], cause)
    for place, mark in enumerate(line[:end]):
        joins_words = re.fullmatch(r"\w.\w", line[max(place - 1, 0) : place + 2])
        if mark in _SPARE and not joins_words:
            yield Mend(row, line[:place] + line[place + 1 :], f"there is one {_SPARE[mark]} too many.")
