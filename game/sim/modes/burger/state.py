"""Makes the burger bar's world."""

from game.content.levels import BurgerLevel
from game.sim.ecs.ticks import NEVER, to_ticks
from game.sim.modes.burger.components import BurgerChef, Stack, Ticket
from game.sim.shared.setup import Setup
from game.sim.shared.state import RoundState


class BurgerBar(RoundState):
    def __init__(self, setup: Setup, level: BurgerLevel) -> None:
        super().__init__(setup)
        self.level, self.rules = level, level.rules
        self.in_use = {name for recipe in level.recipes for name in self.catalog.recipes[recipe].ingredients}
        """The rest of the pantry is put away, and its keys do nothing."""
        deadline = NEVER if self.rules.orders else to_ticks(self.rules.round_seconds)
        self.spawn_chef(0, deadline, Ticket(next_tick=0), Stack())

    @property
    def chef(self) -> BurgerChef:
        return self.query(BurgerChef)[0]
