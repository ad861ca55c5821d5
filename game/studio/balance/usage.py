"""Watches how a kitchen's stations and chefs spend a round, and what the chefs stand waiting for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Literal

from game.content.kitchen.items import Item
from game.content.kitchen.map import Cell
from game.content.kitchen.menu import WASHING, Menu
from game.sim.modes.kitchen.cooking import process_on
from game.sim.modes.kitchen.queries import Cooker, Station
from game.sim.modes.kitchen.state import Kitchen

LOOK_TICKS = 30
"""The kitchen is looked at once in this many ticks. A chef's shorter pauses do not count as standing."""

Activity = Literal["working", "walking", "holding", "waiting", "burning", "idle"]
"""A station is holding an item, a part of a load or a customer, and is waiting when it needs to be emptied."""

CHEFS, SEATS, CUSTOMERS = "@chefs", "@seats", "@customers"
"""These stand where a station's id would, as things that can hold a kitchen back."""


@dataclass(slots=True)
class Usage:
    """Counts the looks at which each thing was seen."""

    stations: Counter[tuple[Cell, Activity]] = field(default_factory=Counter)
    chefs: Counter[tuple[int, Activity]] = field(default_factory=Counter)
    """A chef is counted only while their clock runs."""
    waits: Counter[str] = field(default_factory=Counter)
    """What standing chefs were waiting for: a kind of station, `SEATS`, `CUSTOMERS`, or `CHEFS` for each other."""

    @classmethod
    def total(cls, usages: Iterable["Usage"]) -> "Usage":
        total = cls()
        for usage in usages:
            total.stations.update(usage.stations)
            total.chefs.update(usage.chefs)
            total.waits.update(usage.waits)
        return total


class UsageWatcher:
    """Fills a `Usage`, if `look` is called once in `LOOK_TICKS`. It changes nothing in the kitchen."""

    def __init__(self, kitchen: Kitchen) -> None:
        self.usage, self._kitchen = Usage(), kitchen
        users, stations = kitchen.supply.users, kitchen.stations
        self._stations = [each for cell, each in stations.items() if (each.holder or each.seat) and users[cell]]
        self._sites = {
            job: cells for job, cells in kitchen.supply.sites.items() if not any(stations[cell].owner for cell in cells)
        }
        """The stations for each job. A job that chefs can do at stations of their own has no queue."""
        self._loads_in = cache(partial(_loads_in, kitchen.menu))
        self._before = {chef.index: (chef.body.x, chef.body.y, False) for chef in kitchen.chefs}

    def look(self) -> None:
        manned = {chef.busy.station for chef in self._kitchen.chefs if chef.busy}
        stations = {station.cell: _activity(station, station.entity in manned) for station in self._stations}
        chefs = self._chefs()
        self.usage.stations.update(stations.items())
        self.usage.chefs.update(chefs.items())
        if standing := sum(activity == "idle" for activity in chefs.values()):
            self.usage.waits[self._awaited(stations, len(chefs) - standing)] += standing

    def _chefs(self) -> dict[int, Activity]:
        found: dict[int, Activity] = {}
        for chef in self._kitchen.chefs:
            x, y, was_busy = self._before[chef.index]
            self._before[chef.index] = chef.body.x, chef.body.y, bool(chef.busy)
            if not chef.clock.running:
                continue
            moved = (x, y) != (chef.body.x, chef.body.y)
            found[chef.index] = "working" if chef.busy or (was_busy and not moved) else "walking" if moved else "idle"
        return found

    def _awaited(self, stations: Mapping[Cell, Activity], active_chefs: int) -> str:
        """Say why a chef stands: a job has a queue, or every order is in hand, or else it is down to the team."""
        kitchen, queues = self._kitchen, {}
        for job, loads in self._demand().items():
            cells = self._sites.get(job)
            if cells and loads > len(cells) and all(stations[cell] != "idle" for cell in cells):
                queues[kitchen.map.tiles[cells[0]].station] = loads / len(cells)
        if queues:
            return max(queues, key=queues.__getitem__)
        if len(kitchen.customers) > active_chefs + self._portions_cooking():
            return CHEFS
        return SEATS if kitchen.now > kitchen.door.next_tick else CUSTOMERS

    def _demand(self) -> dict[str, float]:
        """Return the loads that the waiting orders and the dirty seats call for, by job."""
        demand = defaultdict[str, float](float)
        demand[WASHING] = sum(station.seat.dirty for station in self._stations if station.seat)
        for customer in self._kitchen.customers:
            for job, loads in self._loads_in(customer.order.item).items():
                demand[job] += loads
        return demand

    def _portions_cooking(self) -> int:
        cookers = (each for each in self._kitchen.query(Cooker) if each.worktop.stage == "working")
        processes = (process_on(self._kitchen, cooker) for cooker in cookers if not cooker.attended)
        return sum(process.portions for process in processes if process)


def _loads_in(menu: Menu, item: Item) -> dict[str, float]:
    """Return the loads that one order takes, by job. Food that cooks on where it lies is still one load."""
    loads, steps = defaultdict[str, float](float), menu.steps(item)
    made_at = {step.output: step.at for step in steps}
    for step in steps:
        if made_at.get(step.inputs) != step.at:
            loads[step.at] += 1 / step.portions
    return loads


def _activity(station: Station, is_manned: bool) -> Activity:
    if seat := station.seat:
        return "holding" if seat.customer else "waiting" if seat.dirty else "idle"
    stage = station.worktop.stage if station.worktop else None
    if stage == "burnt" or station.on_fire:
        return "burning"
    if stage == "done":
        return "waiting"
    if (stage == "working" and not station.attended) or (is_manned and stage != "idle"):
        return "working"
    return "holding" if station.holder and station.holder.items else "idle"
