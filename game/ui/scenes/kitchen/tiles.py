"""Draws a kitchen from its map alone: floor, counters and stations, with nobody in it."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.content.catalog import Ingredient
from game.content.kitchen_map import WALKABLE, Cell, KitchenMap, Tile
from game.ui.colours import CHEFS, GOLD, INK
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.parts import badge, icon
from game.ui.room import Palette

TILE_W, TILE_H = 76, 62
FRONT = 16
"""How far a counter's front hangs below its top."""
WATER = "#8fd8f5"
RUN = 4
"""Open floor is drawn so many tiles at a time, since with no GPU every quad costs."""
CHUNK = 8
"""Tiles are remembered in squares of this side, and only those in view are drawn."""


def centre_of(kitchen: KitchenMap, cell: Cell) -> tuple[float, float]:
    column, row = kitchen.place(cell)
    return (column + 0.5) * TILE_W, (row + 0.5) * TILE_H


def heading_angle(tile: Tile) -> float:
    return {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}[tile.heading]


class Tiles:
    def __init__(
        self, kitchen: KitchenMap, ingredients: Mapping[str, Ingredient], palette: Palette, chefs: int = 4
    ) -> None:
        """The stoves and plates of chefs beyond `chefs` are put away."""
        self.map = kitchen
        self._ingredients = ingredients
        self._palette = palette
        self._chefs = chefs
        self.box = Box(0, 0, kitchen.width * TILE_W, kitchen.height * TILE_H + FRONT)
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

    def _look_of(self, x: int, y: int) -> str:
        """All that decides how a chunk looks, so that an edited kitchen redraws only where it changed."""
        letters = "\n".join(row[x + 1 : x + CHUNK + 3] for row in self._letters[y + 1 : y + CHUNK + 3])
        crates = [self._legend[letter] for letter in sorted(set(letters) & self._legend.keys())]
        return f"{x} {y} {letters} {crates} {self._palette} {self._chefs}"

    def draw(self, canvas: Canvas, in_view: Box) -> None:
        chunks = [chunk for chunk in self._chunks if chunk[0].overlaps(in_view)]
        for _, x, y, look in chunks:
            canvas.stamp(("ground", look), partial(self._draw_ground, canvas, x, y))
        for _, x, y, look in chunks:
            canvas.stamp(("stations", look), partial(self._draw_stations, canvas, x, y))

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
                canvas.shape(_open_floor, (dark, self._palette), box._replace(width=RUN * TILE_W))
                drawn_up_to = row, column + RUN
            else:
                around = "".join(line[column + 1 : column + 4] for line in lines)
                canvas.shape(_ground, (around, dark and around != "#" * 9, self._palette), box)

    def _draw_stations(self, canvas: Canvas, x: int, y: int) -> None:
        for column, row in self._places(x, y):
            tile = self._legend.get(self._letters[row + 2][column + 2])
            if tile and (tile.owner or 0) < self._chefs:
                draw_tile(canvas, tile, self._ingredients, (column + 0.5) * TILE_W, (row + 0.5) * TILE_H)


def _shape_of(tile: Tile) -> str:
    return "~" if tile.kind == "wet" else "." if tile.kind in WALKABLE else "#"


def draw_tile(canvas: Canvas, tile: Tile, ingredients: Mapping[str, Ingredient], x: float, y: float) -> None:
    """What stands on a tile's counter or lies on its floor."""
    owner = tile.owner or 0
    match tile.kind:
        case "crate":
            canvas.picture("stations/crate_back", x, y - 2, 76)
            if ingredient := ingredients.get(tile.ingredient):
                for dx, dy, size, angle in ((-12, -11, 42, -12), (12, -12, 42, 14), (0, -3, 54, 0)):
                    icon(canvas, ingredient, x + dx, y + dy, size, angle=angle)
            canvas.picture("stations/crate_front", x, y - 2, 76)
        case "stove" | "plate":
            canvas.picture(f"stations/{tile.kind}", x, y, 76 if tile.kind == "stove" else 66, colour=CHEFS[owner])
            badge(canvas, owner, x + 28, y + 23, 28)
        case "conveyor":
            canvas.shape(_belt, (tile.heading[0] != 0,), Box.around(x, y, TILE_W, TILE_H))
            canvas.picture("ui/arrow", x, y, 32, angle=heading_angle(tile), tint=GOLD, alpha=0.75)
        case "wet":
            canvas.shape(_ripples, (), Box.around(x, y, TILE_W, TILE_H))
        case "gate":
            canvas.shape(_gate_sill, (), Box.around(x, y, TILE_W, TILE_H))
        case _ if tile.is_station:
            canvas.picture(f"stations/{tile.kind}", x, y, 58 if tile.kind == "bin" else 68)


def _ground(around: str, dark: bool, palette: Palette) -> str:
    """One tile of floor or counter. `around` is its 3 x 3 block: "#" counter, "." floor, "~" wet, " " outside."""
    dry = around.replace("~", ".")
    places = [((index % 3 - 1) * TILE_W, (index // 3 - 1) * TILE_H) for index in range(9)]

    def rects(kind: str, dy: float, grow: float, fill: str, radius: float = 0) -> str:
        """All tiles of a kind as one shape: rounded squares, with bridges between neighbours."""
        spans = [
            (*places[index], across * TILE_W, down * TILE_H)
            for across, down in ((1, 1), (2, 1), (1, 2), (2, 2))
            for index in range(9)
            if index % 3 + across <= 3 and index // 3 + down <= 3
            if all(
                (around if kind == "~" else dry)[index + x + 3 * y] == kind for x in range(across) for y in range(down)
            )
        ]
        outline = "".join(_rounded(Box(*span).grown(grow).moved(0, dy), radius) for span in spans)
        return f'<path d="{outline}" {fill}/>'

    checks = "".join(
        f'<rect x="{x}" y="{y}" width="{TILE_W}" height="{TILE_H}" '
        f'fill="{palette.floor_check if dark == (index % 2 == 0) else palette.floor}"/>'
        for index, (x, y) in enumerate(places)
        if dry[index] == "." or (around[index] == "#" and index == 4 and " " not in around[1::2])
    )
    return (
        rects(".", 0, 3, f'fill="{INK}"')
        + rects(".", 0, 0.5, f'fill="{palette.floor}"')
        + checks
        + rects("~", 0, -2, 'fill="#4fa8d8" opacity=".45"', 20)
        + rects("~", 0, -5, f'fill="{WATER}" opacity=".85"', 17)
        + rects("#", FRONT + 11, 0, f'fill="{INK}" opacity=".1"', 8)
        + rects("#", FRONT, 1.5, f'fill="{INK}"', 9)
        + rects("#", FRONT, -1.5, f'fill="{palette.counter_front}"', 6)
        + rects("#", 0, 1.5, f'fill="{INK}"', 9)
        + rects("#", 0, -1.5, f'fill="{palette.counter}"', 6)
    )


def _open_floor(dark: bool, palette: Palette) -> str:
    return "".join(
        f'<rect x="{number * TILE_W}" y="-9" width="{TILE_W + 1}" height="{TILE_H + 18}" '
        f'fill="{palette.floor_check if dark == (number % 2 == 0) else palette.floor}"/>'
        for number in range(-1, RUN + 1)
    )


def _rounded(box: Box, radius: float) -> str:
    across = box.width - 2 * radius
    down = box.height - 2 * radius
    corner = f"a{radius} {radius} 0 0 1"
    return (
        f"M{box.left + radius} {box.top}h{across}{corner} {radius} {radius}v{down}{corner} {-radius} {radius}"
        f"h{-across}{corner} {-radius} {-radius}v{-down}{corner} {radius} {-radius}Z"
    )


def _belt(sideways: bool) -> str:
    rails = "M-5 5H81M-5 57H81" if sideways else "M6-5V67M70-5V67"
    belt = 'x="-5" y="5" width="86" height="52"' if sideways else 'x="6" y="-5" width="64" height="72"'
    return f'<rect {belt} fill="#66757f"/><path d="{rails}" stroke="{INK}" stroke-width="3"/>'


def _ripples() -> str:
    waves = "M14 28q6-6 12 0t12 0M38 44q6-6 12 0t12 0"
    return f'<path d="{waves}" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round"/>'


def _gate_sill() -> str:
    return (
        '<rect x="6" y="6" width="64" height="50" rx="6" fill="#ffd23f" fill-opacity=".6" '
        f'stroke="{INK}" stroke-opacity=".8" stroke-width="3" stroke-dasharray="8 6"/>'
    )
