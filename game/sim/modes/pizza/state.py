"""Makes the pizza counter's world."""

from game.content.levels import PizzaLevel
from game.sim.ecs.ticks import NEVER
from game.sim.modes.pizza.components import Card, Pizza, PizzaChef, Ticket
from game.sim.shared.setup import Setup
from game.sim.shared.state import RoundState


class PizzaCounter(RoundState):
    def __init__(self, setup: Setup, level: PizzaLevel) -> None:
        super().__init__(setup)
        self.level, self.rules = level, level.rules
        self.spawn_chef(0, NEVER, Ticket(), Pizza(), Card())

    @property
    def chef(self) -> PizzaChef:
        return self.query(PizzaChef)[0]

    @property
    def ticks_left(self) -> int:
        return self.chef.ticks_left(self.now)
