"""Rectangles and easing. On the canvas, y grows downwards."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.top + dy, self.width, self.height)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def nearest(self, boxes: "list[Box]", dx: int, dy: int) -> int:
        """Say which of some boxes, this among them, is next that way. Past the last, it wraps round."""

        def distance(other: Box) -> tuple[int, float]:
            gap_x = max(other.left - self.right, self.left - other.right)
            gap_y = max(other.top - self.bottom, self.top - other.bottom)
            if (gap_x if dx else gap_y) < 0:  # Level with this one, so neither ahead nor behind.
                return (2 if other == self else 3), 0
            ahead = (other.x - self.x) * dx + (other.y - self.y) * dy
            aside = max(0, gap_y if dx else gap_x)
            off_line = abs(other.y - self.y) if dx else abs(other.left - self.left)
            return ahead < 0, ahead + (3 if dx else 0.6) * aside + off_line / 100

        return boxes.index(min(boxes, key=distance))

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.left + other.width
            and other.left < self.left + self.width
            and self.top < other.top + other.height
            and other.top < self.top + self.height
        )


def in_a_row(items: Collection[T], middle: float, step: float) -> Iterator[tuple[T, float]]:
    """Give each item with its place, evenly spaced about a middle."""
    return ((item, middle + (number - (len(items) - 1) / 2) * step) for number, item in enumerate(items))


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def pop(share: float) -> float:
    """Ease from 0 to 1, overshooting a little."""
    rest = clamp(share) - 1
    return 1 + rest * rest * (2.7 * rest + 1.7)
