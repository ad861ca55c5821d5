"""A JSON Schema for each kind of file, made from the loader's models and the built-in values."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.content.levels import LEVEL_MODELS
from game.content.loading.data_files import ENTRY_FILES, PLAIN_FILES
from game.content.loading.packs import PackInfo
from game.content.reading.source import built_in
from game.content.reading.validation import Schema, schema_of
from game.content.schema.catalog import MAX_ENTRIES

DIALECT = "http://json-schema.org/draft-07/schema#"


class FileKind(NamedTuple):
    name: str
    schema: Schema


def level_kind(mode: str) -> str:
    return f"{mode}-level"


def file_kinds() -> Iterator[FileKind]:
    """Yield each kind of file as a pack writes it, in which what the built-in data supplies is never required."""
    yield _kind("pack", _over(schema_of(PackInfo), {}))
    for name, entry_model in ENTRY_FILES.items():
        entry = schema_of(entry_model)
        table = {
            "type": "object",
            "maxProperties": MAX_ENTRIES,
            "properties": {entry_id: _over(entry, values) for entry_id, values in built_in(name).items()},
            "additionalProperties": _over(entry, {}),
        }
        yield _kind(name, table)
    for name, model in PLAIN_FILES.items():
        yield _kind(name, _over(schema_of(model), built_in(name)))
    for mode, level_model in LEVEL_MODELS.items():
        yield _kind(level_kind(mode), _over(schema_of(level_model), {"rules": built_in(mode)}))


def _kind(name: str, schema: Schema) -> FileKind:
    return FileKind(name, {"$schema": DIALECT, "title": f"Lunch Rush: {name}", **schema})


def _over(schema: Schema, supplied: Any) -> Schema:
    """Return the schema of values that are merged over those supplied.

    It drops the titles, which are Python's names.
    """
    result = {keyword: inner for keyword, inner in schema.items() if keyword != "title"}
    if "properties" in schema:
        supplied = supplied or {}
        result["properties"] = {key: _over(inner, supplied.get(key)) for key, inner in schema["properties"].items()}
        result["required"] = [key for key in schema.get("required", ()) if key not in supplied]
    elif supplied is not None:
        result["default"] = supplied
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            result[keyword] = _over(schema[keyword], None)
    return result
