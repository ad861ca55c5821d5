"""Everyone in the kitchen as a bot sees them: what they have, and which order they are making."""

from dataclasses import dataclass
from typing import NamedTuple

from game.bots.kitchen.rooms import Room, Rooms, room_of
from game.bots.kitchen.routes import Route, routes_of
from game.modes.kitchen.components import Chef, Customer, Plate, Stove
from game.modes.kitchen.items import NOTHING, Item, ingredients_of, is_salad
from game.modes.kitchen.state import Kitchen


class Errand(NamedTuple):
    """One walk, and one push at the end of it."""

    verb: str
    item: Item
    route: Route


@dataclass(slots=True, eq=False)
class Worker:
    chef: Chef
    is_bot: bool
    room: Room
    stoves: list[Stove]
    plate: Plate | None
    home: Route
    """To the first of the stoves, which is the one that a bot cooks on."""
    claim: int | None = None
    errand: Errand | None = None

    @property
    def held(self) -> list[Item]:
        return self.chef.hands.items

    @property
    def stove(self) -> Stove:
        """The one in use."""
        for stove in self.stoves:
            if stove.item:
                return stove
        return self.stoves[0]

    @property
    def on_plate(self) -> Item:
        return self.plate.item if self.plate else NOTHING

    def gathered(self) -> set[str]:
        """The ingredients in their hands and on their stove."""
        return {part.ingredient for item in (*self.held, self.stove.item) for part in item}


Orders = dict[Worker, Customer]


class Team:
    """All the chefs of a round, whether partners or rivals."""

    def __init__(self, kitchen: Kitchen) -> None:
        self.kitchen, self.routes = kitchen, routes_of(kitchen.level)
        self.workers = [self._worker(index) for index in range(len(kitchen.chefs))]
        self.working = [worker for worker in self.workers if worker.chef.cook.working]
        self.rooms = Rooms(kitchen)

    def _worker(self, index: int) -> Worker:
        kitchen, routes = self.kitchen, self.routes
        own = [each for each in kitchen.stations.values() if isinstance(each, Stove | Plate)]
        stoves = [each for each in own if isinstance(each, Stove) and each.owner == index]
        plates = [each for each in own if isinstance(each, Plate) and each.owner == index]
        start = routes.to(kitchen.map.starts[index])
        stoves.sort(key=lambda stove: routes.cost_to(stove.cell, start))
        home = routes.to(stoves[0].cell)
        plate = min(plates, key=lambda plate: routes.cost_to(plate.cell, home), default=None)
        is_bot = kitchen.setup.chefs[index].player != "human"
        return Worker(kitchen.chefs[index], is_bot, room_of(kitchen, index), stoves, plate, home)

    def call_roll(self) -> None:
        """Forget the chefs whose clocks have run out. Orders may have rested on them, so all are chosen anew."""
        working = [worker for worker in self.working if worker.chef.cook.working]
        if working != self.working:
            self.working, self.rooms = working, Rooms(self.kitchen)
            for worker in self.workers:
                worker.claim = None

    def orders(self, seen_from: Room) -> Orders:
        """Who is making what: bots show it, and people give it away by what they have gathered."""
        waiting = self.kitchen.customers.live
        orders = {
            worker: customer for worker in self.working for customer in waiting if customer.number == worker.claim
        }
        for worker in self.working:
            if not worker.is_bot and (evidence := _evidence(worker, seen_from)):
                likely = [customer for customer in waiting if evidence.issubset(customer.order)]
                if likely:
                    taken = [customer.number for customer in orders.values()]
                    orders[worker] = min(likely, key=lambda each: (each.number in taken, len(each.order)))
        return orders


def _evidence(person: Worker, seen_from: Room) -> set[str]:
    """Across a pass, vegetables in hand say nothing until chopping begins: they may be meant for this side."""
    for item in person.held:
        if is_salad(item):
            return set(ingredients_of(item))
    return person.gathered() if person.stove.item or person.room == seen_from else set()
