"""Tabulates how a level's rules change as a round goes on."""

import itertools
from collections.abc import Callable, Iterable

from game.content.levels import BurgerLevel, KitchenLevel, PizzaLevel
from game.sim.shared.setup import Setup
from game.studio.balance.sampling import MAX_PIZZAS
from game.studio.balance.tables import Table

MAX_ROWS = 16


def schedule_table(setup: Setup, seconds: int) -> Table:
    """Tabulate how a level's rules change over a round of this length."""
    level = setup.level
    match level:
        case KitchenLevel():
            headings = ["from second", "order size", "patience"]
            return _changes(headings, range(seconds + 1), lambda at: _kitchen(level, at))
        case BurgerLevel() if level.rules.orders:
            return Table([], [])
        case BurgerLevel():
            bonus = level.rules.bonus_seconds
            return _changes(["from second", "bonus seconds"], range(seconds + 1), lambda at: [f"{bonus.at(at):g}"])
        case PizzaLevel():
            rounds = range(1, (level.rules.rounds or MAX_PIZZAS) + 1)
            headings = ["from round", "toppings on offer", "order size", "seconds"]
            return _changes(headings, rounds, lambda number: _pizza(level, number - 1))


def _kitchen(level: KitchenLevel, at: int) -> list[str]:
    """Return a kitchen's row of the schedule.

    A named salad may be smaller than any other order, and a menu may leave no room for other orders.
    """
    rules, menu = level.rules, level.menu
    smallest, largest = level.order_sizes(at)
    named = menu.on_offer(largest) if menu.vegetables else menu.dishes
    sizes = {menu.effort(menu.dishes[name]).ingredients for name in named if rules.recipe_chance or not menu.vegetables}
    if menu.vegetables and (not sizes or rules.recipe_chance < 1):
        sizes |= {smallest, largest}
    size = f"{min(sizes)} to {max(sizes)}" if len(sizes) > 1 else str(max(sizes))
    return [size, f"{rules.patience_scale.at(at):.0%}"]


def _pizza(level: PizzaLevel, done: int) -> list[str]:
    return [str(len(level.offer(done))), str(level.order_size(done)), f"{level.rules.seconds.at(done):g}"]


def _changes(headings: list[str], moments: Iterable[int], values_at: Callable[[int], list[str]]) -> Table:
    """Make a table with a row for each moment at which something changes. A long table loses its middle."""
    rows = [[str(next(period)), *values] for values, period in itertools.groupby(moments, values_at)]
    if len(rows) > MAX_ROWS:
        rows[MAX_ROWS - 2 : -1] = [["..."] * len(headings)]
    return Table(headings, rows)
