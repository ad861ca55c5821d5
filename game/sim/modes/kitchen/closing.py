"""What follows in a kitchen when one chef's clock runs out."""

from game.content.kitchen.playability import Crew, crews, reachable
from game.sim.ecs.schedule import CHANGED, Due
from game.sim.ecs.ticks import NEVER, to_seconds
from game.sim.modes.kitchen.state import Kitchen


def close_kitchen(kitchen: Kitchen, _: int) -> Due:
    """A chef who has stopped drops their work, and the round ends once those left can serve nothing without them."""
    stopped = [chef for chef in kitchen.chefs if not chef.clock.running]
    for chef in stopped:
        chef.busy.stop()
    if not stopped or not kitchen.events or kitchen.ending:
        return NEVER
    left = [chef.index for chef in kitchen.chefs if chef.clock.running]
    if any(_can_serve(kitchen, crew) for crew in crews(kitchen.map, left)):
        return NEVER
    kitchen.timeline.ending = "stranded"
    return CHANGED


def _within_reach(kitchen: Kitchen, crew: Crew) -> frozenset[str]:
    """Give the ingredients in a crew's crates, and those that it holds or has lying about."""
    cells = crew.stoves + crew.passes + reachable(kitchen.map, crew.chefs, "plate")
    items = [kitchen.item_at(cell) for cell in cells]
    items += [item for chef in crew.chefs for item in kitchen.held(kitchen.chefs[chef].hands)]
    return crew.ingredients | {part.ingredient for item in items for part in item}


def _can_serve(kitchen: Kitchen, crew: Crew) -> bool:
    ingredients = _within_reach(kitchen, crew)
    orders = [customer.order.ingredients for customer in kitchen.customers if customer.visit.seat in crew.seats]
    orders += [kitchen.catalog.recipes[name].ingredients for name in kitchen.level.recipes]
    any_mix = kitchen.rules.recipe_chance < 1 or not kitchen.level.recipes
    smallest, _ = kitchen.level.order_sizes(to_seconds(kitchen.now))
    return bool(crew.seats) and (
        any(ingredients.issuperset(order) for order in orders) or (any_mix and len(ingredients) >= smallest)
    )
