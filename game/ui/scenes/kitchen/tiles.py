"""Draws a kitchen from its map alone: floor, counters and stations, with nobody in it."""

from collections.abc import Callable, Iterable
from functools import partial

from game.content.kitchen.map import WALKABLE, Cell, KitchenMap, Tile
from game.content.schema.catalog import Catalog
from game.ui.draw.canvas import Canvas, Preload
from game.ui.draw.colours import CHEFS, GOLD
from game.ui.draw.geometry import Box
from game.ui.scenes.food import draw_stock, draw_worktop
from game.ui.scenes.kitchen import tile_art
from game.ui.scenes.kitchen.tile_art import FRONT, RUN, TILE_H, TILE_W
from game.ui.scenes.room import Palette
from game.ui.widgets.parts import badge

STATION_SIZES = {"stove": 76, "plate": 66, "bin": 58}
WORKTOP_WIDTH = 80
HEADING_ANGLES = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}
CHUNK = 22
"""Tiles are kept in squares of this side, and only the squares in view are drawn."""
OPEN_FLOOR = "." * (RUN + 2)


def centre_of(kitchen: KitchenMap, cell: Cell) -> tuple[float, float]:
    column, row = kitchen.place(cell)
    return (column + 0.5) * TILE_W, (row + 0.5) * TILE_H


class Tiles:
    def __init__(self, kitchen: KitchenMap, catalog: Catalog, palette: Palette, chefs: int = 4) -> None:
        """The stoves and plates of chefs beyond `chefs` are put away."""
        self.map = kitchen
        self._catalog = catalog
        self._palette = palette
        self._chefs = chefs
        self.box = Box(0, 0, kitchen.width * TILE_W, kitchen.height * TILE_H + FRONT)
        self.with_rim = Box(-TILE_W, -TILE_H, (kitchen.width + 2) * TILE_W, (kitchen.height + 2) * TILE_H)
        padded = [" " * (kitchen.width + 4)] * 2
        self._letters = [*padded, *(f"  {row}  " for row in kitchen.rows), *padded]
        self._legend = dict(zip(kitchen.letters, kitchen.tiles, strict=True))
        shapes = str.maketrans({letter: _shape_of(tile) for letter, tile in self._legend.items()} | {" ": " "})
        self._shapes = [row.translate(shapes) for row in self._letters]
        self._chunks = [
            (Box(x * TILE_W, y * TILE_H, CHUNK * TILE_W, CHUNK * TILE_H), x, y, self._look_of(x, y))
            for y in range(-1, kitchen.height + 1, CHUNK)
            for x in range(-1, kitchen.width + 1, CHUNK)
        ]
        self.chunks = [box for box, *_ in self._chunks]

    def _look_of(self, x: int, y: int) -> str:
        """Sum up how a chunk looks, so that an edited kitchen is painted again only where it changed."""
        letters = "\n".join(row[x + 1 : x + CHUNK + 3] for row in self._letters[y + 1 : y + CHUNK + 3])
        tiles = [self._legend[letter] for letter in sorted(set(letters) & self._legend.keys())]
        return f"{letters} {tiles} {self._palette} {self._chefs}"

    def draw(self, canvas: Canvas, in_view: Box) -> None:
        self.draw_ground(canvas, in_view)
        self.draw_stations(canvas, in_view)

    def draw_ground(self, canvas: Canvas, in_view: Box) -> None:
        self._draw_chunks(canvas, in_view, "ground", self._paint_ground)

    def draw_stations(self, canvas: Canvas, in_view: Box) -> None:
        self._draw_chunks(canvas, in_view, "stations", self._paint_stations)

    def preload(self, canvas: Canvas) -> Preload:
        """Rasterise the art of every tile."""
        for _, x, y, _ in self._chunks:
            for row in self._rows_from(y):
                self._paint_ground(canvas, x, [row])
                self._paint_stations(canvas, x, [row])
                yield

    def _draw_chunks(
        self, canvas: Canvas, in_view: Box, name: str, paint: Callable[[Canvas, int, range], None]
    ) -> None:
        for box, x, y, look in self._chunks:
            if box.overlaps(in_view):
                canvas.layer((name, x, y), look, partial(paint, canvas, x, self._rows_from(y)))

    def _rows_from(self, y: int) -> range:
        return range(y, min(y + CHUNK, self.map.height + 1))

    def _paint_ground(self, canvas: Canvas, x: int, rows: Iterable[int]) -> None:
        """Each row is cached, so that a stroke in the editor costs three rows and not a chunk."""
        for row in rows:
            lines = [line[x + 1 : x + CHUNK + 3] for line in self._shapes[row + 1 : row + 4]]
            paint = partial(_draw_ground, canvas, lines, x, row, self._palette)
            canvas.cached(("ground", x, row), (lines, self._palette), paint)

    def _paint_stations(self, canvas: Canvas, x: int, rows: Iterable[int]) -> None:
        for row in rows:
            for column, letter in enumerate(self._letters[row + 2][x + 2 : x + CHUNK + 2], x):
                tile = self._legend.get(letter)
                if tile and tile.kind != "floor" and (tile.owner or 0) < self._chefs:
                    draw_tile(canvas, tile, self._catalog, (column + 0.5) * TILE_W, (row + 0.5) * TILE_H)


def _draw_ground(canvas: Canvas, lines: list[str], x: int, row: int, palette: Palette) -> None:
    """Draw a row from column x. `lines` has the shapes of its tiles, and of those all round them."""
    (above, level, below), at = lines, 0
    while at < len(level) - 2:
        dark, near = (x + at + row) % 2 == 0, slice(at, at + RUN + 2)
        left, top = (x + at) * TILE_W, row * TILE_H
        if above[near] == level[near] == below[near] == OPEN_FLOOR:
            canvas.shape(tile_art.open_floor, (dark, palette), Box(left, top, RUN * TILE_W, TILE_H))
            at += RUN
        else:
            around = above[near][:3] + level[near][:3] + below[near][:3]
            canvas.shape(tile_art.ground, (around, dark and around != "#" * 9, palette), Box(left, top, TILE_W, TILE_H))
            at += 1


def _shape_of(tile: Tile) -> str:
    return "~" if tile.kind == "wet" else "." if tile.kind in WALKABLE else "#"


def draw_tile(canvas: Canvas, tile: Tile, catalog: Catalog, x: float, y: float) -> None:
    """Draw what stands on a tile's counter or lies on its floor."""
    match tile.kind:
        case "crate":
            own_picture = catalog.stations[tile.station].icon
            canvas.picture(own_picture or "stations/crate_back", x, y - 2, 76)
            for dx, dy, size, angle in ((-12, -11, 42, -12), (12, -12, 42, 14), (0, -3, 54, 0)):
                draw_stock(canvas, catalog, tile.crate, x + dx, y + dy, size, angle)
            if not own_picture:
                canvas.picture("stations/crate_front", x, y - 2, 76)
        case "conveyor":
            canvas.shape(tile_art.belt, (tile.heading[0] != 0,), Box.around(x, y, TILE_W, TILE_H))
            canvas.picture("ui/arrow", x, y, 32, angle=HEADING_ANGLES[tile.heading], tint=GOLD, alpha=0.75)
        case "wet":
            canvas.shape(tile_art.ripples, (), Box.around(x, y, TILE_W, TILE_H))
        case "gate":
            canvas.shape(tile_art.gate_sill, (), Box.around(x, y, TILE_W, TILE_H))
        case "counter" if prop := catalog.props.get(tile.prop):
            canvas.picture(prop.icon, x, y, TILE_W * prop.width_tiles)
        case _ if tile.station:
            is_wide = tile.kind == "worktop" or catalog.stations[tile.station].combines
            draw_station(canvas, tile, catalog, x, y, WORKTOP_WIDTH if is_wide else STATION_SIZES.get(tile.kind, 68))
    if tile.station and tile.owner is not None:
        badge(canvas, tile.owner, x + 28, y + 23, 28)


def draw_station(canvas: Canvas, tile: Tile, catalog: Catalog, x: float, y: float, size: float) -> None:
    kind = catalog.stations[tile.station]
    if kind.is_worktop:
        draw_worktop(canvas, kind, x, y, size)
    else:
        picture = kind.icon or f"stations/{'table' if kind.combines else tile.kind}"
        canvas.picture(picture, x, y, size, colour=CHEFS[tile.owner or 0])
