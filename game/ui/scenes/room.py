"""The dining room's wall, which stands behind kitchens, counters and menus alike."""

import math
from typing import NamedTuple

from game.content.levels import Level
from game.content.schema.catalog import Catalog, Theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CREAM, DEEP, INK, SAND, TEAL, WHITE
from game.ui.draw.geometry import Box

PANELLING = 70


class Palette(NamedTuple):
    """The part of a theme that rooms are drawn with, in a form that is quick to use as a key."""

    ground: str
    wall: str
    stripe: str
    panelling: str
    floor: str
    floor_check: str
    counter: str
    counter_front: str
    decor: tuple[str, ...]

    @classmethod
    def of(cls, theme: Theme) -> "Palette":
        return cls(*(getattr(theme, field) for field in cls._fields))


MENU_PALETTE = Palette(DEEP, "#f6d9ae", "#f1cd9a", "#b9774a", CREAM, SAND, "#dfe9ea", TEAL, ("decor/window",))


def palette_for(catalog: Catalog, level: Level) -> Palette:
    """Give the colours of a level's theme, or the menus' if it is being mended and names no real theme."""
    return Palette.of(catalog.themes[level.theme]) if level.theme in catalog.themes else MENU_PALETTE


def draw_wall(canvas: Canvas, box: Box, palette: Palette) -> None:
    """Draw striped paper over wooden panelling. Nothing is drawn twice, since pixels are dear with no GPU."""
    rail = box.bottom - PANELLING
    for number in range(math.floor(box.left / 32), math.ceil(box.right / 32)):
        canvas.fill(
            Box(number * 32, box.top, 32, max(0, rail - box.top)), palette.wall if number % 2 else palette.stripe
        )
    canvas.fill(Box(box.left, rail, box.width, PANELLING), palette.panelling)
    for number in range(math.floor(box.left / 48), math.ceil(box.right / 48)):
        canvas.fill(Box(number * 48 + 20, rail, 3, PANELLING), INK, 0.16)
    for y in (rail, box.bottom):
        canvas.fill(Box(box.left, y - 1.5, box.width, 3), INK)


def draw_menu_room(canvas: Canvas, heading: str) -> None:
    def paint() -> None:
        bounds = canvas.bounds
        draw_wall(canvas, Box(bounds.left, bounds.top, bounds.width, 170 - bounds.top), MENU_PALETTE)
        for x in (130, 1150):
            canvas.picture("decor/bunting", x, bounds.top + 18, 320)
        for x in (38, 1242):
            canvas.picture("decor/plant", x, 102, 124)
        canvas.text(heading, 640, 50, 48, WHITE, outline=INK, width=680)

    canvas.layer("menu room", heading, paint)
