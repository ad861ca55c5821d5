"""The dining room's wall, which stands behind kitchens, counters and menus alike."""

import math
from typing import NamedTuple

from game.ui.colours import INK, WHITE
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box

PANELLING = 70


class Palette(NamedTuple):
    ground: str = "#2b4a52"
    wall: str = "#f6d9ae"
    stripe: str = "#f1cd9a"
    panelling: str = "#b9774a"
    floor: str = "#fbeed7"
    floor_check: str = "#f0dcbb"
    counter: str = "#dfe9ea"
    counter_front: str = "#3f8f8a"
    decor: tuple[str, ...] = ("decor/window", "decor/picture", "decor/shelf", "decor/clock")


def draw_wall(canvas: Canvas, box: Box, palette: Palette) -> None:
    """Striped paper over wooden panelling. Nothing is drawn twice, since pixels are dear with no GPU."""
    rail = box.bottom - PANELLING
    for number in range(math.floor(box.left / 32), math.ceil(box.right / 32)):
        canvas.fill(
            Box(number * 32, box.top, 32, max(0, rail - box.top)),
            palette.wall if number % 2 else palette.stripe,
        )
    canvas.fill(Box(box.left, rail, box.width, PANELLING), palette.panelling)
    for number in range(math.floor(box.left / 48), math.ceil(box.right / 48)):
        canvas.fill(Box(number * 48 + 20, rail, 3, PANELLING), INK, 0.16)
    for y in (rail, box.bottom):
        canvas.fill(Box(box.left, y - 1.5, box.width, 3), INK)


def draw_menu_room(canvas: Canvas, heading: str, palette: Palette = Palette()) -> None:  # noqa: B008
    def paint() -> None:
        bounds = canvas.bounds
        draw_wall(canvas, Box(bounds.left, bounds.top, bounds.width, 170 - bounds.top), palette)
        for x in (130, 1150):
            canvas.picture("decor/bunting", x, bounds.top + 18, 320)
        for x in (38, 1242):
            canvas.picture("decor/plant", x, 102, 124)
        canvas.text(heading, 640, 50, 48, WHITE, outline=INK, width=680)

    canvas.stamp(("menu room", heading, palette), paint)
