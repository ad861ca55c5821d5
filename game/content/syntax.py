"""Names the usual slips in hand-written TOML, which tomllib only calls invalid."""

import re
import tomllib
from typing import Any

from game.content.problems import Fault

MAX_SLIPS = 30
MAX_REPARSED_CHARACTERS = 1_500_000

_QUOTED_OR_COMMENT = r"""("[^"]*"|'[^']*'|#.*)"""
_SLIPS = (
    # What it looks like outside quotes, what was surely meant, and what to say.
    (r"[“”„‘’]", '"', 'curly quotes are not TOML. Type straight ones: ".'),
    (r"(=\s*[-+]?\d+),(\d)", r"\1.\2", "a number takes a decimal point and no comma. Write {line}"),
    (r"(=\s*)(?:True|TRUE)\b", r"\1true", "true is spelt in small letters. Write {line}"),
    (r"(=\s*)(?:False|FALSE)\b", r"\1false", "false is spelt in small letters. Write {line}"),
    (r"(=\s*[-+]?)\.(\d)", r"\g<1>0.\2", "a number needs a digit before its point. Write {line}"),
    (r"\u00a0", " ", "this has a no-break space in it, perhaps from pasting. Type a plain space."),
    (r"^(\s*[\w.-]+)\s*:\s*", r"\1 = ", "a key is followed by =, not by a colon. Write {line}"),
    (r"(=\s*)(?!true|false|nan\b|inf\b)([^\W\d][\w /.-]*\w)", r'\1"\2"', "text needs quotes. Write {line}"),
)


def parse_forgivingly(lines: list[str]) -> tuple[dict[str, Any] | None, list[tuple[int, Fault]]]:
    """The values, if they can be made out, and each slip with its line.

    A slip is mended in `lines`, only so that the problems after it are found in the same pass.
    """
    slips: list[tuple[int, Fault]] = []
    for _ in range(min(MAX_SLIPS, 1 + MAX_REPARSED_CHARACTERS // (1 + sum(map(len, lines))))):
        try:
            return tomllib.loads("\n".join(lines)), slips
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rpartition(" (at ")
        except (RecursionError, ValueError):
            return None, [*slips, (1, Fault((), "a value is absurdly long or nested. Simplify it."))]
        index = _line_index(place, lines)
        mended, message = _diagnose(lines[index], cause)
        named = re.match(r"\s*([\w.-]{1,80})\s*[=:]", lines[index])
        slips.append((index + 1, Fault((*_table_above(lines, index), named[1]) if named else (), message)))
        if mended is None:
            break
        lines[index] = mended
    return None, slips


def _line_index(place: str, lines: list[str]) -> int:
    if numbered := re.match(r"line (\d+)", place):
        return int(numbered[1]) - 1
    # The file ended too soon. Blame the last key, which has opened something and not closed it.
    return max((index for index, line in enumerate(lines) if re.match(r"\s*\w+\s*=", line)), default=0)


def _table_above(lines: list[str], index: int) -> list[str]:
    headers = (re.match(r"\s*\[+([\w.-]+)\]", line) for line in reversed(lines[:index]))
    return next(([header[1]] for header in headers if header), [])


def _diagnose(line: str, cause: str) -> tuple[str | None, str]:
    if cause.startswith(("Cannot overwrite", "Duplicate")):
        return ("" if line.count("=") == 1 else None), "this key is set twice in one table. Remove one."
    if cause.startswith("Cannot declare"):
        return None, f"the table {line.strip()[:50]} appears twice. Put its keys under one heading."
    for pattern, replacement, message in _SLIPS:
        pieces = re.split(_QUOTED_OR_COMMENT, line[:500])
        pieces[::2] = [re.sub(pattern, replacement, piece) for piece in pieces[::2]]
        if (mended := "".join(pieces)) != line[:500]:
            return mended, message.format(line=mended.split(" #")[0].strip()[:100])
    if re.search("[“”„‘’]", line):
        return None, _SLIPS[0][2]
    if "\\" in line:
        return None, "a backslash has a special meaning in TOML. In a path, write / instead."
    return None, f"this is not TOML ({cause.lower()}). Look for a missing quote, bracket, comma or =."
