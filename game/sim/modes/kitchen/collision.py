"""Chefs are squares that slide along solid tiles."""

from game.sim.modes.kitchen.components import TILE, Body
from game.sim.modes.kitchen.state import Kitchen

HALF = TILE * 35 // 100
"""From a chef's centre to their side."""
SLACK = TILE // 2 - HALF
"""How far from the middle of a lane a chef can be, and touch neither side."""
DIAGONAL = 707
"""1 over root 2 in thousandths, rounded down, so that a diagonal is never the faster way."""
ELBOW_ROOM = TILE * 6 // 10
"""Chefs whose centres are closer than this are in each other's way."""


def shove(kitchen: Kitchen, body: Body, dx: int, dy: int) -> bool:
    """Move a chef, east or west first, as far as the walls allow. True if nothing was in the way."""
    x, y = body.x + dx, body.y + dy
    if dx:
        body.x = _advance(kitchen.floor, x, body.y, dx > 0, 1, kitchen.stride)
    if dy:
        body.y = _advance(kitchen.floor, y, body.x, dy > 0, kitchen.stride, 1)
    return body.x == x and body.y == y


def _advance(floor: list[bool], goal: int, across: int, forwards: bool, step: int, side_step: int) -> int:
    """The goal on one axis, or the place that is flush with the tile in the way."""
    line = (goal + HALF - 1 if forwards else goal - HALF) // TILE
    if (
        floor[line * step + (across - HALF) // TILE * side_step]
        and floor[line * step + (across + HALF - 1) // TILE * side_step]
    ):
        return goal
    return line * TILE - HALF if forwards else (line + 1) * TILE + HALF
