"""What each station does. One pure function answers for the trigger, the outline and the bots."""

from typing import Literal, NamedTuple

from game.content.rules import KitchenRules
from game.modes.kitchen.components import Bin, Chef, Crate, Pass, Plate, Seat, Station, Stove
from game.modes.kitchen.items import Item, ingredients_of, is_salad, vegetable

Refusal = Literal["hands_full", "hands_empty", "not_yours", "no_vegetable", "no_salad", "no_customer"]


class Use(NamedTuple):
    action: Literal["pick_up", "put_down", "chop", "trash", "serve"]
    item: Item
    """What changes hands. For chopping, the vegetables in their order."""


def plan_use(chef: Chef, station: Station, rules: KitchenRules) -> Use | Refusal:
    held = chef.hands.items
    match station:
        case Crate():
            return _pick_up(vegetable(station.ingredient), held, rules)
        case Stove() | Plate() if station.owner != chef.cook.index:
            return "not_yours"
        case Stove() if chopping := fitting(held, station.item, rules):
            return Use("chop", chopping)
        case Stove() | Plate() | Pass() if station.item:
            return _pick_up(station.item, held, rules)
        case Seat():
            salad = next((item for item in held if is_salad(item)), None)
            return "no_customer" if not station.customer else Use("serve", salad) if salad else "no_salad"
        case Plate():
            raw = next((item for item in held if not is_salad(item)), None)
            return Use("put_down", raw) if raw else "no_vegetable"
        case Stove() | Pass():
            return Use("put_down", held[0]) if held else "hands_empty"
        case Bin():
            return Use("trash", held[0]) if held else "hands_empty"


def _pick_up(item: Item, held: list[Item], rules: KitchenRules) -> Use | Refusal:
    return Use("pick_up", item) if len(held) < rules.hands else "hands_full"


def fitting(held: list[Item], salad: Item, rules: KitchenRules) -> Item:
    """The held vegetables that would be chopped into a salad: none, unless the next item is a vegetable."""
    if not held or is_salad(held[0]):
        return ()
    parts: Item = ()
    for item in held:
        so_far = ingredients_of(salad + parts)
        if not is_salad(item) and item[0].ingredient not in so_far and len(so_far) < rules.max_ingredients:
            parts += item
    return parts
