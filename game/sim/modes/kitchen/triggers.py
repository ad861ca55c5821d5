"""Carries out what chefs reached for on this tick."""

from game.sim.ecs.schedule import CHANGED, Due
from game.sim.ecs.ticks import NEVER
from game.sim.ecs.world import NOBODY
from game.sim.modes.kitchen.chopping import start_chopping
from game.sim.modes.kitchen.components import Food
from game.sim.modes.kitchen.customers import serve
from game.sim.modes.kitchen.events import PickedUp, PutDown, Refused, Trashed
from game.sim.modes.kitchen.items import Item
from game.sim.modes.kitchen.queries import KitchenChef, Station
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.uses import Use, plan_use
from game.sim.shared.effects import modified
from game.sim.shared.scoring import award


def use_stations(kitchen: Kitchen, _: int) -> Due:
    plans = []
    for chef in kitchen.query(KitchenChef):
        if chef.push.reaching:
            station, chef.push.reaching = kitchen.station(chef.push.reaching), NOBODY
            plans.append((chef, station, plan_use(kitchen, chef, station)))
    if not plans:
        return NEVER
    # Chefs who arrive together go in a drawn order. Whoever finds their plan overtaken does nothing.
    for turn, (chef, station, plan) in enumerate(kitchen.ties.shuffled(plans) if plans[1:] else plans):
        if not isinstance(plan, Use):
            kitchen.events.append(Refused(chef.index, station.cell, plan))
        elif turn == 0 or plan == plan_use(kitchen, chef, station):
            _carry_out(kitchen, chef, station, plan)
    return CHANGED


def _carry_out(kitchen: Kitchen, chef: KitchenChef, station: Station, use: Use) -> None:
    if use.action == "chop":
        start_chopping(kitchen, chef, station.entity, use.entities)
        return
    item = use.entities[0] if use.entities else kitchen.world.take(Food(use.item))
    if use.action == "pick_up":
        if station.holder:
            station.holder.remove(item)
        chef.hands.add(item)
        kitchen.events.append(PickedUp(chef.index, station.cell, use.item))
        return
    chef.hands.remove(item)
    if station.holder:
        station.holder.add(item)
        kitchen.events.append(PutDown(chef.index, station.cell, use.item))
        return
    kitchen.world.release(item)
    if station.seat:
        serve(kitchen, chef, kitchen.customer(station.seat.customer), use.item)
    else:
        points = award(kitchen, {chef.index: -trash_cost(kitchen, chef, use.item)})
        kitchen.events.append(Trashed(chef.index, station.cell, use.item, points))


def trash_cost(kitchen: Kitchen, chef: KitchenChef, item: Item) -> int:
    cost = sum(kitchen.catalog.ingredients[part.ingredient].trash_cost for part in item)
    return modified(chef.modifiers, "penalty", cost)
