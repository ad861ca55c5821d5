"""Writes the text of a new level file, laid out as the built-in ones are."""

import tomllib
from typing import Any

import tomli_w

from game.content.reading.source import Table


def level_text(values: Table) -> str:
    """Write a level as TOML that reads back equal to `values`: plain keys, the layout as a grid, then the tables."""
    tables = {name: value for name, value in values.items() if isinstance(value, dict)}
    plain = {name: value for name, value in values.items() if name not in tables}
    head = "".join(_line(name, plain[name]) for name in sorted(plain, key=lambda name: name == "layout"))
    return "\n".join([head, *(_table(name, table) for name, table in tables.items())])


def _table(name: str, table: Table) -> str:
    return tomli_w.dumps({name: {}}) + "".join(_line(key, value) for key, value in table.items())


def _line(name: str, value: object) -> str:
    if isinstance(value, str):  # A multi-line string would lose a carriage return.
        return tomli_w.dumps({name: value}, multiline_strings="\r" not in value)
    return _pair(name, value) + "\n"


def _pair(name: str, value: object) -> str:
    key = tomli_w.dumps({name: 0}).removesuffix(" = 0\n")
    return f"{key} = {one_line(value)}"


def one_line(value: object) -> str:
    """Write a value as one line of TOML. tomli-w would give each item a line and each legend entry a section."""
    if isinstance(value, dict):
        return f"{{ {', '.join(_pair(name, item) for name, item in value.items())} }}" if value else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(one_line, value))}]"
    return tomli_w.dumps({"key": value}).removeprefix("key = ").removesuffix("\n")


def read_value(text: str) -> Any:
    """Parse a value that is written as one line of TOML. Raises ValueError if it is not valid."""
    return tomllib.loads(f"value = {text}")["value"]
