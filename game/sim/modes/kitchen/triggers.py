"""Carries out what chefs reached for on this tick."""

from game.content.kitchen.items import Item
from game.sim.ecs.schedule import CHANGED, Due
from game.sim.ecs.ticks import NEVER
from game.sim.ecs.world import NOBODY, Entity
from game.sim.modes.kitchen import working
from game.sim.modes.kitchen.cooking import load
from game.sim.modes.kitchen.customers import serve
from game.sim.modes.kitchen.events import PickedUp, PutDown, Refused, Trashed
from game.sim.modes.kitchen.handling import destroy, hand_to, new_item, pile_on
from game.sim.modes.kitchen.queries import KitchenChef, Station
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.uses import Use, plan_use
from game.sim.shared.effects import modified
from game.sim.shared.scoring import award


def use_stations(kitchen: Kitchen, _: int) -> Due:
    """Chefs who arrive together go in a drawn order, and each does as much as is left of what they meant to."""
    plans = []
    for chef in kitchen.query(KitchenChef):
        if chef.push.reaching:
            station, chef.push.reaching = kitchen.station(chef.push.reaching), NOBODY
            plans.append((chef, station, plan_use(kitchen, chef, station)))
    if not plans:
        return NEVER
    for turn, (chef, station, meant) in enumerate(kitchen.ties.shuffled(plans) if plans[1:] else plans):
        if not isinstance(meant, Use):
            kitchen.events.append(Refused(chef.index, station.cell, meant))
            continue
        use = plan_use(kitchen, chef, station) if turn else meant
        if isinstance(use, Use) and use.action == meant.action:
            _carry_out(kitchen, chef, station, use)
    return CHANGED


def _carry_out(kitchen: Kitchen, chef: KitchenChef, station: Station, use: Use) -> None:
    match use.action:
        case "pick_up":
            _pick_up(kitchen, chef, station, use)
        case "put_down":
            _put_down(kitchen, chef, station, use)
        case "trash" | "serve":
            _give_up(kitchen, chef, station, use)
        case "chop":
            working.start_chopping(kitchen, chef, station.entity, use.entities)
        case "work":
            working.start_working(kitchen, chef, kitchen.cooker(station.entity), chef.hands.items)
        case "beat":
            working.start_beating(kitchen, chef, station.entity)
        case "unload":
            working.start_unloading(kitchen, chef, station.entity)


def _pick_up(kitchen: Kitchen, chef: KitchenChef, station: Station, use: Use) -> None:
    if station.worktop:
        working.take(kitchen, chef, kitchen.cooker(station.entity), use.onto)
        return
    item = use.entities[0] if use.entities else new_item(kitchen, use.item)
    if station.holder:
        station.holder.remove(item)
    if station.seat:
        station.seat.dirty = False
    hand_to(kitchen, item, chef, use.onto)
    kitchen.events.append(PickedUp(chef.index, station.cell, use.item))


def _put_down(kitchen: Kitchen, chef: KitchenChef, station: Station, use: Use) -> None:
    for item in use.entities:
        chef.hands.remove(item)
        place_on(kitchen, station, item)
    kitchen.events.append(PutDown(chef.index, station.cell, use.item))
    if station.attended and station.worktop and station.worktop.stage == "working":
        working.start_working(kitchen, chef, kitchen.cooker(station.entity), chef.hands.items)


def place_on(kitchen: Kitchen, station: Station, item: Entity) -> None:
    """Put an item on a station, by hand or by a throw."""
    if station.worktop:
        load(kitchen, kitchen.cooker(station.entity), item)
    elif station.holder:
        pile_on(kitchen, item, station.holder)


def _give_up(kitchen: Kitchen, chef: KitchenChef, station: Station, use: Use) -> None:
    """Give an item to a customer, or to the bin."""
    item = use.entities[0]
    cooks = kitchen.food(item).cooks
    destroy(kitchen, item, chef.hands)
    if station.seat:
        serve(kitchen, chef, kitchen.customer(station.seat.customer), use.item, cooks)
    else:
        points = award(kitchen, {chef.index: -trash_cost(kitchen, chef, use.item)})
        kitchen.events.append(Trashed(chef.index, station.cell, use.item, points))


def trash_cost(kitchen: Kitchen, chef: KitchenChef, item: Item) -> int:
    return modified(chef.modifiers, "penalty", kitchen.menu.effort(item).trash_cost)
