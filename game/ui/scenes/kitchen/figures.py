"""Chefs, customers and what they carry, posed from a few parts."""

import math
from collections.abc import Mapping

from game.content.kitchen.items import Item, is_salad
from game.content.schema.catalog import Ingredient
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS, INK, WHITE
from game.ui.draw.geometry import Box, in_a_row
from game.ui.widgets.parts import icon

FACES = ("calm", "worried", "angry", "delighted", "sad")
PIE_SLICES = 16
BOWL_ASIDE = 32
"""The size of a salad that shares its board with a vegetable."""


def draw_item(
    canvas: Canvas, item: Item, ingredients: Mapping[str, Ingredient], x: float, y: float, size: float = 44
) -> None:
    """A vegetable, or a bowl in which every vegetable of the salad can be seen."""
    if not is_salad(item):
        icon(canvas, ingredients[item[0].name], x, y, size)
        return
    spread = size * min(0.42, 0.78 / max(1, len(item) - 1))
    for part, offset in in_a_row(item, 0, 1):
        icon(
            canvas,
            ingredients[part.name],
            x + offset * spread,
            y - size * (0.2 - 0.06 * abs(offset)),
            round(size * 0.68),
            angle=offset * 14,
        )
    canvas.picture("stations/bowl", x, y + size * 0.28, round(size * 1.3))


def draw_chef(
    canvas: Canvas, chef: int, x: float, y: float, facing: tuple[int, int] = (0, 1), *, stride: float = 0,
    bob: float = 0, lean: float = 0, squash: float = 1, alpha: float = 1, scale: float = 1, hat: str | None = None,
) -> None:  # fmt: skip
    """With their feet at x, y. `stride` from -1 to 1 swings feet and hands."""
    dx, dy = facing
    canvas.picture("fx/shadow", x, y + 2 * scale, 56 * scale)
    for side in (-1, 1):
        swing = side * stride
        foot_x, foot_y = (side * 5 + swing * 9, -3) if dx else (side * 9, -3 + swing * 4)
        canvas.picture("chefs/foot", x + foot_x * scale, y + foot_y * scale, 22 * scale, alpha=alpha)
    view = "side" if dx else "back" if dy < 0 else "front"
    body_y = y - (52 * squash + bob) * scale
    body = f"chefs/{chef + 1}_{view}"
    for part in (f"{body}_bare", hat) if hat else (body,):
        canvas.picture(
            part,
            x + lean * 0.7,
            body_y,
            112 * scale,
            colour=CHEFS[chef],
            flip=dx < 0,
            angle=lean,
            squash=squash,
            alpha=alpha,
        )
    for side in (-1, 1):
        hand_y = y - (21 + bob + side * stride * 4) * scale
        canvas.picture(f"chefs/{chef + 1}_hand", x + side * (18 if dx else 23) * scale, hand_y, 18 * scale, alpha=alpha)


def draw_customer(
    canvas: Canvas, look: str, face: str, x: float, y: float, *, angle: float = 0, alpha: float = 1, size: float = 96
) -> None:
    canvas.picture(look, x, y, size, angle=angle, alpha=alpha)
    canvas.picture(f"customers/face_{face}", x, y, size, angle=angle, alpha=alpha)


def draw_pie(canvas: Canvas, x: float, y: float, share: float, colour: str) -> None:
    canvas.shape(_pie, (round(share * PIE_SLICES), colour), Box.around(x, y, 40, 40))


def _pie(slices: int, colour: str) -> str:
    turn = min(slices / PIE_SLICES, 0.999) * math.tau
    arc = f"M20 20V7A13 13 0 {int(turn > math.pi)} 1 {20 + 13 * math.sin(turn)} {20 - 13 * math.cos(turn)}Z"
    face = f'<circle cx="20" cy="20" r="18" fill="{WHITE}" stroke="{INK}" stroke-width="3"/>'
    return f'{face}<path d="{arc}" fill="{colour}"/>'
