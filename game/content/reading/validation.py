"""Checks values against a model, and words pydantic's findings for someone who knows no Python."""

import copy
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content.problems import Fault, KeyPath, listed, nearest, quoted, suggest
from game.content.reading.source import Table, depth_in, merge
from game.errors import counted

M = TypeVar("M", bound=BaseModel)
Schema = dict[str, Any]

MAX_FAULTS = 200

_MAY_ECHO = {"missing": 1, "too_short": 2}
"""These findings can follow from others, and are judged in this order after the rest."""
_WANTED = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text in quotes",
    "boolean": "true or false",
    "array": "a list in [square brackets]",
    "object": "a table of keys",
}


def validate(
    model: type[M], values: Table, *, base: Table | None = None, stand_ins: Table | None = None
) -> tuple[M | None, list[Fault]]:
    """Check values merged over a base.

    With faults, the model is still made if it can be, from the base and the stand-ins where a value is bad,
    so that later checks can report in the same pass. Such a model must not be played.
    """
    base = base or {}
    try:
        return model.model_validate(merge(base, values)), []
    except ValidationError as error:
        errors = error.errors()
    faults = explain(model, errors, values)
    values, base = copy.deepcopy(values), merge(stand_ins or {}, base)
    while True:
        removed = [path for path in map(_path, errors) if _remove(values, path)]
        try:
            return model.model_validate(merge(base, values)), faults
        except ValidationError as error:
            errors = error.errors()
        if not removed:
            return None, faults


def _remove(values: object, path: KeyPath) -> bool:
    """Take out a key, or the whole list that holds it, unless the list's tables can do without it."""
    if not path or not isinstance(values, dict) or path[0] not in values:
        return False
    inner = values[str(path[0])]
    if len(path) > 1 and isinstance(inner, dict):
        return _remove(inner, path[1:])
    if len(path) > 2 and isinstance(inner, list) and _remove(inner[int(path[1])], path[2:]):
        return True
    del values[str(path[0])]
    return True


def _path(error: ErrorDetails) -> KeyPath:
    return tuple(part for part in error["loc"] if part != "[key]")


def explain(model: type[BaseModel], errors: list[ErrorDetails], values: Table) -> list[Fault]:
    """Return one fault for each key, without those that only follow from another."""
    schema = schema_of(model)
    faults: dict[KeyPath, Fault] = {}
    meant: set[KeyPath] = set()
    for error in sorted(errors[:MAX_FAULTS], key=lambda error: _MAY_ECHO.get(error["type"], 0)):
        path = _path(error)
        misplaced = _misplaced(schema, path, values)
        if misplaced or error["type"] == "extra_forbidden":
            keys = _schema_at(schema, path[:-1]).get("properties", {})
            meant |= {(*path[:-1], nearest(str(path[-1]), keys) or ""), path[-1:]}
            if isinstance(error["input"], dict):
                meant |= {(*path[:-1], name) for name in error["input"]}
        echo = error["type"] == "too_short" and any(other[: len(path)] == path for other in faults)
        if path not in faults and not echo and not (error["type"] == "missing" and path in meant):
            message = misplaced or _misspelt_duplicate(schema, path, values) or _message(schema, path, error)
            faults[path] = Fault(path, message, error_type=error["type"])
    return list(faults.values())


@cache
def schema_of(model: type[BaseModel]) -> Schema:
    """Return the model's JSON Schema with references written out, and without the null that TOML lacks."""
    root = model.model_json_schema()
    definitions = root.pop("$defs", {})

    def plain(node: Any) -> Any:
        if isinstance(node, list):
            return [plain(inner) for inner in node]
        if not isinstance(node, dict):
            return node
        node = dict(node)
        if "$ref" in node:
            return plain(definitions[node.pop("$ref").rpartition("/")[2]] | node)
        if node.get("anyOf", [{}])[-1] == {"type": "null"}:
            return plain(node.pop("anyOf")[0] | node)
        if "patternProperties" in node:
            [node["additionalProperties"]] = node.pop("patternProperties").values()
        # pydantic leaves a range under its own names when a validator wraps the type.
        names = {"ge": "minimum", "le": "maximum"}
        if node.get("type") == "array":
            names |= {"minLength": "minItems", "maxLength": "maxItems"}
        return {names.get(name, name): plain(inner) for name, inner in node.items() if inner is not None}

    schema: Schema = plain(root)
    return schema


def _schema_at(schema: Schema, path: KeyPath) -> Schema:
    for part in path:
        entries = schema.get("additionalProperties") or schema.get("items") or {}
        schema = schema.get("properties", {}).get(part, entries)
    return schema


def _tables_with_key(schema: Schema, name: str, table: KeyPath = ()) -> Iterator[KeyPath]:
    """Yield the tables in which a key of this name belongs."""
    if name in schema.get("properties", {}):
        yield table
    for key, inner in schema.get("properties", {}).items():
        yield from _tables_with_key(inner, name, (*table, key))


def _misplaced(schema: Schema, path: KeyPath, values: Table) -> str | None:
    if not path or path[-1] in _schema_at(schema, path[:-1]).get("properties", {}):
        return None
    home = min(_tables_with_key(schema, str(path[-1])), key=len, default=None)
    if home is None:
        return None
    if depth_in(values, (*home, path[-1])) > len(home):
        return "this key is under the wrong table, and is set already in the right one. Remove this."
    where = f"under [{'.'.join(map(str, home))}]" if home else "to the top, above the first [table]"
    return f"this key is under the wrong table. Move it {where}."


def _misspelt_duplicate(schema: Schema, path: KeyPath, values: Table) -> str | None:
    """Describe a misspelt key that cannot be given its right name, since that is in the table too."""
    keys = _schema_at(schema, path[:-1]).get("properties", {})
    meant = nearest(str(path[-1]), keys) if path and path[-1] not in keys else None
    if meant and depth_in(values, (*path[:-1], meant)) == len(path):
        return f'there is no such key, and "{meant}" is set already. Remove this, or choose from: {listed(keys)}.'
    return None


def _message(schema: Schema, path: KeyPath, error: ErrorDetails) -> str:
    here = _schema_at(schema, path)
    value = quoted(error["input"])
    context = error.get("ctx", {})
    unit = "character" if isinstance(error["input"], str) else "item"
    match error["type"]:
        case "value_error":
            return f"{context['error']}.{_unseen_in(error['input'])}"
        case "missing":
            return f"this key is missing. Add it: {here.get('description', wanted(here))}"
        case "extra_forbidden":
            keys = _schema_at(schema, path[:-1]).get("properties", {})
            if isinstance(inner := error["input"], dict) and inner and inner.keys() <= keys.keys():
                return "there is no such table. Remove this heading: its keys belong one level up."
            return f"there is no such key. {suggest(str(path[-1]), keys)}"
        case "literal_error":
            if path[-1] == "format" and not isinstance(error["input"], int | float):
                return f"{value} is the wrong kind of value. Use {wanted(here)}, without quotes."
            if path[-1] == "format":
                return f"this game reads format {context['expected']}, not {value}. Is there a newer release?"
            options = re.findall(r"'(.*?)'", context["expected"])
            return f"{value} is not one of the choices. {suggest(str(error['input']), options)}"
        case "string_pattern_mismatch":
            return f"{value} cannot be an id. Use only letters, digits, - and _.{_unseen_in(error['input'])}"
        case "too_short" | "string_too_short":
            return f"this is too short. Give it at least {counted(context['min_length'], unit)}."
        case "too_long" | "string_too_long":
            return f"this is too long. Give it at most {counted(context['max_length'], unit)}."
        case "greater_than_equal" | "less_than_equal":
            return f"{value} is {'too small' if 'ge' in context else 'too large'}. Use {wanted(here)}."
        case "finite_number":
            return f"{value} is not a number that can be played. Use {wanted(here)}."
    if here.get("type") == "object" and "properties" in here:
        return f"{value} is the wrong kind of value. Use a table: {{ {next(iter(here['properties']))} = ... }}."
    unquote = isinstance(error["input"], str) and here.get("type") in ("integer", "number", "boolean")
    return f"{value} is the wrong kind of value. Use {wanted(here)}{', without quotes' if unquote else ''}."


def _unseen_in(value: object) -> str:
    """Point out a character that an editor does not show."""
    for place, character in enumerate(value if isinstance(value, str) else "", 1):
        if not character.isprintable():
            return f" Character {place} is {unicodedata.name(character, ascii(character)).lower()}."
    return ""


def wanted(schema: Schema) -> str:
    """Describe a key's type and range in words."""
    if choices := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return " or ".join(map(quoted, choices))
    if schema.get("format") == "color-hex":
        return 'a colour such as "#f6d9ae"'
    text = _WANTED.get(schema.get("type", ""), "another value")
    if "minimum" in schema and "maximum" in schema:
        text += f" from {schema['minimum']:.10g} to {schema['maximum']:.10g}"
    return text
