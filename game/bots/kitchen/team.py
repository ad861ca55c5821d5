"""Everyone in the kitchen as a bot sees them: what they have, and which order they are making."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.bots.kitchen.rooms import Room, Rooms, room_of
from game.bots.kitchen.routes import Route, routes_of
from game.content.kitchen.items import NOTHING, Item, ingredients_of, is_salad
from game.content.kitchen.map import Cell, TileKind
from game.sim.modes.kitchen.queries import Customer, KitchenChef
from game.sim.modes.kitchen.state import Kitchen

OWN: tuple[TileKind, ...] = ("stove", "plate")


class Errand(NamedTuple):
    """One walk, and one push at the end of it."""

    verb: str
    item: Item
    route: Route


@dataclass(slots=True, eq=False)
class Worker:
    kitchen: Kitchen
    index: int
    is_bot: bool
    room: Room
    stoves: list[Cell]
    plate: Cell | None
    home: Route
    """To the first of the stoves, which is the one that a bot cooks on."""
    claim: int | None = None
    errand: Errand | None = None
    held: Sequence[Item] = ()
    stove: Cell = 0
    """The one that is in use."""
    on_stove: Item = NOTHING
    on_plate: Item = NOTHING

    @property
    def chef(self) -> KitchenChef:
        return self.kitchen.chefs[self.index]

    def look(self) -> None:
        """Note what they have just now."""
        kitchen = self.kitchen
        self.held = kitchen.held(self.chef.hands)
        self.stove = next((cell for cell in self.stoves if kitchen.item_at(cell)), self.stoves[0])
        self.on_stove = kitchen.item_at(self.stove)
        self.on_plate = NOTHING if self.plate is None else kitchen.item_at(self.plate)

    def gathered(self) -> set[str]:
        """Give the ingredients in their hands and on their stove."""
        return {part.ingredient for item in (*self.held, self.on_stove) for part in item}


Orders = dict[Worker, Customer]


class Team:
    """All the chefs of a round, whether partners or rivals."""

    def __init__(self, kitchen: Kitchen) -> None:
        self.kitchen, self.routes = kitchen, routes_of(kitchen.level)
        self.workers = [self._worker(index) for index in range(len(kitchen.chefs))]
        self.working = [worker for worker in self.workers if worker.chef.clock.running]
        self.rooms = Rooms(kitchen)

    @cached_property
    def sandbox(self) -> Kitchen:
        """A kitchen of its own, in which a bot can try keys without touching the real one."""
        return Kitchen(self.kitchen.setup, self.kitchen.level)

    def _worker(self, index: int) -> Worker:
        kitchen, routes = self.kitchen, self.routes
        plan = kitchen.map
        stoves, plates = ([cell for cell in plan.cells(kind) if plan.tiles[cell].owner == index] for kind in OWN)
        start = routes.to(plan.starts[index])
        stoves.sort(key=lambda stove: routes.cost_to(stove, start))
        home = routes.to(stoves[0])
        plate = min(plates, key=lambda plate: routes.cost_to(plate, home), default=None)
        is_bot = kitchen.setup.chefs[index].player != "human"
        return Worker(kitchen, index, is_bot, room_of(kitchen, index), stoves, plate, home)

    def call_roll(self) -> None:
        """Forget the chefs whose clocks have run out. Orders may have rested on them, so all are chosen anew."""
        working = [worker for worker in self.working if worker.chef.clock.running]
        for worker in working:
            worker.look()
        if working != self.working:
            self.working, self.rooms = working, Rooms(self.kitchen)
            for worker in self.workers:
                worker.claim = None

    def orders(self, seen_from: Room) -> Orders:
        """Who is making what: bots show it, and people give it away by what they have gathered."""
        waiting = self.kitchen.customers
        orders = {
            worker: customer for worker in self.working for customer in waiting if customer.visit.number == worker.claim
        }
        for worker in self.working:
            if not worker.is_bot and (evidence := _evidence(worker, seen_from)):
                likely = [customer for customer in waiting if evidence.issubset(customer.order.ingredients)]
                if likely:
                    taken = [customer.visit.number for customer in orders.values()]
                    orders[worker] = min(
                        likely, key=lambda each: (each.visit.number in taken, len(each.order.ingredients))
                    )
        return orders


def _evidence(person: Worker, seen_from: Room) -> set[str]:
    """Across a pass, vegetables in hand say nothing until chopping begins: they may be meant for this side."""
    for item in person.held:
        if is_salad(item):
            return set(ingredients_of(item))
    return person.gathered() if person.on_stove or person.room == seen_from else set()
