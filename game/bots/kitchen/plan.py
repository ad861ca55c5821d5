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
        self._for_later: list[tuple[Item, Chefs, int, bool]] = []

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
        self._keep_for_later()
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

    def _find(self, parts: Item, goal: Chefs, *, worked_on: bool = False) -> Thing | None:
        """Give the largest free thing that is some of these parts, unless a crate of it is handier.

        One that has been handed on from its crate's room is not brought back there.
        """
        best, least, logistics = None, (0, FAR), self._logistics
        for thing in self.things:
            if worked_on and len(thing.item) == 1 and thing.item[0].state != "cooked":
                continue
            if thing.portions > 0 and thing.item and without(parts, thing.item) is not None:
                crate = logistics.crate_users.get(thing.item, 0)
                cost, from_crate = logistics.cost(thing.reach, goal), logistics.cost(crate, goal)
                handy = cost < from_crate or (cost == from_crate < FAR and not thing.reach & ~crate)
                if handy and (-len(thing.item), cost) < least:
                    best, least = thing, (-len(thing.item), cost)
        return best

    def _make(self, item: Item, target: Cell | None, goal: Chefs) -> None:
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
        else:
            self._chop(process, target, goal)

    def _chop(self, process: Process, then: Cell | None, goal: Chefs) -> None:
        """Boards are not reserved, since nothing stays on one for long."""
        boards, source = self._logistics.sites_for(process), self._logistics.crate_users.get(process.inputs, 0)
        board = self._nearest(boards, source, goal, then)
        if board is None:
            return
        if thing := self._find(process.inputs, self._users[board]):
            handier = self._nearest(boards, thing.reach, goal, then)
            board = board if handier is None else handier
            self._send(thing, board, then, early=then is None)
        else:
            self.steps.append(Step(process.inputs, None, board, self._rank, then, then is None))
        if board in self.on:
            self.shortages.append(Shortage([board], self._rank))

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
        if site is not None and self._load(site, parts, process):
            return
        goal = self._users[site] if site is not None else self._logistics.nearest_users(tuple(sites), goal)
        pieces, unmade = self._pieces(parts, goal)
        behind = self._behind(unmade)
        if site is None and not behind:
            self.shortages.append(Shortage(sites, self._rank))
        needed_now = bool(behind) and (site is not None or not self._is_taken_for_good(sites))
        table = self._stage(pieces, unmade, goal) if process else None
        self._bring(pieces, unmade, table, goal if table is None else self._users[table], needed_now=needed_now)

    def _load(self, site: Cell, parts: Item, process: Process | None) -> bool:
        """Take a station for some parts and send for what it lacks, unless it is too soon. Say whether it was taken."""
        start, goal, rest = self.on.get(site), self._users[site], self._lacking_at(site, parts) or NOTHING
        if site in self._logistics.stoves:
            self._take_over(site, start, parts)
            self._chop_into(site, rest)
            return True
        spare = start.portions if start else 0
        if start:
            start.portions = 0
        pieces, unmade = self._pieces(rest, goal)
        if rest and not self._may_load(site, process, pieces, unmade):
            for thing in pieces:
                thing.portions += 1
            if start:
                start.portions = spare
            return False
        ready = self._take_over(site, start, parts)
        if process and process.portions > 1:
            self.things.append(Thing(process.output, goal, portions=process.portions - 1, ready_at=NEVER))
        self._bring(pieces, unmade, site if ready else None, goal, needed_now=True)
        return True

    def _is_taken_for_good(self, sites: Sequence[Cell]) -> bool:
        """Say whether earlier orders have all of some stations, so that this one has to wait its turn."""
        return all(self.reserved.get(cell, self._rank) < self._rank for cell in sites)

    def _take_over(self, site: Cell, start: Thing | None, parts: Item) -> bool:
        """Reserve a station with whatever is on it. Say whether it is ready for more to be brought."""
        self.reserved[site] = self._rank
        if not start:
            return True
        start.portions, start.rank = 0, self._rank
        rest = without(parts, start.load) if start.load else None
        if start.ready_at == NEVER and not rest:
            self.steps.append(Step(start.item, start, site, self._rank))
        elif rest == NOTHING and not start.ready_at and not start.cooks_on and site not in self._logistics.stoves:
            start.is_waiting = True  # It starts only if it is put on afresh.
            self.shortages.append(Shortage([site], self._rank))
        return rest is not None or not start.ready_at

    def _pieces(self, parts: Item, goal: Chefs) -> tuple[list[Thing], list[Item]]:
        """Split parts into the things that hold real work already, which are then spoken for, and the rest."""
        pieces, rest = [], []
        while parts and (thing := self._find(parts, goal, worked_on=True)):
            thing.portions -= 1
            pieces.append(thing)
            parts = without(parts, thing.item) or NOTHING
        for bundle in self._logistics.bundles:
            while parts and (left := without(parts, bundle)) is not None:
                rest.append(bundle)
                parts = left
        return pieces, rest + [(part,) for part in parts]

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
        whole = len(pieces) + len(unmade) == 1 or site in self.on
        if (
            logistics.starts_too_soon(process)
            and not whole
            and self._staging_table(pieces, unmade, self._users[site]) is not None
        ):
            return False
        if site not in self.on and any(logistics.ease((part,)) < -1 for part in behind):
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

    def _stage(self, pieces: list[Thing], unmade: list[Item], goal: Chefs) -> Cell | None:
        """While its station is not to be had, a load can be put together on a table. Its start leaves the lists."""
        behind = self._behind(unmade)
        worth_it = len(pieces) + len(unmade) > 1 and (pieces or not behind)
        table = self._staging_table(pieces, unmade, goal) if worth_it else None
        if table is None or any(map(self._logistics.is_tangled, behind)):
            return None
        self.reserved[table] = self._rank
        if start := self.on.get(table):
            start.portions, start.rank, start.is_waiting = 0, self._rank, True
            pieces.remove(start) if start in pieces else unmade.remove(start.item)
        return table

    def _staging_table(self, pieces: list[Thing], unmade: list[Item], goal: Chefs) -> Cell | None:
        """Give the table that has the most of a load already, or else a free one."""
        best, most = None, -1
        for cell in self._logistics.inner_tables:
            thing = self.on.get(cell)
            usable = not thing or thing in pieces or (thing.portions > 0 and thing.item in unmade)
            parts = len(thing.item) if thing else 0
            if usable and self._users[cell] & goal and cell not in self.reserved and parts > most:
                best, most = cell, parts
        return best

    def _bring(
        self, pieces: list[Thing], unmade: list[Item], target: Cell | None, goal: Chefs, *, needed_now: bool
    ) -> None:
        """The hardest parts are made first, and alone if there is nowhere to bring them. One order at most gets ahead."""
        for thing in pieces:
            thing.portions += 1
            self._send(thing, target)
        may_make = target is not None or needed_now or not self._got_ahead
        early = target is None and not needed_now and may_make
        self._got_ahead |= early
        for item in sorted(unmade, key=self._logistics.ease):
            if item[0].state == "cooked" and item not in self._logistics.crates:
                if may_make:
                    self._make(item, target, goal)
                    may_make = target is not None or not self._logistics.is_tangled(item[0])
            elif target is None:
                self._for_later.append((item, goal, self._rank, early))
            elif len(item) == 1 and (found := self._find(item, goal)):
                self._send(found, target)
            else:
                self._make(item, target, goal)

    def _keep_for_later(self) -> None:
        """Once all that is needed now is spoken for, keep what will be needed next, and chop some of it ahead."""
        for item, goal, rank, early in self._for_later:
            self._rank = rank
            if thing := self._find(item, goal):
                self._send(thing, None)
            elif early and (process := self._menu.processes.get(item[0])) and self._logistics.made_alone(item) & goal:
                self._chop(process, None, goal)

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
            if rest is None or (cell in logistics.spare_hatches and len(parts) - len(rest) < 2):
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
