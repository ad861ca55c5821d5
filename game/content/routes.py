"""How far an order is to walk and how long it takes at best."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.catalog import Catalog
from game.content.kitchen_map import UNREACHABLE, Cell, KitchenMap
from game.content.levels import KitchenLevel
from game.content.playability import crews
from game.content.problems import Fault


class StoveRoutes(NamedTuple):
    """Tiles from one stove to each ingredient's nearest crate and to each seat, across passes if need be."""

    chef: int
    to_crate: dict[str, int]
    to_seat: dict[Cell, int]

    def fetching(self, order: Sequence[str], hands: int) -> int:
        """At least this far: for each armful, out to its farthest crate and back."""
        return 2 * sum(sorted((self.to_crate[name] for name in order), reverse=True)[::hands])


def stove_routes(kitchen: KitchenMap) -> list[StoveRoutes]:
    """From each chef's first stove."""
    routes = []
    for crew in crews(kitchen, range(len(kitchen.starts))):
        for chef in crew.chefs:
            stove = next((cell for cell in crew.stoves if kitchen.tiles[cell].owner == chef), None)
            if stove is None:
                continue
            distances = kitchen.distances(kitchen.beside(stove), also_through=crew.passes)
            walks = {
                cell: min(distances[cell + step] for step in kitchen.steps)
                for cell in kitchen.cells("crate") + crew.seats
            }
            far_to_near = sorted(kitchen.cells("crate"), key=walks.__getitem__, reverse=True)
            to_crate = {kitchen.tiles[cell].ingredient: walks[cell] for cell in far_to_near}
            if max(to_crate.values(), default=UNREACHABLE) < UNREACHABLE:
                routes.append(StoveRoutes(chef, to_crate, {seat: walks[seat] for seat in crew.seats}))
    return routes


def _hardest_orders(level: KitchenLevel, catalog: Catalog, routes: list[StoveRoutes]) -> list[Sequence[str]]:
    """The named recipes that can come, and of each size that can come, the mixes that take longest."""
    rules, stocked = level.rules, level.map.ingredients
    most = min(rules.max_ingredients, len(stocked))
    low, high = sorted(min(int(size), most) for size in (rules.largest_order.start, rules.largest_order.final))
    recipes = [catalog.recipes[name].ingredients for name in level.recipes]
    orders: list[Sequence[str]] = [recipe for recipe in recipes if len(recipe) <= high]
    if rules.recipe_chance == 1 and any(len(recipe) <= low for recipe in recipes):
        return orders
    walk = {name: 2 * min(route.to_crate[name] for route in routes) / rules.move_speed for name in stocked}
    chop = {name: catalog.ingredients[name].chop_seconds for name in stocked}
    slowest = sorted(stocked, key=lambda name: -walk[name] - chop[name])
    # The rest of an armful adds no walking, so there the slowest to chop can be worse.
    companions = slowest[:1] + sorted(slowest[1:], key=lambda name: -chop[name])
    smallest = min(int(rules.smallest_order.start), int(rules.smallest_order.final), low)
    mixes = (tuple(ranking[:size]) for size in range(smallest, high + 1) for ranking in (slowest, companions))
    return orders + list(dict.fromkeys(mixes))


def check_patience(level: KitchenLevel, catalog: Catalog, routes: list[StoveRoutes]) -> Iterator[Fault]:
    """Warns of each seat where the least patient customer could not be served some order in time."""
    rules, kitchen = level.rules, level.map
    temper = min(catalog.customers[name].patience for name in rules.customers or catalog.customers)
    # A level that ends on walk-outs is meant to become impossible, so only its start is judged.
    scale = min(rules.patience_scale.at(at) for at in (0, rules.chef_seconds if rules.has_clocks else 0))
    worst: dict[Cell, tuple[float, float, Sequence[str]]] = {}
    for order in _hardest_orders(level, catalog, routes):
        patience = (rules.patience_seconds + rules.patience_seconds_per_ingredient * len(order)) * temper * scale
        chopping = sum(catalog.ingredients[name].chop_seconds for name in order)
        fetching = [(route.fetching(order, rules.hands), route.to_seat) for route in routes]
        for seat in kitchen.cells("seat"):
            tiles = min(walk + to_seat.get(seat, UNREACHABLE) for walk, to_seat in fetching)
            if (needed := tiles / rules.move_speed + chopping) > patience:
                worst.setdefault(seat, (needed, patience, order))
    for seat, (needed, patience, order) in worst.items():
        message = (
            f"an order of {', '.join(order)} at this seat takes at least {needed:.1f} s, and a customer may "
            f"wait only {patience:.1f} s. Shorten the way, or raise patience_seconds."
        )
        yield kitchen.fault(message, seat, warning=True)
