"""Moves items between holders, and keeps count of who has had a hand in them."""

from game.content.kitchen.items import Item
from game.sim.ecs.world import NOBODY, Entity
from game.sim.modes.kitchen.components import Food, Holder
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.state import Kitchen


def new_item(kitchen: Kitchen, parts: Item, cooks: tuple[int, ...] = ()) -> Entity:
    return kitchen.world.take(Food(parts, cooks))


def credit(food: Food, *cooks: int) -> None:
    if not set(food.cooks).issuperset(cooks):
        food.cooks = tuple(sorted({*food.cooks, *cooks}))


def merge(kitchen: Kitchen, item: Entity, into: Entity) -> None:
    """Make two items one."""
    source, target = kitchen.food(item), kitchen.food(into)
    target.parts += source.parts
    credit(target, *source.cooks)
    kitchen.world.release(item)


def destroy(kitchen: Kitchen, item: Entity, holder: Holder) -> None:
    holder.remove(item)
    kitchen.world.release(item)


def pile_on(kitchen: Kitchen, item: Entity, top: Holder) -> None:
    """Put an item on a station, where it becomes one with whatever is there."""
    if top.items:
        merge(kitchen, item, top.items[0])
    else:
        top.add(item)


def hand_to(kitchen: Kitchen, item: Entity, chef: KitchenChef, onto: Entity = NOBODY) -> None:
    """Give an item to a chef: into a free hand, or onto something that they hold."""
    credit(kitchen.food(item), chef.index)
    if onto:
        merge(kitchen, item, onto)
    else:
        chef.hands.add(item)
