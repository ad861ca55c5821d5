"""What a push at a station would do. One pure function answers for the push itself, the outline and the bots."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.content.schema.rules import KitchenRules
from game.sim.ecs.world import Entity
from game.sim.modes.kitchen.components import Holder
from game.sim.modes.kitchen.items import Item, ingredients_of, is_salad
from game.sim.modes.kitchen.queries import KitchenChef, Station
from game.sim.modes.kitchen.state import Kitchen

Refusal = Literal["hands_full", "hands_empty", "not_yours", "no_vegetable", "no_salad", "no_customer"]


class Use(NamedTuple):
    action: Literal["pick_up", "put_down", "chop", "trash", "serve"]
    item: Item
    """What changes hands. For chopping, it is the vegetables in their order."""
    entities: tuple[Entity, ...] = ()
    """The items that it concerns. There are none if a dispenser is to make one."""


def plan_use(kitchen: Kitchen, chef: KitchenChef, station: Station) -> Use | Refusal:
    hands = chef.hands
    if station.owner and station.owner.chef != chef.index:
        return "not_yours"
    if station.dispenser:
        return "hands_full" if hands.full else Use("pick_up", station.dispenser.gives)
    held = kitchen.held(hands)
    if station.salad_maker and (places := fitting(held, kitchen.item_on(station), kitchen.rules)):
        return Use("chop", tuple([held[place][0] for place in places]), tuple([hands.items[place] for place in places]))
    if station.holder and station.holder.items:
        return "hands_full" if hands.full else Use("pick_up", kitchen.item_on(station), station.holder.items)
    if station.seat:
        if not station.seat.customer:
            return "no_customer"
        return _with_first("serve", hands, held, [is_salad(item) for item in held]) or "no_salad"
    if station.raw_only:
        return _with_first("put_down", hands, held, [not is_salad(item) for item in held]) or "no_vegetable"
    return Use("trash" if station.bin else "put_down", held[0], hands.items[:1]) if held else "hands_empty"


def _with_first(action: Literal["put_down", "serve"], hands: Holder, held: list[Item], suits: list[bool]) -> Use | None:
    """Plan an action with the first held item that suits it."""
    return Use(action, held[place := suits.index(True)], (hands.items[place],)) if True in suits else None


def fitting(held: Sequence[Item], salad: Item, rules: KitchenRules) -> list[int]:
    """Give the places of the held vegetables that would be chopped into a salad: none, unless the first item is one."""
    if not held or is_salad(held[0]):
        return []
    places, so_far = [], ingredients_of(salad)
    for place, item in enumerate(held):
        if not is_salad(item) and item[0].ingredient not in so_far and len(so_far) < rules.max_ingredients:
            places.append(place)
            so_far += ingredients_of(item)
    return places
