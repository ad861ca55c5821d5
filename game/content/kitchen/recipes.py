"""Recipes and crates name their parts in words, which are read and checked here."""

from collections.abc import Container, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from game.content.kitchen.items import Item, Part, raw, salad
from game.content.problems import Fault, KeyPath, check_reference, nearest, no_such
from game.content.schema.catalog import Catalog

CHOPPED = "chopped "
MOST_PARTS = 24
"""An item has no more than so many, when the recipes that are only names for their parts are written out."""


class Cookbook:
    """A cookbook has some recipes and all that they are made from, bar any with a loop or an unknown part."""

    def __init__(self, catalog: Catalog, wanted: Iterable[str]) -> None:
        """`wanted` are the ids of recipes."""
        self._catalog = catalog
        self.parts: dict[str, Item] = {}
        """This holds what goes into each recipe. Every recipe comes after those that it is made from."""
        self.loops: list[list[str]] = []
        """Each is some recipes that are each made from the next, and the last from the first."""
        for name in self._in_order(recipes_in(catalog, wanted)):
            recipe = catalog.recipes[name]
            pieces = [self.read(words) for words in recipe.parts or [CHOPPED + each for each in recipe.ingredients]]
            if all(pieces) and sum(map(len, pieces)) <= MOST_PARTS:
                self.parts[name] = sum(pieces, ())

    def _in_order(self, uses: dict[str, list[str]]) -> list[str]:
        """Put each recipe after those that it uses. Each loop is noted, and cut."""
        while True:
            try:
                return list(TopologicalSorter(uses).static_order())
            except CycleError as error:
                self.loops.append(error.args[1][:0:-1])
                uses |= {name: [] for name in self.loops[-1]}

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


def recipes_in(catalog: Catalog, wanted: Iterable[str]) -> dict[str, list[str]]:
    """Give some recipes and all that they are made from, each with the recipes among its own parts."""
    uses: dict[str, list[str]] = {}
    waiting = [name for name in wanted if name in catalog.recipes]
    for name in waiting:
        if name not in uses:
            uses[name] = [words for words in catalog.recipes[name].parts if names_a_recipe(catalog, words)]
            waiting += uses[name]
    return uses


def check_part(path: KeyPath, words: str, catalog: Catalog, *, of: str = "") -> Iterator[Fault]:
    """Say whether a part is unknown. No recipe that is made from `of` is suggested, since that would be a loop."""
    name = words.removeprefix(CHOPPED)
    if name in catalog.ingredients or words in catalog.recipes:
        return
    if name in catalog.recipes:
        yield Fault(path, f'"{name}" is a recipe, and only an ingredient can be chopped. Write "{name}".')
    elif name != words:
        yield from check_reference(path, "ingredient", name, catalog.ingredients)
    else:
        chopped = [CHOPPED + each for each in catalog.ingredients if name.lower().startswith("chop")]
        known = [*catalog.ingredients, *chopped, *(each for each in catalog.recipes if each != of)]
        while (match := nearest(name, known)) and of in recipes_in(catalog, [match]):
            known.remove(match)
        what = "ingredient" if (match or "").removeprefix(CHOPPED) in catalog.ingredients else "ingredient or recipe"
        yield Fault(path, no_such(what, name, known), missing=name, kind="part")


def check_recipes(catalog: Catalog, own: Container[str] = ()) -> Iterator[Fault]:
    """Say what is wrong with the recipes that have `parts`. The paths start at their ids.

    A loop is blamed on one of the `own` recipes, which are those that the designer wrote.
    """
    cooked = {name: recipe for name, recipe in catalog.recipes.items() if recipe.parts}
    book = Cookbook(catalog, cooked)
    for loop in book.loops:
        start = next((index for index, name in enumerate(loop) if name in own), 0)
        yield _loop_fault(loop[start:] + loop[: start + 1], catalog)
    for name, recipe in cooked.items():
        for words in dict.fromkeys(recipe.parts):
            yield from check_part((name, "parts", recipe.parts.index(words)), words, catalog, of=name)
        if name not in book.parts and all(map(book.read, recipe.parts)):
            yield Fault((name, "parts"), f"written out, this has over {MOST_PARTS} parts. Use fewer.")
        if recipe.at:
            yield from _check_station((name, "at"), recipe.at, catalog)


def _loop_fault(chain: list[str], catalog: Catalog) -> Fault:
    shown = chain if len(chain) <= 8 else [*chain[:5], "...", chain[-1]]
    path = chain[0], "parts", catalog.recipes[chain[0]].parts.index(chain[1])
    return Fault(path, f"this is made from itself: {' needs '.join(shown)}. Break the loop.")


def _check_station(path: KeyPath, name: str, catalog: Catalog) -> Iterator[Fault]:
    worktops = [each for each, kind in catalog.stations.items() if kind.is_worktop]
    if name not in catalog.stations:
        yield from check_reference(path, "station", name, worktops)
    elif name not in worktops:
        message = f'nothing is cooked at a "{name}". Name a station that cooks, or remove at and seconds.'
        yield Fault(path, message, missing=name, kind="worktop")
