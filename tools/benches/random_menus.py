"""Seeded packs of stations and recipes that do not ship, each with a kitchen that is built so that it can make them."""

from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from benches.random_kitchens import Place, Plan
from game.content.loading.loader import Content
from game.sim.ecs.streams import Stream

DEEPEST = 5
LETTERS = "EFHIJKLMNOPQRSTUVWYZefghijklmnopqrstuwxyz"


class Cuisine(NamedTuple):
    ingredients: dict[str, Any]
    stations: dict[str, Any]
    recipes: dict[str, Any]
    dishes: list[str]


class _Inventor:
    """Makes up recipes from the top down, of which no two take the same parts at the same station."""

    def __init__(self, luck: Stream) -> None:
        self._luck = luck
        ingredients = {
            f"food{number}": {
                "name": f"Food {number}",
                "points": 20,
                "trash_cost": 2,
                "chop_seconds": 1,
                "salad": False,
            }
            for number in range(luck.between(2, 6))
        }
        stations = {
            f"tool{number}": {"name": f"Tool {number}", "attended": luck.chance(0.25)}
            for number in range(luck.between(1, 4))
        }
        self.cuisine = Cuisine(ingredients, stations, {}, [])
        for _ in range(luck.between(1, 3)):
            self.cuisine.dishes.append(self._recipe(luck.between(1, DEEPEST), is_dish=True))

    def _recipe(self, depth: int, *, is_dish: bool = False) -> str:
        luck, recipes = self._luck, self.cuisine.recipes
        parts = [self._recipe(depth - 1) if depth > 1 else self._ingredient()]
        parts += [self._side(depth) for _ in range(luck.pick((0, 1, 1, 2)))]
        recipe: dict[str, Any] = {"name": f"Dish {len(recipes)}", "parts": sorted(parts)}
        if not (is_dish and parts[1:] and luck.chance(0.5)):
            recipe |= {"at": luck.pick(list(self.cuisine.stations)), "seconds": luck.between(2, 8)}
            recipe |= {"burn_seconds": luck.between(6, 15)} if luck.chance(0.5) else {}
            recipe |= {"portions": luck.between(2, 3)} if luck.chance(0.2) else {}
        twins = (
            name
            for name, other in recipes.items()
            if (other["parts"], other.get("at")) == (recipe["parts"], recipe.get("at"))
        )
        name = next(twins, f"dish{len(recipes)}")
        recipes.setdefault(name, recipe)
        return name

    def _side(self, depth: int) -> str:
        return self._recipe(1) if depth > 1 and self._luck.chance(0.25) else self._ingredient()

    def _ingredient(self) -> str:
        return "chopped " * self._luck.chance(0.4) + self._luck.pick(list(self.cuisine.ingredients))


def _kitchen(luck: Stream, cuisine: Cuisine, *, split: bool) -> dict[str, Any]:
    """Whatever the menu needs goes in either room. Two rooms are joined by tables or passes."""
    used = {part.removeprefix("chopped ") for recipe in cuisine.recipes.values() for part in recipe["parts"]}
    tools = sorted({recipe["at"] for recipe in cuisine.recipes.values() if "at" in recipe})
    entries: list[dict[str, str]] = [{"crate": name} for name in cuisine.ingredients if name in used]
    entries += [{"station": name} for name in ["table", "board", "sink", *tools]]
    legend = dict(zip(LETTERS, entries, strict=False))
    letter = {next(iter(entry.values())): key for key, entry in legend.items()}
    counts = {"table": luck.between(2, 3), "board": luck.between(1, 2), "sink": int(luck.chance(0.3))}
    counts |= {name: luck.between(1, 2) for name in tools}
    span, height = luck.between(6, 8), luck.between(7, 8)
    plan = Plan(luck, (2 if split else 1) * span + (1 if split else 4), height)
    rooms: list[list[Place]] = [plan.clear(0, span), plan.clear(span, 2 * span)] if split else [plan.clear(0, span + 3)]
    for y in luck.sample(range(1, height - 1), luck.between(2, 3)) if split else ():
        plan.tiles[span, y] = luck.pick(["=", letter["table"]])
    for chef in range(2):
        plan.scatter(str(chef + 1), [place for place in rooms[chef % len(rooms)] if plan.tiles[place] == "."], 1, 1)
    for room in rooms:
        plan.fit("X", room)
    for each in "".join(key * counts.get(name, 1) for name, key in letter.items()) + "@" * luck.between(2, 4):
        plan.fit(each, luck.pick(rooms))
    rules = {"recipe_chance": 1, "chef_seconds": 300, "throwing": luck.chance(0.3), "dashing": luck.chance(0.3)}
    values = plan.level_values(rules | {"shared_clock": True})
    placed = {key: entry for key, entry in legend.items() if key in values["layout"]}
    return values | {"legend": placed, "recipes": list(dict.fromkeys(cuisine.dishes))}


def is_split(seed: int) -> bool:
    return seed % 2 == 1


def random_pack(folder: Path, seed: int) -> Content:
    """Write a pack whose level `random` is for two chefs, in one room for an even seed and in two for an odd one."""
    luck = Stream(seed, "menu")
    cuisine = _Inventor(luck).cuisine
    files = {"ingredients": cuisine.ingredients, "stations": cuisine.stations, "recipes": cuisine.recipes}
    (folder / "levels").mkdir(parents=True, exist_ok=True)
    for name, tables in (files | {"levels/random": _kitchen(luck, cuisine, split=is_split(seed))}).items():
        (folder / f"{name}.toml").write_text(tomli_w.dumps(tables, multiline_strings=True), encoding="utf-8")
    return Content(folder)
