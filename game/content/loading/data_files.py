"""Reads the data files of the built-in folder and a pack into one catalog, noting every problem."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from game.content.career import Career
from game.content.checks.idle_keys import idle, idle_in_boosters, idle_in_coins, idle_in_rules, idle_in_shop
from game.content.checks.level_checks import UNSTOCKED
from game.content.kitchen.map import FIXED_STATIONS
from game.content.levels import RULES_MODELS
from game.content.problems import (
    BadData,
    Fault,
    KeyPath,
    Problem,
    check_reference,
    check_references,
    listed,
    no_such,
    quoted,
)
from game.content.reading.folders import child
from game.content.reading.source import Source, Table, locate, merge
from game.content.reading.validation import validate
from game.content.schema.catalog import (
    MAX_ENTRIES,
    Assist,
    Booster,
    Catalog,
    Coins,
    Entry,
    Ingredient,
    Keepsake,
    Prop,
    Recipe,
    ShopItem,
    StationKind,
    Temperament,
    Theme,
)
from game.content.schema.fields import Def, Id
from game.content.schema.skills import Skills

D = TypeVar("D", bound=Def)
E = TypeVar("E", bound=Entry)

ENTRY_FILES: dict[str, type[Entry]] = {
    "ingredients": Ingredient,
    "recipes": Recipe,
    "stations": StationKind,
    "customers": Temperament,
    "boosters": Booster,
    "shop": ShopItem,
    "keepsakes": Keepsake,
    "assists": Assist,
    "props": Prop,
    "themes": Theme,
}
"""These files hold one [table] for each id."""
PLAIN_FILES: dict[str, type[Def]] = {"coins": Coins, "bots": Skills, "career": Career, **RULES_MODELS}

_FILE_OF_KIND = {
    "ingredient": "ingredients",
    "recipe": "recipes",
    "station": "stations",
    "temperament": "customers",
    "booster": "boosters",
    "prop": "props",
    "theme": "themes",
}
_ID = TypeAdapter(Id)


class DataFiles:
    def __init__(self, folders: Sequence[Path]) -> None:
        """Read the folders, merging later ones over earlier ones. Raises BadData only if the first is beyond use."""
        self.problems: list[Problem] = []
        self._folders = folders
        self._unread: set[str] = set()
        self._drafts: dict[str, dict[str, Entry]] = {}
        """This holds every entry that is not switched off, with stand-ins for bad values."""
        self._broken: set[tuple[str, str]] = set()
        self._dropped: set[tuple[str, str]] = set()
        """Each member of these two sets is a file's name and an id."""
        self._sources = {name: list(self._read(name)) for name in ENTRY_FILES | PLAIN_FILES}
        if not all(self._sources.values()):
            raise BadData(self.problems)
        self.rules = {mode: self._plain(mode, model) for mode, model in RULES_MODELS.items()}
        self.career = self._plain("career", Career)
        tables = {name: self._entries(name, model) for name, model in ENTRY_FILES.items()}
        plain = {name: self._plain(name, PLAIN_FILES[name]) for name in PLAIN_FILES if name in Catalog.model_fields}
        self.catalog = Catalog(**tables, **plain)  # type: ignore[arg-type]
        self._check_references()
        self._check_idle_keys()

    @property
    def all_read(self) -> bool:
        return not self._unread

    def _read(self, name: str) -> Iterator[Source]:
        for folder in self._folders:
            path = child(folder, f"{name}.toml")
            if folder is self._folders[0] or os.path.lexists(path):
                try:
                    source = Source.read_inside(folder, path)
                except BadData as error:
                    self.problems += error.problems
                    self._unread.add(name)
                    return
                self.problems += source.problems
                yield source

    def without_echoes(self, faults: Iterable[Fault]) -> Iterator[Fault]:
        """Leave out faults about references to entries whose own faults are reported where they are defined."""
        for fault in faults:
            file = _FILE_OF_KIND.get(fault.kind or "")
            if (file, fault.missing) in self._dropped:
                message = f'"{fault.missing}" has enabled = false in {file}.toml. Use another {fault.kind}.'
                yield fault._replace(message=message)
            elif file not in self._unread and (file, fault.missing) not in self._broken:
                yield fault

    def locate(self, name: str, faults: Iterable[Fault]) -> list[Problem]:
        """Place faults in the data file of that name."""
        return locate(self.without_echoes(faults), self._sources[name])

    def blame_pack(self, problems: Iterable[Problem]) -> list[Problem]:
        """Turn the built-in data that a pack's entry breaks into one problem, at the pack's own line."""
        kept: list[Problem] = []
        users: dict[tuple[str, KeyPath, str], list[str]] = {}
        for problem in problems:
            path, fault = problem.file, problem.fault
            if not path.is_relative_to(self._folders[-1]) and (cause := self._cause_in_pack(fault)):
                user = path.relative_to(self._folders[0]).as_posix()
                user += f" [{fault.path[0]}]" * (path.parent == self._folders[0] and path.stem in ENTRY_FILES)
                users.setdefault(cause, []).append(user)
            else:
                kept.append(problem)
        for (file, key_path, message), names in users.items():
            kept += self.locate(file, [Fault(key_path, message.format(listed(dict.fromkeys(names))))])
        return kept

    def _cause_in_pack(self, fault: Fault) -> tuple[str, KeyPath, str] | None:
        """Find what in the pack causes a fault: a data file, a key in it, and a message with a gap for what uses it."""
        file, entry_id = _FILE_OF_KIND.get(fault.kind or "", ""), fault.missing or ""
        if (file, entry_id) in self._dropped:
            return file, (entry_id, "enabled"), "this is still used by {}. Change those too, or keep it."
        if fault.kind != UNSTOCKED:
            return None
        below, written = self._layers("recipes")
        if entry_id in below and isinstance(recipe := written.get(entry_id), dict) and "ingredients" in recipe:
            message = "this changes a built-in recipe, so {} cannot make it. Give yours another id, or change those."
            return "recipes", (entry_id, "ingredients"), message
        return None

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
            self._unread.add(name)
            merged, values = base, {}
        stand_ins = _required_values(model, base)
        drafts: dict[str, E] = {}
        for entry_id, table in merged.items():
            entry, faults = None, _check_heading(name, entry_id, table, base)
            lower, written = base.get(entry_id), values.get(entry_id, {})
            if not faults:
                lower = lower if isinstance(lower, dict) else {}
                entry, faults = validate(model, written, base=lower, stand_ins=stand_ins)
            if name == "stations" and entry_id in FIXED_STATIONS and isinstance(lower, dict) and lower and written:
                entry, faults = _keep_fixed(model, lower, entry, faults)
            if entry is None or (faults and not lower):
                self._broken |= {(name, meant) for meant in _ids_meant(entry_id, table)}
            if entry and entry.enabled:
                drafts[entry_id] = entry
            elif entry:
                self._dropped.add((name, entry_id))
                faults += [idle((key,), "enabled is false") for key in written if lower and key != "enabled"]
            self._note(name, (fault._replace(path=(entry_id, *fault.path)) for fault in faults))
        self._drafts[name] = dict(drafts)
        return {entry_id: entry for entry_id, entry in drafts.items() if (name, entry_id) not in self._broken}

    def _check_idle_keys(self) -> None:
        for mode, rules in self.rules.items():
            self._note(mode, idle_in_rules(rules, self._sources[mode][-1].values))
        self._note("boosters", idle_in_boosters(self.catalog))
        self._note("shop", idle_in_shop(self.catalog))
        self._note("coins", idle_in_coins(self.catalog))

    def _check_references(self) -> None:
        catalog = self.catalog
        lists: list[tuple[str, KeyPath, object, str]] = [
            ("kitchen", ("customers",), self.rules["kitchen"], "temperament"),
            ("kitchen", ("boosters",), self.rules["kitchen"], "booster"),
            ("burger", ("pantry",), self.rules["burger"], "ingredient"),
        ]
        for name, recipe in self._drafts["recipes"].items():
            lists.append(("recipes", (name, "ingredients"), recipe, "ingredient"))
        for file, path, owner, kind in lists:
            ids = getattr(owner, str(path[-1])) or ()
            known = getattr(catalog, _FILE_OF_KIND[kind])
            taken = () if file == "recipes" else ids  # A burger may have a layer twice.
            self._note(file, check_references(path, kind, ids, known, taken))
        for number, district in enumerate(self.career.districts):
            self._note(
                "career", check_reference(("districts", number, "theme"), "theme", district.theme, catalog.themes)
            )
        if not self._drafts["customers"] and self.all_read:
            self._note("customers", [Fault((), "no customers are left. Keep at least one temperament.")])

    def pictures(self) -> Iterator[tuple[str, KeyPath, str]]:
        """Yield every picture that an entry names: data file, key and path."""
        for name, entries in self._drafts.items():
            for entry_id, entry in entries.items():
                for field in ("icon", "layer", "topping"):
                    if picture := getattr(entry, field, None):
                        yield name, (entry_id, field), picture
                for field in ("looks", "decor", "landmarks", "scenery"):
                    for index, picture in enumerate(getattr(entry, field, ())):
                        yield name, (entry_id, field, index), picture


def _required_values(model: type[Entry], base: Table) -> Table:
    """Return the first built-in entry's required values, which let the rest of a faulty new entry be checked."""
    first = next((table for table in base.values() if isinstance(table, dict)), {})
    return {key: first[key] for key, field in model.model_fields.items() if field.is_required() and key in first}


def _keep_fixed(model: type[E], built_in: Table, entry: E | None, faults: list[Fault]) -> tuple[E, list[Fault]]:
    """Refuse a pack's changes to what a station with a fixed letter does.

    Every level relies on that, so a pack may change only how it looks.
    """
    fixed = model.model_validate(built_in)
    looks = {key: getattr(entry or fixed, key) for key in ("name", "icon")}
    message = "every level relies on what this station does. Remove this, and add a station with an id of its own."
    changed = [key for key, value in entry or () if key not in looks and value != getattr(fixed, key)]
    return fixed.changed(**looks), faults + [Fault((key,), message) for key in changed]


def _inner_tables(table: object) -> list[str]:
    return [key for key, inner in table.items() if isinstance(inner, dict)] if isinstance(table, dict) else []


def _ids_meant(entry_id: str, table: object) -> list[str]:
    """Return the ids that an entry was probably meant to have: [ingredients.mango] is meant for mango."""
    return [entry_id, *_inner_tables(table)]


def _check_heading(file: str, entry_id: str, table: object, base: Table) -> list[Fault]:
    if isinstance(table, list) and table and isinstance(table[0], dict):
        return [Fault((), "an entry's heading is its id in single brackets, such as [mango]. Write it so.")]
    if not isinstance(table, dict):
        return [Fault((), "this key is not under any table. Move it under the [id] that it is meant for.")]
    inner, fields = _inner_tables(table), ENTRY_FILES[file].model_fields
    if inner and len(inner) == len(table) and fields.keys().isdisjoint(inner):
        return [Fault((name,), f"a heading is the id alone. Write [{name}].") for name in inner[:MAX_ENTRIES]]
    try:
        _ID.validate_python(entry_id)
    except ValidationError:
        return [Fault((), f"{quoted(entry_id)} cannot be an id. Use up to 40 letters, digits, - and _.")]
    lacking = {key for key, field in fields.items() if field.is_required()} - table.keys()
    if base and entry_id not in base and lacking > {"name"} and table.keys() <= fields.keys():
        what = f"built-in entry of {file}.toml"
        return [Fault((), f"{no_such(what, entry_id, base)} To add a new one, give it a name.")]
    return []
