"""Reads the data files of the built-in folder and a pack into one catalog, noting every problem."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import TypeVar

from game.content.career import Career
from game.content.checks.idle_keys import idle, idle_in_boosters, idle_in_coins, idle_in_rules, idle_in_shop
from game.content.kitchen.map import FIXED_STATIONS
from game.content.kitchen.recipes import Cookbook, check_recipes
from game.content.levels import RULES_MODELS
from game.content.loading.blame import Cause, changes_behind, switched_off
from game.content.loading.entry_checks import check_fixed, check_heading, ids_meant
from game.content.loading.making_way import COOKING_FILES, MakingWay, added_since_format_1, with_own_pictures
from game.content.problems import BadData, Fault, KeyPath, Problem, check_reference, check_references, listed
from game.content.reading.folders import child
from game.content.reading.format_1 import FORMAT_1_KEYS, is_format_1
from game.content.reading.source import Source, Table, locate, merge
from game.content.reading.validation import validate
from game.content.schema.catalog import (
    MAX_ENTRIES,
    PICTURE_KEYS,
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
from game.content.schema.fields import Def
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
        """Both hold a file's name and an id."""
        self._left_out: set[str] = set()
        self._sources = {name: list(self._read(name)) for name in ENTRY_FILES | PLAIN_FILES}
        if not all(self._sources.values()):
            raise BadData(self.problems)
        self.format_1 = len(folders) > 1 and is_format_1(folders[-1])
        self.making_way = self._make_way()
        self.rules = {mode: self._plain(mode, model) for mode, model in RULES_MODELS.items()}
        self.career = self._plain("career", Career)
        tables = {name: self._entries(name, model) for name, model in ENTRY_FILES.items()}
        plain = {name: self._plain(name, PLAIN_FILES[name]) for name in PLAIN_FILES if name in Catalog.model_fields}
        self.catalog = Catalog(**tables, **plain)  # type: ignore[arg-type]
        self._left_out = self._leave_out_broken_dishes()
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

    def written(self, name: str) -> Table:
        """Give the values in the pack's own file of that name."""
        return self._sources[name][-1].values if self._sources[name][1:] else {}

    def _make_way(self) -> MakingWay:
        built_in = {name: self._sources[name][0].values for name in COOKING_FILES}
        way = MakingWay(built_in, {name: self.written(name) for name in COOKING_FILES}, format_1=self.format_1)
        for name in FORMAT_1_KEYS:
            self._sources[name][0].values = way.entries(name, built_in[name])
        for source in (source for name in ENTRY_FILES for source in self._sources[name][1:] if self.format_1):
            source.values = with_own_pictures(source.values)
        return way

    def _leave_out_broken_dishes(self) -> set[str]:
        """Drop and give the built-in dishes that need what a pack from before cooking has switched off."""
        if not self.making_way.predates_cooking:
            return set()
        recipes = self.catalog.recipes
        later = added_since_format_1("recipes", self._sources["recipes"][0].values)
        broken = later - Cookbook(self.catalog, later).parts.keys()
        self.catalog = self.catalog.changed(recipes={name: recipes[name] for name in recipes if name not in broken})
        return broken

    def without_echoes(self, faults: Iterable[Fault]) -> Iterator[Fault]:
        """Leave out references to entries whose own trouble is reported where they stand."""
        for fault in faults:
            files = _files_of(fault)
            if file := self._dropped_from(fault):
                message = f'"{fault.missing}" has enabled = false in {file}.toml. Use another {fault.kind}.'
                yield fault._replace(message=message)
            elif not any(file in self._unread or (file, fault.missing) in self._broken for file in files):
                is_left_out = "recipes" in files and fault.missing in self._left_out
                message = f'"{fault.missing}" needs something that has enabled = false in this pack. Use another.'
                yield fault._replace(message=message) if is_left_out else fault

    def _dropped_from(self, fault: Fault) -> str | None:
        """Give the file in which the entry that a fault misses is switched off."""
        return next((file for file in _files_of(fault) if (file, fault.missing) in self._dropped), None)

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

    def _cause_in_pack(self, fault: Fault) -> Cause | None:
        if file := self._dropped_from(fault):
            return switched_off(file, fault.missing or "")
        changes = {
            name: {key: entry for key, entry in self.written(name).items() if key in self._sources[name][0].values}
            for name in COOKING_FILES
        }
        return next(changes_behind(fault, self.catalog, changes), None)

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
        if not self._is_within_limit(name, merge(base, values)):
            values = {}
        stand_ins = _required_values(model, base)
        drafts: dict[str, E] = {}
        for entry_id, table in merge(base, values).items():
            lower, written = base.get(entry_id, {}), values.get(entry_id, {})
            entry, faults = None, check_heading(name, model, entry_id, table, base)
            if not faults:
                entry, faults = validate(model, written, base=lower, stand_ins=stand_ins)
            if name == "stations" and entry_id in FIXED_STATIONS and lower and written:
                faults += check_fixed(entry_id, entry) if isinstance(entry, StationKind) else []
                entry = model.model_validate(lower) if faults else entry
            if entry is None or (faults and not lower):
                self._broken |= {(name, meant) for meant in ids_meant(entry_id, table)}
            if entry and entry.enabled:
                drafts[entry_id] = entry
            elif entry:
                self._dropped.add((name, entry_id))
                faults += [idle((key,), "enabled is false") for key in written if lower and key != "enabled"]
            self._note(name, (fault._replace(path=(entry_id, *fault.path)) for fault in faults))
        self._drafts[name] = dict(drafts)
        return {entry_id: entry for entry_id, entry in drafts.items() if (name, entry_id) not in self._broken}

    def _is_within_limit(self, name: str, entries: Table) -> bool:
        later = added_since_format_1(name, self._sources[name][0].values)
        counted = [entry_id for entry_id in entries if entry_id not in later]
        if len(counted) > MAX_ENTRIES:
            message = f"there are {len(counted)} {name}, and the limit is {MAX_ENTRIES}. Remove some."
            self._note(name, [Fault((counted[MAX_ENTRIES],), message)])
            self._unread.add(name)
        return len(counted) <= MAX_ENTRIES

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
        self._note("recipes", check_recipes(catalog, own=self.written("recipes")))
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
                for field in PICTURE_KEYS:
                    named = getattr(entry, field, None) or ()
                    if isinstance(named, str):
                        yield name, (entry_id, field), named
                    else:
                        yield from ((name, (entry_id, field, index), each) for index, each in enumerate(named))


def _files_of(fault: Fault) -> list[str]:
    """Give the files in which what a fault misses could have stood."""
    kinds = ("ingredient", "recipe") if fault.kind == "part" else (fault.kind,)
    return [_FILE_OF_KIND[kind] for kind in kinds if kind in _FILE_OF_KIND]


def _required_values(model: type[Entry], base: Table) -> Table:
    """Return the first built-in entry's required values, which let the rest of a faulty new entry be checked."""
    first = next((table for table in base.values() if isinstance(table, dict)), {})
    return {key: first[key] for key, field in model.model_fields.items() if field.is_required() and key in first}
