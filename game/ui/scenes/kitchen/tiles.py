"""Draws a kitchen from its map alone: floor, counters and stations, with nobody in it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.content.kitchen.map import WALKABLE, Cell, KitchenMap, Tile
from game.content.schema.catalog import Catalog
from game.ui.draw.canvas import Canvas, Rehearsal
from game.ui.draw.colours import CHEFS, GOLD
from game.ui.draw.geometry import Box
from game.ui.scenes.kitchen import tile_art
from game.ui.scenes.kitchen.tile_art import FRONT, RUN, TILE_H, TILE_W
from game.ui.scenes.room import Palette
from game.ui.widgets.parts import badge, icon

STATION_SIZES = {"stove": 76, "plate": 66, "bin": 58}
CHUNK = 8
"""Tiles are remembered in squares of this side, and only those in view are drawn."""


def centre_of(kitchen: KitchenMap, cell: Cell) -> tuple[float, float]:
    column, row = kitchen.place(cell)
    return (column + 0.5) * TILE_W, (row + 0.5) * TILE_H


def heading_angle(tile: Tile) -> float:
    return {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}[tile.heading]


class Tiles:
    def __init__(self, kitchen: KitchenMap, catalog: Catalog, palette: Palette, chefs: int = 4) -> None:
        """The stoves and plates of chefs beyond `chefs` are put away."""
        self.map = kitchen
        self._catalog = catalog
        self._palette = palette
        self._chefs = chefs
        self.box = Box(0, 0, kitchen.width * TILE_W, kitchen.height * TILE_H + FRONT)
        self._with_rim = Box(-TILE_W, -TILE_H, (kitchen.width + 2) * TILE_W, (kitchen.height + 2) * TILE_H)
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

        self._look = "".join(look for *_, look in self._chunks)

    def _look_of(self, x: int, y: int) -> str:
        """All that decides how a chunk looks, so that an edited kitchen redraws only where it changed."""
        letters = "\n".join(row[x + 1 : x + CHUNK + 3] for row in self._letters[y + 1 : y + CHUNK + 3])
        crates = [self._legend[letter] for letter in sorted(set(letters) & self._legend.keys())]
        return f"{x} {y} {letters} {crates} {self._palette} {self._chefs}"

    def draw(self, canvas: Canvas, in_view: Box) -> None:
        """Chunk by chunk, which suits a kitchen that is being edited."""
        self._stamp_chunks(canvas, in_view, "ground", self._draw_ground)
        self._stamp_chunks(canvas, in_view, "stations", self._draw_stations)

    def draw_settled(self, canvas: Canvas, in_view: Box, *, afar: bool) -> None:
        """With fewer quads, for a kitchen that will not change."""
        whole, cells = self._with_rim, (self.map.width + 2, self.map.height + 2)
        if afar:
            canvas.flattened(self._look, whole, cells, partial(self.draw, canvas, whole))
        elif canvas.can_flatten(whole):
            ground = partial(self._stamp_chunks, canvas, whole, "ground", self._draw_ground)
            canvas.flattened(("ground", self._look), whole, cells, ground)
            self._stamp_chunks(canvas, in_view, "stations", self._draw_stations)
        else:
            self.draw(canvas, in_view)

    def rehearse(self, canvas: Canvas, *, afar: bool) -> Rehearsal:
        for box, *_ in self._chunks:
            self.draw(canvas, box.grown(-1))
            yield
        self.draw_settled(canvas, self.box, afar=afar)

    def _stamp_chunks(
        self, canvas: Canvas, in_view: Box, layer: str, paint: Callable[[Canvas, int, int], None]
    ) -> None:
        for box, x, y, look in self._chunks:
            if box.overlaps(in_view):
                canvas.stamp((layer, look), partial(paint, canvas, x, y))

    def _places(self, x: int, y: int) -> Iterator[tuple[int, int]]:
        for row in range(y, min(y + CHUNK, self.map.height + 1)):
            for column in range(x, min(x + CHUNK, self.map.width + 1)):
                yield column, row

    def _draw_ground(self, canvas: Canvas, x: int, y: int) -> None:
        drawn_up_to = -2, 0
        for column, row in self._places(x, y):
            if (row, column) < drawn_up_to:
                continue
            lines, dark = self._shapes[row + 1 : row + 4], (column + row) % 2 == 0
            box = Box(column * TILE_W, row * TILE_H, TILE_W, TILE_H)
            if column + RUN <= x + CHUNK and all(
                line[column + 1 : column + RUN + 3] == "." * (RUN + 2) for line in lines
            ):
                canvas.shape(tile_art.open_floor, (dark, self._palette), box._replace(width=RUN * TILE_W))
                drawn_up_to = row, column + RUN
            else:
                around = "".join(line[column + 1 : column + 4] for line in lines)
                canvas.shape(tile_art.ground, (around, dark and around != "#" * 9, self._palette), box)

    def _draw_stations(self, canvas: Canvas, x: int, y: int) -> None:
        for column, row in self._places(x, y):
            tile = self._legend.get(self._letters[row + 2][column + 2])
            if tile and (tile.owner or 0) < self._chefs:
                draw_tile(canvas, tile, self._catalog, (column + 0.5) * TILE_W, (row + 0.5) * TILE_H)


def _shape_of(tile: Tile) -> str:
    return "~" if tile.kind == "wet" else "." if tile.kind in WALKABLE else "#"


def draw_tile(canvas: Canvas, tile: Tile, catalog: Catalog, x: float, y: float) -> None:
    """What stands on a tile's counter or lies on its floor."""
    owner = tile.owner or 0
    match tile.kind:
        case "crate":
            own_picture = catalog.stations[tile.station].icon
            canvas.picture(own_picture or "stations/crate_back", x, y - 2, 76)
            if ingredient := catalog.ingredients.get(tile.crate):
                for dx, dy, size, angle in ((-12, -11, 42, -12), (12, -12, 42, 14), (0, -3, 54, 0)):
                    icon(canvas, ingredient, x + dx, y + dy, size, angle=angle)
            if not own_picture:
                canvas.picture("stations/crate_front", x, y - 2, 76)
        case "conveyor":
            canvas.shape(tile_art.belt, (tile.heading[0] != 0,), Box.around(x, y, TILE_W, TILE_H))
            canvas.picture("ui/arrow", x, y, 32, angle=heading_angle(tile), tint=GOLD, alpha=0.75)
        case "wet":
            canvas.shape(tile_art.ripples, (), Box.around(x, y, TILE_W, TILE_H))
        case "gate":
            canvas.shape(tile_art.gate_sill, (), Box.around(x, y, TILE_W, TILE_H))
        case "counter" if prop := catalog.props.get(tile.prop):
            canvas.picture(prop.icon, x, y, TILE_W * prop.width_tiles)
        case _ if tile.station:
            canvas.picture(station_picture(tile, catalog), x, y, STATION_SIZES.get(tile.kind, 68), colour=CHEFS[owner])
    if tile.station and tile.owner is not None:
        badge(canvas, owner, x + 28, y + 23, 28)


def station_picture(tile: Tile, catalog: Catalog) -> str:
    return catalog.stations[tile.station].icon or f"stations/{tile.kind}"
