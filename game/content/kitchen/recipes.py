"""Reads what recipes are made of, from the words in which `parts` and crates name them."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from game.content.kitchen.items import Item, Part, raw, salad
from game.content.problems import Fault, KeyPath, check_reference, no_such
from game.content.schema.catalog import Catalog

CHOPPED = "chopped "
MOST_PARTS = 24
"""An item has no more than so many, when the recipes that are only names for their parts are written out."""


class Cookbook:
    """Some recipes and all that they are made from. One that names something unknown, or itself, is left out."""

    def __init__(self, catalog: Catalog, wanted: Iterable[str]) -> None:
        """`wanted` are the ids of recipes."""
        self._catalog = catalog
        self.parts: dict[str, Item] = {}
        """What goes into each recipe. Every recipe comes after those that it is made from."""
        self.loop: list[str] = []
        """Recipes that are each made from the next, if there are any."""
        sorter = TopologicalSorter(self._uses(wanted))
        try:
            sorter.prepare()
        except CycleError as error:
            self.loop = error.args[1][::-1]
        while ready := sorter.get_ready():
            sorter.done(*ready)
            for name in ready:
                recipe = catalog.recipes[name]
                words = recipe.parts or [CHOPPED + ingredient for ingredient in recipe.ingredients]
                pieces = [self.read(each) for each in words]
                if all(pieces) and sum(map(len, pieces)) <= MOST_PARTS:
                    self.parts[name] = sum(pieces, ())

    def _uses(self, wanted: Iterable[str]) -> dict[str, list[str]]:
        recipes, uses = self._catalog.recipes, dict[str, list[str]]()
        waiting = [name for name in wanted if name in recipes]
        for name in waiting:
            if name not in uses:
                uses[name] = [word for word in recipes[name].parts if names_a_recipe(self._catalog, word)]
                waiting += uses[name]
        return uses

    def dish(self, name: str) -> Item:
        """Give what a recipe is once it is made, or nothing if it was left out."""
        if name not in self.parts:
            return ()
        return (Part(name, "cooked"),) if self._catalog.recipes[name].at else self.parts[name]

    def read(self, words: str) -> Item:
        """Give the item that "bun", "chopped tomato" or a recipe's id stands for, or nothing if it is unknown."""
        ingredient = words.removeprefix(CHOPPED)
        if ingredient in self._catalog.ingredients:
            return raw(ingredient) if ingredient == words else salad(ingredient)
        return self.dish(words)


def names_a_recipe(catalog: Catalog, words: str) -> bool:
    """Where an ingredient and a recipe share an id, a part or a crate means the ingredient."""
    return words in catalog.recipes and words not in catalog.ingredients


def check_part(path: KeyPath, words: str, catalog: Catalog) -> Iterator[Fault]:
    name = words.removeprefix(CHOPPED)
    if name in catalog.ingredients or words in catalog.recipes:
        return
    if name in catalog.recipes:
        yield Fault(path, f'"{name}" is a recipe, and only an ingredient can be chopped. Write "{name}".')
    else:
        known = catalog.ingredients if name != words else [*catalog.ingredients, *catalog.recipes]
        yield Fault(path, no_such("ingredient", name, known), missing=name, kind="ingredient")


def check_recipes(catalog: Catalog) -> Iterator[Fault]:
    """Say what is wrong with the recipes that have `parts`. The paths start at their ids."""
    cooked = {name: recipe for name, recipe in catalog.recipes.items() if recipe.parts}
    book = Cookbook(catalog, cooked)
    if book.loop:
        message = f"this is made from itself: {' needs '.join(book.loop)}. Break the loop."
        yield Fault((book.loop[0], "parts"), message)
    for name, recipe in cooked.items():
        for index, words in enumerate(recipe.parts):
            yield from check_part((name, "parts", index), words, catalog)
        if name not in book.parts and all(map(book.read, recipe.parts)):
            yield Fault((name, "parts"), f"written out, this has over {MOST_PARTS} parts. Use fewer.")
        if recipe.at and recipe.at not in catalog.stations:
            yield from check_reference((name, "at"), "station", recipe.at, catalog.stations)
        elif recipe.at and not catalog.stations[recipe.at].is_worktop:
            message = f'nothing is cooked at a "{recipe.at}". Name a station that cooks, or remove at and seconds.'
            yield Fault((name, "at"), message)
