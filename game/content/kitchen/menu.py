"""The recipe graph says what a level's customers order, and how each part of it is made.

The rules, the bots, the checks, the prompts and the report all ask it, and none of them knows a dish or a station.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from game.content.kitchen.items import DIRTY_DISH, NOTHING, Item, Part, in_order, is_salad, raw, salad, without
from game.content.kitchen.recipes import Cookbook, names_a_recipe
from game.content.schema.catalog import Catalog, Ingredient, Recipe
from game.content.schema.rules import KitchenRules

CHOPPING, WASHING = "@chopping", "@washing"
"""These stand where a station's id would, for work that any station with that ability does."""


class Process(NamedTuple):
    """A process is one step of work, which turns its inputs into its output. Washing has no output."""

    at: str
    inputs: Item
    """They are in the standard order."""
    output: Item
    seconds: float
    burn_seconds: float | None = None
    portions: int = 1

    @property
    def recipe(self) -> str | None:
        return None if self.at in (CHOPPING, WASHING) else self.output[0].name


class Effort(NamedTuple):
    """An effort adds up all that goes into an item."""

    ingredients: int = 0
    points: int = 0
    """This is the sum of its ingredients' points."""
    trash_cost: int = 0
    steps: int = 0
    """This counts the recipes that are cooked on the way, but not the chopping."""
    cooking_seconds: float = 0
    chopping_seconds: float = 0


class Menu:
    """A menu is the dishes of one level, with every step that leads to them."""

    def __init__(self, catalog: Catalog, rules: KitchenRules, recipes: Sequence[str], crates: Iterable[str]) -> None:
        """`crates` are the words of the crates' legend entries. Whatever the catalog lacks is left out."""
        self._catalog, self._rules, crates = catalog, rules, sorted(set(crates))
        book = Cookbook(catalog, recipes)
        stock = Cookbook(catalog, [words for words in crates if names_a_recipe(catalog, words)])
        self.crates = {words: item for words in crates if (item := stock.read(words))}
        """This holds what each crate gives, by the words of its legend entry."""
        self.listed = recipes
        """These are the ids of the level's recipes, with any that were left out."""
        self.dishes = {name: item for name in recipes if (item := book.dish(name))}
        """These are the named orders, with their parts as their recipes list them."""
        self.has_parts = any(catalog.recipes[name].parts for name in self.dishes)
        """Where any dish is more than a salad, stoves and seats are choosier."""
        single = (item[0] for item in self.crates.values() if len(item) == 1 and item[0].state != "cooked")
        self.vegetables = tuple(sorted({part.name for part in single if catalog.ingredients[part.name].salad}))
        """Random salads are drawn from these."""
        self.largest_salad = min(rules.max_ingredients, len(self.vegetables))
        always_named = rules.recipe_chance == 1 and self.on_offer(rules.largest_order.lowest)
        self.random_salads = bool(self.vegetables) and not always_named
        self._wholes = list(dict.fromkeys(map(in_order, book.parts.values())))
        self.processes = self._processes(book)
        """These say how each part on the menu is made, each after those that it is made from."""
        self._efforts: dict[Part, Effort] = {}
        for part, process in (self._processes(stock) | self.processes).items():
            self._efforts[part] = self._effort_of(process)
        self._at: dict[str, dict[Item, Process]] = {}
        self._is_all_read = len(self.dishes) == len(recipes) and len(self.crates) == len(crates)

    @property
    def catalog(self) -> Catalog:
        return self._catalog

    @property
    def is_whole(self) -> bool:
        """Say whether the catalog has every dish, part and station that the level calls for."""
        kinds = (self._catalog.stations.get(process.at) for process in self.processes.values() if process.recipe)
        return self._is_all_read and all(kind and kind.is_worktop for kind in kinds)

    def _processes(self, book: Cookbook) -> dict[Part, Process]:
        catalog, parts = self._catalog, [part for item in book.parts.values() for part in item]
        chopped = [part for part in parts if part.state == "chopped"] + [*salad(*self.vegetables)] * self.random_salads
        found = {part: self.chopping(part.name) for part in chopped}
        for name, inputs in book.parts.items():
            recipe, output = catalog.recipes[name], book.dish(name)
            if recipe.at and recipe.seconds:
                steps = recipe.seconds, recipe.burn_seconds, recipe.portions
                found[output[0]] = Process(recipe.at, in_order(inputs), output, *steps)
        return found

    def chopping(self, ingredient: str) -> Process:
        return Process(CHOPPING, raw(ingredient), salad(ingredient), self._catalog.ingredients[ingredient].chop_seconds)

    @cached_property
    def stocked(self) -> set[str]:
        """Give the ingredients that the crates hold, raw or chopped."""
        return {part.name for item in self.crates.values() for part in item if part.state != "cooked"}

    @cached_property
    def washing(self) -> Process:
        return Process(WASHING, DIRTY_DISH, NOTHING, self._rules.wash_seconds)

    def on_offer(self, largest: float) -> list[str]:
        """Give the named dishes that can be ordered while salads are no larger than this."""
        recipes = self._catalog.recipes
        return [name for name in self.dishes if min(len(recipes[name].ingredients), self.largest_salad) <= largest]

    def hardest_salads(self) -> list[Item]:
        """Give salads such that whoever can make these can make every random one."""
        if not self.random_salads:
            return []
        are_mixed = min(self.largest_salad, self._rules.largest_order.highest) >= 2
        return [salad(*self.vegetables)] if are_mixed else list(map(salad, self.vegetables))

    # --- What can be done with what

    def jobs_of(self, station: str) -> list[str]:
        """Give each value of a process's `at` that a kind of station answers to."""
        kind = self._catalog.stations[station]
        return [station, *[CHOPPING] * (kind.chops or kind.makes_salads), *[WASHING] * kind.washes]

    def combines(self, station: str) -> bool:
        return self._catalog.stations[station].combines

    def made_at(self, station: str) -> dict[Item, Process]:
        """Give what a kind of station does here, by the inputs."""
        if station not in self._at:
            jobs, every = self.jobs_of(station), [*self.processes.values(), self.washing]
            self._at[station] = {process.inputs: process for process in every if process.at in jobs}
        return self._at[station]

    def process_at(self, station: str, load: Item) -> Process | None:
        """Give the process that a station runs with exactly this on it."""
        return self.made_at(station).get(in_order(load))

    def fits(self, station: str, load: Item) -> bool:
        """Say whether a load is all or a part of something that is made at a kind of station."""
        return any(without(inputs, load) is not None for inputs in self.made_at(station))

    def belongs(self, item: Item) -> bool:
        """Say whether an item is all or a part of anything on the menu, and so may be put together on a table."""
        return self._is_random_salad(item) or any(without(whole, item) is not None for whole in self._wholes)

    def is_dish(self, item: Item) -> bool:
        """Say whether a customer could have ordered it."""
        return self._is_random_salad(item) or self.recipe_of(item) is not None

    def recipe_of(self, item: Item) -> str | None:
        return next((name for name, dish in self.dishes.items() if without(dish, item) == NOTHING), None)

    def is_useful(self, item: Item) -> bool:
        """Say whether anything but the bin or the sink could come of an item."""
        to_chop = len(item) == 1 and item[0].state == "raw" and Part(item[0].name, "chopped") in self.processes
        return to_chop or self.belongs(item) or self.is_dish(item)

    def is_needed_raw(self, item: Item, *, besides: str) -> bool:
        """Say whether the menu has a use for an ingredient as it is, other than to be worked on at a station."""
        there = self.made_at(besides)
        return item[0].state == "raw" and any(item[0] in whole and whole not in there for whole in self._wholes)

    @cached_property
    def can_burn(self) -> bool:
        return any(process.burn_seconds for process in self.processes.values())

    def _is_random_salad(self, item: Item) -> bool:
        names = {part.name for part in item}.intersection(self.vegetables)
        return self.random_salads and is_salad(item) and len(names) == len(item) <= self._rules.max_ingredients

    def steps(self, item: Item) -> list[Process]:
        """Give the processes that lead to an item from what the crates hold, each once and after its inputs'."""
        needed, stocked = set(item), set(self.crates.values())
        found = []
        for part, process in reversed(self.processes.items()):
            if part in needed and (part,) not in stocked:
                needed.update(process.inputs)
                found.append(process)
        return found[::-1]

    # --- What things are worth, and what they are called

    def effort(self, item: Item) -> Effort:
        return Effort(*map(sum, zip(*map(self._effort_in, item), strict=True)))

    def _effort_in(self, part: Part) -> Effort:
        """Burnt food counts as what it was."""
        if known := self._efforts.get(part._replace(state="cooked") if part.state == "burnt" else part):
            return known
        ingredient = self._catalog.ingredients.get(part.name) if part.state != "dirty" else None
        return Effort(1, ingredient.points, ingredient.trash_cost) if ingredient else Effort()

    def _effort_of(self, process: Process) -> Effort:
        inputs = self.effort(process.inputs)
        if not process.recipe:
            return inputs._replace(chopping_seconds=process.seconds)
        return inputs._replace(
            trash_cost=inputs.trash_cost // process.portions,
            steps=inputs.steps + 1,
            cooking_seconds=inputs.cooking_seconds + process.seconds,
        )

    def points(self, item: Item, recipe: str | None = None) -> int:
        """Give what an order is worth before tips: its recipe's own points, or else its ingredients' and its steps'."""
        own = self._catalog.recipes[recipe].points if recipe else None
        return own or (effort := self.effort(item)).points + effort.steps * self._rules.step_points

    def has_own_points(self, recipe: str) -> bool:
        return bool(self._catalog.recipes[recipe].points)

    def stocks_all(self, item: Item) -> bool:
        """Say whether the crates hold each ingredient of an item, raw or chopped."""
        return {part.name for part in item} <= self.stocked

    def is_salad_recipe(self, recipe: str) -> bool:
        return not self._catalog.recipes[recipe].parts

    def dish_name(self, recipe: str) -> str:
        return self._catalog.recipes[recipe].name

    def station_name(self, station: str) -> str:
        kind = self._catalog.stations.get(station)
        return kind.name if kind else station

    def name_of(self, item: Item) -> str:
        """Name an item for players: as the dish that it is, or else by its parts."""
        if item[1:] and (recipe := self.recipe_of(item)):
            return self.dish_name(recipe)
        words = []
        for part in dict.fromkeys(item):
            name = entry.name if (entry := self.entry(part)) else "Dish"
            words.append(name if part.state in ("raw", "cooked") else f"{part.state.title()} {name.lower()}")
        return " and ".join(words)

    def entry(self, part: Part) -> Ingredient | Recipe | None:
        """Give the ingredient or the recipe that has a part's name and art. A dirty dish has none."""
        if part.state == "dirty":
            return None
        cooked = part.state == "cooked" or (part.state == "burnt" and Part(part.name, "cooked") in self._efforts)
        return (self._catalog.recipes if cooked else self._catalog.ingredients)[part.name]
