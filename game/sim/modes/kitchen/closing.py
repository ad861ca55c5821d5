"""What follows in a kitchen when one chef's clock runs out."""

from collections import defaultdict

from game.content.kitchen.items import Item, raw, salad
from game.content.kitchen.supply import Chefs, Supply, anyone, as_chefs
from game.sim.ecs.schedule import CHANGED, Due
from game.sim.ecs.ticks import NEVER, to_seconds
from game.sim.modes.kitchen.queries import KitchenChef, Surface
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.throwing import loose_items
from game.sim.modes.kitchen.working import leave_work


def close_kitchen(kitchen: Kitchen, _: int) -> Due:
    """A chef who has stopped drops their work, and the round ends once those left can serve nothing without them."""
    stopped = [chef for chef in kitchen.query(KitchenChef) if not chef.clock.running]
    for chef in stopped:
        leave_work(kitchen, chef)
    if not stopped or not kitchen.events or kitchen.ending:
        return NEVER
    supply = kitchen.level.supply(tuple([chef.index for chef in kitchen.chefs if chef.clock.running]))
    if _can_serve(kitchen, supply) or _can_serve(kitchen, supply.given(_at_hand(kitchen, supply))):
        return NEVER
    kitchen.timeline.ending = "stranded"
    return CHANGED


def _at_hand(kitchen: Kitchen, supply: Supply) -> dict[Item, Chefs]:
    """Give what is held or lies about, part by part, and who can get at it. A chopped part does for a raw one."""
    items = [(kitchen.parts(item), 1 << chef) for chef in supply.chefs for item in kitchen.chefs[chef].hands.items]
    items += [(item, supply.users[top.cell]) for top in kitchen.query(Surface) for item in kitchen.held(top.holder)]
    for each in loose_items(kitchen):
        near = (chef for chef in supply.chefs if kitchen.map.can_stand_on(chef, each.loose.cell or 0))
        items.append((each.food.parts, as_chefs(near)))
    found = defaultdict[Item, Chefs](int)
    for item, chefs in items:
        for part in item:
            found[(part,)] |= chefs
            if part.state == "chopped":
                found[raw(part.name)] |= chefs
    return found


def _can_serve(kitchen: Kitchen, supply: Supply) -> bool:
    menu, users = kitchen.menu, supply.users
    servers = anyone(users[seat] for seat in kitchen.map.cells("seat"))
    if any(supply.who(item) & servers for item in menu.dishes.values()):
        return True
    if any(supply.who(each.order.item) & users[each.visit.seat] for each in kitchen.customers):
        return True
    smallest, _ = kitchen.level.order_sizes(to_seconds(kitchen.now))
    any_mix = bool(menu.vegetables) and (kitchen.rules.recipe_chance < 1 or not menu.dishes)
    stocks = (
        [name for name in menu.vegetables if supply.who(salad(name)) >> chef & 1]
        for chef in supply.chefs
        if servers >> chef & 1
    )
    return any_mix and any(len(stock) >= smallest for stock in stocks)
