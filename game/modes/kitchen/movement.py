"""Walking, and telling a push from a brush."""

from itertools import combinations

import esper

from game.ecs.ticks import WHOLE, to_thousandths, to_ticks
from game.modes.kitchen.collision import HALF, SLACK, shove
from game.modes.kitchen.components import TILE, Body, Chef, Push
from game.modes.kitchen.state import Kitchen

DIAGONAL = 707
"""1 over root 2 in thousandths, rounded down, so that a diagonal is never the faster way."""
ELBOW_ROOM = TILE * 6 // 10
"""Chefs whose centres are closer than this nudge each other."""


class MovementSystem(esper.Processor):
    def process(self, kitchen: Kitchen) -> None:
        commands = kitchen.commands
        for chef in kitchen.chefs:
            dx, dy, act, _ = commands[chef.cook.index]
            if dx != chef.push.dx or dy != chef.push.dy:
                _begin_push(kitchen, chef, dx, dy)
            if chef.chopping.queue or not chef.cook.working:
                continue
            body = chef.body
            if dx and dy:
                _walk_diagonally(kitchen, body, dx, dy)
            elif dx or dy:
                body.facing = dx, dy
                x, y = body.x, body.y
                if not shove(kitchen, body, dx * body.step, dy * body.step):
                    _bump(kitchen, chef, body.step - abs(body.x - x + body.y - y))
            if act and chef.push.manual and (station := kitchen.faced(body)):
                kitchen.reaching.append((chef, station))


def _begin_push(kitchen: Kitchen, chef: Chef, dx: int, dy: int) -> None:
    push = chef.push
    # Two keys never lift together, so the end of a diagonal looks like a straight push for a moment.
    grace = to_ticks(kitchen.rules.diagonal_grace_seconds) if push.dx and push.dy else 0
    push.dx, push.dy, push.ready_tick = dx, dy, kitchen.now + grace - 1
    push.spent_at = _line(chef.body, push) if chef.chopping.queue else None


def _line(body: Body, push: Push) -> int:
    return (body.x if push.dx else body.y) // TILE


def _walk_diagonally(kitchen: Kitchen, body: Body, dx: int, dy: int) -> None:
    """Along a counter the chef keeps their full speed, and faces it."""
    x, y, part = body.x, body.y, body.step * DIAGONAL // WHOLE
    if shove(kitchen, body, dx * part, dy * part):
        if body.facing != (0, dy):
            body.facing = dx, 0
    elif body.x == x:
        body.facing = dx, 0
        shove(kitchen, body, 0, dy * (body.step - part))
    elif body.y == y:
        body.facing = 0, dy
        shove(kitchen, body, dx * (body.step - part), 0)


def _bump(kitchen: Kitchen, chef: Chef, spare: int) -> None:
    """Something stopped a straight walk: ease round it with the rest of the step, or else push it."""
    body, push = chef.body, chef.push
    ahead = kitchen.cell_of(body) + push.dy * kitchen.stride + push.dx
    offset = (body.y if push.dx else body.x) % TILE - TILE // 2
    side = 1 if offset > 0 else -1
    open_beside = kitchen.floor[ahead + side * (kitchen.stride if push.dx else 1)]
    station = kitchen.stations.get(ahead)
    if kitchen.floor[ahead]:
        ease = -side * min(spare, abs(offset) - SLACK)
    elif open_beside and abs(offset) > (HALF if station else SLACK):
        ease = side * spare
    else:
        if kitchen.now >= push.ready_tick and push.spent_at != _line(body, push):
            push.spent_at = _line(body, push)  # Against a plain wall too: a nudge along it must use nothing.
            if station and not push.manual:
                kitchen.reaching.append((chef, station))
        return
    shove(kitchen, body, 0 if push.dx else ease, ease if push.dx else 0)
    # Once in line it goes on at once, before a conveyor or a nudge can put it out of line again.
    shove(kitchen, body, push.dx * (spare - abs(ease)), push.dy * (spare - abs(ease)))


class NudgeSystem(esper.Processor):
    """Eases chefs apart, more slowly than they walk, so that nobody can be blocked in."""

    def __init__(self, kitchen: Kitchen) -> None:
        self._pairs = list(combinations(kitchen.chefs, 2))
        self._share = to_thousandths(kitchen.rules.nudge_speed)

    def process(self, kitchen: Kitchen) -> None:
        for one, other in self._pairs:
            dx = one.body.x - other.body.x
            if -ELBOW_ROOM < dx < ELBOW_ROOM:
                dy = one.body.y - other.body.y
                if dx * dx + dy * dy < ELBOW_ROOM * ELBOW_ROOM:
                    self._nudge(kitchen, one, dx, dy)
                    self._nudge(kitchen, other, -dx, -dy)

    def _nudge(self, kitchen: Kitchen, chef: Chef, dx: int, dy: int) -> None:
        if not chef.chopping.queue:
            step = chef.body.step * self._share // WHOLE
            shove(kitchen, chef.body, step * ((dx > 0) - (dx < 0)), step * ((dy > 0) - (dy < 0)))
