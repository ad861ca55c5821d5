"""Draws chefs, customers and the ring that shows progress."""

import math
from collections.abc import Hashable
from functools import partial

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS, INK, WHITE
from game.ui.draw.geometry import Box

FACES = ("calm", "worried", "angry", "delighted", "sad")
RING_STEPS = 16


def draw_chef(
    canvas: Canvas, chef: int, x: float, y: float, facing: tuple[int, int] = (0, 1), *, stride: float = 0,
    bob: float = 0, lean: float = 0, squash: float = 1, alpha: float = 1, scale: float = 1, hat: str | None = None,
    hands: bool = True,
) -> None:  # fmt: skip
    """Draw a chef with their feet at x, y. `stride` from -1 to 1 swings feet and hands."""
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
    for side in (-1, 1) if hands else ():
        hand_y = y - (21 + bob + side * stride * 4) * scale
        canvas.picture(f"chefs/{chef + 1}_hand", x + side * (18 if dx else 23) * scale, hand_y, 18 * scale, alpha=alpha)


def draw_customer(
    canvas: Canvas, look: str, face: str, x: float, y: float, *, angle: float = 0, alpha: float = 1, size: float = 96
) -> None:
    canvas.picture(look, x, y, size, angle=angle, alpha=alpha)
    canvas.picture(f"customers/face_{face}", x, y, size, angle=angle, alpha=alpha)


def draw_progress(canvas: Canvas, steps: int, colour: str) -> None:
    """Draw a dial that is filled by so many of its `RING_STEPS`."""
    canvas.shape(_dial, (steps, colour), Box.around(0, 0, 40, 40))


def show_progress(canvas: Canvas, entity: Hashable, x: float, y: float, share: float, colour: str) -> None:
    """Show how far an entity has got with something."""
    look = round(share * RING_STEPS), colour
    canvas.entity((entity, "progress"), look, partial(draw_progress, canvas, *look), x, y)


def _dial(steps: int, colour: str) -> str:
    turn = min(steps / RING_STEPS, 0.999) * math.tau
    arc = f"M20 20V7A13 13 0 {int(turn > math.pi)} 1 {20 + 13 * math.sin(turn)} {20 - 13 * math.cos(turn)}Z"
    face = f'<circle cx="20" cy="20" r="18" fill="{WHITE}" stroke="{INK}" stroke-width="3"/>'
    return f'{face}<path d="{arc}" fill="{colour}"/>'
