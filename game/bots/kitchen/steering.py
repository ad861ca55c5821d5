"""Which keys to hold, to follow a route and push the station at its end."""

from game.bots.kitchen.routes import Heading, Route, Routes
from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import WHOLE, ticks_to_cover
from game.sim.modes.kitchen.collision import DIAGONAL, SLACK
from game.sim.modes.kitchen.components import TILE, Body, Conveyor
from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.commands import IDLE, Command

LONGEST_LEG = 8
"""It holds the same keys across at most so many tiles before it looks where it has got to."""
STRIDE = TILE // 3
"""A bot walks about this far before it steers again. That is too short to blunder into a station."""
IN_LINE = TILE // 4
"""A chef this near the middle of a station pushes it, and is not eased round its corner."""
KEYS = {(dx, dy): Command(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def _open_heading(routes: Routes, route: Route, home: Route, cell: Cell, stride: int) -> Heading:
    """Give the way downhill, which on plain floor cuts a corner where it can."""
    key = cell, next(iter(home.ends), 0)
    if key not in route.headings:
        dx, dy = route.headings[key] = routes.downhill(route, cell, home)
        ahead, across, plain = cell + dx + dy * stride, stride if dx else 1, routes.plain
        for side in (-1, 1) if plain[cell] and plain[ahead] else ():
            corner = ahead + side * across
            if route.costs[corner] < route.costs[ahead] and plain[corner] and plain[cell + side * across]:
                route.headings[key] = dx or side, dy or side
                break
    return route.headings[key]


def walk(kitchen: Kitchen, routes: Routes, route: Route, home: Route, body: Body, cell: Cell) -> Command:
    """Give the keys that take a chef on along a route from where they are."""
    dx, dy = heading = _open_heading(routes, route, home, cell, kitchen.stride)
    if dx and dy:
        return KEYS[heading]
    ahead = cell + dx + dy * kitchen.stride
    conveyor = kitchen.conveyors.get(cell)
    if not kitchen.floor[ahead] and not conveyor:
        return IDLE  # A shut gate. On a conveyor, keeping one's place takes walking.
    if conveyor and dx * conveyor.dx + dy * conveyor.dy < 0:
        return KEYS[heading]  # Against the flow, a diagonal would barely move.
    # Lean towards the middle of the lane, rather than catch a corner or be carried out of it.
    offset = _off_line(body, heading)
    side = 1 if offset > 0 else -1
    at_risk = _is_drifting(conveyor, heading, offset) or not kitchen.floor[ahead + side * (kitchen.stride if dx else 1)]
    if at_risk and abs(offset) > SLACK and not _would_overshoot(body, offset):
        return KEYS[dx or -side, dy or -side]
    return KEYS[heading]


def open_leg(kitchen: Kitchen, routes: Routes, route: Route, home: Route, body: Body, keys: Command) -> tuple[int, int]:
    """Count the ticks for which the same keys stay right on plain floor, and the tiles that they cross."""
    dx, dy, stride, plain = keys.dx, keys.dy, kitchen.stride, routes.plain
    speed = body.step * DIAGONAL // WHOLE if dx and dy else body.step
    x, y, ticks = body.x, body.y, 0
    offset = 0 if dx and dy else _off_line(body, (dx, dy))
    beside = (stride if dx else 1) * ((offset > SLACK) - (offset < -SLACK))
    for tiles in range(LONGEST_LEG):
        cell = y // TILE * stride + x // TILE
        clear = speed and plain[cell] and plain[cell + dx + dy * stride + beside] and plain[cell + dx + dy * stride]
        if not clear or cell in route.ends or _open_heading(routes, route, home, cell, stride) != (dx, dy):
            return ticks, tiles
        to_edge = min(_to_edge(x, dx) if dx else TILE, _to_edge(y, dy) if dy else TILE)
        more = ticks_to_cover(to_edge, speed)
        x, y, ticks = x + dx * speed * more, y + dy * speed * more, ticks + more
    return ticks, LONGEST_LEG


def _to_edge(place: int, way: int) -> int:
    """Give the distance along one axis that takes a chef's centre into the next tile."""
    return TILE - place % TILE if way > 0 else place % TILE + 1


def ticks_to_contact(body: Body, heading: Heading) -> int:
    """Count the ticks until a chef who walks towards the next tile is stopped by it."""
    along = (body.x if heading[0] else body.y) % TILE - TILE // 2
    return max(0, SLACK - along * (heading[0] + heading[1])) // (body.step or TILE) + 1


def line_up(body: Body, push: Heading, conveyor: Conveyor | None) -> Command | None:
    """The sidestep that is needed before a push, if any."""
    offset = _off_line(body, push)
    start_upstream = _is_drifting(conveyor, push, offset) and not _would_overshoot(body, offset)
    if abs(offset) <= IN_LINE and not start_upstream:
        return None
    back = -1 if offset > 0 else 1
    return KEYS[back * abs(push[1]), back * abs(push[0])]


def _would_overshoot(body: Body, offset: int) -> bool:
    """Whether one step back towards the middle of the lane would hit its other side."""
    return body.step - abs(offset) > SLACK


def _is_drifting(conveyor: Conveyor | None, heading: Heading, offset: int) -> bool:
    """Whether a conveyor is carrying a chef further off their line."""
    return conveyor is not None and offset * (conveyor.dy if heading[0] else conveyor.dx) > 0


def _off_line(body: Body, heading: Heading) -> int:
    """How far a chef is to one side of the middle of their tile: south or east is positive."""
    return (body.y if heading[0] else body.x) % TILE - TILE // 2
