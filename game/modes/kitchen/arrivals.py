"""Brings customers in, and decides what they order."""

import esper

from game.ecs.ticks import WHOLE, to_seconds, to_ticks
from game.modes.kitchen.components import Seat
from game.modes.kitchen.events import Arrived
from game.modes.kitchen.state import Kitchen


class ArrivalSystem(esper.Processor):
    def process(self, kitchen: Kitchen) -> None:
        if kitchen.now < kitchen.door.next_tick or kitchen.customers.exhausted:
            return
        free = [seat for seat in kitchen.seats if not seat.customer and kitchen.now >= seat.free_from]
        if free:
            _seat_customer(kitchen, kitchen.seating.pick(free))
            kitchen.door.next_tick = _next_arrival(kitchen)
            hurry_if_quiet(kitchen)


def hurry_if_quiet(kitchen: Kitchen) -> None:
    """Chefs never wait long for work, so a quicker chef always gets more to do."""
    if len(kitchen.customers.live) < len(kitchen.chefs):
        kitchen.door.next_tick = min(kitchen.door.next_tick, kitchen.now + to_ticks(kitchen.rules.hurry_seconds))


def _next_arrival(kitchen: Kitchen) -> int:
    """A wave that begins before the next customer is due takes over the wait."""
    due = kitchen.now + kitchen.gap_ticks(kitchen.rules.arrival_seconds)
    for wave in kitchen.rules.waves:
        if (begins := to_ticks(wave.at_seconds)) <= due:
            due = max(begins, kitchen.now + kitchen.gap_ticks(wave.arrival_seconds))
    return due


def _draw_order(kitchen: Kitchen) -> tuple[tuple[str, ...], str | None]:
    smallest, largest = kitchen.level.order_sizes(to_seconds(kitchen.now))
    stream, recipes = kitchen.orders, kitchen.catalog.recipes
    on_menu = [name for name in kitchen.level.recipes if len(recipes[name].ingredients) <= largest]
    if on_menu and stream.chance(kitchen.rules.recipe_chance):
        name = stream.pick(on_menu)
        return recipes[name].ingredients, name
    return tuple(stream.sample(kitchen.map.ingredients, stream.between(smallest, largest))), None


def _seat_customer(kitchen: Kitchen, seat: Seat) -> None:
    rules, temperaments = kitchen.rules, kitchen.catalog.customers
    order, recipe = _draw_order(kitchen)
    name = kitchen.orders.weighted({name: temperaments[name].weight for name in rules.customers or temperaments})
    seconds = rules.patience_for(order, temperaments[name].patience, to_seconds(kitchen.now))
    patience = max(1, to_ticks(seconds)) * WHOLE
    look = kitchen.seating.between(0, len(temperaments[name].looks) - 1)
    kitchen.door.arrived += 1
    seat.customer = kitchen.customers.take(
        kitchen.door.arrived, seat.cell, order, recipe, name, look, patience, left=patience, since=kitchen.now
    )
    kitchen.drain(seat.customer)
    kitchen.events.append(Arrived(seat.customer.number, seat.cell, order, name))
