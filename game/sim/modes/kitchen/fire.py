"""Fire: it starts from burnt food, spreads from station to station, and is beaten out."""

from game.content.kitchen.items import Part
from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.ecs.ticks import to_ticks
from game.sim.ecs.world import Entity
from game.sim.modes.kitchen.events import FirePutOut, FireStarted
from game.sim.modes.kitchen.handling import destroy
from game.sim.modes.kitchen.queries import Fuel
from game.sim.modes.kitchen.state import Kitchen


def ignite(kitchen: Kitchen, station: Entity) -> None:
    """Set a station on fire, which burns what is on it and drives off whoever was working there."""
    fuel, rules = kitchen.world.row(station, Fuel), kitchen.rules
    fuel.flammable.spreads_at = kitchen.now + to_ticks(rules.spread_seconds)
    fuel.flammable.left = max(1, to_ticks(rules.beat_seconds))
    for item in fuel.holder.items:
        food = kitchen.food(item)
        food.parts = tuple([part if part.state == "dirty" else Part(part.name, "burnt") for part in food.parts])
    if fuel.worktop:
        fuel.worktop.clear()
    for chef in kitchen.chefs:
        if chef.busy.station == station:
            chef.busy.stop()
    kitchen.events.append(FireStarted(fuel.cell))


def put_out(kitchen: Kitchen, station: Entity, chef: int) -> None:
    """End a fire, and leave its station empty."""
    fuel = kitchen.world.row(station, Fuel)
    fuel.flammable.put_out()
    for item in fuel.holder.items:
        destroy(kitchen, item, fuel.holder)
    kitchen.events.append(FirePutOut(chef, fuel.cell))


def spread_fires(kitchen: Kitchen, now: int) -> Due:
    """Have each fire whose time has come light one neighbour, unless a chef is beating it."""
    due = soonest([fuel.flammable.spreads_at for fuel in kitchen.query(Fuel)])
    if now < due:
        return due
    for fuel in kitchen.query(Fuel):
        if now >= fuel.flammable.spreads_at:
            fuel.flammable.spreads_at = now + to_ticks(kitchen.rules.spread_seconds)
            if not kitchen.worker_at(fuel.entity) and (unlit := _unlit_beside(kitchen, fuel)):
                ignite(kitchen, kitchen.sparks.pick(unlit))
    return CHANGED


def _unlit_beside(kitchen: Kitchen, fuel: Fuel) -> list[Entity]:
    beside = (kitchen.stations.get(fuel.cell + step) for step in kitchen.map.steps)
    return [station.entity for station in beside if station and station.flammable and not station.on_fire]
