"""The errands that are open to one chef at one moment, of which the lightest is kept. Weights are in seconds."""

import math
from collections.abc import Callable, Iterator

from game.bots.kitchen.plan import Plan, Step
from game.bots.kitchen.routes import TILE_COST, Route
from game.bots.kitchen.survey import Thing
from game.bots.kitchen.team import Errand, Team, Verb
from game.content.kitchen.items import Item
from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import to_seconds
from game.sim.modes.kitchen.components import TILE
from game.sim.modes.kitchen.uses import Use, plan_use

SPOILING_SECONDS = 7
"""Food that spoils sooner than this comes before all else but fire."""

# What an errand weighs, before the walk to it is added.
FIRE = -200
SPOILING = -100
PRESSING = SPOILING / 2
"""Nothing but fire and spoiling food weighs less."""
ANOTHER_FOR_THE_SAME_TRIP = -40
DELIVERY = -20
RUBBISH = -15
FOR_A_PARTNER = -4
A_FINISHED_DISH = -3
MAKING_ROOM = -2
THE_SAME_ORDER = -1
EACH_RANK = 1.5
AHEAD_OF_TIME = 12
TIDYING = 20
WAITING = 40
LAST_RESORT = 60


class Options:
    def __init__(self, team: Team, plan: Plan, index: int, *, stuck: bool, overlooks: Callable[[Thing], bool]) -> None:
        """`stuck` says whether the chef has long had nothing to do, and `overlooks` what it has forgotten about."""
        self.team, self.plan, self.index, self.me, self.stuck = team, plan, index, 1 << index, stuck
        self.kitchen, self.logistics, self.users = team.kitchen, team.logistics, team.logistics.users
        self.chef = team.kitchen.chefs[index]
        self.here = team.kitchen.cell_of(self.chef.body)
        self.held = [thing for thing in plan.things if thing.holder == index and thing.entity]
        self._overlooks, self._cost_a_second = overlooks, TILE_COST * team.kitchen.rules.move_speed
        self.errand: Errand | None = None
        self.weight = math.inf
        self.step: Step | None = None
        """The step that the errand is part of, if any."""
        self.hindered = math.inf
        """The weight of the best errand that the chef is kept from by what it holds."""

    def offer(
        self, weight: float, verb: Verb, item: Item, route: Route, cell: Cell | None = None,
        step: Step | None = None, via: Cell | None = None, *, fetches: bool = False,
    ) -> None:  # fmt: skip
        weight += route.costs[self.here] / self._cost_a_second
        if weight < self.weight:
            wants = self.plan.wants
            customer = wants[step.rank].customer if step and step.rank < len(wants) else None
            self.errand, self.weight, self.step = Errand(verb, item, route, cell, customer, fetches, via), weight, step

    def offer_at(
        self, weight: float, verb: Verb, item: Item, cell: Cell, step: Step | None = None, via: Cell | None = None,
        *, fetches: bool = False,
    ) -> None:  # fmt: skip
        if weight < self.weight:
            self.offer(weight, verb, item, self.team.routes.to(cell), cell, step, via, fetches=fetches)

    def hinder(self, weight: float) -> None:
        self.hindered = min(self.hindered, weight)

    def use_of(self, station: Cell) -> Use | None:
        use = plan_use(self.kitchen, self.chef, self.kitchen.stations[station])
        return use if isinstance(use, Use) else None

    def others_errands(self) -> Iterator[Errand]:
        return (errand for bot, errand in self.team.board.errands.items() if errand and bot != self.index)

    def attend(self, weight: float, verb: Verb, station: Cell, step: Step | None = None) -> None:
        """Offer to work at a station, unless another bot is on its way to."""
        if not any(errand.cell == station and errand.verb == verb for errand in self.others_errands()):
            use = self.use_of(station)
            if use and use.action == verb:
                self.offer_at(weight, verb, use.item, station, step)
            elif use:
                self.hinder(weight)

    def take(self, weight: float, thing: Thing, step: Step | None = None, via: Cell | None = None) -> None:
        """Offer to go for a thing if it is ready, or else to wait by it. Food that is about to spoil comes first."""
        cell, now = thing.cell, self.kitchen.now
        if cell is None or (thing.holder not in (None, self.index) and thing.portions <= 0) or self._overlooks(thing):
            return
        to_spoil, to_ready = to_seconds(thing.spoils_at - now), to_seconds(thing.ready_at - now)
        if spoiling := to_spoil < SPOILING_SECONDS:
            weight = SPOILING + to_spoil
        elif self._is_being_fetched(cell):
            return
        on_a_station = cell in self.kitchen.stations
        use = self.use_of(cell) if on_a_station and to_ready <= 0 else None
        if self.chef.hands.full or (use and use.action not in ("pick_up", "unload")):
            self.hinder(weight if spoiling or to_ready <= 0 else math.inf)
        elif to_ready > 0:
            weight += 0 if spoiling or to_ready < 1 else WAITING + to_ready
            self.offer_at(weight, "wait", thing.item, cell, step, via, fetches=True)
        elif use or not on_a_station:
            verb: Verb = "collect" if not use else "unload" if use.action == "unload" else "take"
            self.offer_at(weight, verb, thing.item, cell, step, via, fetches=True)

    def _is_being_fetched(self, cell: Cell) -> bool:
        """Say whether a person with a free hand is walking up to a station, and is nearer to it than this chef."""
        kitchen, body = self.kitchen, self.chef.body
        if not self.logistics.people & self.users.get(cell, 0) or kitchen.setup.versus:
            return False
        x, y = kitchen.centre(cell)
        near = min(abs(x - body.x) + abs(y - body.y), 4 * TILE)
        for person in kitchen.chefs:
            dx, dy = x - person.body.x, y - person.body.y
            coming = dx * person.push.dx + dy * person.push.dy > 0 and person.push.spent_at is None
            may_take = self.logistics.people & self.users[cell] & 1 << person.index and not person.hands.full
            if coming and may_take and abs(dx) + abs(dy) < near:
                return True
        return False
