"""What follows in a kitchen when one chef's clock runs out."""

from game.content.playability import Crew, crews
from game.modes.kitchen.arrivals import order_sizes
from game.modes.kitchen.chopping import start_chopping
from game.modes.kitchen.state import Kitchen
from game.rules.clocks import ClockSystem
from game.rules.components import Cook


class ChefClockSystem(ClockSystem):
    """The chef drops a half-done chop, and the round ends if those left can serve nothing without them."""

    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen

    def stopped(self, cook: Cook) -> None:
        kitchen = self._kitchen
        start_chopping(kitchen, kitchen.chefs[cook.index], 0, ())
        left = [other.index for other in kitchen.cooks if other.working and other.deadline > kitchen.now]
        if left and not any(_can_serve(kitchen, crew) for crew in crews(kitchen.map, left)):
            kitchen.ending = "stranded"


def _can_serve(kitchen: Kitchen, crew: Crew) -> bool:
    orders = [customer.order for customer in kitchen.customers.live if customer.seat in crew.seats]
    orders += [kitchen.catalog.recipes[name].ingredients for name in kitchen.level.recipes]
    any_mix = kitchen.rules.recipe_chance < 1 or not kitchen.level.recipes
    return bool(crew.seats) and (
        any(crew.ingredients.issuperset(order) for order in orders)
        or (any_mix and len(crew.ingredients) >= order_sizes(kitchen)[0])
    )
