"""The recipe graph, laid over the rooms of a kitchen, says who in a team can come to hold what."""

from collections.abc import Collection, Iterable, Mapping
from functools import reduce
from operator import or_

from game.content.kitchen.items import Item, Part, in_order, is_salad, raw, without
from game.content.kitchen.map import Cell, KitchenMap
from game.content.kitchen.menu import WASHING, Menu, Process

Chefs = int
"""A set of chefs has one bit for each index."""


def as_chefs(indices: Iterable[int]) -> Chefs:
    return sum(1 << index for index in set(indices))


def anyone(sets: Iterable[Chefs]) -> Chefs:
    return reduce(or_, sets, 0)


class Supply:
    """A supply is what some chefs can make between them in one kitchen."""

    def __init__(
        self, kitchen: KitchenMap, menu: Menu, chefs: Collection[int], at_hand: Mapping[Item, Chefs] | None = None
    ) -> None:
        """`at_hand` is what lies about or is held, and who can get at it."""
        self.map, self.menu, self.chefs = kitchen, menu, chefs
        self.everyone = as_chefs(chefs)
        self.users = {cell: users & self.everyone for cell, users in kitchen.users.items()}
        """These are, for each station, the chefs who can reach it and may use it."""
        self.sites = self._find_sites()
        """These are, for each value of a process's `at`, the stations that do it and that somebody can use."""
        self.sinks = [cell for cell in kitchen.cells("worktop") if WASHING in menu.jobs_of(kitchen.tiles[cell].station)]
        self.has_sink = bool(self.sinks)
        """Where there is a sink, served customers leave dirty dishes."""
        self.surfaces = [cell for cell in kitchen.cells("pass") if self.users[cell]]
        """These are the passes and tables, by which anything can be handed over."""
        self.tables = [cell for cell in self.surfaces if menu.combines(kitchen.tiles[cell].station)]
        self._links = {self.users[cell] for cell in self.surfaces}
        self._given = self._find_given(at_hand or {})
        self._made: dict[Part, Chefs] = {}
        for part, process in menu.processes.items():
            self._made[part] = self.served_by(self.sites_for(process))

    def _find_sites(self) -> dict[str, list[Cell]]:
        sites: dict[str, list[Cell]] = {}
        for cell in filter(self.users.get, self.map.cells("worktop") + self.map.cells("stove")):
            for job in self.menu.jobs_of(self.map.tiles[cell].station):
                sites.setdefault(job, []).append(cell)
        return sites

    def _find_given(self, at_hand: Mapping[Item, Chefs]) -> dict[Item, Chefs]:
        """Give who can get each item that needs no making. The largest come first, in the standard order."""
        crates, tiles, given = self.menu.crates, self.map.tiles, dict[Item, Chefs]()
        stocked = {(crates.get(tiles[cell].crate, ()), self.users[cell]) for cell in self.map.cells("crate")}
        for item, users in sorted((*stocked, *at_hand.items()), key=lambda pair: (-len(pair[0]), pair)):
            given[in_order(item)] = given.get(in_order(item), 0) | self.with_mates(users)
        return given

    def given(self, at_hand: Mapping[Item, Chefs]) -> "Supply":
        return Supply(self.map, self.menu, self.chefs, at_hand)

    def with_mates(self, chefs: Chefs) -> Chefs:
        """Add everyone to whom these chefs can hand something, through any number of others."""
        while (more := anyone([chefs, *(link for link in self._links if link & chefs)])) != chefs:
            chefs = more
        return chefs

    def crews(self) -> list[list[int]]:
        """Group the chefs who share a room or can hand things to each other."""
        crews: list[Chefs] = []
        for chef in self.chefs:
            room = as_chefs(other for other in self.chefs if self.map.reach[other] is self.map.reach[chef])
            crew = self.with_mates(room)
            crews = [*(other for other in crews if not other & crew), anyone([crew, *(c for c in crews if c & crew)])]
        return [[chef for chef in self.chefs if crew >> chef & 1] for crew in crews]

    def served_by(self, cells: Iterable[Cell]) -> Chefs:
        """Give the chefs who can come to hold what is made at any of some stations."""
        return self.with_mates(anyone(map(self.users.__getitem__, cells)))

    def sites_for(self, process: Process) -> list[Cell]:
        """Give the stations that do a process, and to which all its inputs can be brought."""
        return self._supplied(self.sites.get(process.at, []), process.inputs)

    def _supplied(self, cells: list[Cell], parts: Item) -> list[Cell]:
        teams = {chefs for chefs in set(map(self.users.__getitem__, cells)) if not self.lacking(parts, chefs)}
        return [cell for cell in cells if self.users[cell] in teams]

    def lacking(self, parts: Item, chefs: Chefs) -> Item:
        """Give those of some parts that none of these chefs can get, one by one or ready put together."""
        for item, users in self._given.items():
            if item[1:] and users & chefs and (rest := without(parts, item)) is not None:
                parts = rest
        return tuple([part for part in parts if not self.who((part,)) & chefs])

    def assembly_sites(self, item: Item) -> list[Cell]:
        """Give the stations at which an item of several parts can be put together: tables, and stoves for a salad."""
        sites = self._supplied(self.tables, item)
        for cell in self.map.cells("stove") if is_salad(item) else ():
            if all(self.who(raw(part.name)) & self.users[cell] for part in item):
                sites.append(cell)
        return sites

    def who(self, item: Item) -> Chefs:
        """Give the chefs who can come to hold an item."""
        if len(item) == 1:
            return self._given.get(item, 0) | self._made.get(item[0], 0)
        return self._given.get(in_order(item), 0) | self.served_by(self.assembly_sites(item))
