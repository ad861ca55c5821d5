"""Writes docs/data-reference.md from the loader's models and the built-in data.

python tools/reference.py
"""

import inspect
import json
import re
from collections.abc import Iterator
from pathlib import Path

from game.content.levels import LEVEL_MODELS, RULES_MODELS
from game.content.loading.data_files import ENTRY_FILES
from game.content.loading.json_schemas import file_kinds, level_kind
from game.content.reading.validation import Schema, wanted
from game.content.schema.catalog import MAX_ENTRIES
from game.content.schema.fields import Def
from game.content.schema.schedule import Schedule

PAGE = Path(__file__).resolve().parents[1] / "docs" / "data-reference.md"

INTRODUCTION = """\
# Data reference

Every key of every data file. [designers.md](designers.md) explains packs and merging.
`python tools/reference.py` writes this page from the loader's models and the built-in data.

In a key, `[]` stands for each item of a list and `*` for a name that you choose. A default is what holds when
your file leaves the key out. An entry with a built-in id keeps its built-in values, so `required` applies
only to new entries. A share is a fraction: 0.25 is 25%.
"""
UNITS = {
    # The one that ends a key's name gives its unit, or else the one that comes first in its meaning.
    "seconds": "seconds",
    "chance": "share",
    "coins": "coins",
    "points": "points",
    "tiles a second": "tiles a second",
    "tiles": "tiles",
    "share": "share",
    "multipl": "factor",
    "many times": "factor",
    "combo": "factor",
    "relative": "weight",
    "scores": "points",
}


def page() -> str:
    modes = {level_kind(mode): mode for mode in LEVEL_MODELS}
    parts = [INTRODUCTION]
    for name, schema in file_kinds():
        title, note = f"`{name}.toml`", ""
        if name in ENTRY_FILES:
            ids = ", ".join(f"`{entry_id}`" for entry_id in schema["properties"])
            note = f"One `[id]` table for each entry. Built in: {ids}.\n\n"
            schema = schema["additionalProperties"]
        elif name in RULES_MODELS:
            _narrow_schedules(schema, RULES_MODELS[name])
        elif name in modes:
            title = f"A {modes[name]} level"
            note = f"`[rules]` takes any key of `{modes[name]}.toml`.\n\n"
            schema["properties"].pop("rules")
        rows = "".join(f"| {' | '.join(row)} |\n" for row in _rows(schema, ""))
        parts.append(f"## {title}\n\n{note}| Key | Meaning | Unit | Default | Range |\n|---|---|---|---|---|\n{rows}")
    return "\n".join(parts)


def _narrow_schedules(schema: Schema, rules: type[Def]) -> None:
    """Each schedule's own range is an argument of `staying`, which a JSON Schema does not show."""
    for name, field in rules.model_fields.items():
        if field.annotation is Schedule:
            held = inspect.getclosurevars(field.metadata[0].func).nonlocals
            narrow = {"minimum": held["low"], "maximum": held["high"]}
            for key in ("start", "limit"):
                schema["properties"][name]["properties"][key] |= narrow | {
                    "type": "integer" if held["whole"] else "number"
                }


def _rows(table: Schema, prefix: str, parent_unit: str = "") -> Iterator[list[str]]:
    for key, schema in table.get("properties", {}).items():
        unit = _unit(key, schema, parent_unit)
        default = "required" if key in table["required"] else _default(schema)
        yield [f"`{prefix}{key}`", schema["description"], unit, default, _range(schema)]
        yield from _rows(schema, f"{prefix}{key}.", unit)
        yield from _rows(schema.get("items", {}), f"{prefix}{key}[].")
        yield from _rows(schema.get("additionalProperties") or {}, f"{prefix}{key}.*.")


def _unit(key: str, schema: Schema, parent_unit: str) -> str:
    is_schedule = "start" in schema.get("properties", {})
    if schema.get("type") not in ("integer", "number") and not is_schedule and key != "stars":
        return ""
    if key in ("add", "format"):
        return "the stat's" if key == "add" else ""
    if parent_unit:
        return "seconds or rounds" if key == "every" else parent_unit
    named = next((word for word in UNITS if key.endswith(word)), None)
    mentioned = re.search("|".join(UNITS), schema["description"].lower())
    return UNITS.get(named or (mentioned[0] if mentioned else ""), "count")


def _default(schema: Schema) -> str:
    if "default" not in schema:
        return "" if "properties" in schema else "none"
    default = schema["default"]
    if isinstance(default, list) and any(isinstance(item, dict) for item in default):
        return "the built-in list"
    return f"`{json.dumps(default)}`"


def _range(schema: Schema) -> str:
    if "properties" in schema:
        return "a table"
    if schema.get("type") == "object":
        return f"a table, each value {_range(schema['additionalProperties'])}"
    if schema.get("type") == "array":
        least = schema.get("minItems", 0)
        most = schema.get("maxItems", MAX_ENTRIES)
        return f"a list of {least if least == most else f'{least} to {most}'}, each {_range(schema['items'])}"
    if "maxLength" in schema:
        return f"{'an id' if 'pattern' in schema else 'text'} of up to {schema['maxLength']} characters"
    return wanted(schema)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
