"""What happens at the pizza counter."""

from dataclasses import dataclass

from game.sim.shared.events import Event, Points


@dataclass(slots=True)
class Ordered(Event):
    type = "ordered"
    round: int
    order: tuple[str, ...]


@dataclass(slots=True)
class Topped(Event):
    type = "topped"
    ingredient: str
    right: bool


@dataclass(slots=True)
class Prompted(Event):
    """Serve was pressed on an empty pizza."""

    type = "prompted"


@dataclass(slots=True)
class Served(Event):
    type = "served"
    round: int
    offer: tuple[str, ...]
    order: tuple[str, ...]
    dish: tuple[str, ...]
    time_allowed: float
    time_left: float
    perfect: bool
    coins: int
    combo: int
    points: Points
