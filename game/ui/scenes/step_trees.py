"""Sets out the steps of a dish as trees that are small enough to draw. A large recipe becomes several."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.content.kitchen.items import Item, Part, in_order, is_salad
from game.content.kitchen.menu import Menu, Process

MOST_DEEP, MOST_ROWS = 3, 5


class Step(NamedTuple):
    """An item, with what it is made from. One with no inputs is a leaf of its tree."""

    item: Item
    times: int = 1
    """How many of it are needed."""
    process: Process | None = None
    """It is None for what a crate gives, and for parts that are only put together."""
    inputs: tuple["Step", ...] = ()

    @property
    def depth(self) -> int:
        return max((1 + each.depth for each in self.inputs), default=0)

    @property
    def rows(self) -> int:
        return sum(each.rows for each in self.inputs) or 1

    def walk(self) -> Iterator["Step"]:
        yield self
        for each in self.inputs:
            yield from each.walk()


class Tree(NamedTuple):
    title: str
    root: Step
    part_of: str = ""
    """The name of the dish whose own tree had no room for this one."""
    joined_at: str = ""
    """The station at which the root's parts are put together, if they are."""


def trees_of(menu: Menu, recipe: str, stations: list[str]) -> list[Tree]:
    """Give a dish's tree, and then one for each cooked part that was cut short. `stations` are the kitchen's."""
    item, name = menu.dishes[recipe], menu.dish_name(recipe)
    made = {process.output[0]: process for process in menu.steps(item)}
    is_stocked = in_order(item) in map(in_order, menu.crates.values())
    root = Step(item) if is_stocked else _fitted(item, made)
    trees = [Tree(name, root, joined_at=_joining_station(menu, item, stations) if item[1:] and root.inputs else "")]
    for tree in trees:
        for step in tree.root.walk():
            is_cut = step.process and step.process.recipe and not step.inputs
            if is_cut and all(step.item != other.root.item for other in trees):
                trees.append(Tree(menu.name_of(step.item), _fitted(step.item, made), part_of=name))
    return trees


def trees_of_menu(menu: Menu, stations: list[str]) -> list[Tree]:
    """Give the trees of every dish. A part that is a dish too, or that several dishes need, is shown once."""
    trees, shown = [], set(menu.dishes.values())
    for recipe in menu.dishes:
        dish, *parts = trees_of(menu, recipe, stations)
        trees += [dish, *(tree for tree in parts if tree.root.item not in shown)]
        shown.update(tree.root.item for tree in parts)
    return trees


def _joining_station(menu: Menu, item: Item, stations: list[str]) -> str:
    """Prefer a station that the kitchen has."""
    kinds = menu.catalog.stations
    able = [name for name, kind in kinds.items() if kind.combines or (kind.makes_salads and is_salad(item))]
    return min(able, key=lambda name: name not in stations, default="")


def _fitted(item: Item, made: dict[Part, Process]) -> Step:
    """Give as many steps back from an item as there is room for, and at least one."""
    step = _grown(item, 1, made, 1)
    for depth in range(2, MOST_DEEP + 1):
        if (deeper := _grown(item, 1, made, depth)).rows > MOST_ROWS:
            break
        step = deeper
    return step


def _grown(item: Item, times: int, made: dict[Part, Process], depth: int) -> Step:
    process = None if item[1:] else made.get(item[0])
    parts = process.inputs if process else item if item[1:] else ()
    batches = math.ceil(times / process.portions) if process else times
    counts = Counter(parts if depth else ())
    inputs = [_grown((part,), count * batches, made, depth - 1) for part, count in counts.items()]
    return Step(item, times, process, tuple(sorted(inputs, key=lambda step: -step.depth)))
