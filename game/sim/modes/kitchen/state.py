"""The face of a kitchen's world."""

from collections.abc import Sequence

from game.content.kitchen.items import NOTHING, Item
from game.content.kitchen.map import Cell
from game.content.levels import KitchenLevel
from game.sim.ecs.ticks import to_ticks
from game.sim.ecs.world import Entity
from game.sim.modes.kitchen.components import TILE, Body, Door, Food, Holder
from game.sim.modes.kitchen.queries import Belt, Booster, Cooker, Customer, Gate, KitchenChef, Puddle, Station
from game.sim.modes.kitchen.spawning import centre, spawn_kitchen
from game.sim.shared.setup import Setup
from game.sim.shared.state import RoundState


class Kitchen(RoundState):
    def __init__(self, setup: Setup, level: KitchenLevel) -> None:
        super().__init__(setup)
        self.level, self.rules, self.map, self.menu = level, level.rules, level.map, level.menu
        self.supply = level.supply(tuple(range(len(setup.chefs))))
        self.stride = self.map.stride
        self.door = self.world.spawn_single(Door(to_ticks(self.rules.first_arrival_seconds)))
        streams = map(self.spawn_stream, ("seats", "boosters", "ties", "sparks"))
        self.seating, self.drops, self.ties, self.sparks = streams
        spawn_kitchen(self, level)
        # What is on each cell. None of these ever moves.
        self.stations = {station.cell: station for station in self.query(Station)}
        self.conveyors = {belt.cell: belt.conveyor for belt in self.query(Belt)}
        self.puddles = {puddle.cell: puddle.slippery for puddle in self.query(Puddle)}
        self.floor = self.map.walkable.copy()
        """Where chefs can be just now, which follows from the gates."""

    def rebuild_indexes(self) -> None:
        for gate in self.query(Gate):
            self.floor[gate.cell] = gate.shutter.is_open

    @property
    def chefs(self) -> Sequence[KitchenChef]:
        return self.query(KitchenChef)

    @property
    def customers(self) -> Sequence[Customer]:
        """Those who are waiting, from the one who came first."""
        return self.query(Customer)

    @property
    def boosters(self) -> Sequence[Booster]:
        return self.query(Booster)

    def station(self, entity: Entity) -> Station:
        return self.world.row(entity, Station)

    def cooker(self, entity: Entity) -> Cooker:
        return self.world.row(entity, Cooker)

    def worker_at(self, station: Entity) -> KitchenChef | None:
        """Give the chef whose work keeps others from a station, which a long push does not."""
        for chef in self.chefs:
            if chef.busy.station == station and chef.busy.task != "unload":
                return chef
        return None

    def customer(self, entity: Entity) -> Customer:
        return self.world.row(entity, Customer)

    def food(self, item: Entity) -> Food:
        return self.world.get(item, Food)

    def parts(self, item: Entity) -> Item:
        return self.world.get(item, Food).parts

    def held(self, holder: Holder) -> list[Item]:
        return [self.parts(item) for item in holder.items]

    def item_on(self, station: Station) -> Item:
        return self.parts(station.holder.items[0]) if station.holder and station.holder.items else NOTHING

    def item_at(self, cell: Cell) -> Item:
        return self.item_on(self.stations[cell])

    def centre(self, cell: Cell) -> tuple[int, int]:
        return centre(self.map, cell)

    def is_open_floor(self, cell: Cell) -> bool:
        """Say whether a cell is floor that is no gate, and that some chef can walk to."""
        reached = any(self.map.can_stand_on(chef.index, cell) for chef in self.chefs)
        return reached and self.map.tiles[cell].kind != "gate"

    @property
    def shares_clock(self) -> bool:
        return self.rules.shared_clock and not self.setup.versus

    @property
    def shares_boosters(self) -> bool:
        return self.rules.shared_boosters and not self.setup.versus

    def cell_of(self, body: Body) -> Cell:
        return body.y // TILE * self.stride + body.x // TILE

    def faced(self, body: Body) -> Station | None:
        dx, dy = body.facing
        return self.stations.get(self.cell_of(body) + dy * self.stride + dx)

    def target(self, chef: KitchenChef) -> Station | None:
        """Give what a chef would use next: the station ahead or, as a push may go any way, one beside them."""
        station = self.faced(chef.body)
        if station or chef.push.manual:
            return station
        cell = self.cell_of(chef.body)
        return next((self.stations[cell + step] for step in self.map.steps if cell + step in self.stations), None)
