"""The pizza counter: one order a round, graded."""

import esper

from game.modes.pizza.state import PizzaCounter
from game.modes.pizza.systems import CardSystem, ServingSystem, ToppingSystem
from game.rules.effects import BuffSystem


def pizza_systems(_: PizzaCounter) -> list[esper.Processor]:
    """In the order in which they run on each tick."""
    return [ToppingSystem(), ServingSystem(), CardSystem(), BuffSystem()]
