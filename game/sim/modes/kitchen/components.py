"""The kitchen's components. Positions are in units, `TILE` to a tile, with y growing southwards."""

from dataclasses import dataclass

from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import NEVER, WHOLE
from game.sim.ecs.world import NOBODY, Entity
from game.sim.modes.kitchen.items import NOTHING, Item

TILE = 1200

# --- Chefs


@dataclass(slots=True)
class Body:
    x: int
    y: int
    step: int = 0
    """The units that it walks in a tick."""
    facing: tuple[int, int] = (0, 1)
    top_speed: int = 1
    """More than it can move along one axis in a tick. A system need not look again until it could have arrived."""


@dataclass(slots=True)
class Push:
    """The direction that a chef is holding."""

    manual: bool
    """Whether the chef uses stations by the action key, and not by walking into them."""
    dx: int = 0
    dy: int = 0
    ready_tick: int = 0
    spent_at: int | None = None
    """The column (or row, for a push north or south) in which this push can use nothing more."""
    reaching: Entity = NOBODY
    """The station that it has just met. It is used later on the same tick."""


@dataclass(slots=True)
class Busy:
    """The work that keeps a chef at a station. It is true while there is any."""

    station: Entity = NOBODY
    since: int = 0
    deadline: int = NEVER
    queue: tuple[Entity, ...] = ()
    """The held items that are still to be worked on, starting with the present one."""

    def __bool__(self) -> bool:
        return self.station != NOBODY

    def stop(self) -> None:
        self.station, self.since, self.deadline, self.queue = NOBODY, 0, NEVER, ()


@dataclass(slots=True)
class Skid:
    """Where a chef was after the last tick, and how they were moving."""

    x: int
    y: int
    vx: int = 0
    vy: int = 0


# --- Items, which are pooled


@dataclass(slots=True)
class Food:
    parts: Item = NOTHING


@dataclass(slots=True)
class Holder:
    """A chef's hands, or the top of a station."""

    capacity: int = 1
    items: tuple[Entity, ...] = ()
    """They are in the order in which they were picked up."""

    @property
    def full(self) -> bool:
        return len(self.items) >= self.capacity

    def add(self, item: Entity) -> None:
        self.items += (item,)

    def remove(self, item: Entity) -> None:
        self.items = tuple([other for other in self.items if other != item])


# --- Stations, as stations.toml composes them


@dataclass(frozen=True, slots=True)
class Position:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Usable:
    """A push uses it."""

    station: str
    """Its id in stations.toml."""


@dataclass(frozen=True, slots=True)
class Owner:
    chef: int


@dataclass(frozen=True, slots=True)
class Dispenser:
    gives: Item


@dataclass(frozen=True, slots=True)
class RawOnly:
    """Its holder takes only an ingredient as its crate gives it."""


@dataclass(frozen=True, slots=True)
class SaladMaker:
    """A chef chops held vegetables into the salad on its holder."""


@dataclass(frozen=True, slots=True)
class Bin:
    """It throws away the next item."""


@dataclass(slots=True)
class Seat:
    customer: Entity = NOBODY
    free_from: int = 0


# --- Floors


@dataclass(frozen=True, slots=True)
class Conveyor:
    """It carries a chef so many units in a tick."""

    dx: int
    dy: int


@dataclass(frozen=True, slots=True)
class Slippery:
    grip: int


@dataclass(slots=True)
class Shutter:
    open_ticks: int
    cycle_ticks: int
    offset_ticks: int
    is_open: bool = True


# --- Customers, who are pooled


@dataclass(slots=True)
class Door:
    """When customers come."""

    next_tick: int
    arrived: int = 0


@dataclass(slots=True)
class Visit:
    number: int = 0
    seat: Cell = 0
    temperament: str = ""
    look: int = 0
    wronged_by: tuple[int, ...] = ()
    """The chefs who have brought a wrong dish."""


@dataclass(slots=True)
class Order:
    ingredients: tuple[str, ...] = ()
    recipe: str | None = None


@dataclass(slots=True)
class Patience:
    """An amount, a rate and a tick, so that a waiting customer costs nothing to keep."""

    whole: int = WHOLE
    """All that they came with, in thousandths of a tick."""
    left: int = WHOLE
    """What there was at the tick `since`. It loses `rate` each tick, so it runs out at `deadline`."""
    rate: int = 0
    since: int = 0
    deadline: int = NEVER

    def left_at(self, now: int) -> int:
        return max(0, self.left - self.rate * (now - self.since))


# --- Boosters, which are pooled


@dataclass(slots=True)
class Pickup:
    kind: str = ""
    chef: int = 0
    """Only this chef can collect it."""
    cell: Cell = 0
    x: int = 0
    y: int = 0
