"""The burger bar: stack each ticket's layers in order, against one clock."""

import esper

from game.modes.burger.state import BurgerBar
from game.modes.burger.systems import StackingSystem, TicketSystem
from game.rules.clocks import ClockSystem
from game.rules.effects import BuffSystem


def burger_systems(_: BurgerBar) -> list[esper.Processor]:
    """In the order in which they run on each tick."""
    return [StackingSystem(), TicketSystem(), BuffSystem(), ClockSystem()]
