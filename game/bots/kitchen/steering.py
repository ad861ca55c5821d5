"""Which keys to hold, to follow a route and push the station at its end."""

from game.bots.kitchen.routes import Heading, Route, Routes
from game.content.kitchen_map import Cell
from game.modes.kitchen.components import TILE, Body
from game.modes.kitchen.state import Kitchen
from game.rules.commands import IDLE, Command

IN_LINE = TILE // 4
"""A chef this near the middle of a station pushes it, and is not eased round its corner."""
_WALK = {(dx, dy): Command(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def walk(kitchen: Kitchen, routes: Routes, route: Route, body: Body, cell: Cell) -> Command:
    """Downhill from this cell. It holds good until the next one, unless it is to wait at a gate."""
    costs, plain, stride = route.costs, routes.plain, kitchen.stride
    dx, dy = routes.downhill(route, cell)
    ahead = cell + dx + dy * stride
    if not kitchen.floor[ahead]:
        return IDLE
    if conveyor := kitchen.conveyors.get(cell):
        # Across the flow, lean upstream rather than be carried past the way off.
        off_x, off_y = _off_centre(body)
        if dy and off_x * conveyor.dx > 0:
            dx = -_sign(off_x)
        elif dx and off_y * conveyor.dy > 0:
            dy = -_sign(off_y)
    elif plain[cell] and plain[ahead]:
        for side in (-1, 1):
            step = side * stride if dx else side
            if plain[cell + step] and plain[ahead + step] and costs[ahead + step] < costs[ahead]:
                return _WALK[dx or side, dy or side]
    return _WALK[dx, dy]


def line_up(body: Body, push: Heading) -> Command | None:
    """The sidestep that is needed before a push, if any."""
    off_x, off_y = _off_centre(body)
    if push[1] and abs(off_x) > IN_LINE:
        return _WALK[-_sign(off_x), 0]
    if push[0] and abs(off_y) > IN_LINE:
        return _WALK[0, -_sign(off_y)]
    return None


def _off_centre(body: Body) -> tuple[int, int]:
    return body.x % TILE - TILE // 2, body.y % TILE - TILE // 2


def _sign(value: int) -> int:
    return 1 if value > 0 else -1
