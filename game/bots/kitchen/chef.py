"""The kitchen bot's rhythm: think, pause as a person would, walk, push, and think again."""

from game.bots.bot import Bot
from game.bots.kitchen.choosing import choose, is_taken, needs_goodwill
from game.bots.kitchen.errands import Job, Planner
from game.bots.kitchen.parcels import find_parcels
from game.bots.kitchen.steering import line_up, walk
from game.bots.kitchen.team import Errand, Team
from game.content.kitchen_map import Cell
from game.ecs.ticks import NEVER, to_ticks
from game.modes.kitchen.components import TILE, Customer, Pass
from game.modes.kitchen.events import BoosterCollected, BoosterVanished, PickedUp, PutDown, Served, Walkout
from game.modes.kitchen.items import NOTHING, ingredients_of, is_salad
from game.rules.commands import IDLE, Command
from game.rules.events import ClockRanOut, Event

GLANCE_TICKS = to_ticks(0.5)
"""With nothing to do, it looks round this often."""
PRESSING_TICKS = to_ticks(12)
"""A customer with less time than this comes before a booster."""
NOWHERE: Cell = -1


class ChefBot(Bot):
    def __init__(self, team: Team, index: int) -> None:
        super().__init__(team.kitchen, index)
        self._team, self._kitchen, self._index = team, team.kitchen, index
        self._me = team.workers[index]
        self._body, self._push = self._me.chef.body, self._me.chef.push
        self._job: Job | None = None
        self._fancies: dict[int, bool] = {}
        """Whether it means to collect each of its boosters, by the tick on which that was dropped."""
        self._keys = IDLE
        self._keys_cell = NOWHERE
        """It holds the same keys for as long as it is in this cell."""
        self._pushing = False
        self._must_think = True
        self._ready_tick = 0
        self._pause(self.skill.reaction_seconds)

    @property
    def claim(self) -> int | None:
        return self._me.claim

    @property
    def plan(self) -> str:
        if self._me.chef.chopping.queue:
            return "chop"
        errand = self._me.errand
        return " ".join([errand.verb, *ingredients_of(errand.item)]) if errand else "wait"

    def command(self) -> Command:
        kitchen, body = self._kitchen, self._body
        if kitchen.events and not self._must_think:
            self._must_think = any(map(self._matters, kitchen.events))
        if kitchen.now < self._ready_tick:
            return IDLE
        if self._pushing and (self._push.spent_at is not None or self._push.manual):
            self._me.errand, self._must_think = None, True
            return self._pause(0 if self._me.chef.chopping.queue else self.skill.reaction_seconds)
        if self._must_think and not self._think():
            return IDLE
        cell = body.y // TILE * kitchen.stride + body.x // TILE
        return self._keys if cell == self._keys_cell else self._steer(cell)

    def _matters(self, event: Event) -> bool:
        """Whether something that has happened could change its errand."""
        match event:
            case PickedUp() | PutDown():
                by_person = not self._team.workers[event.chef].is_bot
                return by_person or isinstance(self._kitchen.stations[event.cell], Pass)
            case BoosterCollected() | BoosterVanished():
                return event.chef == self._index
        return isinstance(event, (Served, Walkout, ClockRanOut))

    def _pause(self, seconds: float) -> Command:
        return self._wait_until(self._kitchen.now + self.ticks_for(seconds))

    def _wait_until(self, tick: int) -> Command:
        self._ready_tick, self._keys_cell, self._pushing = tick, NOWHERE, False
        return IDLE

    def _steer(self, cell: Cell) -> Command:
        assert self._me.errand
        route, body = self._me.errand.route, self._body
        walking, self._keys_cell, self._pushing = self._keys_cell != NOWHERE, NOWHERE, False
        if push := route.ends.get(cell):
            if sidestep := line_up(body, push):
                return sidestep
            self._keys, self._keys_cell, self._pushing = Command(*push, self._push.manual), cell, True
            return self._keys
        falter = self.skill.falter_chance
        if walking and falter and self._team.routes.plain[cell] and self.luck.chance(falter):
            return self._pause(self.skill.reaction_seconds)
        self._keys = walk(self._kitchen, self._team.routes, route, body, cell)
        if self._keys is not IDLE:
            self._keys_cell = cell
        return self._keys

    def _think(self) -> bool:
        """Settle on an errand. True if it is to get on with it at once."""
        me, now = self._me, self._kitchen.now
        if not me.chef.cook.working:
            me.claim = me.errand = None
            self._wait_until(NEVER)
        elif me.chef.chopping.queue:
            self._wait_until(me.chef.chopping.deadline + self.ticks_for(self.skill.reaction_seconds))
        else:
            claim, errand = me.claim, me.errand
            me.errand = self._next_errand()
            self._must_think = not me.errand
            if not me.errand:
                self._wait_until(now + self.ticks_for(self.skill.reaction_seconds) + GLANCE_TICKS // 2)
            elif me.claim not in (claim, None):
                self._pause(self.skill.reading_seconds)
            elif errand and errand != me.errand:
                self._pause(self.skill.reaction_seconds)
        return now >= self._ready_tick

    def _next_errand(self) -> Errand | None:
        team, me = self._team, self._me
        team.call_roll()
        orders = team.orders(me.room)
        parcels = find_parcels(team, orders)
        customer = orders.get(me)
        if (
            not customer
            or is_taken(team, me, customer, orders, parcels)
            or needs_goodwill(team, me, customer)
        ):
            customer = choose(team, me, orders, parcels)
            self._take(customer)
            parcels = find_parcels(team, team.orders(me.room))
        elif self._job and self._index in customer.wronged_by:
            self._job = self._job._replace(salad=customer.order)
        return self._booster_errand(customer) or Planner(team, me, self._job, parcels).next_errand()

    def _take(self, customer: Customer | None) -> None:
        if not customer:
            self._me.claim = self._job = None
        elif customer.number != self._me.claim:
            armful = 1 if self.luck.chance(self.skill.one_hand_chance) else self._kitchen.rules.hands
            self._me.claim, self._job = customer.number, Job(customer.seat, self._read(customer), armful)

    def _read(self, customer: Customer) -> tuple[str, ...]:
        """The order, or by mistake the order with one vegetable changed or left out."""
        rooms, room, order = self._team.rooms, self._me.room, customer.order
        if not self.luck.chance(self.skill.misread_chance) or room not in rooms.beside[customer.seat]:
            return order
        others = [name for name, where in rooms.stocking.items() if room in where and name not in order]
        kept = self.luck.sample(order, len(order) - 1)
        return (*kept, *self.luck.sample(others, min(1, len(others)))) or order

    def _booster_errand(self, customer: Customer | None) -> Errand | None:
        kitchen, body = self._kitchen, self._body
        if (customer and customer.deadline - kitchen.now < PRESSING_TICKS) or any(
            map(is_salad, self._me.held)
        ):
            return None
        for booster in kitchen.boosters.live:
            if booster.chef == self._index:
                if booster.since not in self._fancies:
                    self._fancies[booster.since] = self.luck.chance(self.skill.booster_chance)
                away = abs(booster.x - body.x) + abs(booster.y - body.y)
                if self._fancies[booster.since] and away < body.step * (booster.deadline - kitchen.now):
                    return Errand(
                        f"collect the {booster.kind} booster", NOTHING, self._team.routes.to(booster.cell)
                    )
        return None
