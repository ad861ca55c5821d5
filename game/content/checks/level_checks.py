"""A level must agree with the catalog, and with itself."""

from collections.abc import Container, Iterable, Iterator

from game.content.checks.cooking_time import check_cooking_time
from game.content.checks.menu_checks import check_menu
from game.content.checks.teams import why_not
from game.content.checks.walks import check_salad_time
from game.content.kitchen.map import Place
from game.content.kitchen.playability import UNSTOCKED, check_playability, is_plain, out_of_reach
from game.content.kitchen.recipes import CHOPPED, check_part
from game.content.levels import BurgerLevel, KitchenLevel, Level, PizzaLevel
from game.content.problems import Fault, check_reference, check_references, nearest, only_warnings
from game.content.schema.catalog import Catalog
from game.errors import counted


def check_level(level: Level, catalog: Catalog) -> list[Fault]:
    """Say all that is wrong with a level whose values are each valid."""
    match level:
        case KitchenLevel():
            faults = list(_check_kitchen(level, catalog))
            if only_warnings(faults) and catalog.customers and level.menu.is_whole:
                faults += _check_patience(level, catalog)
        case BurgerLevel():
            faults = list(_check_burger(level, catalog))
        case PizzaLevel():
            faults = list(check_references(("toppings",), "ingredient", level.toppings, catalog.ingredients))
    faults += check_reference(("theme",), "theme", level.theme, catalog.themes)
    is_whole = not isinstance(level, KitchenLevel) or level.menu.is_whole
    return [*faults, *_check_stars(level, sound=is_whole and only_warnings(faults))]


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
    slips = [*_check_legend(level, catalog), *check_references(("recipes",), "recipe", level.recipes, catalog.recipes)]
    yield from slips
    yield from check_references(("rules", "customers"), "temperament", rules.customers or (), catalog.customers)
    yield from check_references(("rules", "boosters"), "booster", rules.boosters or (), catalog.boosters)
    yield from kitchen.faults
    if kitchen.intact or kitchen.cells("crate"):
        yield from _check_salads(level, catalog)
    yield from check_menu(level, catalog)
    if kitchen.intact:
        # With a slip in the ids or the tiles, what seems to be missing may be just what was meant.
        is_clear = level.menu.is_whole and not slips and not any(fault.missing for fault in kitchen.faults)
        faults = check_playability(level.supply(level.full_team))
        yield from (fault for fault in faults if is_clear or fault.kind != UNSTOCKED)
        yield from _check_unused(level, {fault.tile for fault in faults})


def _check_legend(level: KitchenLevel, catalog: Catalog) -> Iterator[Fault]:
    for letter, entry in level.legend.items():
        if entry.crate:
            yield from check_part(("legend", letter, "crate"), entry.crate, catalog)
        yield from (fault._replace(path=("legend", letter, *fault.path)) for fault in entry.check(catalog.stations))
        if entry.prop:
            yield from check_reference(("legend", letter, "prop"), "prop", entry.prop, catalog.props)


def _check_unused(level: KitchenLevel, reported: Container[Place | None]) -> Iterator[Fault]:
    """Warn of each station that nobody can use, unless an error points at it already."""
    kitchen, users = level.map, level.supply(level.full_team).users
    for cell, tile in kitchen.stations.items() if kitchen.starts else ():
        if users[cell] or kitchen.place(cell) in reported:
            continue
        if (tile.owner or 0) >= len(kitchen.starts):
            message = f"{tile.name} is never used, since that chef has no start. Add one, or remove this."
            yield kitchen.fault(message, cell, warning=True)
        elif tile.kind == "worktop" or level.menu.combines(tile.station):
            yield out_of_reach(kitchen, cell, warning=True)


def _check_patience(level: KitchenLevel, catalog: Catalog) -> Iterator[Fault]:
    """Warn of what cannot be served in time to the least patient customer, at the worst time to come."""
    rules = level.rules
    temperament = min(catalog.customers[name].patience for name in rules.customers or catalog.customers)
    # A level that ends on walk-outs is meant to become impossible, so only its start is judged.
    seconds = min((0, rules.chef_seconds if rules.has_clocks else 0), key=rules.patience_scale.at)
    if is_plain(level.map, level.menu):
        return check_salad_time(level, catalog, temperament, seconds)
    return check_cooking_time(level, temperament, seconds)


def _check_salads(level: KitchenLevel, catalog: Catalog) -> Iterator[Fault]:
    """A misspelt id is reported where it stands, and here counts as what was meant."""
    crates = {level.map.tiles[cell].crate for cell in level.map.cells("crate")} - level.menu.crates.keys()
    stocked = level.menu.stocked | _as_meant((words.removeprefix(CHOPPED) for words in crates), catalog)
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
