"""The pizza counter's components, and the query over them."""

from dataclasses import dataclass

from game.sim.ecs.ticks import NEVER
from game.sim.modes.pizza.grading import Grade
from game.sim.shared.components import Chef
from game.sim.shared.events import Ending


@dataclass(slots=True)
class Ticket:
    round: int = 0
    """It is 0 until the first order comes."""
    offer: tuple[str, ...] = ()
    order: tuple[str, ...] = ()
    ticks_allowed: int = 1
    deadline: int = NEVER


@dataclass(slots=True)
class Pizza:
    toppings: tuple[str, ...] = ()


@dataclass(slots=True)
class Card:
    """The result card. While it has a grade it is showing, and the clock stands."""

    grade: Grade | None = None
    since: int = 0
    imperfect: int = 0
    ending: Ending | None = None
    """How the game ends, if this card is the last."""


@dataclass(slots=True, eq=False)
class PizzaChef(Chef):
    ticket: Ticket
    pizza: Pizza
    card: Card

    def ticks_left(self, now: int) -> int:
        return min(self.ticket.ticks_allowed, self.ticket.deadline - (self.card.since if self.card.grade else now))
