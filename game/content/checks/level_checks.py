"""What a level must agree on with the catalog, and with itself."""

from collections.abc import Iterable, Iterator

from game.content.checks.teams import why_not
from game.content.checks.walks import check_patience
from game.content.kitchen.items import Item
from game.content.kitchen.menu import CHOPPING
from game.content.kitchen.playability import UNSTOCKED, check_playability
from game.content.kitchen.recipes import CHOPPED, check_part
from game.content.levels import BurgerLevel, KitchenLevel, Level, PizzaLevel
from game.content.problems import Fault, check_reference, check_references, nearest, only_warnings
from game.content.schema.catalog import Catalog
from game.errors import counted

MOST_STEPS = 200
"""No dish may take more steps of cooking, counting each time that a part is needed."""


def check_level(level: Level, catalog: Catalog) -> list[Fault]:
    match level:
        case KitchenLevel():
            faults = list(_check_kitchen(level, catalog))
            if only_warnings(faults) and catalog.customers and len(level.menu.dishes) == len(level.recipes):
                faults += check_patience(level, catalog)
        case BurgerLevel():
            faults = list(_check_burger(level, catalog))
        case PizzaLevel():
            faults = list(check_references(("toppings",), "ingredient", level.toppings, catalog.ingredients))
    faults += check_reference(("theme",), "theme", level.theme, catalog.themes)
    return [*faults, *_check_stars(level, sound=only_warnings(faults))]


def _check_stars(level: Level, *, sound: bool) -> Iterator[Fault]:
    """Which teams can play is known only of a level that is otherwise sound."""
    for count in level.stars:
        if (sound or int(count) > level.most_chefs > 0) and (reason := why_not(level, int(count))):
            yield Fault(("stars", count), f"these targets are never used. {reason} Remove them.", warning=True)
    for chefs in filter(level.derives_stars, level.team_sizes if sound else ()):
        message = (
            f"there are no targets for {counted(chefs, 'chef')}, so the game guesses "
            f"{chefs} = {list(level.star_targets(chefs))}. Add that, or measure them with balance --suggest-stars."
        )
        yield Fault(("stars",), message, warning=True)


def _check_kitchen(level: KitchenLevel, catalog: Catalog) -> Iterator[Fault]:
    kitchen, rules = level.map, level.rules
    for letter, entry in level.legend.items():
        if entry.crate:
            yield from check_part(("legend", letter, "crate"), entry.crate, catalog)
        yield from (fault._replace(path=("legend", letter, *fault.path)) for fault in entry.check(catalog.stations))
        if entry.prop:
            yield from check_reference(("legend", letter, "prop"), "prop", entry.prop, catalog.props)
    yield from check_references(("recipes",), "recipe", level.recipes, catalog.recipes)
    yield from check_references(("rules", "customers"), "temperament", rules.customers or (), catalog.customers)
    yield from check_references(("rules", "boosters"), "booster", rules.boosters or (), catalog.boosters)
    yield from kitchen.faults
    if kitchen.intact or kitchen.cells("crate"):
        yield from _check_salads(level, catalog)
    yield from _check_menu(level, catalog)
    if not kitchen.intact:
        return
    yield from check_playability(kitchen, level.menu, len(kitchen.starts))
    for cell in kitchen.cells("stove") + kitchen.cells("plate"):
        tile = kitchen.tiles[cell]
        if (tile.owner or 0) >= len(kitchen.starts) > 0:
            message = f"{tile.name} is never used, since that chef has no start. Add one, or remove this."
            yield kitchen.fault(message, cell, warning=True)


def _check_salads(level: KitchenLevel, catalog: Catalog) -> Iterator[Fault]:
    """A misspelt id is reported where it stands, and here counts as what was meant."""
    stocked = _as_meant(
        (level.map.tiles[cell].crate.removeprefix(CHOPPED) for cell in level.map.cells("crate")), catalog
    )
    for index, name in enumerate(level.recipes):
        wanted = catalog.recipes[name].ingredients if name in catalog.recipes else ()
        if len(set(wanted)) < len(wanted):
            cause = "has an ingredient twice, which a salad cannot. Use it only at the burger bar"
        elif len(wanted) > level.rules.max_ingredients:
            cause = f"has {len(wanted)} ingredients. Raise max_ingredients, or remove the recipe"
        elif lacking := [item for item in wanted if item not in stocked and item in catalog.ingredients]:
            cause = f"needs {', '.join(lacking)}. Add a crate, or remove the recipe"
        else:
            continue
        message = f'this kitchen cannot make "{name}", which {cause}.'
        yield Fault(("recipes", index), message, missing=name, kind=UNSTOCKED)


def _check_menu(level: KitchenLevel, catalog: Catalog) -> Iterator[Fault]:
    menu, made = level.menu, dict[tuple[str, Item], str]()
    for process in menu.processes.values():
        name = f'"{process.recipe}"' if process.recipe else "chopping"
        chops = process.recipe and process.at in catalog.stations and catalog.stations[process.at].chops
        other = made.get((process.at, process.inputs)) or (chops and made.get((CHOPPING, process.inputs)))
        if other:
            yield Fault(("recipes",), f"{other} and {name} take the same parts at the same station. Change one.")
        made[process.at, process.inputs] = name
    for name, item in menu.dishes.items():
        if menu.effort(item).steps > MOST_STEPS:
            message = f'"{name}" takes over {MOST_STEPS} steps of cooking. Make it simpler.'
            yield Fault(("recipes", level.recipes.index(name)), message)


def _as_meant(names: Iterable[str], catalog: Catalog) -> set[str]:
    known = catalog.ingredients
    return {name if name in known else nearest(name, known) or name for name in names}


def _check_burger(level: BurgerLevel, catalog: Catalog) -> Iterator[Fault]:
    yield from check_references(("rules", "pantry"), "ingredient", level.rules.pantry, catalog.ingredients)
    yield from check_references(("recipes",), "recipe", level.recipes, catalog.recipes)
    stocked = _as_meant(level.rules.pantry, catalog)
    for index, name in enumerate(level.recipes):
        wanted = catalog.recipes[name].ingredients if name in catalog.recipes else ()
        if name in catalog.recipes and not wanted:
            yield Fault(("recipes", index), f'"{name}" has parts, which only a kitchen can cook. Remove it.')
        if lacking := sorted(catalog.ingredients.keys() & set(wanted) - stocked):
            message = f'this bar cannot make "{name}", which needs {", ".join(lacking)}. Add that to pantry.'
            yield Fault(("recipes", index), message, missing=name, kind=UNSTOCKED)
