"""The kitchen's queries: the components that make up each kind of thing in it."""

from dataclasses import dataclass

from game.content.kitchen.map import Cell
from game.sim.ecs.world import Row
from game.sim.modes.kitchen.components import (
    Attended,
    Bin,
    Body,
    Busy,
    Conveyor,
    Dash,
    Dispenser,
    Flammable,
    Food,
    Holder,
    Loose,
    Order,
    Owner,
    Patience,
    Pickup,
    Position,
    Push,
    RawOnly,
    SaladMaker,
    Seat,
    Shutter,
    Skid,
    Slippery,
    Table,
    Usable,
    Visit,
    Worktop,
)
from game.sim.shared.components import Chef, Lifetime


@dataclass(slots=True, eq=False)
class KitchenChef(Chef):
    body: Body
    push: Push
    hands: Holder
    busy: Busy
    skid: Skid
    dash: Dash


@dataclass(slots=True, eq=False)
class Placed(Row):
    position: Position

    @property
    def cell(self) -> Cell:
        return self.position.cell


@dataclass(slots=True, eq=False)
class Station(Placed):
    """What it does follows from which of these it has, and never from its id."""

    usable: Usable
    owner: Owner | None
    dispenser: Dispenser | None
    holder: Holder | None
    raw_only: RawOnly | None
    salad_maker: SaladMaker | None
    table: Table | None
    worktop: Worktop | None
    attended: Attended | None
    flammable: Flammable | None
    bin: Bin | None
    seat: Seat | None

    @property
    def on_fire(self) -> bool:
        return self.flammable is not None and self.flammable.burning


@dataclass(slots=True, eq=False)
class Surface(Placed):
    holder: Holder


@dataclass(slots=True, eq=False)
class Cooker(Surface):
    usable: Usable
    worktop: Worktop
    attended: Attended | None


@dataclass(slots=True, eq=False)
class Fuel(Surface):
    flammable: Flammable
    worktop: Worktop | None


@dataclass(slots=True, eq=False)
class LooseItem(Row):
    food: Food
    loose: Loose


@dataclass(slots=True, eq=False)
class Sitting(Placed):
    """Where a customer can sit."""

    seat: Seat


@dataclass(slots=True, eq=False)
class Belt(Placed):
    conveyor: Conveyor


@dataclass(slots=True, eq=False)
class Puddle(Placed):
    slippery: Slippery


@dataclass(slots=True, eq=False)
class Gate(Placed):
    shutter: Shutter


@dataclass(slots=True, eq=False)
class Customer(Row):
    visit: Visit
    order: Order
    patience: Patience


@dataclass(slots=True, eq=False)
class Booster(Row):
    pickup: Pickup
    lifetime: Lifetime
