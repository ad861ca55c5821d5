"""Reads the data files of the built-in folder and a pack into one catalog, noting every problem."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from game.content.career import Career
from game.content.catalog import (
    MAX_ENTRIES,
    Booster,
    Catalog,
    Coins,
    Entry,
    Ingredient,
    Recipe,
    ShopItem,
    Temperament,
    Theme,
)
from game.content.fields import Def, Id
from game.content.levels import RULES_MODELS
from game.content.problems import (
    BadData,
    Fault,
    KeyPath,
    Problem,
    check_reference,
    check_references,
    no_such,
    quoted,
)
from game.content.skills import Skills
from game.content.source import Source, Table, locate, merge
from game.content.validation import validate

D = TypeVar("D", bound=Def)
E = TypeVar("E", bound=Entry)

ENTRY_FILES: dict[str, type[Entry]] = {
    "ingredients": Ingredient,
    "recipes": Recipe,
    "customers": Temperament,
    "boosters": Booster,
    "shop": ShopItem,
    "themes": Theme,
}
"""Files that hold one [table] for each id."""
PLAIN_FILES: dict[str, type[Def]] = {"coins": Coins, "bots": Skills, "career": Career, **RULES_MODELS}

_ID = TypeAdapter(Id)


def read_inside(folder: Path, path: Path) -> Source:
    if not path.resolve().is_relative_to(folder.resolve()):
        raise BadData([Problem(path, 1, Fault((), "this links to a file outside the pack. Copy it in."))])
    return Source.read(path)


class DataFiles:
    def __init__(self, folders: Sequence[Path]) -> None:
        """Later folders merge over earlier ones."""
        self.problems: list[Problem] = []
        self.broken_ids: set[str] = set()
        self._sources = {name: list(self._read(folders, name)) for name in ENTRY_FILES | PLAIN_FILES}
        self.rules = {mode: self._plain(mode, model) for mode, model in RULES_MODELS.items()}
        self.career = self._plain("career", Career)
        tables = {name: self._entries(name, model) for name, model in ENTRY_FILES.items()}
        coins, bots = self._plain("coins", Coins), self._plain("bots", Skills)
        self.catalog = Catalog(**tables, coins=coins, bots=bots)  # type: ignore[arg-type]
        self._check_references()

    def _read(self, folders: Sequence[Path], name: str) -> Iterator[Source]:
        for folder in folders:
            path = folder / f"{name}.toml"
            if folder == folders[0] or path.exists():
                try:
                    source = read_inside(folder, path)
                except BadData as error:
                    raise BadData(self.problems + error.problems) from error
                self.problems += source.problems
                yield source

    def locate(self, name: str, faults: Iterable[Fault]) -> list[Problem]:
        """Place faults in the data file of that name."""
        return [
            locate(fault, self._sources[name]) for fault in faults if fault.missing not in self.broken_ids
        ]

    def _note(self, name: str, faults: Iterable[Fault]) -> None:
        self.problems += self.locate(name, faults)

    def _layers(self, name: str) -> tuple[Table, Table]:
        *lower, top = (source.values for source in self._sources[name])
        return reduce(merge, lower, {}), top

    def _plain(self, name: str, model: type[D]) -> D:
        base, values = self._layers(name)
        result, faults = validate(model, values, base=base)
        self._note(name, faults)
        if result is None:
            raise BadData(self.problems)
        return result

    def _entries(self, name: str, model: type[E]) -> dict[str, E]:
        base, values = self._layers(name)
        merged = merge(base, values)
        if len(merged) > MAX_ENTRIES:
            message = f"there are {len(merged)} {name}, and the limit is {MAX_ENTRIES}. Remove some."
            self._note(name, [Fault((list(merged)[MAX_ENTRIES],), message)])
            raise BadData(self.problems)
        entries = {}
        for entry_id, table in merged.items():
            entry, faults = None, _check_heading(name, entry_id, table, base)
            if not faults:
                lower = base.get(entry_id) if isinstance(base.get(entry_id), dict) else {}
                entry, faults = validate(model, values.get(entry_id, {}), base=lower)
            self._note(name, (fault._replace(path=(entry_id, *fault.path)) for fault in faults))
            if entry is None:
                self.broken_ids.add(entry_id)
            elif entry.enabled:
                entries[entry_id] = entry
        return entries

    def _check_references(self) -> None:
        catalog = self.catalog
        for name, recipe in catalog.recipes.items():
            path = (name, "ingredients")
            self._note(
                "recipes", check_references(path, "ingredient", recipe.ingredients, catalog.ingredients)
            )
        for number, district in enumerate(self.career.districts):
            self._note(
                "career",
                check_reference(("districts", number, "theme"), "theme", district.theme, catalog.themes),
            )
        if not catalog.customers:
            self._note("customers", [Fault((), "no customers are left. Keep at least one temperament.")])

    def pictures(self) -> Iterator[tuple[str, KeyPath, str]]:
        """Every picture that an entry names: data file, key and path."""
        for name in ENTRY_FILES:
            for entry_id, entry in getattr(self.catalog, name).items():
                for field in ("icon", "layer", "topping"):
                    if picture := getattr(entry, field, None):
                        yield name, (entry_id, field), picture
                for field in ("looks", "decor", "landmarks", "scenery"):
                    for index, picture in enumerate(getattr(entry, field, ())):
                        yield name, (entry_id, field, index), picture


def _check_heading(file: str, entry_id: str, table: object, base: Table) -> list[Fault]:
    if not isinstance(table, dict):
        return [Fault((), "this key is not under any table. Move it under the [id] that it is meant for.")]
    try:
        _ID.validate_python(entry_id)
    except ValidationError:
        return [Fault((), f"{quoted(entry_id)} cannot be an id. Use up to 40 letters, digits, - and _.")]
    if (
        base
        and entry_id not in base
        and "name" not in table
        and table.keys() <= ENTRY_FILES[file].model_fields.keys()
    ):
        what = f"built-in entry of {file}.toml"
        return [Fault((), f"{no_such(what, entry_id, base)} To add a new one, give it a name.")]
    return []
