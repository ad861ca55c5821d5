"""What happens at the burger bar."""

from dataclasses import dataclass

from game.sim.shared.events import Event, Points


@dataclass(slots=True)
class Ordered(Event):
    type = "ordered"
    recipe: str
    order: tuple[str, ...]


@dataclass(slots=True)
class Stacked(Event):
    type = "stacked"
    ingredient: str


@dataclass(slots=True)
class Mistake(Event):
    type = "mistake"
    ingredient: str
    dish: tuple[str, ...]
    """The layers that were lost."""


@dataclass(slots=True)
class Served(Event):
    type = "served"
    recipe: str
    order: tuple[str, ...]
    coins: int
    combo: int
    bonus_seconds: float
    points: Points
