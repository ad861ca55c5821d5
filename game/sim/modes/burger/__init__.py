"""The burger bar: stack each ticket's layers in order, against one clock."""

from game.sim.modes.burger.state import BurgerBar
from game.sim.modes.burger.systems import bring_tickets, stack_layers
from game.sim.shared.clocks import run_clocks
from game.sim.shared.effects import expire_buffs
from game.sim.shared.mode import Mode

BURGER = Mode(BurgerBar, systems=(stack_layers, bring_tickets, expire_buffs, run_clocks), read_input=(stack_layers,))
