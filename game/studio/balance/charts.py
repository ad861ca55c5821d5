"""The geometry of the page's charts. The templates draw them as SVG, and escape their text."""

import math
import statistics
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.content.kitchen.map import WALKABLE, Place
from game.content.levels import KitchenLevel
from game.studio.balance.stats import Estimate

MAX_DOTS = 60
MAX_LABELS = 12


class Axis(NamedTuple):
    ticks: list[float]

    @classmethod
    def spanning(cls, values: Iterable[float]) -> "Axis":
        """Make an axis whose round ticks take in zero and every value."""
        ends = [0, *values]
        low, high = min(ends), max(max(ends), min(ends) + 1)
        power = 10 ** math.floor(math.log10((high - low) / 6))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= (high - low) / 6)
        return cls([step * n for n in range(math.floor(low / step), math.ceil(high / step) + 1)])

    def at(self, value: float, start: float, end: float) -> float:
        """Return where a value lies, if the axis is drawn from start to end."""
        return round(start + (end - start) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 1)


class Strip(NamedTuple):
    skill: str
    worst: int
    quartiles: list[float]
    best: int
    dots: Sequence[int]


class Spread(NamedTuple):
    """Charts each skill's scores against the star targets."""

    axis: Axis
    strips: list[Strip]
    targets: Sequence[int]


class Lines(NamedTuple):
    """Charts a line for each skill, through evenly spaced points."""

    axis: Axis
    series: Mapping[str, Sequence[Estimate]]
    labels: list[tuple[int, str]]
    """These are the points that are named along the bottom."""
    points: int
    across: str
    up: str


class Square(NamedTuple):
    column: int
    row: int
    letter: str
    name: str
    kind: str
    heat: float | None
    """This is how busy the tile was, or None where nobody can walk."""


def spread(scores: Mapping[str, Sequence[int]], targets: Sequence[int]) -> Spread:
    strips = [
        Strip(skill, min(values), statistics.quantiles(values, method="inclusive"), max(values), values[:MAX_DOTS])
        for skill, values in scores.items()
    ]
    axis = Axis.spanning([*targets, *(score for values in scores.values() for score in values)])
    return Spread(axis, strips, targets)


def lines(series: Mapping[str, Sequence[Estimate]], labels: Sequence[object], across: str, up: str) -> Lines:
    axis = Axis.spanning(end for line in series.values() for point in line for end in (point.low, point.high))
    stride = next(n for n in (1, 2, 4, 6, 12, 24, 60, len(labels)) if len(labels) <= n * MAX_LABELS)
    return Lines(axis, series, list(enumerate(map(str, labels)))[::stride], len(labels), across, up)


def exact(values: Iterable[float]) -> list[Estimate]:
    """Turn values into points that are drawn without error bars."""
    return [Estimate(value, 0, 1) for value in values]


def heat_map(level: KitchenLevel, traffic: Mapping[Place, float]) -> list[Square]:
    kitchen, squares = level.map, []
    for row, letters in enumerate(kitchen.rows):
        for column, letter in enumerate(letters):
            tile = kitchen.tiles[kitchen.cell(column, row)]
            heat = traffic.get((column, row), 0) if tile.kind in WALKABLE else None
            squares.append(Square(column, row, letter.strip(".#"), tile.name, tile.kind, heat))
    return squares
