"""Splits the waiting orders into steps.

Each order is read from the top of the recipe graph down. Whatever exists already is used, wherever it is and whoever
made it, and only the rest is made. Nothing is remembered, so no surprise can leave a plan stale.

A station is never loaded while it would have to wait for one that is itself waiting, so no two loads can block each
other. Where a station is needed and none is free, the plan says so, and a bot clears one.
"""

from collections.abc import Mapping, Sequence

from game.bots.kitchen.logistics import FAR
from game.bots.kitchen.plan import Plan, Shortage, Step, Want
from game.bots.kitchen.siting import Siting
from game.bots.kitchen.survey import Thing
from game.content.kitchen.items import DIRTY_DISH, NOTHING, Item, Part, raw, without
from game.content.kitchen.map import Cell
from game.content.kitchen.menu import CHOPPING, WASHING, Process
from game.content.kitchen.supply import Chefs
from game.sim.ecs.ticks import NEVER


class Planner:
    """It fills in one plan. A `goal` is the chefs who can reach the place where an item is wanted."""

    def __init__(self, plan: Plan, siting: Siting) -> None:
        self._plan, self._siting, self._logistics, self._users = plan, siting, plan.logistics, plan.logistics.users
        self._rank = 0
        self._awaited: frozenset[str] = frozenset()
        self._loaded_early: frozenset[str] = frozenset()
        """These two are the kinds of station that part loads are waiting for, and that they are waiting on."""
        self._got_ahead = False
        self._for_later: list[tuple[Item, Chefs, int, bool]] = []

    def fill(self, claims: Mapping[int, int | None]) -> None:
        """`claims` gives the customer whom each bot is cooking for."""
        plan = self._plan
        unmade = list(enumerate(plan.wants))
        if any(thing.item == want.item for thing in plan.things for want in plan.wants):
            unmade = [(rank, want) for rank, want in unmade if not self._serve(rank, want, claims)]
            unmade = [(rank, want) for rank, want in unmade if not self._serve(rank, want, None)]
        for rank, want in unmade:
            self._rank, servers = rank, self._users[want.seat]
            if self._logistics.who(want.item) & servers:
                self._make(want.item, want.seat, servers)
        self._keep_for_later()
        if self._logistics.supply.has_sink:
            self._wash_up()

    def _serve(self, rank: int, want: Want, claims: Mapping[int, int | None] | None) -> bool:
        """Send a dish that exists to a seat. With `claims`, only one that a bot is taking there already will do."""
        logistics = self._logistics
        for thing in self._plan.things:
            if thing.item != want.item or not thing.portions:
                continue
            if claims is not None and (thing.holder is None or claims.get(thing.holder) != want.customer):
                continue
            in_a_bowl = thing.cell is not None and thing.cell in logistics.stoves and not logistics.menu.has_parts
            if in_a_bowl and self._siting.agreed.get(thing.cell or 0, want.customer) != want.customer:
                continue  # It is only the start of a larger salad.
            if logistics.cost(thing.reach, self._users[want.seat]) < FAR:
                self._plan.send(thing, want.seat, rank)
                return True
        return False

    def _wash_up(self) -> None:
        plan, logistics = self._plan, self._logistics
        sinks = logistics.supply.sites.get(WASHING, ())
        for thing in plan.things:
            if thing.item == DIRTY_DISH:
                sink = self._siting.for_one_item(sinks, thing.reach, None, logistics.everyone)
                plan.send(thing, None if thing.cell in sinks else sink, len(plan.wants))

    # --- Getting one item

    def _make(self, item: Item, target: Cell | None, goal: Chefs) -> None:
        """Get an item that does not exist yet to a station or, with no target, just get it made."""
        logistics = self._logistics
        if logistics.cost(logistics.crate_users.get(item, 0), goal) < FAR:
            if target is not None:
                self._plan.steps.append(Step(item, None, target, self._rank))
        elif item[1:]:
            self._gather(item, logistics.assembly_sites(item), None, target, goal)
        elif (process := logistics.menu.processes.get(item[0])) and process.at == CHOPPING:
            self._chop(process, target, goal)
        elif process:
            self._gather(process.inputs, logistics.sites_for(item[0]), process, target, goal)

    def _chop(self, process: Process, then: Cell | None, goal: Chefs) -> None:
        plan, logistics = self._plan, self._logistics
        boards = logistics.sites_for(process.output[0])
        board = self._siting.for_one_item(boards, logistics.crate_users.get(process.inputs, 0), then, goal)
        if board is None:
            return
        if thing := plan.find(process.inputs, self._users[board]):
            handier = self._siting.for_one_item(boards, thing.reach, then, goal)
            board = board if handier is None else handier
            plan.send(thing, board, self._rank, then, early=then is None)
        else:
            plan.steps.append(Step(process.inputs, None, board, self._rank, then, is_early=then is None))
        if board in plan.on:
            plan.shortages.append(Shortage([board], self._rank))

    def _keep_for_later(self) -> None:
        """Once all that is needed now is spoken for, keep what will be needed next, and chop some of it ahead."""
        logistics = self._logistics
        for item, goal, rank, early in self._for_later:
            self._rank = rank
            if thing := self._plan.find(item, goal):
                self._plan.send(thing, None, rank)
            elif early and (process := logistics.menu.processes.get(item[0])) and logistics.made_alone(item) & goal:
                self._chop(process, None, goal)

    # --- Getting several parts together

    def _gather(
        self, parts: Item, sites: Sequence[Cell], process: Process | None, then: Cell | None, goal: Chefs
    ) -> None:
        """Bring parts together at one of some stations: to be cooked by a process, or else only to be one item."""
        plan, rank = self._plan, self._rank
        site = self._siting.for_a_load(parts, sites, plan.wants[rank].customer, then, goal)
        if site is not None and self._load(site, parts, process):
            return
        goal = self._users[site] if site is not None else self._logistics.nearest_users(tuple(sites), goal)
        pieces, unmade = self._split(parts, goal)
        uncooked = self._uncooked(unmade)
        if site is None and not uncooked:
            plan.shortages.append(Shortage(sites, rank))
        has_its_turn = site is not None or any(plan.reserved.get(cell, rank) >= rank for cell in sites)
        table = self._stage(pieces, unmade, goal) if process else None
        goal = goal if table is None else self._users[table]
        self._bring(pieces, unmade, table, goal, needed_now=bool(uncooked) and has_its_turn)

    def _load(self, site: Cell, parts: Item, process: Process | None) -> bool:
        """Take a station for some parts and send for what it lacks, unless it is too soon. Say whether it was taken."""
        plan, goal = self._plan, self._users[site]
        start, rest = plan.on.get(site), self._siting.lacking_at(site, parts) or NOTHING
        if site in self._logistics.stoves:
            self._take_over(site, parts)
            self._chop_into(site, rest)
            return True
        pieces, unmade = self._split(rest, goal, besides=start)
        if rest and not self._may_load(site, process, pieces, unmade):
            return False
        ready = self._take_over(site, parts)
        if process and process.portions > 1:
            plan.things.append(Thing(process.output, goal, portions=process.portions - 1, ready_at=NEVER))
        if process and ready and self._logistics.starts_too_soon(process.output[0]):
            self._hold_back(site, without(parts, rest) or NOTHING, pieces, unmade)
        self._bring(pieces, unmade, site if ready else None, goal, needed_now=True)
        return True

    def _take_over(self, site: Cell, parts: Item) -> bool:
        """Reserve a station with whatever is on it. Say whether it is ready for more to be brought."""
        plan, rank = self._plan, self._rank
        plan.reserved[site] = rank
        if not (start := plan.on.get(site)):
            return True
        start.portions, start.rank = 0, rank
        rest = without(parts, start.load) if start.load else None
        start.lacks_parts = bool(rest)
        if start.ready_at == NEVER and not rest:
            plan.steps.append(Step(start.item, start, site, rank))
        elif rest == NOTHING and not start.ready_at and not start.cooks_on and site not in self._logistics.stoves:
            start.is_waiting = True  # It starts only if it is put on afresh.
            plan.shortages.append(Shortage([site], rank))
        return rest is not None or not start.ready_at

    def _chop_into(self, stove: Cell, parts: Item) -> None:
        """A stove takes each ingredient raw, and chops it into what is there."""
        for part in parts:
            if thing := self._plan.find(raw(part.name), self._users[stove]):
                self._plan.send(thing, stove, self._rank)
            else:
                self._plan.steps.append(Step(raw(part.name), None, stove, self._rank))

    def _split(self, parts: Item, goal: Chefs, besides: Thing | None = None) -> tuple[list[Thing], list[Item]]:
        """Split parts into the things that hold real work already, and the items that have to be got."""
        pieces, rest, hidden = [], [], [besides] * besides.portions if besides else []
        for thing in hidden:
            thing.portions -= 1
        while parts and (piece := self._plan.find(parts, goal, worked_on=True)):
            piece.portions -= 1
            pieces.append(piece)
            parts = without(parts, piece.item) or NOTHING
        for thing in hidden + pieces:
            thing.portions += 1
        for bundle in self._logistics.bundles:
            while parts and (left := without(parts, bundle)) is not None:
                rest.append(bundle)
                parts = left
        return pieces, rest + [(part,) for part in parts]

    def _uncooked(self, items: list[Item]) -> list[Part]:
        return [item[0] for item in items if item[0].state == "cooked" and item not in self._logistics.crates]

    def _may_load(self, site: Cell, process: Process | None, pieces: list[Thing], unmade: list[Item]) -> bool:
        """Say whether a station can be taken now, without holding up what it would be waiting for."""
        logistics, uncooked, is_empty = self._logistics, self._uncooked(unmade), site not in self._plan.on
        if not process:
            return self._may_use_table(site, unmade)
        if is_empty and any(logistics.effort((part,)).steps > 1 for part in uncooked):
            return False
        in_pieces = is_empty and len(pieces) + len(unmade) > 1 and logistics.starts_too_soon(process.output[0])
        if in_pieces and self._siting.for_staging(pieces, unmade, self._users[site]) is not None:
            return False
        if uncooked:
            jobs = frozenset[str]().union(*map(logistics.jobs_behind, uncooked))
            if process.at in jobs | self._awaited or jobs & self._loaded_early:
                return False
            self._awaited, self._loaded_early = self._awaited | jobs, self._loaded_early | {process.at}
        return True

    def _may_use_table(self, table: Cell, unmade: list[Item]) -> bool:
        """The last free surface is left alone while it may be needed, to hand parts over or to put one down."""
        logistics, users = self._logistics, self._users[table]
        spare = [cell for cell in logistics.supply.surfaces if cell != table and self._plan.is_free(cell)]
        if table in logistics.hatches and not any(self._users[cell] == users for cell in spare):
            return all(logistics.made_alone(item) & users for item in unmade)
        return bool(spare) or not any(map(logistics.is_tangled, self._uncooked(unmade)))

    def _hold_back(self, site: Cell, load: Item, pieces: list[Thing], unmade: list[Item]) -> None:
        """Keep back whatever would start the load cooking into something else, if another part can go first."""
        menu, kind = self._logistics.menu, self._logistics.supply.map.tiles[site].station
        items = [*(thing.item for thing in pieces), *unmade]
        unsafe = {item for item in items if menu.process_at(kind, load + item)}
        if items[1:] and not unsafe.issuperset(items):
            for thing in [thing for thing in pieces if thing.item in unsafe]:
                pieces.remove(thing)
                self._plan.send(thing, None, self._rank)
            for item in [item for item in unmade if item in unsafe and item[0].state != "cooked"]:
                unmade.remove(item)
                self._for_later.append((item, self._users[site], self._rank, False))

    def _stage(self, pieces: list[Thing], unmade: list[Item], goal: Chefs) -> Cell | None:
        """While its station is not to be had, a load can be put together on a table. What is there leaves the lists."""
        uncooked = self._uncooked(unmade)
        if len(pieces) + len(unmade) < 2 or (uncooked and not pieces) or any(map(self._logistics.is_tangled, uncooked)):
            return None
        table = self._siting.for_staging(pieces, unmade, goal)
        if table is not None:
            self._plan.reserved[table] = self._rank
            if start := self._plan.on.get(table):
                start.portions, start.rank, start.is_waiting = 0, self._rank, True
                if start in pieces:
                    pieces.remove(start)
                else:
                    unmade.remove(start.item)
        return table

    def _bring(
        self, pieces: list[Thing], unmade: list[Item], target: Cell | None, goal: Chefs, *, needed_now: bool
    ) -> None:
        """The hardest part is made first, and alone if there is nowhere to bring it. One order at most gets ahead."""
        plan, logistics, rank = self._plan, self._logistics, self._rank
        for thing in pieces:
            plan.send(thing, target, rank)
        may_make = target is not None or needed_now or not self._got_ahead
        early = target is None and not needed_now and may_make
        self._got_ahead |= early
        for item in sorted(unmade, key=logistics.hardest_first):
            if item[0].state == "cooked" and item not in logistics.crates:
                if may_make:
                    self._make(item, target, goal)
                    may_make = target is not None or not logistics.is_tangled(item[0])
            elif target is None:
                self._for_later.append((item, goal, rank, early))
            elif len(item) == 1 and (found := plan.find(item, goal)):
                plan.send(found, target, rank)
            else:
                self._make(item, target, goal)
