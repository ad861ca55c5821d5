"""These functions say which numbers of chefs can play a level."""

from game.content.kitchen.items import salad
from game.content.levels import KitchenLevel, Level
from game.errors import counted


def why_not(level: Level, chefs: int) -> str | None:
    """Say what stops this many chefs from playing a level that is sound in itself."""
    if chefs > level.most_chefs:
        return f"{level.name} takes at most {counted(level.most_chefs, 'chef')}, not {chefs}."
    if chefs not in level.team_sizes:
        fewest = next(count for count in level.team_sizes if count > chefs)
        return f"{level.name} needs {fewest} chefs: fewer cannot reach everything."
    return None


def usual_chefs(level: Level) -> int:
    """Give two, or as near to two as the level allows."""
    return next(count for count in (2, 1, 3, 4) if not why_not(level, count))


def need_each_other(level: Level, chefs: int) -> bool:
    """Say whether any of them cannot make and serve the whole menu alone, which makes a poor race."""
    if not isinstance(level, KitchenLevel):
        return False
    menu, seats = level.menu, level.map.cells("seat")
    orders = [*menu.dishes.values(), *map(salad, menu.vegetables if menu.random_salads or not menu.has_parts else ())]
    alone = (level.supply((chef,)) for chef in range(chefs))
    return not all(any(map(supply.users.get, seats)) and all(map(supply.who, orders)) for supply in alone)
