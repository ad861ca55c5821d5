"""Any text can be read as a kitchen's tiles, with faults beside them, so that the editor can draw it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from game.content.problems import Fault, quoted

MAX_SIDE = 64
UNREACHABLE = 1_000_000

Place = tuple[int, int]
"""A place is a column and a row."""
Cell = int
"""A cell is `row * stride + column`. A ring of wall lies round the grid, so a step off it is safe."""

TileKind = Literal[
    "floor", "start", "conveyor", "wet", "gate", "counter", "crate", "stove", "plate", "pass", "bin", "seat",
    "worktop",
]  # fmt: skip
WALKABLE: frozenset[TileKind] = frozenset({"floor", "start", "conveyor", "wet", "gate"})


class Tile(NamedTuple):
    kind: TileKind
    name: str
    owner: int | None = None
    """This is the index of the chef whose start, stove or plate it is."""
    crate: str = ""
    """This is what it hands out, in the words of its legend entry."""
    heading: tuple[int, int] = (0, 0)
    prop: str = ""
    station: str = ""
    """This is the id in stations.toml of what stands here, if anything does."""


TILES: dict[str, Tile] = {
    ".": Tile("floor", "floor"),
    "#": Tile("counter", "a counter"),
    "@": Tile("seat", "a seat", station="seat"),
    "X": Tile("bin", "a bin", station="bin"),
    "=": Tile("pass", "a pass", station="pass"),
    "~": Tile("wet", "wet floor"),
    "<": Tile("conveyor", "a conveyor", heading=(-1, 0)),
    ">": Tile("conveyor", "a conveyor", heading=(1, 0)),
    "^": Tile("conveyor", "a conveyor", heading=(0, -1)),
    "v": Tile("conveyor", "a conveyor", heading=(0, 1)),
    **{letter: Tile("start", f"the start of chef {i + 1}", i) for i, letter in enumerate("1234")},
    **{letter: Tile("stove", f"the stove of chef {i + 1}", i, station="stove") for i, letter in enumerate("ABCD")},
    **{letter: Tile("plate", f"the plate of chef {i + 1}", i, station="plate") for i, letter in enumerate("abcd")},
}
FIXED_STATIONS = frozenset({"crate", *(tile.station for tile in TILES.values() if tile.station)})

Mirror = Literal["sideways", "upright"]
_REFLECTIONS = {
    "sideways": str.maketrans("1234ABCDabcd<>", "2143BADCbadc><"),
    "upright": str.maketrans("1234ABCDabcd^v", "2143BADCbadcv^"),
}


def reflected(letter: str, mirror: Mirror) -> str:
    """Give a tile as seen in a mirror: a chef's things are their rival's, and conveyors run the other way."""
    return letter.translate(_REFLECTIONS[mirror])


def layout_rows(layout: str) -> dict[int, str]:
    """Give each row under the number of its line. Indentation and blank lines mean nothing."""
    return {number: line.strip() for number, line in enumerate(layout.split("\n")) if line.strip()}


class KitchenMap:
    def __init__(self, layout: str, legend: Mapping[str, Tile]) -> None:
        self.faults: list[Fault] = []
        """These say what is wrong with the text. Whether the kitchen can be played is for `playability` to say."""
        self.intact = True
        """This is false if rows had to be cut or filled out, so that tiles may not be where they were meant."""
        self._lines: list[int] = []
        self.rows = self._read_rows(layout)
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.stride = self.width + 1
        self.steps = (-1, 1, -self.stride, self.stride)

        legend = TILES | dict(legend)
        # One spare column and one spare row make the whole ring: negative cells wrap round into them.
        self.letters = "#".join(self.rows) + "#" * (self.stride + 1)
        self.tiles = [legend.get(letter, TILES["#"]) for letter in self.letters]
        self.walkable = [tile.kind in WALKABLE for tile in self.tiles]
        self._by_kind: dict[TileKind, list[Cell]] = {}
        for cell, tile in enumerate(self.tiles):
            self._by_kind.setdefault(tile.kind, []).append(cell)
        for letter in sorted(set(self.letters) - legend.keys()):
            self.faults.append(self.fault(_unknown(letter), self.letters.index(letter), missing=letter))
        self.starts = self._read_starts()
        self._near: dict[tuple[Cell, int], list[Cell]] = {}

    def _read_rows(self, layout: str) -> list[str]:
        lines = layout_rows(layout)
        self._lines, rows = list(lines) or [0], list(lines.values())
        widths = [len(row) for row in rows]
        if not rows or max(*widths, len(rows)) > MAX_SIDE:
            size = f"is {max(widths)} x {len(rows)} tiles" if rows else "is empty"
            self.faults.append(Fault(("layout",), f"this {size}. Draw 1 to {MAX_SIDE} tiles each way."))
            self.intact = False
            return ["#"]
        usual = max(widths, key=widths.count)
        for index, width in enumerate(widths):
            if width != usual:
                message = f"row {index + 1} has {width} tiles and the others {usual}. Make the rows equal."
                self.faults.append(Fault(("layout",), message, row=self._lines[index]))
                self.intact = False
        return [row.ljust(max(widths), "#") for row in rows]

    def _read_starts(self) -> list[Cell]:
        starts: list[Cell] = []
        for cell in sorted(self.cells("start"), key=self.letters.__getitem__):
            number = int(self.letters[cell])
            if number <= len(starts):
                self.faults.append(self.fault(f"chef {number} starts in two places. Remove one.", cell))
            elif number > len(starts) + 1:
                message = f"chef {number} has a start and chef {len(starts) + 1} has none. Add theirs."
                self.faults.append(self.fault(message, cell))
            else:
                starts.append(cell)
        return starts

    def fault(self, message: str, cell: Cell, *, warning: bool = False, missing: str | None = None) -> Fault:
        column, row = self.place(cell)
        message = f"row {row + 1}, column {column + 1}: {message}"
        return Fault(("layout",), message, warning, self._lines[row], (column, row), missing)

    def cell(self, column: int, row: int) -> Cell:
        return row * self.stride + column

    def place(self, cell: Cell) -> Place:
        return cell % self.stride, cell // self.stride

    def tiles_between(self, one: Cell, other: Cell) -> int:
        """Count the tiles from one cell to another as if nothing were in the way."""
        return abs(one % self.stride - other % self.stride) + abs(one // self.stride - other // self.stride)

    def cells(self, kind: TileKind) -> list[Cell]:
        return self._by_kind.get(kind, [])

    def beside(self, cell: Cell) -> list[Cell]:
        """Give the floor next to a tile, from which a station there is used."""
        return [cell + step for step in self.steps if self.walkable[cell + step]]

    @cached_property
    def stations(self) -> dict[Cell, Tile]:
        return {cell: tile for cell, tile in enumerate(self.tiles) if tile.station}

    def distances(
        self, origins: Iterable[Cell], *, limit: int = UNREACHABLE, also_through: Iterable[Cell] = ()
    ) -> list[int]:
        """Give, for each cell, the steps from the nearest origin, or UNREACHABLE."""
        unseen = self.walkable.copy()
        for cell in also_through:
            unseen[cell] = True
        distances = [UNREACHABLE] * len(unseen)
        frontier, distance, stride = list(origins), 0, self.stride
        for cell in frontier:
            unseen[cell] = False
        while frontier and distance <= limit:
            ring, frontier = frontier, []
            for cell in ring:
                distances[cell] = distance
                for neighbour in (cell - 1, cell + 1, cell - stride, cell + stride):
                    if unseen[neighbour]:
                        unseen[neighbour] = False
                        frontier.append(neighbour)
            distance += 1
        return distances

    def plain_floor_near(self, origin: Cell, steps: int) -> list[Cell]:
        """Give the floor with no hazard on it, within so many steps."""
        if (origin, steps) not in self._near:
            distances = self.distances([origin], limit=steps)
            plain = self.cells("floor") + self.cells("start")
            self._near[origin, steps] = [cell for cell in plain if distances[cell] <= steps]
        return self._near[origin, steps]

    @cached_property
    def reach(self) -> list[list[int]]:
        """Give, for each chef, the distances from their start. Chefs who share a room share one list."""
        found: list[list[int]] = []
        for start in self.starts:
            shared = next((room for room in found if room[start] < UNREACHABLE), None)
            found.append(shared or self.distances([start]))
        return found

    @cached_property
    def users(self) -> dict[Cell, int]:
        """Give, for each station, the chefs who can reach it and may use it, with one bit for each index."""
        users = dict.fromkeys(self.stations, 0)
        for chef in range(len(self.starts)):
            for cell, tile in self.stations.items():
                users[cell] |= (tile.owner in (None, chef) and self.can_reach(chef, cell)) << chef
        return users

    def can_stand_on(self, chef: int, floor: Cell) -> bool:
        return self.reach[chef][floor] < UNREACHABLE

    def can_reach(self, chef: int, station: Cell) -> bool:
        room, stride = self.reach[chef], self.stride
        return min(room[station - 1], room[station + 1], room[station - stride], room[station + stride]) < UNREACHABLE


def _unknown(letter: str) -> str:
    if letter.isspace():
        return 'a space or a tab is not a tile. Write "." for floor, with nothing between tiles.'
    if not letter.isascii():
        return f"{quoted(letter)} is not a tile, since tiles are plain ASCII. Replace it."
    return f"{quoted(letter)} is not a tile. Replace it, or say what it is under [legend]."
