"""The kitchen bot's rhythm: think, pause as a person would, walk, push, and think again."""

from game.bots.bot import Bot
from game.bots.kitchen.choosing import choose, choose_stopgap, is_taken, needs_goodwill
from game.bots.kitchen.errands import Job, Planner
from game.bots.kitchen.parcels import Parcel, awaited_from_people, find_parcels
from game.bots.kitchen.rehearsal import Move, Rehearsal
from game.bots.kitchen.routes import Route
from game.bots.kitchen.steering import STRIDE, line_up, walk
from game.bots.kitchen.team import Errand, Orders, Team
from game.content.kitchen.items import NOTHING, ingredients_of, is_salad
from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import NEVER, to_ticks
from game.sim.modes.kitchen.events import BoosterCollected, BoosterVanished, PickedUp, PutDown, Served, Walkout
from game.sim.modes.kitchen.queries import Customer
from game.sim.shared.commands import IDLE, Command
from game.sim.shared.events import ClockRanOut, Event

GLANCE_SECONDS = 0.25
"""With nothing to do, it looks round this often, plus its reaction time."""
KEPT_WAITING_TICKS = to_ticks(2.5)
"""After so long with nothing to do for its order, it looks for another."""
PRESSING_TICKS = to_ticks(12)
"""A customer with less time than this comes before a booster."""
SETBACKS_IN_A_RUT = 3
"""Fewer come of an ordinary skid or nudge, and mend themselves."""


class ChefBot(Bot):
    def __init__(self, team: Team, index: int) -> None:
        super().__init__(team.kitchen, index)
        self._team, self._kitchen, self._index = team, team.kitchen, index
        self._me = team.workers[index]
        self._job: Job | None = None
        self._wish: str | None = None
        self._fancies: dict[int, bool] = {}
        """Whether it means to collect each of its boosters, by the tick on which that was dropped."""
        self._keys = IDLE
        self._cell = team.kitchen.cell_of(self._me.chef.body)
        """Where it was when it last steered."""
        self._setbacks: list[Cell] = []
        """The tiles that it has slipped back to on this errand."""
        self._rehearsed: list[Move] = []
        """The moves that are left of its way out of trouble, last first."""
        self._pushing = False
        self._must_think = True
        self._waiting_since = NEVER
        self._pause(self.skill.reaction_seconds)

    @property
    def claim(self) -> int | None:
        return self._me.claim

    @property
    def wish(self) -> str | None:
        return self._wish if self._me.claim else None

    @property
    def plan(self) -> str:
        if self._me.chef.busy:
            return "chop"
        errand = self._me.errand
        return " ".join([errand.verb, *ingredients_of(errand.item)]) if errand else "wait"

    def command(self) -> Command:
        kitchen = self._kitchen
        if kitchen.events and not self._must_think:
            self._must_think = any(map(self._matters, kitchen.events))
        if kitchen.now < self.due:
            return self._keys
        if self._pushing and ((push := self._me.chef.push).spent_at is not None or push.manual):
            self._me.errand, self._must_think = None, True
            self._pause(0 if self._me.chef.busy else self.skill.reaction_seconds)
        elif self._must_think:
            self._think()
        if self._me.errand and kitchen.now >= self.due:
            self._steer(self._me.errand.route)
        return self._keys

    def _matters(self, event: Event) -> bool:
        """Whether something that has happened could change its errand."""
        match event:
            case PickedUp() | PutDown():
                by_person = not self._team.workers[event.chef].is_bot
                return by_person or self._kitchen.map.tiles[event.cell].kind == "pass"
            case BoosterCollected() | BoosterVanished():
                return event.chef == self._index
        return isinstance(event, (Served, Walkout, ClockRanOut))

    def _hold(self, keys: Command, ticks: int, *, pushing: bool = False) -> None:
        self._keys = keys
        self.due = self._kitchen.now + ticks
        self._pushing = pushing

    def _pause(self, seconds: float) -> None:
        self._hold(IDLE, self.ticks_for(seconds))

    def _steer(self, route: Route) -> None:
        kitchen, chef, routes = self._kitchen, self._me.chef, self._team.routes
        body, held = chef.body, chef.push
        cell = kitchen.cell_of(body)
        moved_on = cell != self._cell
        if moved_on and route.costs[cell] >= route.costs[self._cell] and not self._rehearsed:
            self._note_setback(route, cell)
        self._cell = cell
        if self._rehearsed and (move := self._next_rehearsed()):
            self._hold(move.keys._replace(act=move.pushes and held.manual), 1, pushing=move.pushes)
        elif cell in route.ends and held.ready_tick - kitchen.now > to_ticks(self.skill.reaction_seconds):
            self._hold(IDLE, 1)  # To push afresh is quicker than to wait out the grace after a diagonal.
        elif push := route.ends.get(cell):
            committed = self._pushing and not moved_on
            sidestep = None if committed else line_up(body, push, kitchen.conveyors.get(cell))
            self._hold(sidestep or Command(*push, held.manual), 1, pushing=not sidestep)
        elif moved_on and routes.plain[cell] and self.luck.chance(self.skill.falter_chance):
            self._pause(self.skill.reaction_seconds)
        else:
            self._hold(walk(self._team, self._me, route, cell), STRIDE // (body.step or STRIDE))

    def _note_setback(self, route: Route, cell: Cell) -> None:
        """To keep slipping back to the same tile is to be going round in circles."""
        self._setbacks.append(cell)
        if self._setbacks.count(cell) == SETBACKS_IN_A_RUT:
            furthest = min(route.costs[each] for each in self._setbacks)
            self._rehearsed = list(reversed(Rehearsal(self._team, self._me, route).way_past(furthest)))
            self._setbacks.clear()

    def _next_rehearsed(self) -> Move | None:
        """A nudge or a change of speed spoils all the moves that are left."""
        move = self._rehearsed.pop()
        if move.place == (self._me.chef.body.x, self._me.chef.body.y):
            return move
        self._rehearsed.clear()
        return None

    def _think(self) -> None:
        """Settle on an errand, and pause for as long as a person would need to."""
        me, skill = self._me, self.skill
        if not me.chef.clock.running:
            me.claim = me.errand = None
            self._hold(IDLE, NEVER)
        elif me.chef.busy:
            left = me.chef.busy.deadline - self._kitchen.now
            self._hold(IDLE, left + self.ticks_for(skill.reaction_seconds))
        else:
            claim, errand = me.claim, me.errand
            me.errand = self._next_errand()
            self._must_think = not me.errand
            if me.errand != errand:
                self._setbacks, self._rehearsed = [], []
            self._waiting_since = NEVER if me.errand else min(self._waiting_since, self._kitchen.now)
            if not me.errand:
                self._pause(GLANCE_SECONDS + skill.reaction_seconds)
            elif me.claim not in (claim, None):
                self._pause(skill.reading_seconds)
            elif errand and errand != me.errand:
                self._pause(skill.reaction_seconds)

    def _next_errand(self) -> Errand | None:
        team, me = self._team, self._me
        team.call_roll()
        orders = team.orders(me.room)
        parcels = find_parcels(team, orders)
        customer = self._order_to_make(orders, parcels)
        self._take(customer)
        if customer is not orders.get(me):
            parcels = find_parcels(team, team.orders(me.room))
        self._wish = awaited_from_people(team, me, parcels)
        return self._booster_errand(customer) or Planner(team, me, self._job, parcels).next_errand()

    def _order_to_make(self, orders: Orders, parcels: list[Parcel]) -> Customer | None:
        """It keeps to its order for as long as that is there, is its own, and is getting somewhere."""
        team, me, customer = self._team, self._me, orders.get(self._me)
        if not customer or is_taken(team, me, customer, orders, parcels):
            return choose(team, me, orders, parcels)
        kept_waiting = self._kitchen.now - self._waiting_since > KEPT_WAITING_TICKS
        if kept_waiting and (stopgap := choose_stopgap(team, me, orders, parcels)):
            return stopgap
        return choose(team, me, orders, parcels) if needs_goodwill(team, me, customer) else customer

    def _take(self, customer: Customer | None) -> None:
        if not customer:
            self._me.claim = self._job = None
        elif customer.visit.number != self._me.claim:
            armful = 1 if self.luck.chance(self.skill.one_hand_chance) else self._kitchen.rules.hands
            self._me.claim = customer.visit.number
            self._job = Job(customer.visit.seat, self._read(customer), armful)
        elif self._job and self._index in customer.visit.wronged_by:
            self._job = self._job._replace(salad=customer.order.ingredients)  # It has seen its mistake.

    def _read(self, customer: Customer) -> tuple[str, ...]:
        """The order, or by mistake the order with one vegetable changed or left out."""
        rooms, room, order = self._team.rooms, self._me.room, customer.order.ingredients
        if not self.luck.chance(self.skill.misread_chance) or room not in rooms.beside[customer.visit.seat]:
            return order
        others = [name for name, where in rooms.stocking.items() if room in where and name not in order]
        kept = self.luck.sample(order, len(order) - 1)
        return (*kept, *self.luck.sample(others, min(1, len(others)))) or order

    def _booster_errand(self, customer: Customer | None) -> Errand | None:
        kitchen, body = self._kitchen, self._me.chef.body
        if (customer and customer.patience.deadline - kitchen.now < PRESSING_TICKS) or any(
            map(is_salad, self._me.held)
        ):
            return None
        for booster in kitchen.boosters:
            pickup, life = booster.pickup, booster.lifetime
            if pickup.chef == self._index:
                if life.since not in self._fancies:
                    self._fancies[life.since] = self.luck.chance(self.skill.booster_chance)
                away = abs(pickup.x - body.x) + abs(pickup.y - body.y)
                if self._fancies[life.since] and away < body.step * (life.deadline - kitchen.now):
                    return Errand(f"collect the {pickup.kind} booster", NOTHING, self._team.routes.to(pickup.cell))
        return None
