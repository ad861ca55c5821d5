"""A kitchen's properties as lines of text that a person edits."""

import tomllib
from typing import Any, NamedTuple

from game.content.levels import KitchenLevel
from game.content.rules import KitchenRules
from game.content.validation import schema_of
from game.errors import GameError
from game.studio.toml_edit import one_line

TEXT = (("name",), ("about",), ("theme",))
LISTS = (("recipes",), ("customers",), ("boosters",))
FIRST_RULES = ("chef_seconds", "first_arrival_seconds", "arrival_seconds", "waves", "max_ingredients")


class Property(NamedTuple):
    path: tuple[str, ...]
    label: str
    meaning: str

    @property
    def _is_list(self) -> bool:
        return self.path[-1:] in LISTS or self.path[0] == "stars"

    def show(self, value: Any) -> str:
        if value is None:
            return ""
        if self._is_list and isinstance(value, list):
            return ", ".join(map(str, value))
        return value if isinstance(value, str) and self.path in TEXT else one_line(value)

    def read(self, text: str) -> Any:
        """None for an empty field, which leaves the key to its default. Raises GameError for nonsense."""
        if not (text := text.strip()):
            return None
        if self.path in TEXT:
            return text
        if self._is_list:
            return [
                int(word) if self.path[0] == "stars" and word.isascii() and word.isdigit() else word
                for word in text.replace(",", " ").split()
            ]
        try:
            return tomllib.loads(f"value = {text}")["value"]
        except ValueError as error:
            raise GameError("this cannot be read. Write it like 90, 1.5 or { start = 1 }.") from error


def properties() -> list[Property]:
    """The everyday ones first, and then every other rule."""
    level, rules = schema_of(KitchenLevel)["properties"], schema_of(KitchenRules)["properties"]

    def rule(name: str) -> Property:
        return Property(("rules", name), name, rules[name]["description"])

    return [
        *(
            Property((name,), name, level[name]["description"])
            for name in ("name", "about", "theme", "recipes")
        ),
        *map(rule, FIRST_RULES),
        *(
            Property(("stars", count), f"stars, {count} chef(s)", "The scores for one, two and three stars.")
            for count in "1234"
        ),
        *(rule(name) for name in rules if name not in FIRST_RULES),
    ]
