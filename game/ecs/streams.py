"""Seeded randomness that is the same on every Python version."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """One named stream of a seed. Drawing from one stream never changes what another gives.

    Everything is built on `Random.random()`, the only method whose results Python keeps stable.
    """

    def __init__(self, seed: int, name: str) -> None:
        self._random = random.Random(f"{seed}/{name}")
        self.draws = 0

    def fraction(self) -> float:
        """From 0 up to, but never, 1."""
        self.draws += 1
        return self._random.random()

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def weighted(self, weights: dict[T, int]) -> T:
        return self.pick([option for option, weight in weights.items() for _ in range(weight)])

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """Drawn without replacement."""
        left = list(options)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(count)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.sample(options, len(options))
