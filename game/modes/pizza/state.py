"""The pizza counter's entities."""

from dataclasses import dataclass

from game.content.levels import PizzaLevel
from game.ecs.ticks import NEVER
from game.ecs.world import spawn
from game.modes.pizza.grading import Grade
from game.rules.components import Cook
from game.rules.events import Ending
from game.rules.service import Service
from game.rules.setup import Setup


@dataclass(slots=True)
class Pizza:
    round: int = 0
    """0 until the first order comes."""
    offer: tuple[str, ...] = ()
    order: tuple[str, ...] = ()
    dish: tuple[str, ...] = ()
    ticks_allowed: int = 1
    deadline: int = NEVER


@dataclass(slots=True)
class Card:
    """The result card. While it has a grade it is showing, and the clock stands."""

    grade: Grade | None = None
    since: int = 0
    imperfect: int = 0
    ending: Ending | None = None
    """Set if this card is the last."""


class PizzaCounter(Service):
    def __init__(self, setup: Setup, level: PizzaLevel) -> None:
        self.level, self.rules = level, level.rules
        self.cook = spawn(Cook(0))
        super().__init__(setup, [self.cook])
        self.pizza, self.card = spawn(Pizza()), spawn(Card())

    @property
    def ticks_left(self) -> int:
        return min(self.pizza.ticks_allowed, self.pizza.deadline - (self.card.since if self.card.grade else self.now))
