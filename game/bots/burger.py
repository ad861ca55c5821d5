"""The bot at the burger bar: it reads the ticket, then taps layer by layer."""

from game.bots.bot import Bot
from game.sim.ecs.ticks import NEVER
from game.sim.modes.burger.state import BurgerBar
from game.sim.shared.commands import IDLE, Command


class BurgerBot(Bot):
    def __init__(self, bar: BurgerBar) -> None:
        super().__init__(bar, 0)
        self._bar = bar
        self._ticket_read = 0
        self._ready_tick = 0

    @property
    def plan(self) -> str:
        layer = self._bar.chef.next_layer
        return f"add {layer}" if layer else "wait"

    def command(self) -> Command:
        now = self._bar.now
        self.due = now + 1
        if now < self._ready_tick or not (layer := self._bar.chef.next_layer):
            self.due = self._ready_tick if now < self._ready_tick else NEVER
            return IDLE
        ticket = self._bar.chef.ticket
        if ticket.number != self._ticket_read:
            self._ticket_read = ticket.number
            self._ready_tick = now + self.ticks_for(self.skill.ticket_seconds)
            return IDLE
        self._ready_tick = now + self.ticks_for(self.skill.tap_seconds)
        if self.luck.chance(self.skill.wrong_tap_chance):
            layer = self.luck.pick(sorted(self._bar.in_use - {layer}) or [layer])
            self._ticket_read = 0  # The burger starts again, so the ticket needs another look.
        return Command(pick=self._bar.rules.pantry.index(layer))
