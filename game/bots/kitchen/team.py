"""What the bots on one side have in common: which orders come first, and what each of them is doing."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from game.bots.kitchen.logistics import Logistics, logistics_of
from game.bots.kitchen.plan import Plan, Want
from game.bots.kitchen.planner import Planner
from game.bots.kitchen.routes import Route, routes_of
from game.bots.kitchen.siting import Siting
from game.bots.kitchen.survey import Thing, survey
from game.content.kitchen.items import Item, in_order
from game.content.kitchen.map import Cell
from game.content.kitchen.supply import as_chefs
from game.sim.ecs.ticks import to_seconds, to_ticks
from game.sim.modes.kitchen.queries import Customer, Fuel
from game.sim.modes.kitchen.state import Kitchen

URGENCY = 0.2
"""Each second that a customer can still wait counts this much against starting on them now."""
DOUBT_SECONDS = 30
"""This counts against an order that may come to nothing: it is late, a rival has it, or it needs a person's help."""
FETCHING_SECONDS = 2
"""An ingredient takes about this long to fetch."""
FORGOTTEN_TICKS = to_ticks(12)
"""A person who has done nothing with an item for so long is no longer counted on to use it."""

Verb = Literal["take", "put", "chop", "serve", "work", "beat", "unload", "bin", "throw", "wait", "collect"]


class Errand(NamedTuple):
    """One walk, and one push at the end of it."""

    verb: Verb
    item: Item
    route: Route
    cell: Cell | None = None
    """The station or the floor that it ends at, unless any of several will do."""
    customer: int | None = None
    fetches: bool = False
    """Whether it is to get the item, which nobody else then goes for."""
    via: Cell | None = None
    """The surface on which the item is to be handed over."""


@dataclass
class Board:
    """What every bot shows the others, rivals too."""

    errands: dict[int, Errand | None] = field(default_factory=dict)
    claims: dict[int, int | None] = field(default_factory=dict)
    """For each bot, the number of the customer whom it is cooking for."""
    distractions: dict[tuple[Cell | None, int], float] = field(default_factory=dict)
    """How easy each thing on the heat is to remember, from 0 to 1, so that two beginners forget the same pan."""


class Team:
    def __init__(self, kitchen: Kitchen, members: tuple[int, ...], board: Board) -> None:
        self.kitchen, self.routes, self.board = kitchen, routes_of(kitchen.level), board
        self._members, self._people = members, as_chefs(kitchen.setup.humans)
        self.misread: dict[int, Item] = {}
        """What a customer is wrongly believed to want, by their number."""
        self._begun: dict[int, list[Cell]] = {}
        """The stations chosen for each order that is under way, from the one that was begun first."""
        self._first_seen: dict[tuple[int, Item], int] = {}
        self.call_roll()

    @cached_property
    def sandbox(self) -> Kitchen:
        """A kitchen of its own, in which a bot can try keys without touching the real one."""
        return Kitchen(self.kitchen.setup, self.kitchen.level)

    def call_roll(self) -> None:
        """Forget the chefs whose clocks have run out."""
        level = self.kitchen.level
        working = tuple([index for index in self._members if self.kitchen.chefs[index].clock.running])
        self.logistics: Logistics = logistics_of(level.supply(working), self._people)
        self._bots_alone = logistics_of(level.supply(tuple([i for i in working if not self._people >> i & 1])), 0)

    def plan(self, me: int) -> Plan:
        kitchen, customers = self.kitchen, self.kitchen.customers
        things = survey(kitchen, self.logistics.supply)
        closed = [fuel.cell for fuel in kitchen.query(Fuel) if fuel.flammable.burning]
        if self._people:
            things = self._without_forgotten(things, closed)
        self._note_promises(things, me)
        waiting = {customer.visit.number: customer for customer in customers}
        self._begun = {number: cells for number, cells in self._begun.items() if number in waiting}
        fresh = [customer for customer in customers if customer.visit.number not in self._begun]
        if fresh[1:]:
            fresh.sort(key=lambda customer: self._weight(customer, me))
        agreed = {cell: number for number, cells in self._begun.items() for cell in cells}
        wants = [self._want(each) for each in [*map(waiting.__getitem__, self._begun), *fresh]]
        plan = Plan(self.logistics, wants, things, closed)
        Planner(plan, Siting(plan, me, agreed)).fill(self.board.claims)
        return plan

    def begin(self, plan: Plan, rank: int) -> None:
        """Stand by the stations that a plan chose for one of its orders, so that others plan the same."""
        cells = [cell for cell, owner in plan.reserved.items() if owner == rank]
        for others in self._begun.values():
            others[:] = [cell for cell in others if cell not in cells]
        self._begun[plan.wants[rank].customer] = cells

    def _want(self, customer: Customer) -> Want:
        visit = customer.visit
        item = customer.order.item if visit.wronged_by else self.misread.get(visit.number, customer.order.item)
        return Want(visit.number, visit.seat, in_order(item))

    def _weight(self, customer: Customer, me: int) -> float:
        """Weigh, in seconds, all that counts against starting on an order now."""
        kitchen, item, seat = self.kitchen, in_order(customer.order.item), customer.visit.seat
        effort = self.logistics.effort(item)
        work = effort.chopping_seconds + effort.cooking_seconds + FETCHING_SECONDS * effort.ingredients
        left = to_seconds(customer.patience.deadline - kitchen.now)
        needs_help = not self._bots_alone.who(item) & self._bots_alone.users[seat]
        claims = self.board.claims.items()
        contested = any(claim == customer.visit.number and bot not in self._members for bot, claim in claims)
        return work + URGENCY * left + DOUBT_SECONDS * ((work > left) + needs_help + contested)

    def _note_promises(self, things: list[Thing], me: int) -> None:
        """What another bot is on its way to fetch counts as in its hands."""
        for bot, errand in self.board.errands.items():
            if bot == me or bot not in self._members or not errand or not errand.fetches:
                continue
            if errand.cell is None:
                things.insert(0, Thing(errand.item, 1 << bot, holder=bot))
            for thing in things:
                if thing.cell is not None and thing.cell == errand.cell and thing.holder is None:
                    thing.holder, thing.reach = bot, thing.reach if thing.portions > 1 else 1 << bot

    def _without_forgotten(self, things: list[Thing], closed: list[Cell]) -> list[Thing]:
        """Leave out what only a person can reach and has long left alone, and close the station that it is on."""
        now, seen, kept = self.kitchen.now, dict[tuple[int, Item], int](), []
        for thing in things:
            key = thing.entity or -(thing.cell or 0), thing.item
            if thing.reach & ~self._people:
                kept.append(thing)
                continue
            seen[key] = self._first_seen.get(key, now)
            if now - seen[key] < FORGOTTEN_TICKS:
                kept.append(thing)
            elif thing.cell is not None:
                closed.append(thing.cell)
        self._first_seen = seen
        return kept
