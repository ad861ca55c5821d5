"""What to do next. It is worked out afresh from how things stand, so no surprise can leave a plan stale."""

from typing import NamedTuple

from game.bots.kitchen.parcels import Parcel
from game.bots.kitchen.rooms import Room
from game.bots.kitchen.team import Errand, Team, Worker
from game.content.kitchen.items import Item, fills, ingredients_of, is_salad, vegetable
from game.content.kitchen.map import Cell
from game.sim.modes.kitchen.uses import fitting


class Job(NamedTuple):
    """An order as a bot has understood it."""

    seat: Cell
    salad: tuple[str, ...]
    armful: int
    """How many vegetables it fetches at a time."""


class Planner:
    """One bot's look at the kitchen, good for one moment."""

    def __init__(self, team: Team, me: Worker, job: Job | None, parcels: list[Parcel]) -> None:
        self._team, self._me, self._job, self._parcels = team, me, job, parcels
        self._rules, self._routes, self._rooms = team.kitchen.rules, team.routes, team.rooms
        self._on = team.kitchen.item_at
        chopped = ingredients_of(me.on_stove)
        self._spoilt = bool(job and not set(chopped).issubset(job.salad))
        """Whether what is on the stove has to go."""
        self._to_chop = [vegetable(name) for name in (job.salad if job else ()) if name not in chopped]

    def next_errand(self) -> Errand | None:
        if self._me.held:
            return self._serve() or self._share() or self._use_what_is_held()
        if self._spoilt:
            return self._go("clear", self._me.on_stove, self._me.stove)
        if self._team.kitchen.setup.versus:
            return self._fetch_salad() or self._gather() or self._fetch_parcel() or self._tidy()
        return self._fetch_salad() or self._fetch_parcel() or self._gather() or self._tidy()

    # --- With something in hand

    def _serve(self) -> Errand | None:
        salad = next(filter(is_salad, self._me.held), None)
        if not salad:
            return None
        orders = [(customer.visit.seat, customer.order.ingredients) for customer in self._team.kitchen.customers]
        if self._job:
            orders.insert(0, (self._job.seat, self._job.salad))
        for seat, order in orders:
            if fills(order, salad) and self._me.room in self._rooms.beside[seat]:
                return self._go("serve", salad, seat)
        return None

    def _share(self) -> Errand | None:
        """A vegetable from its crates goes to a partner who is waiting for one, before its own salad."""
        me, first = self._me, self._me.held[0]
        if self._team.kitchen.setup.versus or any(parcel.holder is me for parcel in self._parcels):
            return None
        for parcel in self._parcels:
            if parcel.item == first and parcel.room == me.room and parcel.holder is None and parcel.onward is not None:
                free = self._free_pass(parcel.onward)
                if free is not None and not self._mate_is_fetching(first):
                    return self._go("hand over", first, free)
        return None

    def _use_what_is_held(self) -> Errand | None:
        """Stations take the first item, so that is the one to find a use for."""
        me, first = self._me, self._me.held[0]
        if first in self._to_chop and not self._spoilt:
            chopping = tuple(me.held[place][0] for place in fitting(me.held, me.on_stove, self._rules))
            if all((part,) in self._to_chop for part in chopping):
                return self._gather() or self._go("chop", chopping, me.stove)
        for parcel in self._parcels:
            if parcel.holder is me and parcel.item == first and parcel.onward is not None:
                return self._hand_over(first, parcel.onward)
        if self._job and is_salad(first) and not me.on_stove and self._is_a_start(first, self._job):
            return self._go("put back", first, me.stove)
        if self._job or me.held[1:] or any(parcel.room == me.room for parcel in self._parcels):
            return self._put_away(first)
        return None  # The next customer may want it.

    @staticmethod
    def _is_a_start(salad: Item, job: Job) -> bool:
        return set(ingredients_of(salad)) < set(job.salad)

    def _hand_over(self, item: Item, onward: Room) -> Errand | None:
        me = self._me
        if (free := self._free_pass(onward)) is not None:
            return self._go("hand over", item, free)
        clearing = self._clear_pass(onward)
        if not clearing or len(me.held) < self._rules.hands:
            return clearing
        if self._job and fills(self._job.salad, item) and not me.on_stove:
            return self._go("put back", item, me.stove)
        return self._put_away(item)

    def _put_away(self, item: Item) -> Errand:
        plate = self._me.plate
        if plate is not None and not self._me.on_plate and not is_salad(item):
            return self._go("set aside", item, plate)
        return Errand("bin", item, self._routes.to_bin)

    # --- Cooking

    def _gather(self) -> Errand | None:
        """One more vegetable for the salad: one that is lying about, or else that of the nearest crate."""
        me = self._me
        lacking = [item for item in self._to_chop if item not in me.held]
        if not self._job or not lacking or len(me.held) >= self._job.armful:
            return None
        for each in self._rooms.between[me.room, me.room]:
            if (
                self._on(each)
                and self._is_mine(each)
                and (self._on(each) in lacking or self._starts_me_off(self._on(each)))
            ):
                return self._go("take", self._on(each), each)
        if me.plate is not None and me.on_plate in lacking:
            return self._go("take", me.on_plate, me.plate)
        here = self._team.kitchen.cell_of(me.chef.body)
        crates = [self._from_crate(item) for item in lacking if self._is_stocked(item)]
        return min(crates, key=lambda errand: errand.route.costs[here], default=None)

    def _starts_me_off(self, item: Item) -> bool:
        """Whether it is a part of the salad, chopped already, that could go on the stove."""
        me, job = self._me, self._job
        return bool(job and is_salad(item) and not me.held and not me.on_stove and self._is_a_start(item, job))

    def _is_stocked(self, item: Item) -> bool:
        return self._me.room in self._rooms.stocking[item[0].ingredient]

    def _fetch_salad(self) -> Errand | None:
        """The finished one from the stove, unless it would have nowhere to go."""
        if not self._job or self._to_chop:
            return None
        onward = self._rooms.onward(self._me.room, self._rooms.beside[self._job.seat])
        if onward is None or self._free_pass(onward) is not None:
            return self._go("pick up", self._me.on_stove, self._me.stove)
        return self._clear_pass(onward)

    # --- Passes

    def _fetch_parcel(self) -> Errand | None:
        """The first that is waiting for someone in this room to move it."""
        for parcel in self._parcels:
            errand = self._collect(parcel) if parcel.room == self._me.room else None
            if errand and not self._mate_is_fetching(errand.item):
                return errand
        return None

    def _mate_is_fetching(self, item: Item) -> bool:
        """Whether another bot in this room is on its way to collect such a parcel."""
        mates = [each for each in self._team.working if each.room == self._me.room and each is not self._me]
        return any(mate.errand and (mate.errand.verb, mate.errand.item) == ("collect", item) for mate in mates)

    def _collect(self, parcel: Parcel) -> Errand | None:
        me, holder = self._me, parcel.holder
        if parcel.onward is None:
            if parcel.cook:
                return self._gather() if parcel.cook is me else None
        elif self._free_pass(parcel.onward) is None:
            return self._clear_pass(parcel.onward)
        if isinstance(holder, int):
            return self._go("collect", parcel.item, holder)
        if holder is me and me.plate is not None:
            return self._go("collect", parcel.item, me.plate)
        return None if holder is not None else self._from_crate(parcel.item)._replace(verb="collect")

    def _tidy(self) -> Errand | None:
        """With nothing else to do, see that every neighbour has a pass to put things on."""
        for room in self._rooms.all:
            if room != self._me.room and self._free_pass(room) is None:
                for each in self._rooms.between[self._me.room, room]:
                    if not self._parcel_on(each):
                        return self._go("clear", self._on(each), each)
        return None

    def _free_pass(self, onward: Room) -> Cell | None:
        free = [each for each in self._rooms.between[self._me.room, onward] if not self._on(each)]
        return min(free, key=lambda each: self._routes.cost_to(each, self._me.home), default=None)

    def _clear_pass(self, onward: Room) -> Errand | None:
        """Take something off one of the full passes to a room, unless all of it is for others to take."""
        mine = next(filter(self._is_mine, self._rooms.between[self._me.room, onward]), None)
        return None if mine is None else self._go("clear", self._on(mine), mine)

    def _is_mine(self, counter: Cell) -> bool:
        """Whether what lies on a pass is nobody's, or is for this bot to use or carry on."""
        parcel, me = self._parcel_on(counter), self._me
        return not parcel or (parcel.room == me.room and (parcel.onward is not None or parcel.cook in (None, me)))

    def _parcel_on(self, counter: Cell) -> Parcel | None:
        return next((parcel for parcel in self._parcels if parcel.holder == counter), None)

    def _from_crate(self, item: Item) -> Errand:
        return Errand("take", item, self._routes.to_crate[item[0].ingredient])

    def _go(self, verb: str, item: Item, station: Cell) -> Errand:
        return Errand(verb, item, self._routes.to(station))
