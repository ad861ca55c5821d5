"""Dashing: a burst of speed in one direction, which bumps other chefs aside and uses no station."""

from game.sim.ecs.schedule import CHANGED, Due
from game.sim.ecs.ticks import NEVER, WHOLE, to_ticks
from game.sim.modes.kitchen.collision import DIAGONAL, ELBOW_ROOM, shove
from game.sim.modes.kitchen.events import Dashed
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.working import leave_work


def dash(kitchen: Kitchen, now: int) -> Due:
    """Start each dash that is asked for and rested for, and move the chefs who are dashing."""
    if not kitchen.rules.dashing:
        return NEVER
    due, rules = NEVER, kitchen.rules
    for chef, command in zip(kitchen.query(KitchenChef), kitchen.inputs.commands, strict=False):
        burst = chef.dash
        if command.dash and chef.clock.running and chef.busy.task != "chop":
            if now >= burst.rested_at:
                leave_work(kitchen, chef)
                burst.heading = (command.dx, command.dy) if command.dx or command.dy else chef.body.facing
                burst.until = now + to_ticks(rules.dash_seconds)
                burst.rested_at = burst.until + to_ticks(rules.dash_rest_seconds)
                kitchen.events.append(Dashed(chef.index))
                due = CHANGED
            due = min(due, burst.rested_at)
        if now < burst.until and chef.clock.running:
            _rush(kitchen, chef)
            due = min(due, now + 1)
    return due


def _rush(kitchen: Kitchen, chef: KitchenChef) -> None:
    """It goes a step at a time, so that no speed can carry a chef through a wall."""
    body, (dx, dy) = chef.body, chef.dash.heading
    step = body.step * DIAGONAL // WHOLE if dx and dy else body.step
    body.facing = (dx, 0) if dx else (0, dy)
    for _ in range(kitchen.rules.dash_factor):
        chef.dash.blocked = not shove(kitchen, body, dx * step, dy * step)
        for other in kitchen.chefs:
            across_x, across_y = other.body.x - body.x, other.body.y - body.y
            if other is not chef and not other.busy and max(abs(across_x), abs(across_y)) < ELBOW_ROOM:
                side = 1 if across_y * dx - across_x * dy >= 0 else -1
                shove(kitchen, other.body, -dy * side * step, dx * side * step)
