"""Chooses what a cooking kitchen serves, and asks the recipe graph which crates and stations that takes."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.checks.menu_checks import check_menu
from game.content.kitchen.recipes import Cookbook, recipes_in
from game.content.levels import KitchenLevel
from game.content.loading.loader import Content
from game.content.problems import no_such
from game.content.schema.catalog import Catalog
from game.errors import GameError
from game.sim.ecs.streams import Stream

MENU_SIZES = (2, 3, 3, 4)
MOST_CRATES, MOST_STATIONS = 6, 3
"""No further dish joins a menu that would then need more crates, or more kinds of station besides one that chops."""


class Needs(NamedTuple):
    ingredients: list[str]
    stations: list[str]
    """These are the stations of the recipes that are cooked, so a busy one is here several times."""
    chopping: bool

    def in_common(self, other: "Needs") -> int:
        return len({*self.ingredients} & {*other.ingredients}) + len({*self.stations} & {*other.stations})


def needs_of(catalog: Catalog, dishes: Sequence[str]) -> Needs:
    book = Cookbook(catalog, dishes)
    parts = [part for item in book.parts.values() for part in item if part.state != "cooked"]
    return Needs(
        sorted({part.name for part in parts}),
        sorted(station for name in book.parts if (station := catalog.recipes[name].at)),
        any(part.state == "chopped" for part in parts),
    )


def orderable(catalog: Catalog) -> dict[str, Needs]:
    """Give the recipes with parts that are dishes: those with points of their own, or that go into nothing else."""
    recipes = sorted(name for name, recipe in catalog.recipes.items() if recipe.parts)
    used = {name for uses in recipes_in(catalog, recipes).values() for name in uses}
    return {name: needs_of(catalog, [name]) for name in recipes if catalog.recipes[name].points or name not in used}


def choose_dishes(content: Content, stream: Stream, choice: dict[str, Needs]) -> list[str]:
    """Give any one dish, and then those that have most in common with it, while they fit one kitchen."""
    first, wanted = stream.pick(list(choice)), stream.pick(MENU_SIZES)
    menu = [first]
    for name in sorted(stream.shuffled(list(choice)), key=lambda name: -choice[name].in_common(choice[first])):
        if len(menu) == wanted or not choice[name].in_common(choice[first]):
            break
        if name != first and _is_compact(content.catalog, [*menu, name]) and not _clash(content, [*menu, name]):
            menu.append(name)
    return menu


def check_dishes(content: Content, dishes: Sequence[str]) -> None:
    """Raise GameError unless these are recipes with parts that can be on one menu."""
    recipes = content.catalog.recipes
    for name in dishes:
        if name not in recipes:
            raise GameError(no_such("dish", name, orderable(content.catalog)))
        if not recipes[name].parts:
            raise GameError(f'"{name}" has no parts, so it is not cooked in a kitchen. Choose a recipe that has.')
    if clash := _clash(content, dishes):
        raise GameError(clash)


def _is_compact(catalog: Catalog, dishes: Sequence[str]) -> bool:
    needs = needs_of(catalog, dishes)
    kinds = {name for name in needs.stations if not catalog.stations[name].chops}
    return len(needs.ingredients) <= MOST_CRATES and len(kinds) <= MOST_STATIONS


def _clash(content: Content, dishes: Sequence[str]) -> str | None:
    """Say what is wrong with a menu whatever its layout, if anything is."""
    level, _ = content.build_level({"mode": "kitchen", "layout": "#", "recipes": list(dishes)})
    faults = check_menu(level, content.catalog) if isinstance(level, KitchenLevel) else ()
    return next((fault.message for fault in faults), None)
