"""Which keys to hold, to follow a route and push the station at its end."""

from game.bots.kitchen.routes import Heading, Route
from game.bots.kitchen.team import Team, Worker
from game.content.kitchen.map import Cell
from game.sim.modes.kitchen.collision import SLACK
from game.sim.modes.kitchen.components import TILE, Body, Conveyor
from game.sim.shared.commands import IDLE, Command

STRIDE = TILE // 3
"""A bot walks about this far before it steers again. That is too short to blunder into a station."""
IN_LINE = TILE // 4
"""A chef this near the middle of a station pushes it, and is not eased round its corner."""
KEYS = {(dx, dy): Command(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def walk(team: Team, me: Worker, route: Route, cell: Cell) -> Command:
    """One stride along a route."""
    kitchen, routes, body = team.kitchen, team.routes, me.chef.body
    dx, dy = heading = routes.downhill(route, cell, me.home)
    ahead = cell + dx + dy * kitchen.stride
    across = kitchen.stride if dx else 1
    conveyor = kitchen.conveyors.get(cell)
    if not kitchen.floor[ahead] and not conveyor:
        return IDLE  # A shut gate. On a conveyor, keeping one's place takes walking.
    plain, costs = routes.plain, route.costs
    if plain[cell] and plain[ahead]:
        for side in (-1, 1):
            corner = ahead + side * across
            if costs[corner] < costs[ahead] and plain[corner] and plain[cell + side * across]:
                return KEYS[dx or side, dy or side]
    if conveyor and dx * conveyor.dx + dy * conveyor.dy < 0:
        return KEYS[heading]  # Against the flow, a diagonal would barely move.
    # Lean towards the middle of the lane, rather than catch a corner or be carried out of it.
    offset = _off_line(body, heading)
    side = 1 if offset > 0 else -1
    at_risk = _is_drifting(conveyor, heading, offset) or not kitchen.floor[ahead + side * across]
    if at_risk and abs(offset) > SLACK and not _would_overshoot(body, offset):
        return KEYS[dx or -side, dy or -side]
    return KEYS[heading]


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
