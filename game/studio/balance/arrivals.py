"""Measures how often a kitchen's customers really come, beside how often its rules ask for them."""

import itertools
import math
from collections.abc import Iterable
from typing import NamedTuple

from game.content.levels import KitchenLevel
from game.sim.ecs.ticks import to_seconds
from game.studio.balance.batch import Batch
from game.studio.balance.sampling import SAMPLE_TICKS


class Period(NamedTuple):
    """Sums up one wave, or the time before the first wave, over a batch's runs."""

    start: float
    is_wave: bool
    planned_gap: float
    seconds: float
    arrivals: int
    full_seconds: float
    """For this long a customer was due, but had nowhere to sit."""

    @property
    def gap(self) -> float:
        """The mean number of seconds between one customer and the next."""
        return self.seconds / self.arrivals if self.arrivals else math.inf

    @property
    def full(self) -> float:
        return min(1, self.full_seconds / self.seconds)


def periods(batch: Batch) -> list[Period]:
    """Return the waves that any run reached, timed from when the first customer is due. Only a kitchen has waves."""
    level = batch.setup.level
    if not isinstance(level, KitchenLevel):
        return []
    rules = level.rules
    plans = [
        (0, False, rules.arrival_seconds),
        *((wave.at_seconds, True, wave.arrival_seconds) for wave in rules.waves),
    ]
    ends = [*(wave.at_seconds for wave in rules.waves), math.inf]
    found = []
    for (start, is_wave, gap), end in zip(plans, ends, strict=True):
        opens = max(start, rules.first_arrival_seconds)
        if seconds := sum(max(0, min(end, run.result.game_seconds) - opens) for run in batch.runs):
            arrivals = _count_between(start, end, (run.door.arrivals for run in batch.runs))
            full = to_seconds(SAMPLE_TICKS * _count_between(start, end, (run.door.full for run in batch.runs)))
            found.append(Period(start, is_wave, gap / len(batch.setup.chefs), seconds, arrivals, full))
    return found


def _count_between(start: float, end: float, ticks: Iterable[Iterable[int]]) -> int:
    return sum(start <= to_seconds(tick) < end for tick in itertools.chain.from_iterable(ticks))
