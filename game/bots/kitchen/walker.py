"""Turns a route into keys: legs of straight walking, a way out of any rut, and the push at the end."""

from typing import NamedTuple

from game.bots.kitchen.escape import Escape, Move
from game.bots.kitchen.routes import Route
from game.bots.kitchen.steering import KEYS, STRIDE, line_up, open_leg, ticks_to_contact, walk
from game.bots.kitchen.team import Team
from game.content.kitchen.map import Cell
from game.content.schema.skills import Skill
from game.sim.ecs.streams import Stream
from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.shared.commands import IDLE, Command

SETBACKS_IN_A_RUT = 3
"""Fewer come of an ordinary skid or nudge, and mend themselves."""


class Hold(NamedTuple):
    keys: Command
    ticks: int
    pushes: bool = False
    falters: bool = False
    """Whether the chef then stops for a moment, as a person might."""


class Walker:
    def __init__(self, team: Team, index: int, skill: Skill, luck: Stream) -> None:
        self._team, self._kitchen, self._index, self._skill, self._luck = team, team.kitchen, index, skill, luck
        plan = team.kitchen.map
        stoves = [cell for cell in plan.cells("stove") if plan.tiles[cell].owner == index]
        self._home = team.routes.to(stoves[0] if stoves else plan.starts[index])
        self._cell = team.kitchen.cell_of(team.kitchen.chefs[index].body)
        """Where it was when it last steered."""
        self._setbacks: list[Cell] = []
        """The tiles that it has slipped back to on this route."""
        self._way_out: list[Move] = []
        """The moves that are left of its way out of a rut, last first."""

    def start_afresh(self) -> None:
        self._setbacks.clear()
        self._way_out.clear()

    def steer(self, chef: KitchenChef, route: Route, *, was_pushing: bool) -> Hold:
        kitchen, body, routes = self._kitchen, chef.body, self._team.routes
        cell = kitchen.cell_of(body)
        moved_on = cell != self._cell
        if moved_on and route.costs[cell] >= route.costs[self._cell] and not self._way_out:
            self._note_setback(chef, route, cell)
        self._cell = cell
        if self._way_out and (move := self._next_move_out(chef)):
            return Hold(move.keys._replace(act=move.pushes and chef.push.manual), 1, move.pushes)
        if cell in route.ends:
            return self._push(chef, route.ends[cell], cell, committed=was_pushing and not moved_on)
        keys = walk(kitchen, routes, route, self._home, body, cell)
        ticks, tiles = open_leg(kitchen, routes, route, self._home, body, keys)
        if not ticks:
            return Hold(keys, STRIDE // (body.step or STRIDE))
        falters = (
            self._luck.chance(1 - (1 - self._skill.falter_chance) ** tiles) if self._skill.falter_chance else False
        )
        return self._dash(chef, keys, ticks) or Hold(keys, ticks, falters=falters)

    def _push(self, chef: KitchenChef, heading: tuple[int, int], cell: Cell, *, committed: bool) -> Hold:
        kitchen, plain = self._kitchen, self._team.routes.plain[cell]
        if heading == (0, 0):
            return Hold(line_up(chef.body, (0, 1), None) or line_up(chef.body, (1, 0), None) or IDLE, 1)
        if chef.push.ready_tick - kitchen.now > to_ticks(self._skill.reaction_seconds):
            return Hold(IDLE, 1)  # To push afresh is quicker than to wait out the grace after a diagonal.
        if not committed and (sidestep := line_up(chef.body, heading, kitchen.conveyors.get(cell))):
            return Hold(sidestep, 1)
        if chef.push.manual:
            return Hold(Command(*heading, act=True), 1, pushes=True)
        ticks = max(ticks_to_contact(chef.body, heading), chef.push.ready_tick - kitchen.now) if plain else 1
        return Hold(KEYS[heading], ticks, pushes=True)

    def _dash(self, chef: KitchenChef, keys: Command, ticks: int) -> Hold | None:
        rules = self._kitchen.rules
        if not rules.dashing or self._kitchen.now < chef.dash.rested_at:
            return None
        lasts = to_ticks(rules.dash_seconds)
        worth_it = ticks >= lasts * rules.dash_factor * 0.8 and self._luck.chance(self._skill.trick_chance)
        return Hold(keys._replace(dash=True), lasts) if worth_it else None

    def _note_setback(self, chef: KitchenChef, route: Route, cell: Cell) -> None:
        """To keep slipping back to the same tile is to be going round in circles."""
        self._setbacks.append(cell)
        if self._setbacks.count(cell) == SETBACKS_IN_A_RUT:
            furthest = min(route.costs[each] for each in self._setbacks)
            self._way_out = list(reversed(Escape(self._team, chef, route, self._home).way_past(furthest)))
            self._setbacks.clear()

    def _next_move_out(self, chef: KitchenChef) -> Move | None:
        """A nudge or a change of speed spoils all the moves that are left."""
        move = self._way_out.pop()
        if move.place == (chef.body.x, chef.body.y):
            return move
        self._way_out.clear()
        return None
