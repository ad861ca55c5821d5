"""The burger bar's entities."""

from dataclasses import dataclass

from game.content.levels import BurgerLevel
from game.ecs.ticks import NEVER, to_ticks
from game.ecs.world import spawn
from game.rules.components import Cook
from game.rules.service import Service
from game.rules.setup import Setup


@dataclass(slots=True)
class Ticket:
    number: int = 0
    recipe: str = ""
    order: tuple[str, ...] = ()
    """From the bottom up."""
    stacked: int = 0
    """How many of its layers are on the burger."""
    next_tick: int = NEVER
    """Once it is served, when the next ticket comes."""


class BurgerBar(Service):
    def __init__(self, setup: Setup, level: BurgerLevel) -> None:
        self.level, self.rules = level, level.rules
        self.cook = spawn(Cook(0, NEVER if self.rules.orders else to_ticks(self.rules.round_seconds)))
        super().__init__(setup, [self.cook])
        self.in_use = {name for recipe in level.recipes for name in self.catalog.recipes[recipe].ingredients}
        """The rest of the pantry is put away, and its keys do nothing."""
        self.ticket = spawn(Ticket(next_tick=0))
