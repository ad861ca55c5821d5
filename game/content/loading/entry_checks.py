"""Checks an entry of a data file as a whole: its heading, and whether it may be changed."""

from functools import cache

from game.content.kitchen.map import FIXED_STATIONS
from game.content.problems import Fault, nearest, no_such, quoted
from game.content.reading.source import Table, built_in
from game.content.schema.catalog import MAX_ENTRIES, Entry, Recipe, StationKind
from game.content.schema.fields import is_id


@cache
def fixed_stations() -> dict[str, StationKind]:
    """Give the built-in stations that have fixed letters in a layout."""
    stations = built_in("stations")
    return {name: StationKind.model_validate(stations[name]) for name in sorted(FIXED_STATIONS)}


def check_fixed(name: str, changed: StationKind) -> list[Fault]:
    """Every level relies on what the stations with fixed letters do, so a pack may change only how they look."""
    message = "every level relies on what this station does. Remove this, and add a station with an id of its own."
    return [Fault((key,), message) for key in changed.differences(fixed_stations()[name])]


def _inner_tables(table: object) -> list[str]:
    return [key for key, inner in table.items() if isinstance(inner, dict)] if isinstance(table, dict) else []


def ids_meant(entry_id: str, table: object) -> list[str]:
    """Give the ids that a heading may be meant for, as [ingredients.mango] is for mango."""
    return [entry_id, *_inner_tables(table)]


def check_heading(file: str, model: type[Entry], entry_id: str, table: object, base: Table) -> list[Fault]:
    if isinstance(table, list) and table and isinstance(table[0], dict):
        return [Fault((), "an entry's heading is its id in single brackets, such as [mango]. Write it so.")]
    if not isinstance(table, dict):
        return [Fault((), "this key is not under any table. Move it under the [id] that it is meant for.")]
    inner, fields = _inner_tables(table), model.model_fields
    if inner and len(inner) == len(table) and fields.keys().isdisjoint(inner):
        return [Fault((name,), f"a heading is the id alone. Write [{name}].") for name in inner[:MAX_ENTRIES]]
    if not is_id(entry_id):
        return [Fault((), f"{quoted(entry_id)} cannot be an id. Use up to 40 letters, digits, - and _.")]
    if base and entry_id not in base and _is_only_a_change(model, entry_id, table, base):
        what = f"built-in entry of {file}.toml"
        return [Fault((), f"{no_such(what, entry_id, base)} To add a new one, give it a name.")]
    return []


def _is_only_a_change(model: type[Entry], entry_id: str, table: Table, base: Table) -> bool:
    """Say whether a table lacks so much that it was surely meant to merge over a built-in one."""
    fields = model.model_fields
    if "name" in table or not table.keys() <= fields.keys():
        return False
    if model is Recipe:
        return table.keys().isdisjoint({"ingredients", "parts"})
    required = {key for key, field in fields.items() if field.is_required()} - {"name"}
    return not required <= table.keys() if required else bool(nearest(entry_id, base))
