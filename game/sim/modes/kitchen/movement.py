"""Walking, and telling a push from a brush."""

from itertools import combinations

from game.sim.ecs.schedule import CHANGED, Due
from game.sim.ecs.ticks import NEVER, WHOLE, to_thousandths, to_ticks
from game.sim.modes.kitchen.collision import DIAGONAL, ELBOW_ROOM, HALF, SLACK, is_clear, shove
from game.sim.modes.kitchen.components import TILE, Body
from game.sim.modes.kitchen.dashing import start_dash
from game.sim.modes.kitchen.hazards import FASTEST_SKID
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.spawning import STEP_PER_SPEED, belt_step
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.working import leave_work
from game.sim.shared.effects import modified

MAX_STEP = TILE // 3
"""Whatever the buffs, a chef never moves so far in a tick as to skip a gap or a wall."""


def set_paces(kitchen: Kitchen, _: int) -> Due:
    """Work out how far each chef walks in a tick, under their buffs."""
    rules, chefs = kitchen.rules, kitchen.query(KitchenChef)
    base = round(rules.move_speed * STEP_PER_SPEED)
    drift = (belt_step(rules) if kitchen.conveyors else 0) + (FASTEST_SKID if kitchen.puddles else 0)
    for chef in chefs:
        chef.body.step = step = min(modified(chef.modifiers, "move_speed", base, STEP_PER_SPEED), MAX_STEP)
        chef.body.top_speed = step + (len(chefs) - 1) * step * to_thousandths(rules.nudge_speed) // WHOLE + drift + 1
    for chef in chefs if rules.dashing else ():  # Their own dash, and being bumped by everyone else's.
        chef.body.top_speed += rules.dash_factor * sum(other.body.step for other in chefs)
    return NEVER


def walk(kitchen: Kitchen, now: int) -> Due:
    """Move each chef who is free to, and note the station that they push or press."""
    due, commands = NEVER, kitchen.inputs.commands
    for chef in kitchen.query(KitchenChef):
        push, body, command = chef.push, chef.body, commands[chef.player.index]
        dx, dy, act = command.dx, command.dy, command.act
        if chef.busy.task and _walks_off(chef, dx, dy, act):
            leave_work(kitchen, chef)
            due = CHANGED
        if command.dash:
            due = min(due, CHANGED if start_dash(kitchen, chef, dx, dy) else now + 1)
        if dx != push.dx or dy != push.dy:
            _begin_push(kitchen, chef, dx, dy)
        pressed, push.acting = act and not push.acting, act
        if not (dx or dy or act) or chef.busy.task or not chef.clock.running:
            continue
        if now < chef.dash.until:
            dx = dy = 0
        if dx and dy:
            _walk_diagonally(kitchen, body, dx, dy)
        elif dx or dy:
            body.facing = dx, dy
            x, y = body.x, body.y
            if not shove(kitchen, body, dx * body.step, dy * body.step):
                _bump(kitchen, chef, body.step - abs(body.x - x + body.y - y))
        if act:
            _press(kitchen, chef, pressed)
        due = CHANGED if push.reaching or push.throwing or due == CHANGED else now + 1
    return due


def stride(kitchen: Kitchen, ticks: int) -> int:
    """Walk up to so many ticks at once, for as long as no chef comes up against anything. Give how many that was."""
    moves = []
    for chef in kitchen.query(KitchenChef):
        command = kitchen.inputs.commands[chef.player.index]
        dx, dy = command.dx, command.dy
        if command.act or command.dash:
            return 0
        if (dx or dy) and not chef.busy.task and chef.clock.running:
            body = chef.body
            step = body.step * DIAGONAL // WHOLE if dx and dy else body.step
            while ticks and not is_clear(kitchen, body, dx * step * ticks, dy * step * ticks):
                ticks = ticks * 2 // 3
            moves.append((body, dx * step, dy * step))
    for body, dx, dy in moves:
        body.x += dx * ticks
        body.y += dy * ticks
    return ticks


def _walks_off(chef: KitchenChef, dx: int, dy: int, act: bool) -> bool:
    """A long push ends as soon as it is let go, and other work when the chef turns away."""
    towards = dx * chef.body.facing[0] + dy * chef.body.facing[1] > 0
    if chef.busy.task == "unload":
        return not (towards or (act and chef.push.manual))
    return chef.busy.task != "chop" and bool(dx or dy) and not towards


def _press(kitchen: Kitchen, chef: KitchenChef, just_pressed: bool) -> None:
    """The action key uses the station ahead, for a chef who uses them by key, and otherwise throws."""
    push = chef.push
    if push.manual and (station := kitchen.faced(chef.body)):
        if just_pressed or not (kitchen.menu.has_parts or station.worktop or station.table):
            push.reaching = station.entity
    elif just_pressed and kitchen.rules.throwing:
        push.throwing = True


def _begin_push(kitchen: Kitchen, chef: KitchenChef, dx: int, dy: int) -> None:
    push = chef.push
    # Two keys never lift together, so the end of a diagonal looks like a straight push for a moment.
    grace = to_ticks(kitchen.rules.diagonal_grace_seconds) if push.dx and push.dy else 0
    push.dx, push.dy, push.ready_tick = dx, dy, kitchen.now + grace - 1
    push.spent_at = push.line_of(chef.body) if chef.busy else None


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


def _bump(kitchen: Kitchen, chef: KitchenChef, spare: int) -> None:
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
        if kitchen.now >= push.ready_tick and push.spent_at != push.line_of(body):
            push.spent_at = push.line_of(body)  # Against a plain wall too: a nudge along it must use nothing.
            if station and not push.manual:
                push.reaching = station.entity
        return
    shove(kitchen, body, 0 if push.dx else ease, ease if push.dx else 0)
    # Once in line it goes on at once, before a conveyor or a nudge can put it out of line again.
    shove(kitchen, body, push.dx * (spare - abs(ease)), push.dy * (spare - abs(ease)))


def nudge_chefs(kitchen: Kitchen, now: int) -> Due:
    """Ease chefs apart, more slowly than they walk, so that nobody can be blocked in."""
    wait = NEVER
    adrift = kitchen.conveyors or kitchen.puddles or kitchen.rules.dashing
    for one, other in combinations(kitchen.query(KitchenChef), 2):
        here, there = one.body, other.body
        dx, dy = here.x - there.x, here.y - there.y
        gap = (abs(dx) if abs(dx) > abs(dy) else abs(dy)) - ELBOW_ROOM
        if gap < 0 and dx * dx + dy * dy < ELBOW_ROOM * ELBOW_ROOM and (dx or dy):
            _nudge(kitchen, one, dx, dy)
            _nudge(kitchen, other, -dx, -dy)
            wait = 0
            continue
        closing = here.top_speed if adrift or one.push.dx or one.push.dy else 0
        closing += there.top_speed if adrift or other.push.dx or other.push.dy else 0
        if closing and gap // closing < wait:
            wait = gap // closing
    return NEVER if wait == NEVER else now + 1 + wait if wait > 0 else now + 1


def _nudge(kitchen: Kitchen, chef: KitchenChef, dx: int, dy: int) -> None:
    if not chef.busy.task:
        step = chef.body.step * to_thousandths(kitchen.rules.nudge_speed) // WHOLE
        shove(kitchen, chef.body, step * ((dx > 0) - (dx < 0)), step * ((dy > 0) - (dy < 0)))
