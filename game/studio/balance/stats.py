"""Means with their uncertainty."""

import math
import statistics
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple


class Estimate(NamedTuple):
    """Holds a mean, and how far from it the true one may lie."""

    mean: float
    margin: float
    runs: int

    @property
    def low(self) -> float:
        return self.mean - self.margin

    @property
    def high(self) -> float:
        return self.mean + self.margin

    @property
    def is_noise(self) -> bool:
        """Whether chance alone could have moved it this far from zero."""
        return self.low <= 0 <= self.high

    @property
    def is_zero(self) -> bool:
        """Whether every run gave zero."""
        return self.mean == self.margin == 0

    def __str__(self) -> str:
        if self.is_zero:
            return "0"
        places = int(abs(self.mean) < 10 and self.margin < 10)
        return f"{self.mean:+,.{places}f} ± {self.margin:,.{places}f}"


def estimate(values: Sequence[float], confidence: float = 0.95) -> Estimate:
    """Return Student's confidence interval for the mean of two or more values."""
    count = len(values)
    error = statistics.stdev(values) / math.sqrt(count)
    return Estimate(statistics.fmean(values), student_t(count - 1, confidence) * error, count)


def paired(after: Iterable[float], before: Iterable[float]) -> Estimate:
    """Estimate the change between runs on the same seeds, so that the luck they share cancels out."""
    return estimate([new - old for new, old in zip(after, before, strict=True)])


def share_reaching(values: Sequence[float], target: float) -> float:
    return sum(value >= target for value in values) / len(values)


@cache
def student_t(freedom: int, confidence: float) -> float:
    """Return the value that this share of Student's distribution lies within."""
    low, high = 0.0, math.pi / 2
    for _ in range(40):
        angle = (low + high) / 2
        low, high = (angle, high) if _share_within(angle, freedom) < confidence else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _share_within(angle: float, freedom: int) -> float:
    """Return the share of Student's distribution within t = sqrt(freedom) * tan(angle), by its finite series."""
    odd, cosine = freedom % 2, math.cos(angle)
    term, total = cosine**odd, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if odd else total
