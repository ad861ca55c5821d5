"""The burger bar's components, and the query over them."""

from dataclasses import dataclass

from game.sim.ecs.ticks import NEVER
from game.sim.shared.components import Chef


@dataclass(slots=True)
class Ticket:
    number: int = 0
    recipe: str = ""
    order: tuple[str, ...] = ()
    """The layers, from the bottom up."""
    next_tick: int = NEVER
    """When the next ticket comes, once this one is served."""


@dataclass(slots=True)
class Stack:
    layers: int = 0
    """How many of the ticket's layers are on the burger."""


@dataclass(slots=True, eq=False)
class BurgerChef(Chef):
    ticket: Ticket
    stack: Stack

    @property
    def next_layer(self) -> str | None:
        """The ingredient that the ticket wants next, or None between tickets."""
        order, done = self.ticket.order, self.stack.layers
        return order[done] if done < len(order) else None
