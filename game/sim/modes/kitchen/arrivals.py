"""Brings customers in, and decides what they order."""

from game.content.kitchen.items import salad
from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.ecs.ticks import NEVER, WHOLE, to_seconds, to_ticks
from game.sim.modes.kitchen.components import Order, Patience, Visit
from game.sim.modes.kitchen.events import Arrived
from game.sim.modes.kitchen.patience import set_mood
from game.sim.modes.kitchen.queries import Sitting
from game.sim.modes.kitchen.spawning import gap_ticks
from game.sim.modes.kitchen.state import Kitchen


def seat_customers(kitchen: Kitchen, now: int) -> Due:
    if now < kitchen.door.next_tick:
        return kitchen.door.next_tick
    if len(kitchen.customers) >= kitchen.rules.max_waiting:
        return NEVER
    empty = [place for place in kitchen.query(Sitting) if not place.seat.customer and not place.seat.dirty]
    free = [place for place in empty if now >= place.seat.free_from]
    if not free:
        return soonest([place.seat.free_from for place in empty])
    _seat_customer(kitchen, kitchen.seating.pick(free), now)
    kitchen.door.next_tick = _next_arrival(kitchen, now)
    hurry_if_quiet(kitchen)
    return CHANGED


def hurry_if_quiet(kitchen: Kitchen) -> None:
    """Chefs never wait long for work, so a quicker chef always gets more to do."""
    if len(kitchen.customers) < len(kitchen.chefs):
        kitchen.door.next_tick = min(kitchen.door.next_tick, kitchen.now + to_ticks(kitchen.rules.hurry_seconds))


def _next_arrival(kitchen: Kitchen, now: int) -> int:
    """A wave that begins before the next customer is due takes over the wait."""
    chefs = len(kitchen.chefs)
    due = now + gap_ticks(kitchen.rules.arrival_seconds, chefs)
    for wave in kitchen.rules.waves:
        if (begins := to_ticks(wave.at_seconds)) <= due:
            due = max(begins, now + gap_ticks(wave.arrival_seconds, chefs))
    return due


def _draw_order(kitchen: Kitchen, now: int) -> Order:
    smallest, largest = kitchen.level.order_sizes(to_seconds(now))
    stream, menu = kitchen.orders, kitchen.menu
    named = menu.on_offer(largest) if menu.vegetables else list(menu.dishes)
    if named and (stream.chance(kitchen.rules.recipe_chance) or not menu.vegetables):
        name = stream.pick(named)
        return Order(menu.dishes[name], name)
    return Order(salad(*stream.sample(menu.vegetables, stream.between(smallest, largest))))


def _seat_customer(kitchen: Kitchen, place: Sitting, now: int) -> None:
    rules, temperaments = kitchen.rules, kitchen.catalog.customers
    order = _draw_order(kitchen, now)
    name = kitchen.orders.weighted({name: temperaments[name].weight for name in rules.customers or temperaments})
    seconds = kitchen.level.patience_for(order.item, temperaments[name].patience, to_seconds(now))
    patience = max(1, to_ticks(seconds)) * WHOLE
    look = kitchen.seating.between(0, len(temperaments[name].looks) - 1)
    kitchen.door.arrived += 1
    visit = Visit(kitchen.door.arrived, place.cell, name, look)
    place.seat.customer = kitchen.world.take(visit, order, Patience(patience, patience, since=now))
    set_mood(kitchen, kitchen.customer(place.seat.customer), now)
    kitchen.events.append(Arrived(visit.number, place.cell, order.names, name))
