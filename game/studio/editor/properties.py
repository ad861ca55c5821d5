"""A kitchen's properties: what each can be set to, and how it reads in a line of text."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple

from game.content.levels import KitchenLevel
from game.content.problems import KeyPath
from game.content.reading.validation import Schema, schema_of
from game.content.schema.catalog import Catalog, Entry
from game.content.schema.rules import KitchenRules
from game.errors import counted
from game.studio.level_text import one_line, read_value

SECTIONS = {
    "Kitchen": "name about theme 1 2 3 4",
    "Orders": "recipes recipe_chance max_ingredients smallest_order largest_order",
    "Customers": "customers first_arrival_seconds arrival_seconds waves hurry_seconds seat_clear_seconds max_waiting",
    "Patience": "patience_seconds patience_seconds_per_ingredient patience_for_cooking patience_scale angry_drain "
    "walkout_penalty wrong_penalty_factor",
    "Round": "chef_seconds longest_clock max_walkouts orders boosters booster_patience_gone booster_chance "
    "booster_reach_tiles booster_seconds",
    "Chefs": "hands move_speed nudge_speed diagonal_grace_seconds conveyor_speed wet_floor_grip",
    "Cooking": "long_push_seconds wash_seconds fire_seconds spread_seconds beat_seconds step_points",
    "Team": "shared_clock shared_boosters throwing throw_tiles dashing dash_factor dash_seconds dash_rest_seconds",
}
"""These are the keys on each tab of the card. A digit stands for the star targets of that many chefs."""
_STARS: Schema = {"description": "The scores for one, two and three stars, such as 500, 900, 1400."}

Kind = Literal["text", "number", "numbers", "flag", "one_id", "some_ids", "schedule", "waves"]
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
        if self.schema.get("type") == "boolean":
            return "flag"
        return "schedule" if "properties" in self.schema else _KINDS.get(self.path[-1], "number")

    @property
    def label(self) -> str:
        key = str(self.path[-1])
        return f"stars, {counted(int(key), 'chef')}" if self.kind == "numbers" else key

    @property
    def meaning(self) -> str:
        return str(self.schema["description"]).replace("true: ", "On: ")

    def parts(self, *index: int) -> list["Property"]:
        """Return the properties inside a schedule, or inside the wave with this index."""
        table = self.schema.get("items", self.schema)
        return [Property((*self.path, *index, key), inner) for key, inner in table["properties"].items()]

    def show(self, value: Any) -> str:
        """Write a value as a line of text. One of the wrong shape, which a file may hold, is shown as TOML."""
        match self.kind, value:
            case _, None:
                return ""
            case (("text" | "one_id" | "number"), _):
                return _plain(value)
            case (("numbers" | "some_ids"), list()):
                return ", ".join(map(str, value)) or "none"
            case "waves", list() if all(isinstance(wave, dict) for wave in value):
                waves = (_filled("every {arrival_seconds} s from {at_seconds} s", wave) for wave in value)
                return ", ".join(waves) or "none"
            case "schedule", dict() if value.get("change"):
                return _filled("{start}, by {change} every {every} s, to {limit}", {"every": 1} | value)
            case "schedule", dict():
                return _filled("always {start}", value)
        return one_line(value)

    def read(self, text: str) -> Any:
        """Parse a field's text. An empty field gives None, which leaves the key to its default."""
        if not (text := text.strip()) or self.kind == "text":
            return text or None
        return [*map(_number, text.replace(",", " ").split())] if self.kind == "numbers" else _number(text)


def _number(text: str) -> Any:
    """Parse a number. Other text stays as it was typed, so that it is a fault of the draft until it is corrected."""
    try:
        return read_value(text)
    except ValueError:
        return text


def _plain(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value if isinstance(value, str) else one_line(value)


def _filled(words: str, table: Mapping[str, Any]) -> str:
    return words.format_map(defaultdict(lambda: "?", {key: _plain(value) for key, value in table.items()}))


@cache
def sections() -> dict[str, list[Property]]:
    level, rules = schema_of(KitchenLevel)["properties"], schema_of(KitchenRules)["properties"]

    def named(key: str) -> Property:
        if key.isdigit():
            return Property(("stars", key), _STARS)
        return Property(("rules", key), rules[key]) if key in rules else Property((key,), level[key])

    return {heading: [*map(named, keys.split())] for heading, keys in SECTIONS.items()}


def properties() -> list[Property]:
    return [item for items in sections().values() for item in items]


def property_at(path: KeyPath) -> Property | None:
    """Return the property that is at this path, or that holds it."""
    return next((item for item in properties() if path[: len(item.path)] == item.path), None)


def entries(item: Property, catalog: Catalog) -> Mapping[str, Entry]:
    """Return all the catalog's entries of the kind that a property names."""
    tables: dict[str, Mapping[str, Entry]] = {
        "theme": catalog.themes,
        "customers": catalog.customers,
        "boosters": catalog.boosters,
    }
    return tables[item.label]
