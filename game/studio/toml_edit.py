"""Changes a person's TOML file, and leaves their comments, order and untouched lines as they are."""

import difflib
import tomllib
from collections.abc import MutableMapping
from typing import Any

import tomlkit
from tomlkit.items import InlineTable, String, StringType, Trivia

from game.content.source import Table
from game.studio.level_text import one_line

BOM = "\ufeff"


def update_toml(text: str, values: Table) -> str:
    """The text, changed as little as need be to hold exactly these values."""
    mark, body = (BOM, text[1:]) if text.startswith(BOM) else ("", text)
    plain = body.replace("\r\n", "\n")  # tomlkit would mix the two kinds of line ending.
    before = tomllib.loads(plain)
    if before == values:
        return text
    document = tomlkit.parse(plain)
    _update(document, before, values, depth=0)
    return mark + _with_endings_of(body, tomlkit.dumps(document))


def _update(table: MutableMapping[str, Any], before: Table, after: Table, depth: int) -> None:
    for name in before.keys() - after.keys():
        del table[name]
    for name, value in after.items():
        if isinstance(value, dict) and isinstance(before.get(name), dict) and not _inline(table[name]):
            _update(table[name], before[name], value, depth + 1)
        elif name not in before or before[name] != value:
            old = table.get(name)
            table[name] = (
                _grid(value, old)
                if isinstance(value, str) and "\n" in value
                else _item(value, inline=depth > 0 or _inline(old))
            )


def _inline(item: object) -> bool:
    return isinstance(item, InlineTable)


def _grid(text: str, old: object) -> String:
    """Text of several lines, between quotes like the old ones. tomlkit would drop the line break after them."""
    written = old.as_string() if isinstance(old, String) and old.type.is_multiline() else '"""\n'
    literal = written[0] == "'" and "'''" not in text
    inner = text if literal else text.replace("\\", "\\\\").replace('"', '\\"')
    opening = "\n" if written[3] == "\n" or text[0] == "\n" else ""
    return String(StringType.MLL if literal else StringType.MLB, text, opening + inner, Trivia())


def _item(value: Any, *, inline: bool) -> Any:
    if isinstance(value, dict) and not inline:
        table = tomlkit.table()
        table.update({name: _item(inner, inline=True) for name, inner in value.items()})
        return table
    return tomlkit.value(one_line(value))


def _with_endings_of(old: str, new: str) -> str:
    """Lines that are still there keep their own ending, and new ones take the file's usual one."""
    if "\r\n" not in old:
        return new
    old_lines, new_lines = old.split("\n"), new.split("\n")
    usual = "\r" if 2 * old.count("\r\n") >= old.count("\n") else ""
    lines = [line + usual for line in new_lines]
    matcher = difflib.SequenceMatcher(None, [line.removesuffix("\r") for line in old_lines[:-1]], new_lines)
    for was, now, count in matcher.get_matching_blocks():
        lines[now : now + count] = old_lines[was : was + count]
    return "\n".join([*lines[:-1], new_lines[-1]])
