"""Lets a pack keep an id or a picture's path that the game has taken since format 1.

The pack's entry is then its own, and inherits nothing. The built-in one goes on under another id, at which the
built-in recipes, levels and career are pointed.
"""

from collections.abc import Container, Iterable, Mapping
from typing import Any

from game.content.kitchen.recipes import CHOPPED
from game.content.reading.format_1 import FORMAT_1, FORMAT_1_KEYS, MOVED, is_later_picture
from game.content.reading.source import Table
from game.content.schema.catalog import PICTURE_KEYS

COOKING_FILES = ("ingredients", "recipes", "stations")

Tables = Mapping[str, Table]
"""The values of some data files, by the files' names."""


def added_since_format_1(kind: str, built_in: Iterable[str]) -> set[str]:
    """Give those of some built-in ids that packs of format 1 were free to use."""
    return set(built_in) - FORMAT_1[kind] if kind in FORMAT_1 else set()


def new_ids(clashes: Iterable[str], taken: Container[str]) -> dict[str, str]:
    """Give a free id for each built-in one that has to make way."""
    moved = {}
    for name in sorted(clashes):
        moved[name] = MOVED + name
        while moved[name] in taken:
            moved[name] += "_"
    return moved


class MakingWay:
    """How the built-in ingredients and recipes make way for one pack's."""

    def __init__(self, built_in: Tables, pack: Tables, *, format_1: bool) -> None:
        later = {file: added_since_format_1(file, built_in[file]) for file in COOKING_FILES}
        whole = {file: {name for name, entry in pack[file].items() if _is_whole(file, entry)} for file in FORMAT_1_KEYS}
        self._own = {file: later[file] & whole[file] if format_1 else set() for file in whole}
        changed = {file: later[file].intersection(pack[file]) - self._own.get(file, set()) for file in later}
        self.predates_cooking = format_1 and not any(changed.values())
        """Whether the pack may know nothing of what was added, and so is not to blame for breaking it."""
        # A pack that writes a built-in recipe with an ingredient of its own means that one to be used throughout.
        in_changed = {_id_in(words) for name in changed["recipes"] for words in _parts_of(pack["recipes"][name])}
        # In a part or a crate, an ingredient hides a recipe of the same id.
        hidden = later["recipes"].intersection(pack["ingredients"])
        taken = whole["ingredients"] | whole["recipes"]
        self._moved = {
            "ingredients": new_ids(self._own["ingredients"] - in_changed, taken),
            "recipes": new_ids(self._own["recipes"] | hidden, taken),
        }

    def entries(self, file: str, built_in: Table) -> Table:
        """Give a built-in file's entries as they lie beneath the pack."""
        moved, own = self._moved[file], self._own[file]
        return {
            moved.get(name, name): entry | {"parts": [*map(self._part, entry["parts"])]} if _parts_of(entry) else entry
            for name, entry in built_in.items()
            if name in moved or name not in own
        }

    def level(self, built_in: Table) -> Table:
        """Give the values of a built-in level, pointed at the built-in entries."""
        values = dict(built_in)
        if any(self._moved.values()):
            for key, file in (("recipes", "recipes"), ("toppings", "ingredients")):
                if key in values:
                    values[key] = [self._moved[file].get(name, name) for name in values[key]]
            if "legend" in values:
                values["legend"] = {letter: self._tile(tile) for letter, tile in values["legend"].items()}
        return values

    def _tile(self, entry: Table) -> Table:
        return entry | {"crate": self._part(entry["crate"])} if "crate" in entry else entry

    def _part(self, words: str) -> str:
        name = _id_in(words)
        return words.removesuffix(name) + (self._moved["recipes"] | self._moved["ingredients"]).get(name, name)


def with_own_pictures(value: Any, key: str = "") -> Any:
    """Give a pack's values with "./" before each picture whose path is built in too, which finds the pack's file."""
    if isinstance(value, dict):
        return {name: with_own_pictures(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [with_own_pictures(inner, key) for inner in value]
    return f"./{value}" if key in PICTURE_KEYS and isinstance(value, str) and is_later_picture(value) else value


def _is_whole(file: str, entry: object) -> bool:
    """Say whether an entry could have stood by itself in format 1."""
    required, optional = FORMAT_1_KEYS[file]
    return isinstance(entry, dict) and required <= entry.keys() <= required | optional


def _parts_of(recipe: object) -> list[str]:
    parts = recipe.get("parts") if isinstance(recipe, dict) else None
    return [words for words in parts if isinstance(words, str)] if isinstance(parts, list) else []


def _id_in(words: str) -> str:
    return words.strip().removeprefix(CHOPPED).strip()
