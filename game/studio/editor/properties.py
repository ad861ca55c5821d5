"""A kitchen's properties: what each can be set to, and how it reads in a line of text."""

import contextlib
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from game.content.catalog import Entry
from game.content.levels import KitchenLevel
from game.content.problems import KeyPath
from game.content.rules import MAX_SALAD, KitchenRules
from game.content.validation import Schema, schema_of
from game.errors import GameError, counted
from game.studio.editor.review import Review
from game.studio.level_text import one_line, read_value

FIRST_KEYS = ("name", "about", "theme", "recipes")
FIRST_RULES = ("chef_seconds", "first_arrival_seconds", "arrival_seconds", "waves", "max_ingredients")
_STARS: Schema = {"description": "The scores for one, two and three stars, such as 500, 900, 1400."}

Kind = Literal["text", "number", "numbers", "one_id", "some_ids", "schedule", "waves"]
_KINDS: dict[str | int, Kind] = {
    "name": "text",
    "about": "text",
    "theme": "one_id",
    **dict.fromkeys(("recipes", "customers", "boosters"), "some_ids"),
    **dict.fromkeys("1234", "numbers"),
    "waves": "waves",
}


class Property(NamedTuple):
    path: KeyPath
    schema: Schema

    @property
    def kind(self) -> Kind:
        return "schedule" if "properties" in self.schema else _KINDS.get(self.path[-1], "number")

    @property
    def label(self) -> str:
        key = str(self.path[-1])
        return f"stars, {counted(int(key), 'chef')}" if self.kind == "numbers" else key

    @property
    def meaning(self) -> str:
        return str(self.schema["description"])

    def parts(self, *index: int) -> list["Property"]:
        """The keys of a schedule, or of the wave with this index."""
        table = self.schema.get("items", self.schema)
        return [Property((*self.path, *index, key), inner) for key, inner in table["properties"].items()]

    def show(self, value: Any) -> str:
        """What a file holds may be of any shape. If it is not the right one, it is shown as TOML."""
        with contextlib.suppress(LookupError, TypeError, ValueError):
            match self.kind, value:
                case _, None:
                    return ""
                case (("text" | "one_id"), str()):
                    return value
                case "number", float() if value.is_integer():
                    return str(int(value))
                case (("numbers" | "some_ids"), list()):
                    return ", ".join(map(str, value)) or "none"
                case "waves", list():
                    waves = (f"every {wave['arrival_seconds']:g} s from {wave['at_seconds']:g} s" for wave in value)
                    return ", ".join(waves) or "none"
                case "schedule", dict() if value.get("change"):
                    return "{start:g}, {change:+g} every {every:g} s, to {limit:g}".format(**{"every": 1} | value)
                case "schedule", dict():
                    return f"always {value['start']:g}"
        return one_line(value)

    def read(self, text: str) -> Any:
        """None for an empty field, which leaves the key to its default. Raises GameError for nonsense."""
        if not (text := text.strip()) or self.kind == "text":
            return text or None
        try:
            if self.kind == "numbers":
                return [read_value(word) for word in text.replace(",", " ").split()]
            return read_value(text)
        except ValueError as error:
            raise GameError("This is not a number. Write it like 90 or 1.5.") from error


def properties() -> list[Property]:
    """The everyday ones first, and then every other rule."""
    level, rules = schema_of(KitchenLevel)["properties"], schema_of(KitchenRules)["properties"]
    return [
        *(Property((key,), level[key]) for key in FIRST_KEYS),
        *(Property(("rules", key), rules[key]) for key in FIRST_RULES),
        *(Property(("stars", count), _STARS) for count in "1234"),
        *(Property(("rules", key), rules[key]) for key in rules if key not in FIRST_RULES),
    ]


def choices(item: Property, review: Review) -> dict[str, Entry]:
    """The entries that a property can name. Of the recipes, only those that this kitchen can make."""
    catalog = review.content.catalog
    if item.label == "recipes":
        most = review.level.rules.max_ingredients if review.level else MAX_SALAD
        return {name: catalog.recipes[name] for name in catalog.salads_from(review.map.ingredients, most)}
    tables: dict[str, Mapping[str, Entry]] = {
        "theme": catalog.themes,
        "customers": catalog.customers,
        "boosters": catalog.boosters,
    }
    return dict(tables[item.label])
