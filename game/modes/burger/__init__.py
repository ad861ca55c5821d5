"""The burger bar: stack each ticket's layers in order, against one clock."""

from game.modes.burger.state import BurgerBar
from game.modes.burger.systems import bring_tickets, stack_layers
from game.rules.clocks import run_clocks
from game.rules.effects import expire_buffs
from game.rules.mode import Mode

BURGER = Mode(BurgerBar, systems=(stack_layers, bring_tickets, expire_buffs, run_clocks), read_input=(stack_layers,))
