"""Changes a person's TOML file, and leaves their comments, order and untouched lines as they are."""

import difflib
import tomllib
from collections.abc import Callable, Iterator
from typing import Any

import tomlkit
from tomlkit.items import AoT, InlineTable, String, StringType, Trivia

from game.content.reading.source import Table
from game.studio.level_text import one_line
from game.studio.toml_comments import with_comments_of

BOM = "\ufeff"

Find = Callable[[], Any]
"""A `Find` looks an item up afresh, since a deletion spoils tomlkit's view of a table spread over the file."""


def update_toml(text: str, values: Table) -> str:
    """Return the text, changed as little as need be to hold exactly these values."""
    mark, body = (BOM, text[1:]) if text.startswith(BOM) else ("", text)
    plain = body.replace("\r\n", "\n")  # tomlkit would mix the two kinds of line ending.
    before = tomllib.loads(plain)
    if before == values:
        return text
    document = tomlkit.parse(plain)
    _update_table(lambda: document, before, values, depth=0)
    return mark + _with_endings_of(body, with_comments_of(plain, tomlkit.dumps(document)))


def _update_table(table: Find, before: Table, after: Table, depth: int) -> None:
    for name, value in after.items():
        if name in before and _updated_in_place(_within(table, name), before[name], value, depth + 1):
            continue
        old = table().get(name)
        if isinstance(value, str) and "\n" in value:
            table()[name] = _grid(value, old)
        else:
            table()[name] = _item(value, inline=depth > 0 or isinstance(old, InlineTable))
    for name in before:
        if name not in after:
            del table()[name]


def _within(parent: Find, key: str | int) -> Find:
    return lambda: parent()[key]


def _updated_in_place(item: Find, before: object, after: object, depth: int) -> bool:
    """Change what differs inside a table or a list. Return False if the item has to be written anew."""
    if before == after:
        return True
    if isinstance(before, dict) and isinstance(after, dict):
        if isinstance(item(), InlineTable) and before.keys() != after.keys():
            return False  # tomlkit would space the new keys badly.
        _update_table(item, before, after, depth)
        return True
    if isinstance(before, list) and isinstance(after, list) and before and after:
        if isinstance(item(), AoT) and not all(isinstance(entry, dict) for entry in after):
            return False
        _update_list(item, before, after, depth)
        return True
    return False


def _update_list(items: Find, before: list[Any], after: list[Any], depth: int) -> None:
    """Update a list in place. An entry that stays keeps its line, and so its comment, even if it is changed."""
    inline = not isinstance(items(), AoT)
    sources = {now: was for was, now in _counterparts(before, after)}
    for was in sorted(set(range(len(before))) - set(sources.values()), reverse=True):
        del items()[was]
    for now, value in enumerate(after):
        if now not in sources:
            items().insert(now, _item(value, inline=inline))
        elif not _updated_in_place(_within(items, now), before[sources[now]], value, depth):
            items()[now] = _item(value, inline=inline)


def _counterparts(before: list[Any], after: list[Any]) -> Iterator[tuple[int, int]]:
    """Yield the old and the new index of each entry that stays.

    Numbers, such as star targets, are known by their place.
    """
    if all(isinstance(entry, int | float) for entry in after):
        yield from ((index, index) for index in range(min(len(before), len(after))))
        return
    matcher = difflib.SequenceMatcher(None, [*map(_parts, before)], [*map(_parts, after)], autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        count = min(end - start, new_end - new_start)
        olds = _likeliest(before, range(start, end), after[new_start:new_end], count)
        news = _likeliest(after, range(new_start, new_end), before[start:end], count)
        yield from zip(olds, news, strict=True)


def _likeliest(entries: list[Any], indices: range, others: list[Any], count: int) -> list[int]:
    """Return the indices of the `count` entries that have most in common with `others`, in order."""
    known = frozenset[object]().union(*map(_parts, others))
    return sorted(sorted(indices, key=lambda index: -len(_parts(entries[index]) & known))[:count])


def _parts(entry: object) -> frozenset[object]:
    return frozenset(map(repr, entry.items() if isinstance(entry, dict) else [entry]))


def _grid(text: str, old: object) -> String:
    """Quote a text of several lines as the old one was. tomlkit would drop the line break after the quotes."""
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
    """Restore line endings: lines that are still there keep their own, and new ones take the file's usual one."""
    if "\r\n" not in old:
        return new
    old_lines, new_lines = old.split("\n"), new.split("\n")
    usual = "\r" if 2 * old.count("\r\n") >= old.count("\n") else ""
    lines = [line + usual for line in new_lines]
    matcher = difflib.SequenceMatcher(None, [line.removesuffix("\r") for line in old_lines[:-1]], new_lines)
    for was, now, count in matcher.get_matching_blocks():
        lines[now : now + count] = old_lines[was : was + count]
    return "\n".join([*lines[:-1], new_lines[-1]])
