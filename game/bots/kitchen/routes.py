"""The way to anywhere from everywhere, worked out once for each kitchen."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.content.kitchen.map import UNREACHABLE, Cell, KitchenMap
from game.content.levels import KitchenLevel

TILE_COST = 4
"""What a tile of plain floor costs to cross. Costs stand for time."""
WET_COST = 7
DEAREST_GATE = 60 * TILE_COST
"""So that even a kitchen full of gates costs less than UNREACHABLE to cross."""
ROUTES_KEPT = 256
"""Of those to single tiles: the large kitchens have too many to keep them all."""

ROUTES_MADE_AHEAD = 24
"""In a large kitchen, finding one takes as long as all the rest of a frame."""

Heading = tuple[int, int]
HEADINGS: tuple[Heading, ...] = ((-1, 0), (1, 0), (0, -1), (0, 1))
"""In the order of `KitchenMap.steps`."""


class Route(NamedTuple):
    costs: list[int]
    """From each cell to the nearest end. Walking downhill gets there."""
    ends: dict[Cell, Heading]
    """Where to stand, and which way to push from there."""
    headings: dict[tuple[Cell, int], Heading]
    """What steering has worked out so far: the way on from a tile of open floor, for a chef with some home."""


class Routes:
    """It keeps no hold on the map, so that both can be dropped together."""

    def __init__(self, level: KitchenLevel) -> None:
        kitchen = level.map
        self._walkable = kitchen.walkable
        self._moves = tuple(zip(kitchen.steps, HEADINGS, strict=True))
        self.plain = [tile.kind in ("floor", "start") for tile in kitchen.tiles]
        ways_in: list[tuple[tuple[int, int], ...]] = [()] * len(kitchen.tiles)
        self._ways_out: list[list[tuple[Cell, int, Heading]]] = [[] for _ in kitchen.tiles]
        for cell, walkable in enumerate(kitchen.walkable):
            for step, heading in self._moves if walkable else ():
                if kitchen.walkable[cell + step]:
                    cost = TILE_COST if self.plain[cell] else _hazard_cost(level, cell, heading)
                    ways_in[cell + step] += ((-step, cost),)
                    self._ways_out[cell].append((cell + step, cost, heading))
        alike = {ways: ways for ways in ways_in}
        self._ways_in = [alike[ways] for ways in ways_in]
        """Steps back and their costs. Cells share them, so that a search stays in the processor's cache."""

        self._stride, self._is_station = kitchen.stride, [bool(tile.station) for tile in kitchen.tiles]
        self._width, self._height = kitchen.width, kitchen.height
        self.to = lru_cache(ROUTES_KEPT)(self._to_one)
        self.to_any = lru_cache(ROUTES_KEPT)(self._to_any)
        self.to_throw_at = lru_cache(ROUTES_KEPT)(self._to_throw_at)
        crates = defaultdict(list)
        for cell in kitchen.cells("crate"):
            crates[kitchen.tiles[cell].crate].append(cell)
        for cells in (*crates.values(), kitchen.cells("bin")):
            self.to_any(tuple(cells))
        for cell in (kitchen.cells("worktop") + kitchen.cells("seat") + kitchen.cells("pass"))[:ROUTES_MADE_AHEAD]:
            self.to(cell)

    def downhill(self, route: Route, cell: Cell, home: Route) -> Heading:
        """The first step of the cheapest way. Ties go towards home, so that no side of a kitchen is favoured."""
        best, least = (0, 0), UNREACHABLE
        for neighbour, cost, heading in self._ways_out[cell]:
            if route.costs[neighbour] + cost == route.costs[cell] and home.costs[neighbour] < least:
                best, least = heading, home.costs[neighbour]
        return best

    def _to_throw_at(self, station: Cell, reach: int) -> Route:
        """To any plain floor that is in line with a station and within reach, and has no station just ahead."""
        ends, (row, column) = {}, divmod(station, self._stride)
        for step, (dx, dy) in self._moves:
            for tiles in range(2, reach + 1):
                inside = 0 <= column - dx * tiles < self._width and 0 <= row - dy * tiles < self._height
                if inside and self.plain[cell := station - step * tiles] and not self._is_station[cell + step]:
                    ends[cell] = dx, dy
        return self._flood(ends)

    def _to_one(self, cell: Cell) -> Route:
        """To a station, or onto a tile of floor."""
        return self._flood({cell: (0, 0)}) if self._walkable[cell] else self.to_any((cell,))

    def _to_any(self, stations: tuple[Cell, ...]) -> Route:
        sides = {cell - step: heading for cell in stations for step, heading in self._moves}
        return self._flood({cell: heading for cell, heading in sides.items() if self._walkable[cell]})

    def _flood(self, ends: dict[Cell, Heading]) -> Route:
        """Dijkstra's search, outwards from the ends, a whole ring of equal cost at a time."""
        costs, ways_in = [UNREACHABLE] * len(self._ways_in), self._ways_in
        for cell in ends:
            costs[cell] = 0
        rings = defaultdict(list, {0: list(ends)})
        while rings:
            cost = min(rings)
            for cell in rings.pop(cost):
                for step, more in ways_in[cell]:
                    if cost + more < costs[cell + step]:
                        costs[cell + step] = total = cost + more
                        rings[total].append(cell + step)
        return Route(costs, ends, {})


def _hazard_cost(level: KitchenLevel, cell: Cell, heading: Heading) -> int:
    """To leave a conveyor, a gate or wet floor in one direction. A gate costs its average wait."""
    tile, rules = level.map.tiles[cell], level.rules
    if tile.kind == "conveyor":
        with_flow = heading[0] * tile.heading[0] + heading[1] * tile.heading[1]
        cost = round(TILE_COST / (1 + with_flow * rules.conveyor_speed))
        # Against the flow, one nudge can bring a chef to a stand. Across it, they drift.
        return 2 * cost if with_flow < 0 else cost + (not with_flow)
    if tile.kind == "gate" and (gate := level.legend[level.map.letters[cell]].gate):
        wait_seconds = gate.shut_seconds**2 / (2 * (gate.open_seconds + gate.shut_seconds))
        return TILE_COST + min(round(wait_seconds * rules.move_speed * TILE_COST), DEAREST_GATE)
    return WET_COST


_known: WeakKeyDictionary[KitchenMap, Routes] = WeakKeyDictionary()


def routes_of(level: KitchenLevel) -> Routes:
    if level.map not in _known:
        _known[level.map] = Routes(level)
    return _known[level.map]
