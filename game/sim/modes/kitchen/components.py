"""The kitchen's components. Positions are in units, `TILE` to a tile, with y growing southwards."""

from dataclasses import dataclass
from typing import Literal

from game.content.kitchen.items import NOTHING, Item, names_in
from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import NEVER, WHOLE
from game.sim.ecs.world import NOBODY, Entity

TILE = 1200
REACH = TILE * 6 // 10
"""A chef collects what is on the floor when its centre is this close to their own on both axes."""
MOST_LOOSE = 16
"""No more items than this are in the air or on the floor."""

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

    def gap_to(self, x: int, y: int) -> int:
        """Give how far it is from a point, on the axis where that is further."""
        return max(abs(self.x - x), abs(self.y - y))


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
    acting: bool = False
    """Whether the action key was down on the last tick."""
    throwing: bool = False
    """Whether it has just been pressed for a throw, which is made later on the same tick."""

    def line_of(self, body: Body) -> int:
        """Give the column that a body is in, or its row if the push is north or south."""
        return (body.x if self.dx else body.y) // TILE


Task = Literal["chop", "work", "beat", "unload"]


@dataclass(slots=True)
class Busy:
    """The work that keeps a chef at a station. It is true while there is any."""

    task: Task | None = None
    """A chef can walk off from any but "chop", which is at a stove."""
    station: Entity = NOBODY
    since: int = 0
    deadline: int = NEVER
    queue: tuple[Entity, ...] = ()
    """The held items that are still to be worked on. At a stove, the first is being chopped."""

    def __bool__(self) -> bool:
        return self.task is not None

    def stop(self) -> None:
        Busy.__init__(self)


@dataclass(slots=True)
class Dash:
    heading: tuple[int, int] = (0, 0)
    until: int = 0
    """The tick on which the chef walks again."""
    rested_at: int = 0
    """The first tick on which another dash can start."""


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
    cooks: tuple[int, ...] = ()
    """Each chef who took, chopped, cooked or carried any part of it."""


@dataclass(slots=True)
class Loose:
    """Where an item is that nothing holds: in the air, or on the floor."""

    cell: Cell | None = None
    """The floor on which it lies, or would fall. It is None while the item is held."""
    target: Entity = NOBODY
    """The chef or the station to which it is flying, if any."""
    thrower: int = 0
    origin: tuple[int, int] = (0, 0)
    since: int = 0
    lands_at: int = NEVER

    @property
    def flying(self) -> bool:
        return self.lands_at < NEVER

    def clear(self) -> None:
        Loose.__init__(self)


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
class Table:
    """Parts are put together on its holder."""


Stage = Literal["idle", "working", "done", "burnt"]


@dataclass(slots=True)
class Worktop:
    """It makes what the menu makes at its kind of station, whenever its holder has exactly the parts."""

    stage: Stage = "idle"
    since: int = 0
    deadline: int = NEVER
    """When the stage ends by itself: the load is done, or burns, or catches fire."""
    ticks: int = 0
    left: int = 0
    """Of the `ticks` that attended work takes, those that were left when somebody last took it up or walked off."""
    portions: int = 0
    """How many times its item can be taken. There are none until it has been made."""

    def begin(self, stage: Stage, now: int, deadline: int) -> None:
        self.stage, self.since, self.deadline = stage, now, deadline

    def clear(self) -> None:
        Worktop.__init__(self)

    def is_smoking(self, now: int) -> bool:
        """Say whether what is done has waited half of the time that it takes to burn."""
        return self.stage == "done" and self.deadline < NEVER and 2 * now >= self.since + self.deadline


@dataclass(frozen=True, slots=True)
class Attended:
    """Its worktop runs only while a chef stays at it."""


@dataclass(slots=True)
class Flammable:
    spreads_at: int = NEVER
    """When its fire next sets a neighbour alight."""
    left: int = 0
    """The ticks of beating that it still takes to put out."""

    @property
    def burning(self) -> bool:
        return self.spreads_at < NEVER

    def put_out(self) -> None:
        Flammable.__init__(self)


@dataclass(frozen=True, slots=True)
class Bin:
    """It throws away the next item."""


@dataclass(slots=True)
class Seat:
    customer: Entity = NOBODY
    free_from: int = 0
    dirty: bool = False
    """Whether a dirty dish is waiting to be taken."""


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
    item: Item = NOTHING
    recipe: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return names_in(self.item)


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
    """Who earned it. Unless boosters are shared, only they can collect it."""
    cell: Cell = 0
    x: int = 0
    y: int = 0
