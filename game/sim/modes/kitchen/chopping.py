"""Turns held vegetables into a salad, one at a time."""

from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.ecs.ticks import WHOLE, to_ticks
from game.sim.ecs.world import Entity
from game.sim.modes.kitchen.components import Food
from game.sim.modes.kitchen.events import Chopped
from game.sim.modes.kitchen.items import Part
from game.sim.modes.kitchen.queries import KitchenChef, Surface
from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.effects import modified

SLOWEST = WHOLE // 10
"""No effect can slow chopping further, since a chef cannot leave a chop."""


def chop_ticks(kitchen: Kitchen, chef: KitchenChef, ingredient: str) -> int:
    speed = max(SLOWEST, modified(chef.modifiers, "chop_speed", WHOLE, WHOLE))
    return max(1, to_ticks(kitchen.catalog.ingredients[ingredient].chop_seconds) * WHOLE // speed)


def start_chopping(kitchen: Kitchen, chef: KitchenChef, stove: Entity, queue: tuple[Entity, ...]) -> None:
    busy = chef.busy
    busy.station, busy.queue, busy.since = stove, queue, kitchen.now
    busy.deadline = kitchen.now + chop_ticks(kitchen, chef, kitchen.parts(queue[0])[0].ingredient)


def chop(kitchen: Kitchen, now: int) -> Due:
    due = soonest([chef.busy.deadline for chef in kitchen.query(KitchenChef)])
    if now < due:
        return due
    for chef in kitchen.query(KitchenChef):
        if now >= chef.busy.deadline:
            _finish_one(kitchen, chef)
    return CHANGED


def _finish_one(kitchen: Kitchen, chef: KitchenChef) -> None:
    world, (item, *rest) = kitchen.world, chef.busy.queue
    stove = world.row(chef.busy.station, Surface)
    ingredient = kitchen.parts(item)[0].ingredient
    chef.hands.remove(item)
    world.release(item)
    if not stove.holder.items:
        stove.holder.add(world.take(Food()))
    world.get(stove.holder.items[0], Food).parts += (Part(ingredient, "chopped"),)
    kitchen.events.append(Chopped(chef.index, stove.cell, ingredient))
    if rest:
        start_chopping(kitchen, chef, stove.entity, tuple(rest))
    else:
        chef.busy.stop()
