"""Seeded randomness that is the same on every Python version."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


@lru_cache(maxsize=64)
def _tape(seed: int, name: str) -> tuple[list[float], Callable[[], float]]:
    """Give the numbers of a stream that have been worked out so far, and the source of the next."""
    return [], random.Random(f"{seed}/{name}").random


@dataclass(slots=True)
class Stream:
    """One named stream of a seed. Drawing from one stream never changes what another gives.

    Its whole state is the count of its draws, so it can be wound back. Everything is built on `Random.random()`,
    the only method whose results Python keeps stable.
    """

    seed: int
    name: str
    draws: int = 0

    def fraction(self) -> float:
        """Draw a number from 0 up to, but never, 1."""
        tape, source = _tape(self.seed, self.name)
        while len(tape) <= self.draws:
            tape.append(source())
        self.draws += 1
        return tape[self.draws - 1]

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def between(self, low: int, high: int) -> int:
        """Draw a whole number, with both ends included."""
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def weighted(self, weights: dict[T, int]) -> T:
        return self.pick([option for option, weight in weights.items() for _ in range(weight)])

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """Draw so many, without replacement."""
        left = list(options)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(count)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.sample(options, len(options))
