"""What happens in a kitchen."""

from dataclasses import dataclass

from game.content.kitchen.items import Item
from game.content.kitchen.map import Cell
from game.sim.modes.kitchen.uses import Refusal
from game.sim.shared.events import Event, Points


@dataclass(slots=True)
class PickedUp(Event):
    type = "picked_up"
    chef: int
    cell: Cell
    item: Item


@dataclass(slots=True)
class PutDown(Event):
    type = "put_down"
    chef: int
    cell: Cell
    item: Item


@dataclass(slots=True)
class Refused(Event):
    type = "refused"
    chef: int
    cell: Cell
    reason: Refusal


@dataclass(slots=True)
class Chopped(Event):
    type = "chopped"
    chef: int
    cell: Cell
    ingredient: str


@dataclass(slots=True)
class Trashed(Event):
    type = "trashed"
    chef: int
    cell: Cell
    item: Item
    points: Points


@dataclass(slots=True)
class Arrived(Event):
    type = "arrived"
    customer: int
    cell: Cell
    order: tuple[str, ...]
    temperament: str


@dataclass(slots=True)
class Served(Event):
    type = "served"
    chef: int
    customer: int
    cell: Cell
    order: tuple[str, ...]
    dish: tuple[str, ...]
    recipe: str | None
    patience_left: float
    tip: int
    coins: int
    combo: int
    points: Points
    cooks: tuple[int, ...]
    """Each chef who took, chopped, cooked or carried any part of it."""


@dataclass(slots=True)
class WrongDish(Event):
    type = "wrong_dish"
    chef: int
    customer: int
    cell: Cell
    order: tuple[str, ...]
    dish: tuple[str, ...]


@dataclass(slots=True)
class Walkout(Event):
    type = "walkout"
    customer: int
    cell: Cell
    order: tuple[str, ...]
    penalty: int
    points: Points


@dataclass(slots=True)
class BoosterDropped(Event):
    type = "booster_dropped"
    chef: int
    kind: str
    cell: Cell


@dataclass(slots=True)
class BoosterCollected(Event):
    type = "booster_collected"
    chef: int
    kind: str
    cell: Cell
    points: Points


@dataclass(slots=True)
class BoosterVanished(Event):
    type = "booster_vanished"
    chef: int
    kind: str
    cell: Cell


@dataclass(slots=True)
class Made(Event):
    type = "made"
    recipe: str
    station: str
    cell: Cell
    portions: int


@dataclass(slots=True)
class Burnt(Event):
    type = "burnt"
    recipe: str
    cell: Cell


@dataclass(slots=True)
class FireStarted(Event):
    type = "fire_started"
    cell: Cell


@dataclass(slots=True)
class FirePutOut(Event):
    type = "fire_put_out"
    chef: int
    cell: Cell


@dataclass(slots=True)
class Washed(Event):
    type = "washed"
    chef: int
    cell: Cell


@dataclass(slots=True)
class Thrown(Event):
    type = "thrown"
    chef: int
    cell: Cell
    """Where it is going."""
    item: Item


@dataclass(slots=True)
class Landed(Event):
    type = "landed"
    cell: Cell
    item: Item


@dataclass(slots=True)
class Dashed(Event):
    type = "dashed"
    chef: int
