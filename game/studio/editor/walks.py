"""How far the chefs of a kitchen that cooks walk for each dish."""

from statistics import fmean

from game.content.checks.cooking_time import Cells, Timetable
from game.content.kitchen.items import Item, Part, salad
from game.content.levels import KitchenLevel


def dish_walks(level: KitchenLevel) -> dict[str, float | None]:
    """Return the tiles walked for each dish, by its name, or None where it cannot be made and served.

    Each part is carried by itself from the nearest place, there and back. A batch's walk is shared by its portions.
    """
    menu, supply, seats = level.menu, level.supply(level.full_team), level.map.cells("seat")
    orders = {menu.dish_name(name): item for name, item in menu.dishes.items()}
    if menu.random_salads:
        orders["A large salad"] = salad(*menu.vegetables[: menu.largest_salad])
    if not (menu.is_whole and seats):
        return dict.fromkeys(orders)
    timetable, making = Timetable(level), dict[Part, float]()

    def carried(parts: Item, sites: Cells) -> float:
        return sum(making.get(part, 0) + 2 * timetable.tiles(sites, timetable.ready[part].at) for part in parts)

    def served(item: Item) -> float:
        tables = tuple(supply.assembly_sites(item)) if item[1:] else ()
        sites = tables or timetable.ready[item[0]].at
        return carried(item, sites) + 2 * fmean(timetable.tiles(sites, (seat,)) for seat in seats)

    for part, process in menu.processes.items():
        if (ready := timetable.ready.get(part)) and ready.seconds:
            making[part] = carried(process.inputs, ready.at) / process.portions
    return {name: served(item) if supply.who(item) else None for name, item in orders.items()}
