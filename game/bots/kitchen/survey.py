"""One look round the kitchen: every item in it, where it is, and what it is about to become."""

from dataclasses import dataclass

from game.content.kitchen.items import DIRTY_DISH, NOTHING, Item, in_order, salad
from game.content.kitchen.map import Cell
from game.content.kitchen.supply import Chefs, Supply, as_chefs
from game.sim.ecs.ticks import NEVER, to_ticks
from game.sim.ecs.world import NOBODY, Entity
from game.sim.modes.kitchen.components import Worktop
from game.sim.modes.kitchen.queries import KitchenChef, Sitting, Station, Surface
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.throwing import loose_items


@dataclass(slots=True, eq=False)
class Thing:
    item: Item
    """What it is or, while it is being made, what it will be. The parts are in the standard order."""
    reach: Chefs
    """Those who can take it."""
    cell: Cell | None = None
    """Where it lies, unless it is held."""
    entity: Entity = NOBODY
    holder: int | None = None
    """Who holds it, or is on the way to."""
    portions: int = 1
    """How many of it are not yet spoken for."""
    ready_at: int = 0
    """When it can be taken. That is never, while it waits for a chef to work on it."""
    spoils_at: int = NEVER
    """When it burns, or cooks on into something else."""
    cooks_on: bool = False
    load: Item = NOTHING
    """What more can be added to, if it is on a station where things are put together."""
    rank: int | None = None
    """The place among the orders of the one that it is for."""
    is_waiting: bool = False
    """Whether it is for an order, but has nowhere to go yet."""
    lacks_parts: bool = False
    """Whether it is the start of a load to which more has to be added."""


def survey(kitchen: Kitchen, supply: Supply) -> list[Thing]:
    """Give what the chefs of a supply hold or can reach, starting with what they hold."""
    things, workers = [], dict[Entity, KitchenChef]()
    for index in supply.chefs:
        chef = kitchen.chefs[index]
        on_the_stove = chef.busy.queue if chef.busy.task == "chop" else ()
        for entity in chef.hands.items:
            if entity not in on_the_stove:
                things.append(Thing(in_order(kitchen.parts(entity)), 1 << index, None, entity, index))
    for chef in kitchen.chefs:
        if chef.busy.task:
            workers[chef.busy.station] = chef
    for top in kitchen.query(Surface):
        if (top.holder.items or top.entity in workers) and (reach := supply.users[top.position.cell]):
            station = kitchen.station(top.entity)
            if not (station.flammable and station.flammable.burning):
                things.append(_on_station(kitchen, station, reach, workers.get(top.entity)))
    if supply.has_sink:
        seats = (place.cell for place in kitchen.query(Sitting) if place.seat.dirty)
        things += [Thing(DIRTY_DISH, supply.users[cell], cell) for cell in seats]
    if kitchen.rules.throwing:
        things += _loose(kitchen, supply)
    return things


def _on_station(kitchen: Kitchen, station: Station, reach: Chefs, worker: KitchenChef | None) -> Thing:
    item = kitchen.item_on(station)
    if worker and worker.busy.task == "chop":
        item += salad(*[kitchen.parts(entity)[0].name for entity in worker.busy.queue])
    thing = Thing(in_order(item), reach, station.cell)
    if station.table or station.salad_maker:
        thing.load = thing.item
    if station.worktop:
        _foresee(kitchen, station, station.worktop, thing)
    if worker:
        thing.ready_at = worker.busy.deadline
        if station.worktop:  # It will hop into their hand.
            thing.holder, thing.reach = worker.index, 1 << worker.index
    return thing


def _foresee(kitchen: Kitchen, station: Station, worktop: Worktop, thing: Thing) -> None:
    menu, kind = kitchen.menu, station.usable.station
    if worktop.portions <= 1 and worktop.stage != "burnt":
        thing.load = thing.item
    if worktop.portions or worktop.stage == "burnt":
        thing.portions, thing.spoils_at = max(1, worktop.portions), worktop.deadline
        thing.cooks_on = worktop.stage == "working"
    elif (process := menu.process_at(kind, thing.item)) and worktop.stage == "working":
        thing.item, thing.portions, thing.ready_at = process.output or thing.item, process.portions, worktop.deadline
        onward = None if station.attended else menu.process_at(kind, process.output)
        if window := onward.seconds if onward else process.burn_seconds:
            thing.spoils_at, thing.cooks_on = min(NEVER, worktop.deadline + to_ticks(window)), bool(onward)


def _loose(kitchen: Kitchen, supply: Supply) -> list[Thing]:
    """An item in the air is on its way, and counts as held by whoever threw it."""
    things = []
    for item in loose_items(kitchen):
        loose, cell = item.loose, item.loose.cell or 0
        reach = as_chefs(chef for chef in supply.chefs if kitchen.map.can_stand_on(chef, cell))
        if loose.flying:
            things.append(Thing(item.food.parts, 1 << loose.thrower, holder=loose.thrower, ready_at=loose.lands_at))
        elif reach:
            things.append(Thing(item.food.parts, reach, cell))
    return things
