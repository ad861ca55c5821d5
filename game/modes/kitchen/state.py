"""Makes a kitchen's entities from its level, and holds them for the systems."""

from collections.abc import Iterator

import esper

from game.content.kitchen_map import Cell
from game.content.levels import KitchenLevel
from game.ecs.streams import Stream
from game.ecs.ticks import NEVER, TICKS_PER_SECOND, WHOLE, to_thousandths, to_ticks
from game.ecs.world import query, spawn, spawn_pool
from game.modes.kitchen.components import (
    TILE,
    Bin,
    Body,
    Chef,
    Chopping,
    Conveyor,
    Crate,
    Customer,
    Door,
    DroppedBooster,
    Gate,
    Hands,
    Pass,
    Plate,
    Puddle,
    Push,
    Seat,
    Skid,
    Station,
    Stove,
)
from game.modes.kitchen.patience import set_drain
from game.rules.components import Cook
from game.rules.effects import modified
from game.rules.service import Service
from game.rules.setup import Setup

STEP_PER_SPEED = TILE // TICKS_PER_SECOND
"""Units a tick at one tile a second."""
MAX_STEP = TILE // 3
"""Whatever the buffs, a chef never moves so far in a tick as to skip a gap or a wall."""


class Kitchen(Service):
    def __init__(self, setup: Setup, level: KitchenLevel) -> None:
        self.level, self.rules, self.map = level, level.rules, level.map
        self.stride = self.map.stride
        deadline = to_ticks(self.rules.chef_seconds) if self.rules.has_clocks else NEVER
        for index, seat in enumerate(setup.chefs):
            x, y = self.centre(self.map.starts[index])
            esper.create_entity(Cook(index, deadline), Body(x, y), Push(seat.manual), Hands(), Chopping(), Skid(x, y))
        self.chefs = query(Chef)
        super().__init__(setup, [chef.cook for chef in self.chefs])

        self.floor = self.map.walkable.copy()
        """Where chefs can be just now: gates change it."""
        self.stations = {station.cell: spawn(station) for station in self._stations()}
        self.seats = [station for station in self.stations.values() if isinstance(station, Seat)]
        self.conveyors = {cell: spawn(self._conveyor(cell)) for cell in self.map.cells("conveyor")}
        grip = to_thousandths(self.rules.wet_floor_grip)
        self.puddles = {cell: spawn(Puddle(cell, grip)) for cell in self.map.cells("wet")}
        self.gates = {gate.cell: spawn(gate) for gate in self._gates()}
        self.door = spawn(Door(to_ticks(self.rules.first_arrival_seconds)))
        self.customers = spawn_pool(Customer, min(len(self.seats), self.rules.max_waiting))
        self.boosters = spawn_pool(DroppedBooster, self._most_boosters())
        self.seating, self.drops, self.ties = (
            spawn(Stream(setup.seed, name)) for name in ("seats", "boosters", "ties")
        )
        self.reaching: list[tuple[Chef, Station]] = []
        """Who is using what on this tick: movement fills it, and the triggers empty it."""
        self.retune()

    def _stations(self) -> Iterator[Station]:
        for cell, tile in enumerate(self.map.tiles):
            match tile.kind, tile.owner:
                case "crate", _:
                    yield Crate(cell, tile.ingredient)
                case "stove", int(owner) if owner < len(self.chefs):
                    yield Stove(cell, owner)
                case "plate", int(owner) if owner < len(self.chefs):
                    yield Plate(cell, owner)
                case "pass", _:
                    yield Pass(cell)
                case "bin", _:
                    yield Bin(cell)
                case "seat", _:
                    yield Seat(cell)

    def _conveyor(self, cell: Cell) -> Conveyor:
        step = round(self.rules.conveyor_speed * self.rules.move_speed * STEP_PER_SPEED)
        dx, dy = self.map.tiles[cell].heading
        return Conveyor(cell, dx * step, dy * step)

    def _gates(self) -> Iterator[Gate]:
        for cell in self.map.cells("gate"):
            if gate := self.level.legend[self.map.letters[cell]].gate:
                open_ticks = to_ticks(gate.open_seconds)
                yield Gate(cell, open_ticks, open_ticks + to_ticks(gate.shut_seconds), to_ticks(gate.offset_seconds))

    def _most_boosters(self) -> int:
        """At once: one on each tile, or one from each customer who can be served before the first vanishes."""
        rules = self.rules
        gaps = [self.gap_ticks(spell.arrival_seconds) for spell in rules.waves]
        shortest = min(to_ticks(rules.hurry_seconds), self.gap_ticks(rules.arrival_seconds), *gaps)
        served = len(self.customers.members) + to_ticks(rules.booster_seconds) // shortest + 1
        return min(served, len(self.map.cells("floor")) + len(self.map.cells("start")))

    def gap_ticks(self, arrival_seconds: float) -> int:
        """From one customer to the next, with this many chefs."""
        return to_ticks(arrival_seconds) // len(self.chefs)

    def retune(self) -> None:
        base = round(self.rules.move_speed * STEP_PER_SPEED)
        for chef in self.chefs:
            chef.body.step = min(modified(chef.cook.modifiers, "move_speed", base, STEP_PER_SPEED), MAX_STEP)
        for customer in self.customers.live:
            self.drain(customer)

    def drain(self, customer: Customer) -> None:
        """Set how fast a customer loses patience, from the buffs and their mood."""
        rate = modified(self.ledger.modifiers, "patience_drain", WHOLE, WHOLE)
        if customer.wronged_by:
            rate = rate * to_thousandths(self.rules.angry_drain) // WHOLE
        set_drain(customer, self.now, rate)

    def centre(self, cell: Cell) -> tuple[int, int]:
        column, row = self.map.place(cell)
        return column * TILE + TILE // 2, row * TILE + TILE // 2

    def cell_of(self, body: Body) -> Cell:
        return body.y // TILE * self.stride + body.x // TILE

    def faced(self, body: Body) -> Station | None:
        dx, dy = body.facing
        return self.stations.get(self.cell_of(body) + dy * self.stride + dx)

    def target(self, chef: Chef) -> Station | None:
        """What a chef would use next: the station ahead or, as a push may go any way, one beside them."""
        station = self.faced(chef.body)
        if station or chef.push.manual:
            return station
        cell = self.cell_of(chef.body)
        return next((self.stations[cell + step] for step in self.map.steps if cell + step in self.stations), None)
