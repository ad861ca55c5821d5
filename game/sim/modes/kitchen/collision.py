"""Chefs are squares that slide along solid tiles, and step on what lies on the floor."""

from collections.abc import Iterable

from game.sim.ecs.schedule import Due
from game.sim.ecs.ticks import NEVER
from game.sim.modes.kitchen.components import REACH, TILE, Body
from game.sim.modes.kitchen.queries import KitchenChef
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


def is_clear(kitchen: Kitchen, body: Body, dx: int, dy: int) -> bool:
    """Say whether all is floor in the rectangle that holds a chef both before and after a move."""
    left, right = (body.x + dx, body.x) if dx < 0 else (body.x, body.x + dx)
    top, bottom = (body.y + dy, body.y) if dy < 0 else (body.y, body.y + dy)
    if left < HALF or top < HALF:
        return False
    first, last = (left - HALF) // TILE, (right + HALF - 1) // TILE + 1
    floor, stride = kitchen.floor, kitchen.stride
    for row in range((top - HALF) // TILE * stride, (bottom + HALF - 1) // TILE * stride + 1, stride):
        if False in floor[row + first : row + last]:
            return False
    return True


def _advance(floor: list[bool], goal: int, across: int, forwards: bool, step: int, side_step: int) -> int:
    """The goal on one axis, or the place that is flush with the tile in the way."""
    line = (goal + HALF - 1 if forwards else goal - HALF) // TILE
    if (
        floor[line * step + (across - HALF) // TILE * side_step]
        and floor[line * step + (across + HALF - 1) // TILE * side_step]
    ):
        return goal
    return line * TILE - HALF if forwards else (line + 1) * TILE + HALF


def who_steps_on(chefs: Iterable[KitchenChef], x: int, y: int, now: int) -> tuple[KitchenChef | None, Due]:
    """Give the nearest of some chefs who is within reach of a point, if any is, and when one could next be."""
    nearest, least, due = None, 0, NEVER
    for chef in chefs:
        gap = chef.body.gap_to(x, y) - REACH
        due = min(due, now + 1 + max(0, gap) // chef.body.top_speed)
        if gap < least:
            nearest, least = chef, gap
    return nearest, due
