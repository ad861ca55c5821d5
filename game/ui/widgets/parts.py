"""Draws the small things that many screens share, such as icons, panels and tags."""

import math
import zlib

from game.content.schema.catalog import Assist, Booster, Ingredient, Keepsake, ShopItem
from game.sim.ecs.ticks import to_seconds
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import AMBER, CREAM, GOLD, GREEN, INK, NIGHT, RED, SAND, WHITE
from game.ui.draw.fonts import text_width
from game.ui.draw.geometry import Box, in_a_row

CHIP_COLOURS = ("#e86a5a", "#f0a024", "#5cbf60", "#3f8f8a", "#4f8fe0", "#a45bc4", "#e86a92")
ARROW_ANGLES = {"Right": 0, "Down": 90, "Left": 180, "Up": 270}


def chip_colour(name: str) -> str:
    return CHIP_COLOURS[zlib.crc32(name.encode()) % len(CHIP_COLOURS)]


def initials(name: str) -> str:
    """Give the first letter of a name, and then its number, the first letter of its last word, or else its second."""
    first, *others = name.split() or [""]
    return first[:1] + (others[-1][-2:] if others[-1].isdigit() else others[-1][0].upper()) if others else first[:2]


def icon(
    canvas: Canvas, entry: Ingredient | Booster | ShopItem | Assist | Keepsake, x: float, y: float, size: float, *,
    alpha: float = 1, angle: float = 0, grow: float = 1,
) -> None:  # fmt: skip
    """Draw an entry's picture or, if it has none, a lettered chip."""
    if entry.icon and canvas.has(entry.icon):
        canvas.picture(entry.icon, x, y, size, alpha=alpha, angle=angle, grow=grow)
    else:
        side = size * 0.8
        canvas.box(Box.around(x, y, side * grow, side * grow), chip_colour(entry.name), side / 2, alpha=alpha)
        canvas.text(initials(entry.name), x, y, size * 0.34, WHITE, outline=INK, alpha=alpha, grow=grow)


def panel(canvas: Canvas, box: Box, colour: str = CREAM, radius: float = 20) -> None:
    """Draw a card with a shadow under it."""
    canvas.box(Box(box.left, box.bottom - 2 * radius, box.width, 2 * radius + 6), INK, radius, line=None, alpha=0.2)
    canvas.box(box, colour, radius)


def bar(canvas: Canvas, box: Box, share: float, colour: str) -> None:
    radius = box.height / 2
    canvas.box(box, SAND, radius, line=None)
    if share > 0:
        width = max(box.height, round(box.width * min(share, 1)))
        canvas.box(Box(box.left, box.top, width, box.height), colour, radius, line=None)


def urgency_colour(share_left: float) -> str:
    return GREEN if share_left > 0.5 else AMBER if share_left > 0.25 else RED


def tag(canvas: Canvas, text: str, x: float, y: float, size: float = 16, colour: str = INK, ink: str = WHITE) -> None:
    """Draw a few words on a pill."""
    shown = canvas.readable(size)
    height = round(shown * 0.8) * 2
    canvas.box(Box.around(x, y, text_width(text, shown) + height, height), colour, height / 2, line=None)
    canvas.text(text, x, y, size, ink)


def keycap_width(label: str, size: float = 30) -> float:
    return size if label in ARROW_ANGLES else max(size, text_width(label, size * 0.5) + size * 0.5)


def keycap(canvas: Canvas, label: str, x: float, y: float, size: float = 30, colour: str | None = None) -> None:
    box = Box.around(x, y, keycap_width(label, size), size)
    canvas.box(box.moved(0, 3), INK, 7, line=None)
    canvas.box(box, colour or WHITE, 7, thickness=2)
    if label in ARROW_ANGLES:
        canvas.picture("ui/arrow", x, y, size * 0.55, angle=ARROW_ANGLES[label], tint=INK)
    else:
        canvas.text(label, x, y, size * 0.5, width=box.width - 6)


def direction_keys(canvas: Canvas, labels: list[str], x: float, y: float, size: float = 30) -> None:
    """Draw the keys for up, left, down and right, as they lie on a keyboard."""
    step = max(keycap_width(label, size) for label in labels) + 3
    for label, (dx, dy) in zip(labels, ((0, -0.5), (-1, 0.5), (0, 0.5), (1, 0.5)), strict=True):
        keycap(canvas, label, x + dx * step, y + dy * (size + 5), size)


def badge(canvas: Canvas, chef: int, x: float, y: float, size: float, *, alpha: float = 1) -> None:
    canvas.picture(f"chefs/{chef + 1}_badge", x, y, size, alpha=alpha)


def stars(canvas: Canvas, earned: int, x: float, y: float, size: float) -> None:
    for number, place in in_a_row(range(3), x, size * 0.9):
        canvas.picture("ui/star" if number < earned else "ui/star_empty", place, y, size)


def purse(canvas: Canvas, coins: int, x: float, y: float, grow: float = 1) -> None:
    canvas.box(Box.around(x, y, 170, 52), NIGHT, 26, line=None)
    canvas.picture("fx/coin", x - 56, y, 36, grow=grow)
    canvas.text(f"{coins:,}", x + 18, y, 26, GOLD, width=104)


def clock_text(ticks: int) -> str:
    minutes, seconds = divmod(max(0, math.ceil(to_seconds(ticks))), 60)
    return f"{minutes}:{seconds:02}"
