"""Counts what a kitchen's events tell of cooking: loads made and burnt, fires, and dishes that chefs shared."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.sim.modes.kitchen.events import Burnt, FireStarted, Made, Served
from game.studio.balance.work import Log


@dataclass(slots=True)
class Tally:
    made: Counter[str] = field(default_factory=Counter)
    """The loads that were cooked, by recipe."""
    burnt: Counter[str] = field(default_factory=Counter)
    """Those of them that were left until they burnt."""
    fires: int = 0
    """A fire counts once for each station that it sets alight."""
    served: int = 0
    shared: int = 0
    """The dishes served that two or more chefs had a hand in."""

    @classmethod
    def of(cls, log: Log) -> "Tally":
        tally = cls()
        for _, event in log:
            if isinstance(event, Served):
                tally.served += 1
                tally.shared += len(event.cooks) > 1
            elif isinstance(event, Made):
                tally.made[event.recipe] += 1
            elif isinstance(event, Burnt):
                tally.burnt[event.recipe] += 1
            elif isinstance(event, FireStarted):
                tally.fires += 1
        return tally

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        total = cls()
        for tally in tallies:
            total.made += tally.made
            total.burnt += tally.burnt
            total.fires += tally.fires
            total.served += tally.served
            total.shared += tally.shared
        return total
