"""These functions measure how far a salad is to walk, and how long it takes at best."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from game.content.kitchen.map import UNREACHABLE, Cell
from game.content.kitchen.playability import reachable
from game.content.levels import KitchenLevel
from game.content.problems import Fault
from game.content.schema.catalog import Catalog
from game.content.schema.rules import KitchenRules

SHORTEN_THE_WAY = "Shorten the way, or raise patience_seconds."


def fetching_walk(to_crates: Iterable[int], hands: int) -> int:
    """Give the least walk that fetches from some crates: for each armful, out to its farthest crate and back."""
    return 2 * sum(sorted(to_crates, reverse=True)[::hands])


class StoveWalks(NamedTuple):
    """These are the tiles from a stove to each ingredient's nearest crate and each seat, across passes if need be."""

    chef: int
    to_crate: dict[str, int]
    to_seat: dict[Cell, int]

    def fetching(self, order: Sequence[str], hands: int) -> int:
        return fetching_walk([self.to_crate[name] for name in order], hands)

    def average_order(self, rules: KitchenRules) -> float:
        """Give the mean tiles to the crates, to a seat and back, over orders of each size. There must be a seat."""
        names = sorted(self.to_crate)
        sizes = range(1, min(rules.max_ingredients, len(names)) + 1)
        orders = [(names * 2)[first : first + size] for size in sizes for first in range(len(names))]
        return fmean(self.fetching(order, rules.hands) for order in orders) + 2 * fmean(self.to_seat.values())


def stove_walks(level: KitchenLevel) -> list[StoveWalks]:
    """Give the walks from each chef's first stove."""
    kitchen, stoves = level.map, []
    for crew in level.supply(level.full_team).crews():
        seats, passes = reachable(kitchen, crew, "seat"), reachable(kitchen, crew, "pass")
        for chef in crew:
            stove = next(iter(reachable(kitchen, [chef], "stove")), None)
            if stove is None:
                continue
            distances = kitchen.distances(kitchen.beside(stove), also_through=passes)
            walks = {
                cell: min(distances[cell + step] for step in kitchen.steps) for cell in kitchen.cells("crate") + seats
            }
            far_to_near = sorted(kitchen.cells("crate"), key=walks.__getitem__, reverse=True)
            to_crate = {kitchen.tiles[cell].crate: walks[cell] for cell in far_to_near}
            if max(to_crate.values(), default=UNREACHABLE) < UNREACHABLE:
                stoves.append(StoveWalks(chef, to_crate, {seat: walks[seat] for seat in seats}))
    return stoves


def average_walks(level: KitchenLevel) -> dict[int, float]:
    """Give, for each chef who can cook and serve, the tiles that an average order takes."""
    return {stove.chef: stove.average_order(level.rules) for stove in stove_walks(level) if stove.to_seat}


def _hardest_orders(level: KitchenLevel, catalog: Catalog, stoves: list[StoveWalks]) -> list[Sequence[str]]:
    """Give the named recipes that can come, and of each size that can come, the mixes that take longest."""
    rules, stocked = level.rules, level.menu.vegetables
    most = min(rules.max_ingredients, len(stocked))
    low, high = (min(int(size), most) for size in (rules.largest_order.lowest, rules.largest_order.highest))
    recipes = [catalog.recipes[name].ingredients for name in level.recipes]
    orders: list[Sequence[str]] = [recipe for recipe in recipes if len(recipe) <= high]
    if rules.recipe_chance == 1 and any(len(recipe) <= low for recipe in recipes):
        return orders
    walk = {name: 2 * min(stove.to_crate[name] for stove in stoves) / rules.move_speed for name in stocked}
    chop = {name: catalog.ingredients[name].chop_seconds for name in stocked}
    slowest = sorted(stocked, key=lambda name: -walk[name] - chop[name])
    # The rest of an armful adds no walking, so there the slowest to chop can be worse.
    companions = slowest[:1] + sorted(slowest[1:], key=lambda name: -chop[name])
    smallest = min(int(rules.smallest_order.lowest), low)
    mixes = (tuple(ranking[:size]) for size in range(smallest, high + 1) for ranking in (slowest, companions))
    return orders + list(dict.fromkeys(mixes))


def too_slow(needed: float, patience: float) -> str:
    return f"takes at least {needed:.1f} s, and a customer may wait only {patience:.1f} s."


def check_salad_time(level: KitchenLevel, catalog: Catalog, temperament: float, seconds: float) -> Iterator[Fault]:
    """Warn of each seat where some salad from a stove cannot be served in time to a customer who comes so late."""
    rules, kitchen = level.rules, level.map
    if not (stoves := stove_walks(level)):
        return
    worst: dict[Cell, tuple[float, float, Sequence[str]]] = {}
    for order in _hardest_orders(level, catalog, stoves):
        patience = rules.patience_for(len(order), 0, temperament, seconds)
        chopping = sum(catalog.ingredients[name].chop_seconds for name in order)
        fetching = [(stove.fetching(order, rules.hands), stove.to_seat) for stove in stoves]
        for seat in kitchen.cells("seat"):
            tiles = min(walk + to_seat.get(seat, UNREACHABLE) for walk, to_seat in fetching)
            if (needed := tiles / rules.move_speed + chopping) > patience:
                worst.setdefault(seat, (needed, patience, order))
    for seat, (needed, patience, order) in worst.items():
        message = f"an order of {', '.join(order)} at this seat {too_slow(needed, patience)} {SHORTEN_THE_WAY}"
        yield kitchen.fault(message, seat, warning=True)
