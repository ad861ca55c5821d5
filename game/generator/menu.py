"""Chooses what a kitchen stocks and serves: vegetables that make named salads together."""

from collections.abc import Collection

from game.content.kitchen.legend import letter_for
from game.content.schema.catalog import Catalog
from game.content.schema.rules import KitchenRules
from game.generator.plan import GATE
from game.sim.ecs.streams import Stream

MOST_RECIPES = 5


def choose_stock(catalog: Catalog, stream: Stream, count: int) -> list[str]:
    """Choose up to `count` vegetables, the dearest first: whole salads while they fit, then single extras."""
    vegetables = _vegetables(catalog)
    stock = {stream.pick(vegetables)}
    salads = [set(catalog.recipes[name].ingredients) for name in stream.shuffled(catalog.salads_from(vegetables))]
    for salad in sorted(salads, key=stock.isdisjoint):
        if len(stock | salad) <= count:
            stock |= salad
    extras = stream.shuffled([name for name in vegetables if name not in stock])[: count - len(stock)]
    return sorted([*stock, *extras], key=lambda name: (-catalog.ingredients[name].points, name))


def choose_recipes(catalog: Catalog, stock: Collection[str], rules: KitchenRules) -> list[str]:
    """Return the named salads that these rules would let a customer order."""
    most = min(rules.max_ingredients, rules.largest_order.highest)
    return catalog.salads_from(stock, most)[:MOST_RECIPES] if rules.recipe_chance else []


def crate_letters(stock: list[str]) -> dict[str, str]:
    """Choose the layout's letter for each ingredient's crate."""
    crates: dict[str, str] = {}
    for name in stock:
        crates[letter_for(name.upper(), {GATE, *crates})] = name
    return crates


def _vegetables(catalog: Catalog) -> list[str]:
    """Return the ingredients of recipes that are priced as salads, and any drawn for neither burgers nor pizzas."""
    in_salads = {name for recipe in catalog.recipes.values() if recipe.points for name in recipe.ingredients}
    found = [
        name
        for name, item in catalog.ingredients.items()
        if item.salad and (name in in_salads or not (item.layer or item.topping))
    ]
    return sorted(found or catalog.ingredients)
