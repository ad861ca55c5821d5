"""The bot at the pizza counter: it reads the order, finds each topping, and serves. It tires."""

from game.bots.bot import Bot
from game.sim.modes.pizza.state import PizzaCounter
from game.sim.shared.commands import IDLE, Command

PRESS = Command(act=True)
USUAL_OFFER = 4
"""A skill's `topping_seconds` is for an offer of this many."""


class PizzaBot(Bot):
    def __init__(self, counter: PizzaCounter) -> None:
        super().__init__(counter, 0)
        self._counter = counter
        self._showing = (0, False)
        """The round that it last saw, and whether that was its result card."""
        self._to_place: list[str] = []
        self._ready_tick = 0

    @property
    def plan(self) -> str:
        if self._counter.chef.card.grade:
            return "read the card"
        return f"add {self._to_place[0]}" if self._to_place else "serve"

    def command(self) -> Command:
        counter, ticket = self._counter, self._counter.chef.ticket
        showing = ticket.round, counter.chef.card.grade is not None
        if showing != self._showing:
            self._showing = showing
            self._to_place = [] if counter.chef.card.grade else self._read_order()
            self._take_time(self.skill.order_seconds)
        self.due = self._ready_tick
        if counter.now < self._ready_tick or not ticket.round:
            return IDLE
        if not self._to_place:
            return PRESS
        topping = self._to_place.pop(0)
        self._take_time(0 if self._to_place else self.skill.tap_seconds)
        return Command(pick=ticket.offer.index(topping))

    @property
    def _strain(self) -> float:
        return 1 + self.skill.tiring * self._counter.chef.ticket.round

    def _take_time(self, seconds: float) -> None:
        """So long, and then as long as it takes to find the next topping."""
        if self._to_place:
            seconds += self.skill.topping_seconds * (len(self._counter.chef.ticket.offer) / USUAL_OFFER) ** 0.5
        self._ready_tick = self._counter.now + self.ticks_for(seconds * self._strain)

    def _read_order(self) -> list[str]:
        """The toppings that it will place, mistakes and all. It never means to serve an empty pizza."""
        ticket, skill, luck = self._counter.chef.ticket, self.skill, self.luck
        lacking = [name for name in ticket.order if name not in self._counter.chef.pizza.toppings]
        seen = [name for name in lacking if not luck.chance(skill.missed_topping_chance * self._strain)]
        return [
            luck.pick([other for other in ticket.offer if other != name] or [name])
            if luck.chance(skill.wrong_topping_chance * self._strain)
            else name
            for name in seen or lacking[:1]
        ]
