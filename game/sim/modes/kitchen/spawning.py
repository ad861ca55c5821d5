"""Makes a kitchen's entities from its level."""

from collections.abc import Iterator

from game.content.kitchen.map import Cell, KitchenMap, Tile
from game.content.kitchen.menu import Menu
from game.content.levels import KitchenLevel
from game.content.schema.catalog import StationKind
from game.content.schema.rules import KitchenRules
from game.sim.ecs.ticks import NEVER, TICKS_PER_SECOND, to_thousandths, to_ticks
from game.sim.modes.kitchen.components import (
    MOST_LOOSE,
    TILE,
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
from game.sim.modes.kitchen.queries import Sitting, Surface
from game.sim.shared.components import Lifetime
from game.sim.shared.state import RoundState

STEP_PER_SPEED = TILE // TICKS_PER_SECOND
"""The units walked in a tick at one tile a second."""


def centre(plan: KitchenMap, cell: Cell) -> tuple[int, int]:
    column, row = plan.place(cell)
    return column * TILE + TILE // 2, row * TILE + TILE // 2


def belt_step(rules: KitchenRules) -> int:
    return round(rules.conveyor_speed * rules.move_speed * STEP_PER_SPEED)


def gap_ticks(arrival_seconds: float, chefs: int) -> int:
    """Give the time from one customer to the next, with so many chefs."""
    return to_ticks(arrival_seconds) // chefs


def spawn_kitchen(state: RoundState, level: KitchenLevel) -> None:
    world, rules, plan, chefs = state.world, level.rules, level.map, len(state.setup.chefs)
    deadline = to_ticks(rules.chef_seconds) if rules.has_clocks else NEVER
    for index, chef in enumerate(state.setup.chefs):
        x, y = centre(plan, plan.starts[index])
        moving = Body(x, y), Push(chef.manual), Skid(x, y), Dash()
        state.spawn_chef(index, deadline, *moving, Holder(rules.hands), Busy())
    for cell, tile in enumerate(plan.tiles):
        if tile.station and (tile.owner or 0) < chefs:
            can_burn = level.menu.can_burn and any(plan.can_reach(chef, cell) for chef in range(chefs))
            world.spawn(Position(cell), *_station(state.catalog.stations[tile.station], tile, level.menu, can_burn))
        elif floor := _floor(level, cell):
            world.spawn(Position(cell), floor)
    seats, surfaces = min(len(world.query(Sitting)), rules.max_waiting), len(world.query(Surface))
    world.spawn_pool(surfaces + chefs * rules.hands + MOST_LOOSE * rules.throwing + 1, Food, Loose)
    world.spawn_pool(seats, Visit, Order, Patience)
    world.spawn_pool(_most_boosters(level, chefs, seats), Pickup, Lifetime)


def _station(kind: StationKind, tile: Tile, menu: Menu, can_burn: bool) -> Iterator[object]:
    """Each key of a station's entry becomes a component. Nothing burns where no chef could put it out."""
    yield Usable(tile.station)
    if tile.owner is not None:
        yield Owner(tile.owner)
    if kind.dispenses:
        yield Dispenser(menu.crates[tile.crate])
    if kind.holds or kind.is_worktop:
        yield Holder()
        if can_burn:
            yield Flammable()
    if kind.is_worktop:
        yield Worktop()
    if kind.attended:
        yield Attended()
    if kind.combines:
        yield Table()
    if kind.holds == "ingredient":
        yield RawOnly()
    if kind.makes_salads:
        yield SaladMaker()
    if kind.discards:
        yield Bin()
    if kind.serves:
        yield Seat()


def _floor(level: KitchenLevel, cell: Cell) -> object:
    """Give the component of a floor tile that does something, and None for any other tile."""
    tile = level.map.tiles[cell]
    if tile.kind == "conveyor":
        return Conveyor(*(way * belt_step(level.rules) for way in tile.heading))
    if tile.kind == "wet":
        return Slippery(to_thousandths(level.rules.wet_floor_grip))
    if tile.kind == "gate" and (gate := level.legend[level.map.letters[cell]].gate):
        open_ticks = to_ticks(gate.open_seconds)
        return Shutter(open_ticks, open_ticks + to_ticks(gate.shut_seconds), to_ticks(gate.offset_seconds))
    return None


def _most_boosters(level: KitchenLevel, chefs: int, seats: int) -> int:
    """There can be one on each tile, or one from each customer who can be served before the first vanishes."""
    rules = level.rules
    gaps = [gap_ticks(spell.arrival_seconds, chefs) for spell in rules.waves]
    shortest = min(to_ticks(rules.hurry_seconds), gap_ticks(rules.arrival_seconds, chefs), *gaps)
    served = seats + to_ticks(rules.booster_seconds) // shortest + 1
    return min(served, len(level.map.cells("floor")) + len(level.map.cells("start")))
