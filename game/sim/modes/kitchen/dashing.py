"""Dashing: a burst of speed in one direction, which bumps other chefs aside and uses no station."""

from game.sim.ecs.schedule import Due
from game.sim.ecs.ticks import NEVER, WHOLE, to_ticks
from game.sim.modes.kitchen.collision import DIAGONAL, ELBOW_ROOM, shove
from game.sim.modes.kitchen.events import Dashed
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.working import leave_work


def start_dash(kitchen: Kitchen, chef: KitchenChef, dx: int, dy: int) -> bool:
    """Start a dash the way that a chef is going, or else facing. Say whether they were free and rested for it."""
    burst, rules = chef.dash, kitchen.rules
    if not rules.dashing or kitchen.now < burst.rested_at or not chef.clock.running or chef.busy.task == "chop":
        return False
    leave_work(kitchen, chef)
    burst.heading = (dx, dy) if dx or dy else chef.body.facing
    burst.until = kitchen.now + to_ticks(rules.dash_seconds)
    burst.rested_at = burst.until + to_ticks(rules.dash_rest_seconds)
    kitchen.events.append(Dashed(chef.index))
    return True


def dash(kitchen: Kitchen, now: int) -> Due:
    """Move the chefs who are dashing. A push that is held through a dash uses nothing where the dash ends."""
    due = NEVER
    for chef in kitchen.query(KitchenChef):
        burst, push = chef.dash, chef.push
        if now >= burst.until or not chef.clock.running:
            continue
        if not _rush(kitchen, chef):
            burst.until = now
        if push.dx * burst.heading[0] + push.dy * burst.heading[1] > 0:
            push.spent_at = push.line_of(chef.body)
        due = now + 1
    return due


def _rush(kitchen: Kitchen, chef: KitchenChef) -> bool:
    """Go a step at a time, so that no speed carries a chef through a wall. Say whether there was any way to go."""
    body, (dx, dy) = chef.body, chef.dash.heading
    start, step = (body.x, body.y), body.step * DIAGONAL // WHOLE if dx and dy else body.step
    body.facing = (dx, 0) if dx else (0, dy)
    for _ in range(kitchen.rules.dash_factor):
        shove(kitchen, body, dx * step, dy * step)
        _bump_aside(kitchen, chef, step)
    return (body.x, body.y) != start


def _bump_aside(kitchen: Kitchen, chef: KitchenChef, step: int) -> None:
    """Move everyone who is in a dash's way further to the side that they are on, unless they are at work."""
    dx, dy = chef.dash.heading
    for other in kitchen.chefs:
        across_x, across_y = other.body.x - chef.body.x, other.body.y - chef.body.y
        if other is not chef and not other.busy and chef.body.gap_to(other.body.x, other.body.y) < ELBOW_ROOM:
            side = 1 if across_y * dx - across_x * dy >= 0 else -1
            shove(kitchen, other.body, -dy * side * step, dx * side * step)
