"""A kitchen's properties as lines of text that a person edits."""

from typing import Any, NamedTuple

from game.content.levels import KitchenLevel
from game.content.rules import KitchenRules
from game.content.validation import schema_of
from game.errors import GameError, counted
from game.studio.level_text import one_line, read_value

TEXT = (("name",), ("about",), ("theme",))
LISTS = (("recipes",), ("customers",), ("boosters",))
EXAMPLES = {
    "waves": "[{ at_seconds = 60, arrival_seconds = 6 }]",
    "smallest_order": "{ start = 1, change = 1, every = 60, limit = 2 }",
    "largest_order": "{ start = 1, change = 1, every = 45, limit = 3 }",
    "patience_scale": "{ start = 1, change = -0.1, every = 30, limit = 0.5 }",
}
FIRST_RULES = ("chef_seconds", "first_arrival_seconds", "arrival_seconds", "waves", "max_ingredients")


class Property(NamedTuple):
    path: tuple[str, ...]
    label: str
    meaning: str

    @property
    def _is_list(self) -> bool:
        return self.path[-1:] in LISTS or self.path[0] == "stars"

    @property
    def example(self) -> str:
        """For a value that is more than a number or some words."""
        return EXAMPLES.get(self.path[-1], "")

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
            return read_value(text)
        except ValueError as error:
            raise GameError(f"this cannot be read. Write it like {self.example or '90 or 1.5'}") from error


def properties() -> list[Property]:
    """The everyday ones first, and then every other rule."""
    level = schema_of(KitchenLevel)["properties"]
    rules = schema_of(KitchenRules)["properties"]

    def rule(name: str) -> Property:
        return Property(("rules", name), name, rules[name]["description"])

    return [
        *(Property((name,), name, level[name]["description"]) for name in ("name", "about", "theme", "recipes")),
        *map(rule, FIRST_RULES),
        *(
            Property(
                ("stars", count), f"stars, {counted(int(count), 'chef')}", "The scores for one, two and three stars."
            )
            for count in "1234"
        ),
        *(rule(name) for name in rules if name not in FIRST_RULES),
    ]
