"""The kitchen's nouns. Positions are in units, `TILE` to a tile, with y growing southwards."""

from dataclasses import dataclass, field

from game.content.kitchen_map import Cell
from game.ecs.ticks import NEVER, WHOLE
from game.modes.kitchen.items import NOTHING, Item
from game.rules.components import Cook

TILE = 1200


@dataclass(slots=True)
class Body:
    x: int
    y: int
    step: int = 0
    """Units walked in a tick."""
    facing: tuple[int, int] = (0, 1)


@dataclass(slots=True)
class Push:
    """The direction that a chef is holding."""

    manual: bool
    dx: int = 0
    dy: int = 0
    ready_tick: int = 0
    spent_at: int | None = None
    """The column (or row, for a push north or south) in which this push can use nothing more."""


@dataclass(slots=True)
class Hands:
    items: list[Item] = field(default_factory=list)
    """First picked up, first."""


@dataclass(slots=True)
class Chopping:
    queue: tuple[str, ...] = ()
    """What is left to chop. Each stays in the chef's hands until it is done."""
    stove: Cell = 0
    since: int = 0
    deadline: int = NEVER


@dataclass(slots=True)
class Skid:
    """Where a chef was after the last tick, and how they were moving."""

    x: int
    y: int
    vx: int = 0
    vy: int = 0


@dataclass(slots=True)
class Chef:
    """Not a component, but the components of one chef's entity."""

    cook: Cook
    body: Body
    push: Push
    hands: Hands
    chopping: Chopping
    skid: Skid


@dataclass(slots=True)
class Customer:
    number: int = 0
    seat: Cell = 0
    order: tuple[str, ...] = ()
    recipe: str | None = None
    temperament: str = ""
    look: int = 0
    patience: int = WHOLE
    """All that they came with, in thousandths of a tick."""
    left: int = WHOLE
    """Patience at the tick `since`. It loses `rate` each tick, so it runs out at `deadline`."""
    rate: int = WHOLE
    since: int = 0
    deadline: int = NEVER
    wronged_by: tuple[int, ...] = ()


@dataclass(slots=True)
class Door:
    """When customers come."""

    next_tick: int
    arrived: int = 0


@dataclass(slots=True)
class DroppedBooster:
    kind: str = ""
    chef: int = 0
    cell: Cell = 0
    x: int = 0
    y: int = 0
    since: int = 0
    deadline: int = NEVER


@dataclass(slots=True)
class Crate:
    cell: Cell
    ingredient: str


@dataclass(slots=True)
class Stove:
    cell: Cell
    owner: int
    item: Item = NOTHING


@dataclass(slots=True)
class Plate:
    cell: Cell
    owner: int
    item: Item = NOTHING


@dataclass(slots=True)
class Pass:
    cell: Cell
    item: Item = NOTHING


@dataclass(slots=True)
class Bin:
    cell: Cell


@dataclass(slots=True)
class Seat:
    cell: Cell
    customer: Customer | None = None
    free_from: int = 0


Station = Crate | Stove | Plate | Pass | Bin | Seat
Surface = Stove | Plate | Pass
"""The stations that hold an item."""


@dataclass(slots=True)
class Conveyor:
    cell: Cell
    dx: int
    dy: int
    """Units that it carries a chef in a tick."""


@dataclass(slots=True)
class Puddle:
    cell: Cell
    grip: int


@dataclass(slots=True)
class Gate:
    cell: Cell
    open_ticks: int
    cycle_ticks: int
    offset_ticks: int
    is_open: bool = True
