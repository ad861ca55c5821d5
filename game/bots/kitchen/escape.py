"""The way out for a bot that conveyors or wet floor are sending round in circles.

Steering by rule of thumb turns as soon as a chef is over the edge of a tile. The faster they go, the further one
step and its drift take them, so that they can be swept back over that edge for ever. A bot that finds itself going
round tries keys on a stand-in, which the kitchen's own systems move, and then presses those that worked.
"""

from collections.abc import Iterator
from copy import copy
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.bots.kitchen.routes import TILE_COST, Route
from game.bots.kitchen.steering import KEYS
from game.bots.kitchen.team import Team
from game.sim.ecs.world import overwrite
from game.sim.modes.kitchen.components import TILE, Body, Push, Skid
from game.sim.modes.kitchen.hazards import carry_on_conveyors, skid_on_wet_floor
from game.sim.modes.kitchen.movement import walk
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.shared.commands import IDLE, Command

CLEAR_COST = 3 * TILE_COST
"""A bot that has got this much further along its route is clear of the trouble."""
GRAIN = TILE // 4
"""Places that are closer than this count as one."""
LONGEST_HOLD_TICKS = 12
MOST_TRIES = 300
"""Of places to go on from. There may be no way at all while a gate is shut."""


class Move(NamedTuple):
    """The keys for one tick, and where the chef has to be for them to work."""

    place: tuple[int, int]
    keys: Command
    pushes: bool


class _Moment(NamedTuple):
    """The stand-in after some moves."""

    body: Body
    push: Push
    skid: Skid
    moves: tuple[Move, ...]


class Escape:
    """One search, in a copy of the kitchen where only the stand-in walks. The real kitchen is only read."""

    def __init__(self, team: Team, chef: KitchenChef, route: Route, home: Route) -> None:
        self._routes, self._chef, self._route, self._home = team.routes, chef, route, home
        self._now = team.kitchen.now
        self._stage = team.sandbox
        self._stage.floor[:] = team.kitchen.floor

    def way_past(self, cost: int) -> tuple[Move, ...]:
        """Moves that finish the route, or get clear of the place where this much of it is left. There may be none."""
        chef, order = self._chef, count()
        push = Push(False, chef.push.dx, chef.push.dy, chef.push.ready_tick, chef.push.spent_at)
        queue, seen = [(0.0, next(order), _Moment(chef.body, push, chef.skid, ()))], set()
        for _ in range(MOST_TRIES):
            for moment in self._onward(heappop(queue)[-1]) if queue else ():
                if self._is_through(moment, cost):
                    return moment.moves
                if (likeness := self._likeness(moment)) not in seen:
                    seen.add(likeness)
                    heappush(queue, (self._cost_left(moment.body), next(order), moment))
        return ()

    def _onward(self, start: _Moment) -> Iterator[_Moment]:
        """What comes of each of the keys, but for those that would use the wrong station."""
        return filter(None, (self._hold(start, keys) for keys in KEYS.values()))

    def _hold(self, start: _Moment, keys: Command) -> _Moment | None:
        """Hold some keys until they have made a difference."""
        stage, before, moves = self._stage, self._likeness(start), start.moves
        chef = stage.chefs[0]
        body, push, skid = chef.body, chef.push, chef.skid
        for component, values in zip((body, push, skid), start, strict=False):
            overwrite(component, values)
        stage.inputs.commands = (keys, *[IDLE] * (len(stage.chefs) - 1))
        for _ in range(LONGEST_HOLD_TICKS):
            place, cell = (body.x, body.y), stage.cell_of(body)
            stage.timeline.now = now = self._now + len(moves) + 1
            for system in (walk, skid_on_wet_floor, carry_on_conveyors):
                system(stage, now)
            if push.reaching and self._route.ends.get(cell) != (keys.dx, keys.dy):
                return None
            moves += (Move(place, keys, bool(push.reaching)),)
            if push.reaching or self._likeness(_Moment(body, push, skid, moves))[:-1] != before[:-1]:
                break
        return _Moment(copy(body), copy(push), copy(skid), moves)

    def _likeness(self, moment: _Moment) -> tuple[int, ...]:
        """Moments that are alike in place, pace and kind of key are not both worth going on from."""
        body, push, skid, _ = moment
        wet = self._stage.cell_of(body) in self._stage.puddles
        pace = (2 * skid.vx // body.step, 2 * skid.vy // body.step) if wet else (0, 0)
        return body.x // GRAIN, body.y // GRAIN, *pace, abs(push.dx * push.dy)

    def _is_through(self, moment: _Moment, cost: int) -> bool:
        route, cell = self._route, self._stage.cell_of(moment.body)
        if cell in route.ends:
            return moment.moves[-1].pushes or route.ends[cell] == (0, 0)
        return moment.moves[-1].pushes or route.costs[cell] <= cost - CLEAR_COST

    def _cost_left(self, body: Body) -> float:
        """The route's cost from this tile, and a share of a tile's for the way to the next or to the station."""
        route, cell = self._route, self._stage.cell_of(body)
        dx, dy = route.ends.get(cell) or self._routes.downhill(route, cell, self._home)
        x, y = self._stage.centre(cell)
        return route.costs[cell] + (abs(x + dx * TILE - body.x) + abs(y + dy * TILE - body.y)) / TILE
