"""Splits the waiting orders into the steps that can be taken now.

Each order is read from the top of the recipe graph down. Whatever exists already is used, wherever it is and whoever
made it, and only the rest is made. Nothing is remembered, so no surprise can leave a plan stale.

A worktop is never loaded while it would have to wait for a station that is itself waiting, so no two loads can
block each other. Where a station is needed and none is free, the plan says so, and a bot clears one.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.bots.kitchen.logistics import FAR, Logistics
from game.bots.kitchen.survey import Thing
from game.content.kitchen.items import DIRTY_DISH, NOTHING, Item, Part, raw, without
from game.content.kitchen.map import Cell
from game.content.kitchen.menu import CHOPPING, WASHING, Process
from game.content.kitchen.supply import Chefs
from game.sim.ecs.ticks import NEVER

# A station is chosen by these costs, which are in hand-overs.
AGREED = -12
AGREED_FOR_ANOTHER = 5
EACH_PART_THERE = -2
A_PERSON_HOLDS_A_PART = -7
A_BOT_HOLDS_A_PART = -1
A_PERSONS = 6
ANOTHER_BOTS = 0.25
A_HATCH = 1.5
OCCUPIED = 3
EACH_TILE = 0.01


class Want(NamedTuple):
    """An order as the bots have understood it."""

    customer: int
    seat: Cell
    item: Item


class Step(NamedTuple):
    """An item to be brought to a station, or to be worked on where it is."""

    item: Item
    thing: Thing | None
    """There is none if it is to come from a crate."""
    target: Cell
    rank: int
    then: Cell | None = None
    """Where it goes once it is chopped, if the target is only for that."""
    is_early: bool = False
    """Whether it is got ready ahead, and will have to be held until there is room for it."""


class Shortage(NamedTuple):
    stations: Sequence[Cell]
    rank: int


class Plan:
    def __init__(
        self, logistics: Logistics, things: list[Thing], me: int, agreed: Mapping[Cell, int], closed: Iterable[Cell]
    ) -> None:
        """`agreed` gives the customer for whom a station was chosen before. `closed` stations cannot be used."""
        self._logistics, self._users, self._menu = logistics, logistics.users, logistics.menu
        self._me, self._agreed = 1 << me, agreed
        self.things = things
        self.on = {thing.cell: thing for thing in things if thing.cell is not None}
        self.reserved: dict[Cell, int] = dict.fromkeys(closed, -1)
        """The stations that are spoken for, each with the rank of its order."""
        self.steps: list[Step] = []
        self.shortages: list[Shortage] = []
        self.wants: Sequence[Want] = ()
        self._rank = self._customer = 0
        self._awaited: set[str] = set()
        self._loaded_early: set[str] = set()
        self._got_ahead = False

    def cover(self, wants: Sequence[Want], claims: Mapping[int, int | None]) -> None:
        """Plan the orders, of which the first have first call on everything. `claims` are those of the bots."""
        self.wants = wants
        unmade = list(enumerate(wants))
        if self.things:
            unmade = [(rank, want) for rank, want in unmade if not self._serve_made(rank, want, claims)]
            unmade = [(rank, want) for rank, want in unmade if not self._serve_made(rank, want, None)]
        for self._rank, want in unmade:
            self._customer = want.customer
            if self._logistics.who(want.item) & self._users[want.seat]:
                self._make(want.item, want.seat, self._users[want.seat])
        self._rank, self._customer = len(wants), 0
        if self._logistics.supply.has_sink:
            self._wash_up()

    def _serve_made(self, rank: int, want: Want, claims: Mapping[int, int | None] | None) -> bool:
        """Send a dish that exists to a seat. With `claims`, only one that a bot is taking there already will do."""
        for thing in self.things:
            if thing.item != want.item or not thing.portions:
                continue
            if claims is not None and (thing.holder is None or claims.get(thing.holder) != want.customer):
                continue
            unfinished = self._agreed.get(thing.cell or -1, want.customer) != want.customer
            if unfinished and thing.cell in self._logistics.stoves and not self._menu.has_parts:
                continue
            if self._logistics.cost(thing.reach, self._users[want.seat]) < FAR:
                self._rank = rank
                self._send(thing, want.seat)
                return True
        return False

    def _wash_up(self) -> None:
        sinks = self._logistics.supply.sites.get(WASHING, ())
        for thing in self.things:
            if thing.item == DIRTY_DISH and thing.cell in sinks:
                self._send(thing, None)
            elif thing.item == DIRTY_DISH and (sink := self._nearest(sinks, thing.reach, FAR, None)) is not None:
                self._send(thing, sink)

    # --- Getting one item

    def _send(self, thing: Thing, target: Cell | None, then: Cell | None = None, *, early: bool = False) -> None:
        thing.portions -= 1
        thing.rank = self._rank if thing.rank is None else thing.rank
        if thing.cell is not None and not thing.portions:
            self.reserved.setdefault(thing.cell, self._rank)
        if thing.ready_at == NEVER and thing.cell is not None:
            self.steps.append(Step(thing.item, thing, thing.cell, self._rank))
        elif target is None:
            thing.is_waiting = True
        else:
            self.steps.append(Step(thing.item, thing, target, self._rank, then, early))

    def _find(self, parts: Item, goal: Chefs) -> Thing | None:
        """Give the largest free thing that is some of these parts, unless a crate of it is handier."""
        best, least, logistics = None, (0, FAR), self._logistics
        for thing in self.things:
            if thing.portions > 0 and thing.item and without(parts, thing.item) is not None:
                cost = logistics.cost(thing.reach, goal)
                handy = cost < FAR and cost <= logistics.cost(logistics.crate_users.get(thing.item, 0), goal)
                if handy and (-len(thing.item), cost) < least:
                    best, least = thing, (-len(thing.item), cost)
        return best

    def _make(self, item: Item, target: Cell | None, goal: Chefs, *, early: bool = False) -> None:
        """Get an item that does not exist yet to a station or, with no target, just get it made."""
        logistics = self._logistics
        if logistics.cost(logistics.crate_users.get(item, 0), goal) < FAR:
            if target is not None:
                self.steps.append(Step(item, None, target, self._rank))
        elif item[1:]:
            self._gather(item, logistics.assembly_sites(item), None, target, goal)
        elif not (process := self._menu.processes.get(item[0])):
            return
        elif process.at != CHOPPING:
            self._gather(process.inputs, logistics.sites_for(process), process, target, goal)
        elif target is not None or early:
            self._chop(process, target, goal)

    def _chop(self, process: Process, then: Cell | None, goal: Chefs) -> None:
        """Boards are not reserved, since nothing stays on one for long."""
        boards, thing = self._logistics.sites_for(process), self._find(process.inputs, goal)
        source = thing.reach if thing else self._logistics.crate_users.get(process.inputs, 0)
        board = self._nearest(boards, source, goal, then)
        if board is None:
            return
        if board in self.on:
            self.shortages.append(Shortage([board], self._rank))
        if thing:
            self._send(thing, board, then, early=then is None)
        else:
            self.steps.append(Step(process.inputs, None, board, self._rank, then, then is None))

    def _nearest(self, stations: Iterable[Cell], source: Chefs, goal: Chefs, then: Cell | None) -> Cell | None:
        """Choose a station that is shared by whoever comes, for an item that goes from some chefs on to others."""
        best, least, cost = None, float(FAR), self._logistics.cost
        for cell in stations:
            users = self._users[cell]
            if self.reserved.get(cell) != -1:
                total = cost(source, users) + (0 if goal == FAR else cost(users, goal)) + self._ownership(cell, users)
                total += OCCUPIED * (cell in self.on or cell in self.reserved) + self._tiles_between(cell, then)
                if total < least:
                    best, least = cell, total
        return best

    # --- Getting several parts together

    def _gather(
        self, parts: Item, sites: Sequence[Cell], process: Process | None, then: Cell | None, goal: Chefs
    ) -> None:
        """Bring parts together at one of some stations: to be cooked by a process, or else only to be one item."""
        site = self._choose(parts, sites, then, goal)
        start = self.on.get(site) if site is not None else None
        rest = self._build_on(start, parts) if start else parts
        if site in self._logistics.stoves and site is not None:
            self._chop_into(site, rest or NOTHING)
            return
        if site is not None:
            goal = self._users[site]
        elif sites:
            goal = self._users[sites[0]] if self._logistics.cost(self._users[sites[0]], goal) < FAR else goal
        pieces, unmade = self._pieces(rest or NOTHING, goal)
        if site is None:
            self.shortages += [Shortage(sites, self._rank)] * (not self._behind(unmade))
        elif not start and not self._may_load(site, process, pieces, unmade):
            site = None
        if site is not None:
            self.reserved[site] = self._rank
            if process and process.portions > 1 and (not start or start.item != process.output):
                self.things.append(Thing(process.output, goal, None, portions=process.portions - 1, ready_at=NEVER))
        target = None if rest is None else site
        if site is None and process:
            target, pieces = self._stage(pieces, unmade, goal)
        for thing in pieces:
            self._send_piece(thing, target)
        self._make_rest(unmade, target, goal, needed_now=site is not None or bool(self._behind(unmade) and sites))

    def _build_on(self, start: Thing, parts: Item) -> Item | None:
        """Use what is on a station as the start. Give the parts that it lacks, or None if it is not ready for them."""
        as_it_is = without(parts, start.load) if start.load else None
        start.portions, start.rank = 0, self._rank
        if as_it_is is None:  # It is still cooking into one of the parts.
            if start.ready_at == NEVER and start.cell is not None:
                self.steps.append(Step(start.item, start, start.cell, self._rank))
            return None if start.ready_at else without(parts, start.item)
        start.is_waiting = not as_it_is and not start.cooks_on  # Only putting it on afresh would start it.
        if start.is_waiting and start.cell is not None:
            self.shortages.append(Shortage([start.cell], self._rank))
        return as_it_is

    def _pieces(self, parts: Item, goal: Chefs) -> tuple[list[Thing], list[Item]]:
        """Split parts into the things that exist, which are then spoken for, and the items that have to be got."""
        pieces, unmade = [], []
        while parts and (thing := self._find(parts, goal)):
            thing.portions -= 1
            pieces.append(thing)
            parts = without(parts, thing.item) or NOTHING
        for bundle in self._logistics.bundles:
            while parts and (rest := without(parts, bundle)) is not None:
                unmade.append(bundle)
                parts = rest
        return pieces, unmade + [(part,) for part in parts]

    def _send_piece(self, thing: Thing, target: Cell | None) -> None:
        thing.portions += 1
        self._send(thing, target)

    def _behind(self, unmade: Iterable[Item]) -> list[Part]:
        """Give those of some items that still have to be cooked."""
        return [item[0] for item in unmade if item[0].state == "cooked" and item not in self._logistics.crates]

    def _may_load(self, site: Cell, process: Process | None, pieces: list[Thing], unmade: list[Item]) -> bool:
        """Say whether an empty station can be taken now, without holding up what it would be waiting for."""
        logistics, behind = self._logistics, self._behind(unmade)
        if not process:
            spare = [cell for cell in logistics.supply.surfaces if cell != site and self._is_free(cell)]
            if site in logistics.hatches and not any(self._users[cell] == self._users[site] for cell in spare):
                return not any(self._crosses(item, site) for item in unmade)
            return bool(spare) or not any(map(logistics.is_tangled, behind))
        whole = len(pieces) + len(unmade) == 1
        if logistics.starts_too_soon(process) and not whole and self._staging_table(pieces, self._users[site]):
            return False
        jobs = frozenset[str]().union(*map(logistics.jobs_behind, behind))
        if jobs and (process.at in jobs | self._awaited or jobs & self._loaded_early):
            return False
        if jobs:
            self._awaited |= jobs
            self._loaded_early.add(process.at)
        return True

    def _crosses(self, item: Item, hatch: Cell) -> bool:
        """Say whether making an item means handing something over, for which the hatch may be needed."""
        return not self._logistics.made_alone(item) & self._users[hatch]

    def _stage(self, pieces: list[Thing], unmade: list[Item], goal: Chefs) -> tuple[Cell | None, list[Thing]]:
        """While its station is not to be had, a load can be put together on a table. Give that, and what to bring."""
        table = self._staging_table(pieces, goal) if len(pieces) + len(unmade) > 1 else None
        if table is None or any(map(self._logistics.is_tangled, self._behind(unmade))):
            return None, pieces
        self.reserved[table] = self._rank
        if start := self.on.get(table):
            start.rank, start.is_waiting = self._rank, True
        return table, [thing for thing in pieces if thing is not start]

    def _staging_table(self, pieces: list[Thing], goal: Chefs) -> Cell | None:
        logistics = self._logistics
        tables = [
            cell for cell in logistics.supply.tables if self._users[cell] & goal and cell not in logistics.hatches
        ]
        begun = [thing.cell for thing in pieces if thing.cell in tables and thing.cell not in self.reserved]
        return next(iter([*begun, *filter(self._is_free, tables)]), None)

    def _make_rest(self, unmade: list[Item], target: Cell | None, goal: Chefs, *, needed_now: bool) -> None:
        """With nowhere to bring them, the hardest parts come first, and only one order gets anything made ahead."""
        early = target is None and not needed_now
        if early and self._got_ahead:
            return
        self._got_ahead |= early
        tangled = [item for item in unmade if item[0].state == "cooked" and self._logistics.is_tangled(item[0])]
        for item in tangled[:1] if tangled and target is None else tangled + [i for i in unmade if i not in tangled]:
            self._make(item, target, goal, early=early)

    def _chop_into(self, stove: Cell, parts: Item) -> None:
        """A stove takes each ingredient raw, and chops it into what is there."""
        self.reserved[stove], goal = self._rank, self._users[stove]
        for part in parts:
            if thing := self._find(raw(part.name), goal):
                self._send(thing, stove)
            else:
                self.steps.append(Step(raw(part.name), None, stove, self._rank))

    # --- Choosing a station

    def _is_free(self, cell: Cell) -> bool:
        return cell not in self.on and cell not in self.reserved

    def _choose(self, parts: Item, sites: Sequence[Cell], then: Cell | None, goal: Chefs) -> Cell | None:
        """Choose among the stations that are empty, or that have some of the parts already."""
        best, least, logistics = None, float(FAR), self._logistics
        for cell in sites:
            rest = None if cell in self.reserved else self._lacking_at(cell, parts)
            if rest is None:
                continue
            users, agreed = self._users[cell], self._agreed.get(cell)
            cost = logistics.cost(users, goal) + self._ownership(cell, users) + self._tiles_between(cell, then)
            cost += EACH_PART_THERE * (len(parts) - len(rest)) + A_HATCH * (cell in logistics.hatches)
            cost += 0 if agreed is None else AGREED if agreed == self._customer else AGREED_FOR_ANOTHER
            cost += self._fetching_cost(rest, cell, users)
            if cost < least:
                best, least = cell, cost
        return best

    def _lacking_at(self, cell: Cell, parts: Item) -> Item | None:
        """Give what a station lacks of some parts, or None if it has anything else on it."""
        thing = self.on.get(cell)
        if not thing:
            return parts
        if thing.rank is not None or not (thing.load or thing.cooks_on):
            return None
        as_it_is = without(parts, thing.load) if thing.load else None
        return without(parts, thing.item) if as_it_is is None and (thing.portions == 1 or thing.cooks_on) else as_it_is

    def _fetching_cost(self, parts: Item, cell: Cell, users: Chefs) -> float:
        logistics, total, in_hand = self._logistics, 0, False
        for part in parts:
            item = raw(part.name) if part.state == "chopped" else (part,)
            source = logistics.crate_users.get(item) or logistics.made_alone(item) or logistics.who(item)
            for thing in self.things:
                if thing.item == item and thing.portions > 0:
                    source |= thing.reach
                    in_hand |= thing.holder is not None and thing.reach == users
            total += logistics.cost(source, users)
        if not in_hand or cell not in logistics.stoves:
            return total
        return total + (A_PERSON_HOLDS_A_PART if users & logistics.people else A_BOT_HOLDS_A_PART)

    def _ownership(self, cell: Cell, users: Chefs) -> float:
        if users & self._me:
            return 0
        if users & ~self._logistics.people:
            return ANOTHER_BOTS
        return A_PERSONS + EACH_PART_THERE * 3 * (cell in self.on)

    def _tiles_between(self, cell: Cell, other: Cell | None) -> float:
        if other is None:
            return 0
        stride = self._logistics.supply.map.stride
        return EACH_TILE * (abs(cell % stride - other % stride) + abs(cell // stride - other // stride))
