"""Chooses one chef's next errand from a plan's steps. All that counts for or against one is weighed in seconds."""

import math
from collections.abc import Callable, Iterable

from game.bots.kitchen.plan import Plan, Shortage, Step
from game.bots.kitchen.routes import TILE_COST, Route
from game.bots.kitchen.survey import Thing
from game.bots.kitchen.team import Errand, Team, Verb
from game.content.kitchen.items import DIRTY_DISH, NOTHING, Item, in_order, is_burnt, is_raw
from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import NEVER, to_seconds
from game.sim.modes.kitchen.components import TILE
from game.sim.modes.kitchen.queries import Fuel
from game.sim.modes.kitchen.uses import Use, plan_use

FIRE = -200
SPOILING = -100
SPOILING_SECONDS = 7
"""Food that spoils sooner than this comes before all else but fire."""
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


class Chooser:
    """One chef's look at a plan, which is good for one moment."""

    def __init__(
        self, team: Team, plan: Plan, me: int, *, armful: int, stuck: bool, overlooks: Callable[[Thing], bool]
    ) -> None:
        """`armful` is how many items it fetches at a time, and `stuck` whether it has long had nothing to do."""
        self._team, self._plan, self._index, self._me = team, plan, me, 1 << me
        self._armful, self._stuck, self._overlooks = armful, stuck, overlooks
        self._kitchen, self._logistics, self._routes = team.kitchen, team.logistics, team.routes
        self._users, self._now = team.logistics.users, team.kitchen.now
        self._chef = team.kitchen.chefs[me]
        self._here = team.kitchen.cell_of(self._chef.body)
        self._held = [thing for thing in plan.things if thing.holder == me and thing.entity]
        self._carried = [step for step in plan.steps if step.thing in self._held]
        self._shortages = list(plan.shortages)
        self._needs_a_hand = math.inf
        """The weight of the best errand that it is kept from by what it holds."""
        self.errand: Errand | None = None
        self.weight = math.inf
        self.step: Step | None = None
        """The step that the errand is part of, if any."""
        self.wish: Item = NOTHING
        """What it is waiting for a person to hand over."""

    def choose(self) -> Errand | None:
        for fuel in self._kitchen.query(Fuel):
            if fuel.flammable.burning and self._users[fuel.cell] & self._me:
                self._attend("beat", fuel.cell, FIRE, None)
        for step in self._plan.steps:
            if step.thing in self._held:
                self._deliver(step)
            elif step.thing and step.thing.cell == step.target and step.thing.ready_at == NEVER:
                if step.thing.reach & self._me:
                    self._attend("work", step.target, EACH_RANK * step.rank + MAKING_ROOM, step)
            else:
                self._fetch(step)
        for shortage in self._shortages:
            self._make_room(shortage)
        for thing in self._plan.things:
            if thing.cell is not None and thing.holder is None and thing.reach & self._me:
                self._tidy(thing, thing.cell)
        if self._held:
            self._free_a_hand()
        return self.errand

    def _offer(self, weight: float, errand: Errand, step: Step | None = None) -> None:
        weight += errand.route.costs[self._here] / TILE_COST / self._kitchen.rules.move_speed
        if weight < self.weight:
            ordered = step and step.rank < len(self._plan.wants)
            self.errand = errand._replace(customer=self._plan.wants[step.rank].customer) if step and ordered else errand
            self.weight, self.step = weight, step

    def _go(self, weight: float, verb: Verb, item: Item, cell: Cell, step: Step | None = None, **more: object) -> None:
        if weight < self.weight:
            self._offer(weight, Errand(verb, item, self._routes.to(cell), cell, **more), step)  # type: ignore[arg-type]

    def _use_of(self, cell: Cell) -> Use | None:
        use = plan_use(self._kitchen, self._chef, self._kitchen.stations[cell])
        return use if isinstance(use, Use) else None

    def _attend(self, verb: Verb, cell: Cell, weight: float, step: Step | None) -> None:
        others = (errand for bot, errand in self._team.board.errands.items() if errand and bot != self._index)
        if not any(errand.cell == cell and errand.verb == verb for errand in others):
            use = self._use_of(cell)
            if use and use.action == verb:
                self._go(weight, verb, use.item, cell, step)
            elif use:
                self._needs_a_hand = min(self._needs_a_hand, weight)

    # --- Fetching

    def _fetch(self, step: Step) -> None:
        thing, logistics, goal = step.thing, self._logistics, self._users[step.target]
        if thing and thing.cell is None:
            return
        source = thing.reach if thing else logistics.crate_users.get(step.item, 0)
        carriers = logistics.carriers(source, goal)
        if not carriers & self._me:
            if goal & self._me and not thing and not carriers & ~logistics.people:
                self.wish = self.wish or step.item
            return
        if step.is_early and (self._held or self._armful < 2):
            return
        via = None if goal & self._me else self._hatch_for(step, starting=True)
        if via is None and not goal & self._me:
            return
        weight = self._weight_of(step, via)
        if thing:
            self._take(thing, weight, step, via)
        elif self._chef.hands.full:
            self._needs_a_hand = min(self._needs_a_hand, weight)
        elif weight < self.weight and (not self._carried or weight < DELIVERY or self._stuck):
            crates = tuple([cell for cell in logistics.crates[step.item] if self._users[cell] & self._me])
            self._offer(weight, Errand("take", step.item, self._routes.to_any(crates), fetches=True, via=via), step)

    def _weight_of(self, step: Step, via: Cell | None) -> float:
        weight, wants = EACH_RANK * step.rank + AHEAD_OF_TIME * step.is_early, self._plan.wants
        if via is not None:
            return weight + FOR_A_PARTNER
        if step.rank == len(wants):  # A dirty dish keeps a customer from sitting down.
            return 0 if len(wants) <= len(self._kitchen.chefs) else EACH_RANK * 2
        if self._carried and len(self._held) < self._armful and not step.is_early:
            trip = self._carried[0]
            if (trip.target, trip.rank) == (step.target, step.rank) and (not step.thing or not step.thing.ready_at):
                return ANOTHER_FOR_THE_SAME_TRIP
        want = wants[step.rank]
        same_order = want.customer == self._team.board.claims.get(self._index)
        return weight + A_FINISHED_DISH * (step.target == want.seat) + THE_SAME_ORDER * same_order

    def _take(self, thing: Thing, weight: float, step: Step | None = None, via: Cell | None = None) -> None:
        """Go for a thing if it is ready, or else wait by it. Food that is about to spoil comes first."""
        cell = thing.cell
        if cell is None or (thing.holder not in (None, self._index) and thing.portions <= 0) or self._overlooks(thing):
            return
        to_spoil, to_ready = to_seconds(thing.spoils_at - self._now), to_seconds(thing.ready_at - self._now)
        if spoiling := to_spoil < SPOILING_SECONDS:
            weight = SPOILING + to_spoil
        elif self._is_being_fetched(cell):
            return
        station = self._kitchen.stations.get(cell)
        use = self._use_of(cell) if station and to_ready <= 0 else None
        if self._chef.hands.full or (use and use.action not in ("pick_up", "unload")):
            self._needs_a_hand = min(self._needs_a_hand, weight if spoiling or to_ready <= 0 else math.inf)
        elif to_ready > 0:
            weight += 0 if spoiling or to_ready < 1 else WAITING + to_ready
            self._go(weight, "wait", thing.item, cell, step, fetches=True, via=via)
        elif use or not station:
            verb: Verb = "collect" if not use else "unload" if use.action == "unload" else "take"
            self._go(weight, verb, thing.item, cell, step, fetches=True, via=via)

    def _is_being_fetched(self, cell: Cell) -> bool:
        """Say whether a person with a free hand is walking up to a station, and is nearer to it than this chef."""
        if not self._logistics.people or self._kitchen.setup.versus:
            return False
        x, y = self._kitchen.centre(cell)
        mine = abs(x - self._chef.body.x) + abs(y - self._chef.body.y)
        for index in self._kitchen.setup.humans:
            person = self._kitchen.chefs[index]
            dx, dy = x - person.body.x, y - person.body.y
            coming = dx * person.push.dx + dy * person.push.dy > 0 and person.push.spent_at is None
            if coming and not person.hands.full and abs(dx) + abs(dy) < min(mine, 4 * TILE):
                return bool(self._users.get(cell, 0) >> index & 1)
        return False

    def _hatch_for(self, step: Step, *, starting: bool) -> Cell | None:
        """Choose the free surface on which to hand an item on. One is not fetched for a surface that is spoken for."""
        plan, hatches = self._plan, self._logistics.ways_on(self._index, self._users[step.target])
        others = (errand for bot, errand in self._team.board.errands.items() if errand and bot != self._index)
        taken = {errand.via for errand in others} if starting else ()
        free = [cell for cell in hatches if cell not in plan.on and cell not in taken and plan.reserved.get(cell) != -1]
        if not free:
            self._shortages.append(Shortage(hatches, step.rank))
        elif starting and len(free) == 1 and any(map(self._is_on_its_way_out, hatches)) and not self._stuck:
            return None  # The last one is left for whatever has to come the other way.
        source = step.thing.cell if step.thing and step.thing.cell is not None else self._here
        return min(
            free, key=lambda cell: (cell in plan.reserved, self._routes.tiles_between(source, cell)), default=None
        )

    def _is_on_its_way_out(self, hatch: Cell) -> bool:
        thing = self._plan.on.get(hatch)
        return any(
            step.thing is thing and not self._users[step.target] & self._me for step in self._plan.steps if thing
        )

    # --- With something in hand

    def _deliver(self, step: Step) -> None:
        direct = self._users[step.target] & self._me
        cell = step.target if direct else self._hatch_for(step, starting=False)
        if cell is None:
            return
        weight = DELIVERY + EACH_RANK * step.rank + FOR_A_PARTNER * (not direct)
        use, only_to_chop = self._use_of(cell), step.then is not None or step.is_early
        if not use or use.action not in ("put_down", "chop", "serve") or (only_to_chop and cell in self._plan.on):
            self._go(WAITING, "wait", step.item, cell, step)
            return
        first = in_order(self._kitchen.parts(use.entities[0]))
        if first == step.item or any((other.item, other.target) == (first, step.target) for other in self._carried):
            verb: Verb = "serve" if use.action == "serve" else "chop" if use.action == "chop" else "put"
            self._go(weight, verb, step.item, cell, step, via=None if direct else cell)
        else:
            self._needs_a_hand = min(self._needs_a_hand, weight)

    def _free_a_hand(self) -> None:
        """Put down or throw away the first held item, if it is of no use or is in the way of better work."""
        menu, first = self._kitchen.menu, self._held[0]
        rubbish = [thing for thing in self._held if thing.rank is None and not menu.is_useful(thing.item)]
        spare = [thing for thing in self._held if thing.rank is None]
        if any(is_burnt(thing.item) for thing in rubbish) or (first in rubbish and first.item != DIRTY_DISH):
            self._bin(rubbish[0].item, DELIVERY - 1)
        elif first in spare and (self.errand or self._needs_a_hand < math.inf):
            self._put_away(first, min(RUBBISH, self._needs_a_hand), or_bin=True)
        elif self._needs_a_hand < self.weight:
            pressing = self._needs_a_hand < SPOILING + SPOILING_SECONDS and self.weight > DELIVERY / 2
            if self.weight > DELIVERY / 2:
                self._put_away(first, self._needs_a_hand, or_bin=pressing or self._stuck)

    def _put_away(self, thing: Thing, weight: float, *, or_bin: bool) -> None:
        for cell in sorted(self._shelves(thing), key=lambda cell: self._routes.tiles_between(self._here, cell)):
            use = self._use_of(cell)
            if use and use.action == "put_down" and use.entities == (thing.entity,):
                self._go(weight, "put", thing.item, cell)
                return
        if or_bin and any(each.item != DIRTY_DISH for each in self._held):
            self._bin(thing.item, weight)

    def _shelves(self, thing: Thing) -> Iterable[Cell]:
        """Give the free places where an item can wait. The last free way to another room is none."""
        logistics, plan, kitchen_map = self._logistics, self._plan, self._kitchen.map
        places = [*logistics.supply.surfaces, *(kitchen_map.cells("plate") if is_raw(thing.item) else ())]
        places += kitchen_map.cells("stove") if thing.rank is not None and not is_raw(thing.item) else ()
        free = [cell for cell in places if self._users[cell] & self._me and cell not in plan.on]
        unwanted = [cell for cell in free if cell not in plan.reserved or (self._stuck and thing.rank is not None)]
        for cell in unwanted:
            twins = sum(self._users[other] == self._users[cell] for other in unwanted if other in logistics.hatches)
            if cell not in logistics.hatches or (twins > 1 and thing.rank is not None):
                if thing.rank is not None or cell not in logistics.supply.surfaces or self._kitchen.menu.has_parts:
                    yield cell

    def _bin(self, item: Item, weight: float) -> None:
        bins = tuple([cell for cell in self._kitchen.map.cells("bin") if self._users[cell] & self._me])
        self._offer(weight, Errand("bin", item, self._routes.to_any(bins)))

    # --- Clearing up

    def _make_room(self, shortage: Shortage) -> None:
        """Clear one of the stations of which none is free: of what is spare or only waiting, or else of a later order."""
        for cell in shortage.stations:
            thing = self._plan.on.get(cell)
            if not thing or not thing.reach & self._me or thing.holder is not None or self._is_leaving(thing):
                continue
            weight = EACH_RANK * shortage.rank + MAKING_ROOM
            if thing.rank is None or (thing.is_waiting and thing.rank >= shortage.rank and not self._is_staged(cell)):
                if thing.ready_at == NEVER:
                    self._attend("work", cell, weight, None)
                else:
                    self._take(thing, weight)
            elif self._stuck and thing.rank >= shortage.rank and thing.ready_at <= self._now:
                self._take(thing, LAST_RESORT - thing.rank)

    def _is_leaving(self, thing: Thing) -> bool:
        return not self._stuck and any(step.thing is thing for step in self._plan.steps)

    def _is_staged(self, cell: Cell) -> bool:
        return cell in self._logistics.supply.surfaces and not self._stuck

    def _tidy(self, thing: Thing, cell: Cell) -> None:
        """Save what would burn, and with nothing better to do, clear away what is of no use or blocks a hatch."""
        if thing.spoils_at < NEVER and (thing.is_waiting or not thing.cooks_on or self._is_leaving(thing)):
            if to_seconds(thing.spoils_at - self._now) < SPOILING_SECONDS:
                self._take(thing, 0)
        elif thing.rank is None and thing.ready_at <= self._now:
            if cell in self._logistics.hatches or not self._kitchen.menu.is_useful(thing.item):
                self._take(thing, TIDYING)


def throw_instead(team: Team, errand: Errand, here: Cell) -> Route | None:
    """Give the way to a place from which to throw an item onto its station, if that saves a walk."""
    station = team.kitchen.stations.get(errand.cell) if errand.cell is not None else None
    if not station or errand.verb != "put" or not (station.table or (station.worktop and not station.attended)):
        return None
    route = team.routes.to_throw_at(station.cell, team.kitchen.rules.throw_tiles)
    return route if route.costs[here] + 2 * TILE_COST < errand.route.costs[here] else None
