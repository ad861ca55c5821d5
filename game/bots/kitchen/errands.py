"""Chooses one chef's next errand: a step of the plan, or something that clears the way for one."""

from collections.abc import Callable

from game.bots.kitchen.clearing import free_a_hand, make_room, tidy
from game.bots.kitchen.options import (
    A_FINISHED_DISH,
    AHEAD_OF_TIME,
    ANOTHER_FOR_THE_SAME_TRIP,
    DELIVERY,
    EACH_RANK,
    FIRE,
    FOR_A_PARTNER,
    MAKING_ROOM,
    THE_SAME_ORDER,
    WAITING,
    Options,
)
from game.bots.kitchen.plan import CLOSED, Plan, Shortage, Step
from game.bots.kitchen.survey import Thing
from game.bots.kitchen.team import Errand, Team, Verb
from game.content.kitchen.items import NOTHING, Item, in_order
from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import NEVER
from game.sim.modes.kitchen.queries import Fuel

_VERBS: dict[str, Verb] = {"put_down": "put", "chop": "chop", "serve": "serve"}


class Chooser(Options):
    """One chef's look at a plan, which is good for one moment."""

    def __init__(
        self, team: Team, plan: Plan, me: int, *, armful: int, stuck: bool, overlooks: Callable[[Thing], bool]
    ) -> None:
        """`armful` is how many items it fetches at a time."""
        super().__init__(team, plan, me, stuck=stuck, overlooks=overlooks)
        self._armful, self._shortages = armful, list(plan.shortages)
        self._carried = [step for step in plan.steps if step.thing in self.held] if self.held else []
        self.wish: Item = NOTHING
        """What it is waiting for a person to hand over."""

    def choose(self) -> Errand | None:
        for fuel in self.kitchen.query(Fuel):
            if fuel.flammable.burning and self.kitchen.map.can_reach(self.index, fuel.cell):
                self.attend(FIRE, "beat", fuel.cell)
        for step in self.plan.steps:
            thing = step.thing
            if thing in self.held:
                self._deliver(step)
            elif not thing or (thing.cell is not None and thing.ready_at != NEVER):
                self._fetch(step)
            elif thing.cell is not None and thing.reach & self.me:
                self.attend(EACH_RANK * step.rank + MAKING_ROOM, "work", thing.cell, step)
        for shortage in self._shortages:
            make_room(self, shortage)
        for thing in self.plan.on.values():
            if thing.holder is None and thing.reach & self.me:
                tidy(self, thing)
        if self.held:
            free_a_hand(self)
        return self.errand

    def _fetch(self, step: Step) -> None:
        thing, logistics, goal = step.thing, self.logistics, self.users[step.target]
        carriers = logistics.carriers(thing.reach if thing else logistics.crate_users.get(step.item, 0), goal)
        if not carriers & self.me:
            if goal & self.me and not thing and not carriers & ~logistics.people:
                self.wish = self.wish or step.item
            return
        if step.is_early and (self.held or self._armful < 2):
            return
        via = None if goal & self.me else self._hatch_for(step, starting=True)
        if via is None and not goal & self.me:
            return
        weight = self._weigh_fetching(step, via)
        if thing:
            self.take(weight, thing, step, via)
        elif self.chef.hands.full:
            self.hinder(weight)
        elif weight < self.weight and (not self._carried or weight < DELIVERY or self.stuck):
            route = self.team.routes.to_any(logistics.crates_of(step.item, self.me))
            self.offer(weight, "take", step.item, route, None, step, via, fetches=True)

    def _weigh_fetching(self, step: Step, via: Cell | None) -> float:
        weight, wants = EACH_RANK * step.rank + AHEAD_OF_TIME * step.is_early, self.plan.wants
        if via is not None:
            return weight + FOR_A_PARTNER
        if step.rank == len(wants):  # A dirty dish keeps a customer from sitting down, which matters when few do.
            return 0 if len(wants) <= len(self.kitchen.chefs) else EACH_RANK * 2
        if self._carried and len(self.held) < self._armful and not step.is_early:
            trip = self._carried[0]
            if (trip.target, trip.rank) == (step.target, step.rank) and not (step.thing and step.thing.ready_at):
                return ANOTHER_FOR_THE_SAME_TRIP
        want = wants[step.rank]
        same_order = want.customer == self.team.board.claims.get(self.index)
        return weight + A_FINISHED_DISH * (step.target == want.seat) + THE_SAME_ORDER * same_order

    def _hatch_for(self, step: Step, *, starting: bool) -> Cell | None:
        """Choose the free surface on which to hand an item on. It is not fetched for one that is spoken for."""
        plan, hatches = self.plan, self.logistics.ways_on(self.index, self.users[step.target])
        taken = {errand.via for errand in self.others_errands()} if starting else ()
        free = [
            cell for cell in hatches if cell not in plan.on and cell not in taken and plan.reserved.get(cell) != CLOSED
        ]
        if not free:
            self._shortages.append(Shortage(hatches, step.rank))
            return None
        if starting and len(free) == 1 and not self.stuck and any(map(self._holds_something_outward, hatches)):
            return None  # The last one is left for whatever has to come the other way.
        source = step.thing.cell if step.thing and step.thing.cell is not None else self.here
        return min(free, key=lambda cell: (cell in plan.reserved, self.kitchen.map.tiles_between(source, cell)))

    def _holds_something_outward(self, hatch: Cell) -> bool:
        thing = self.plan.on.get(hatch)
        return any(step.thing is thing and not self.users[step.target] & self.me for step in self.plan.steps if thing)

    def _deliver(self, step: Step) -> None:
        """A push puts down whatever fits first, so it is made only if that is meant for the same place."""
        direct = self.users[step.target] & self.me
        cell = step.target if direct else self._hatch_for(step, starting=False)
        if cell is None:
            return
        weight = DELIVERY + EACH_RANK * step.rank + FOR_A_PARTNER * (not direct)
        use, only_to_chop = self.use_of(cell), step.then is not None or step.is_early
        if not use or use.action not in _VERBS or (only_to_chop and cell in self.plan.on):
            self.offer_at(WAITING, "wait", step.item, cell, step)
            return
        first = in_order(self.kitchen.parts(use.entities[0]))
        if first == step.item or any((other.item, other.target) == (first, step.target) for other in self._carried):
            self.offer_at(weight, _VERBS[use.action], step.item, cell, step, None if direct else cell)
        else:
            self.hinder(weight)
