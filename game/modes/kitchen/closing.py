"""What follows in a kitchen when one chef's clock runs out."""

from game.content.playability import Crew, crews, reachable
from game.ecs.ticks import to_seconds
from game.modes.kitchen.chopping import start_chopping
from game.modes.kitchen.components import Surface
from game.modes.kitchen.state import Kitchen
from game.rules.clocks import ClockSystem
from game.rules.components import Cook
from game.rules.service import Service


class ChefClockSystem(ClockSystem):
    """The chef drops a half-done chop, and the round ends once those left can serve nothing without them."""

    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen
        self._left: list[Crew] = []
        """Those still working, once somebody has stopped."""

    def process(self, service: Service) -> None:
        ClockSystem.process(self, service)
        # What a crew could serve is looked at again only on ticks when something has happened.
        if (
            self._left
            and service.events
            and not service.ending
            and not any(_can_serve(self._kitchen, crew) for crew in self._left)
        ):
            service.ending = "stranded"

    def stopped(self, cook: Cook) -> None:
        kitchen = self._kitchen
        start_chopping(kitchen, kitchen.chefs[cook.index], 0, ())
        self._left = crews(kitchen.map, [other.index for other in kitchen.cooks if other.working])


def _within_reach(kitchen: Kitchen, crew: Crew) -> frozenset[str]:
    """The ingredients in a crew's crates, and those that it holds or has lying about."""
    cells = crew.stoves + crew.passes + reachable(kitchen.map, crew.chefs, "plate")
    items = [station.item for cell in cells if isinstance(station := kitchen.stations[cell], Surface)]
    items += [item for chef in crew.chefs for item in kitchen.chefs[chef].hands.items]
    return crew.ingredients | {part.ingredient for item in items for part in item}


def _can_serve(kitchen: Kitchen, crew: Crew) -> bool:
    ingredients = _within_reach(kitchen, crew)
    orders = [customer.order for customer in kitchen.customers.live if customer.seat in crew.seats]
    orders += [kitchen.catalog.recipes[name].ingredients for name in kitchen.level.recipes]
    any_mix = kitchen.rules.recipe_chance < 1 or not kitchen.level.recipes
    smallest, _ = kitchen.level.order_sizes(to_seconds(kitchen.now))
    return bool(crew.seats) and (
        any(ingredients.issuperset(order) for order in orders) or (any_mix and len(ingredients) >= smallest)
    )
