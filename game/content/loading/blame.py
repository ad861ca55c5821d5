"""Traces a fault in the built-in data back to the line of the pack that caused it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.content.kitchen.playability import UNSTOCKED
from game.content.kitchen.recipes import recipes_in
from game.content.problems import Fault, KeyPath
from game.content.reading.source import Table, depth_in
from game.content.schema.catalog import ABILITIES, Catalog


class Cause(NamedTuple):
    file: str
    path: KeyPath
    message: str
    """It has a gap for the names of what is broken."""


def switched_off(file: str, entry_id: str) -> Cause:
    return Cause(file, (entry_id, "enabled"), "this is still used by {}. Change those too, or keep it.")


def changes_behind(fault: Fault, catalog: Catalog, pack: Mapping[str, Table]) -> Iterator[Cause]:
    """Give the pack's changes to built-in recipes and stations that can explain a fault, the likeliest first.

    `pack` holds what it writes under built-in ids.
    """
    names = list(recipes_in(catalog, [fault.missing or ""])) if fault.kind == UNSTOCKED else []
    message = "this changes a built-in recipe, so {} cannot make it. Give yours another id, or change those."
    for path in _written(pack["recipes"], names, ("ingredients", "parts", "at")):
        yield Cause("recipes", path, message)
    stations = [fault.missing or ""] if fault.kind == "worktop" else pack["stations"] if names else []
    message = "this changes what a built-in station does, which breaks {}. Give yours another id, or change those."
    for path in _written(pack["stations"], stations, ABILITIES):
        yield Cause("stations", path, message)


def _written(entries: Table, names: Iterable[str], keys: Iterable[str]) -> list[KeyPath]:
    return [(name, key) for name in names for key in keys if depth_in(entries, (name, key)) == 2]
