"""The recipes on one menu must go together, whatever the layout."""

from collections.abc import Iterator, Sequence
from itertools import chain

from game.content.kitchen.items import Item, Part
from game.content.kitchen.menu import CHOPPING, Menu, Process
from game.content.kitchen.playability import UNSTOCKED
from game.content.kitchen.recipes import Cookbook
from game.content.levels import KitchenLevel
from game.content.problems import Fault, KeyPath
from game.content.schema.catalog import Catalog

MOST_STEPS = 200
"""No dish may take more steps of cooking, counting each time that a part is needed."""


def check_menu(level: KitchenLevel, catalog: Catalog) -> Iterator[Fault]:
    """Say which recipes a station could not tell apart, and which are too long to make."""
    yield from _check_twins(level, catalog)
    menu = level.menu
    for index, name in enumerate(level.recipes):
        yield from _check_steps(("recipes", index), name, menu.dishes.get(name), level)
    for letter, entry in level.legend.items():
        if entry.crate and entry.crate not in menu.dishes:
            yield from _check_steps(("legend", letter, "crate"), entry.crate, menu.crates.get(entry.crate), level)


def _check_steps(path: KeyPath, name: str, item: Item | None, level: KitchenLevel) -> Iterator[Fault]:
    if item and level.menu.effort(item).steps > MOST_STEPS:
        yield Fault(path, f'"{name}" takes over {MOST_STEPS} steps of cooking. Make it simpler.')


def _twins(menu: Menu, catalog: Catalog) -> Iterator[tuple[Process, Process]]:
    """Give the pairs of processes that a station cannot tell apart. Chopping counts, at a station that chops."""
    choppers = {name for name, kind in catalog.stations.items() if kind.chops}
    first: dict[tuple[str, Item], Process] = {}
    for process in menu.processes.values():
        twin = first.setdefault((process.at, process.inputs), process)
        if process.at in choppers:
            twin = first.get((CHOPPING, process.inputs), twin)
        if twin is not process:
            yield twin, process


def _check_twins(level: KitchenLevel, catalog: Catalog) -> Iterator[Fault]:
    """Blame each pair on the dish with which the menu comes to have both."""
    twins = list(_twins(level.menu, catalog))
    first_needed = _first_needed(level.recipes, catalog) if twins else {}
    for twin, process in twins:
        index = max(first_needed.get(each.output[0], 0) for each in (twin, process))
        other = f'"{twin.recipe}"' if twin.recipe else f"chopping {twin.inputs[0].name}"
        station = level.menu.station_name(process.at).lower()
        message = f'{other} and "{process.recipe}" take the same parts at the same station, the {station}. Change one.'
        yield Fault(("recipes", index), message, missing=level.recipes[index], kind=UNSTOCKED)


def _first_needed(dishes: Sequence[str], catalog: Catalog) -> dict[Part, int]:
    """Give, for each part, the index of the first dish that needs it."""
    found: dict[Part, int] = {}
    for index, dish in enumerate(dishes):
        book = Cookbook(catalog, [dish])
        found = dict.fromkeys(chain(book.dish(dish), *book.parts.values()), index) | found
    return found
