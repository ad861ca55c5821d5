"""Lays out each dish's steps as a tree, from the crates on the left to the dish on the right."""

from collections import Counter
from typing import NamedTuple

from game.content.kitchen.items import Item, Part
from game.content.kitchen.menu import Process
from game.content.levels import KitchenLevel
from game.content.schema.catalog import Catalog, Ingredient
from game.sim.shared.setup import Setup


class Label(NamedTuple):
    name: str
    picture: str | None
    detail: str = ""


class Node(NamedTuple):
    """Holds one food, and the step that makes it if it does not come from a crate."""

    food: Label
    step: Label | None
    depth: int
    """The dish is at depth 0, and each food is one deeper than what it goes into."""
    row: int
    into_row: int
    """The row of the food that it goes into."""


class DishTree(NamedTuple):
    name: str
    points: int
    nodes: list[Node]


def dish_trees(setup: Setup) -> list[DishTree]:
    """Return a tree for each named dish, in a kitchen that makes more than salads."""
    level = setup.level
    if not isinstance(level, KitchenLevel) or not level.menu.has_parts:
        return []
    menu, labels = level.menu, _Labels(level, setup.catalog, len(setup.chefs))
    return [
        DishTree(menu.dish_name(recipe), menu.points(item, recipe), _nodes(labels, recipe, item))
        for recipe, item in menu.dishes.items()
    ]


class _Labels:
    """Names and pictures the foods and the steps of one kitchen."""

    def __init__(self, level: KitchenLevel, catalog: Catalog, chefs: int) -> None:
        self.menu, self._map, self._catalog = level.menu, level.map, catalog
        self._supply = level.supply(tuple(range(chefs)))

    def dish(self, recipe: str) -> Label:
        return Label(self.menu.dish_name(recipe), self._catalog.recipes[recipe].icon)

    def food(self, part: Part, count: int) -> Label:
        entry = self.menu.entry(part)
        chopped = entry.chopped if isinstance(entry, Ingredient) and part.state == "chopped" else None
        times = f"\N{MULTIPLICATION SIGN}{count}" if count > 1 else ""
        return Label(self.menu.name_of((part,)), chopped or (entry.icon if entry else None), times)

    def step(self, process: Process) -> Label:
        detail = f"{process.seconds:g} s" + (f", makes {process.portions}" if process.portions > 1 else "")
        cells = self._supply.sites_for(process)
        return self._station(self._map.tiles[cells[0]].station if cells else process.at, detail)

    def assembly(self, item: Item) -> Label | None:
        cells = self._supply.assembly_sites(item)
        return self._station(self._map.tiles[cells[0]].station, "") if cells else None

    def _station(self, station: str, detail: str) -> Label:
        kind = self._catalog.stations.get(station)
        return Label(self.menu.station_name(station), kind.icon if kind else None, detail)


def _nodes(labels: _Labels, recipe: str, item: Item) -> list[Node]:
    """Walk down from a dish. A food shares its row with its first input, and each step is drawn only once."""
    steps = {step.output[0]: step for step in labels.menu.steps(item)}
    nodes = [Node(labels.dish(recipe), labels.assembly(item), 0, 0, 0)] if item[1:] else []
    row, pending = 0, [(part, count, len(nodes), 0) for part, count in reversed(Counter(item).items())]
    while pending:
        part, count, depth, into_row = pending.pop()
        step = steps.pop(part, None)
        nodes.append(Node(labels.food(part, count), labels.step(step) if step else None, depth, row, into_row))
        if step:
            pending += [(each, times, depth + 1, row) for each, times in reversed(Counter(step.inputs).items())]
        else:
            row += 1
    return nodes
