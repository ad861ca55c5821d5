"""The least time in which a cooked order can be made and served is set against a customer's patience."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.checks.walks import SHORTEN_THE_WAY, too_slow
from game.content.kitchen.items import Item, Part, names_in, salad
from game.content.kitchen.map import UNREACHABLE, Cell
from game.content.levels import KitchenLevel
from game.content.problems import Fault, KeyPath

Cells = tuple[Cell, ...]


class Ready(NamedTuple):
    seconds: float
    at: Cells
    """It can be at any of these stations by then."""


class Timetable:
    """A timetable says when each part can be ready, given hands enough for all the steps to go on side by side."""

    def __init__(self, level: KitchenLevel) -> None:
        self._level, self._supply = level, level.supply(level.full_team)
        self._distances: dict[Cells, list[int]] = {}
        self.ready: dict[Part, Ready] = {}
        for cell in level.map.cells("crate"):
            for part in level.menu.crates[level.map.tiles[cell].crate]:
                self.ready[part] = Ready(0, (*self.ready.get(part, Ready(0, ())).at, cell))
        for part, process in level.menu.processes.items():
            sites = tuple(self._supply.sites.get(process.at, ()))
            if part not in self.ready and sites and self.ready.keys() >= set(process.inputs):
                self.ready[part] = Ready(self._gathered(process.inputs, sites) + process.seconds, sites)

    def served(self, order: Item, seat: Cell) -> float:
        """Give the seconds after which an order can be at a seat."""
        return max(seconds + self._walk(at, (seat,)) for seconds, at in map(self.ready.__getitem__, order))

    def _gathered(self, parts: Item, sites: Cells) -> float:
        """The walks are measured from the stations, of which there are fewer kinds than of crates."""
        return max(seconds + self._walk(sites, at) for seconds, at in map(self.ready.__getitem__, set(parts)))

    def _walk(self, origins: Cells, goals: Cells) -> float:
        return self.tiles(origins, goals) / self._level.rules.move_speed

    def tiles(self, origins: Cells, goals: Cells) -> int:
        """Give the walk between the nearest two stations of two groups, across passes if need be."""
        kitchen = self._level.map
        if origins not in self._distances:
            floor = [beside for cell in origins for beside in kitchen.beside(cell)]
            self._distances[origins] = kitchen.distances(floor, also_through=self._supply.surfaces)
        distances = self._distances[origins]
        tiles = min([distances[cell + step] for cell in goals for step in kitchen.steps])
        return tiles if tiles < UNREACHABLE else 0


def check_cooking_time(level: KitchenLevel, temperament: float, seconds: float) -> Iterator[Fault]:
    """Warn of each order that cannot be served in time to a customer of a temperament who comes at a given time."""
    timetable, seats = Timetable(level), level.map.cells("seat")
    for path, name, order in _orders(level, timetable):
        patience = level.patience_for(order, temperament, seconds)
        times = {seat: timetable.served(order, seat) for seat in seats}
        farthest = max(times, key=times.__getitem__)
        if (least := min(times.values())) > patience:
            yield Fault(path, f"{name} {too_slow(least, patience)} Raise patience_seconds.", warning=True)
        elif times[farthest] > patience:
            message = f"{name} at this seat {too_slow(times[farthest], patience)} {SHORTEN_THE_WAY}"
            yield level.map.fault(message, farthest, warning=True)


def _orders(level: KitchenLevel, timetable: Timetable) -> Iterator[tuple[KeyPath, str, Item]]:
    """Give each dish with its key and its name, and the slowest of the smallest random salads."""
    menu = level.menu
    for recipe, dish in menu.dishes.items():
        yield ("recipes", level.recipes.index(recipe)), menu.dish_name(recipe), dish
    if menu.random_salads:
        slowest = sorted(salad(*menu.vegetables), key=lambda part: -timetable.ready[part].seconds)
        order = tuple(slowest[: level.order_sizes(0)[0]])
        yield ("layout",), f"an order of {', '.join(names_in(order))}", order
