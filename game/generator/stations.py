"""Puts seats, stations, crates and bins on a floor plan's counters, in tidy rows."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from game.content.kitchen.map import Place
from game.generator.equipment import Equipment
from game.generator.plan import BIN, COUNTER, FLOOR, SEAT, Plan, beyond
from game.sim.ecs.streams import Stream

T = TypeVar("T")

SEAT_GAP = 3
"""Seats are this many tiles apart, since the customers' orders would overlap if they were closer."""
MOST_SEATS = 10
COOKING_SPOTS = 40
"""Cooking keeps to this many counters in each half, since food would burn while a chef crossed a hall."""

_DOWN = (0, 1)
_HEADINGS = ((0, -1), (1, 0), (-1, 0), _DOWN)


class NoRoom(Exception):
    """The counters that are left cannot take the next station."""


class Spot(NamedTuple):
    """Holds a counter's place, and the way that it faces."""

    place: Place
    heading: Place

    @property
    def front(self) -> Place:
        return beyond(self.place, self.heading)


def furnish(plan: Plan, stream: Stream, chefs: int, crates: str, *, twin_crates: bool, split: bool) -> None:
    """Put every station on a plan, or raise NoRoom.

    With `twin_crates` both halves get every crate, and otherwise they take turns.
    """
    fitter = _StationPlacer(plan, stream)
    fitter.add_seats(chefs)
    for chef in range(0, chefs, 2):
        fitter.add_stove(chef, paired=chef + 1 < chefs)
    fitter.add_bin()
    fitter.add_rows(crates, twins=twin_crates, shared=not split)


def furnish_for_cooking(plan: Plan, stream: Stream, chefs: int, equipment: Equipment, *, split: bool) -> None:
    """Put every station of a cooking kitchen on a plan, or raise NoRoom. Nobody has a stove or a plate."""
    fitter = _StationPlacer(plan, stream)
    fitter.add_seats(chefs)
    fitter.keep_near_the_top(COOKING_SPOTS)
    fitter.add_rows(equipment.cookers, twins=False, shared=not split)
    fitter.add_rows(equipment.twins, twins=True, shared=False)
    fitter.add_rows(equipment.crates, twins=False, shared=not split)
    fitter.add_bin()
    for chef in range(0, chefs, 2):
        fitter.add_start(chef, paired=chef + 1 < chefs)


class _StationPlacer:
    def __init__(self, plan: Plan, stream: Stream) -> None:
        self._plan, self._stream = plan, stream
        self._taken: set[Place] = set()
        self._spots = [
            Spot(place, heading)
            for place in plan.left_half
            if plan[place] == COUNTER and place[1] > 0  # The top wall is the customers'.
            for heading in _HEADINGS
            if plan[beyond(place, heading)] == FLOOR and beyond(place, heading) not in plan.doorways
        ]

    def add_seats(self, chefs: int) -> None:
        plan = self._plan
        wanted = min(max(3, chefs + 1, plan.width // 4) + self._stream.between(0, 1), MOST_SEATS)
        rows = [
            [Spot((column, 0), _DOWN) for column in range(first, 0, -gap) if plan[column, 1] == FLOOR]
            for gap in range(SEAT_GAP, SEAT_GAP + 2 + plan.width // MOST_SEATS)
            for first in range(plan.middle, plan.middle - gap, -1)
            if (across := plan.width - 1 - 2 * first) == 0 or SEAT_GAP <= across <= gap + 2
        ]

        def misfit(row: list[Spot]) -> int:
            return abs(sum(1 if self._on_axis(spot) else 2 for spot in row) - wanted)

        for spot in min(self._stream.shuffled(rows), key=misfit):
            self._install(spot, SEAT)

    def keep_near_the_top(self, count: int) -> None:
        """Leave only so many counters in use, which are those nearest the middle of the customers' wall."""
        near = set(sorted(self._spots, key=lambda spot: math.dist(spot.place, (self._plan.middle, 0)))[:count])
        self._spots = [spot for spot in self._spots if spot in near]

    def add_stove(self, chef: int, *, paired: bool) -> None:
        """Add a stove, with its plate and its chef's start. One that is not `paired` stands near the middle."""
        plan = self._plan
        runs = [[spot for spot in run if not (paired and self._on_axis(spot))] for run in self._runs()]
        # A chef who stood below their stove would hide it.
        pairs = [_centred(run, 2, 1) for run in runs if len(run) > 1 and run[0].heading != _DOWN]
        if paired:  # Rivals do not stand shoulder to shoulder.
            pairs = [pair for pair in pairs if pair[1].front[0] < plan.middle]
        else:
            pairs = sorted(pairs, key=lambda pair: -pair[1].place[0])[:3]
        plate, stove = self._choose(pairs)
        self._install(stove, "ABCD"[chef], mirrored=paired)
        self._install(plate, "abcd"[chef], mirrored=paired)
        self._put(stove.front, "1234"[chef], mirrored=paired)

    def add_start(self, chef: int, *, paired: bool) -> None:
        """Start a chef in front of some station in the left half and, if `paired`, the next chef opposite."""
        plan = self._plan
        fronts = sorted(place for place in plan.kept_clear if plan[place] == FLOOR and place[0] < plan.middle)
        self._put(self._choose(fronts), "1234"[chef], mirrored=paired)

    def add_bin(self) -> None:
        """Add one bin in the middle if possible, or else one at the end of a counter on each side."""
        runs = self._runs()
        central = [[spot] for run in runs for spot in run if self._on_axis(spot) and spot.heading[1]]
        ends = [run[-1:] for run in runs if run[-1].place[0] < self._plan.middle]
        self._install(self._choose(central or ends)[0], BIN)

    def add_rows(self, tiles: str, *, twins: bool, shared: bool) -> None:
        """Add crates or stations. Only `shared` ones may stand in the middle, in reach of both halves."""
        left = list(tiles)
        while left:
            runs = [[spot for spot in run if shared or not self._on_axis(spot)] for run in self._runs()]
            run = self._choose(sorted(filter(None, runs), key=len, reverse=True)[:3])
            wanted = min(len(left) if twins else (len(left) + 1) // 2, 3)
            step = 2 if len(run) >= 2 * wanted - 1 or len(run) > 3 else 1
            for spot in _centred(run, min(wanted, (len(run) - 1) // step + 1), step):
                self._install(spot, left.pop(0))
                if left and not twins and not self._on_axis(spot):
                    self._plan[self._plan.opposite(spot.place)] = left.pop(0)

    def _runs(self) -> list[list[Spot]]:
        """Return the straight stretches of free counter, each from left to right or from top to bottom."""
        runs: dict[Spot, list[Spot]] = {}
        for spot in filter(self._is_free, self._spots):
            before = Spot(beyond(spot.place, (-1, 0) if spot.heading[1] else (0, -1)), spot.heading)
            runs[spot] = [*runs.pop(before, []), spot]
        return list(runs.values())

    def _is_free(self, spot: Spot) -> bool:
        """Say whether a station here would have its own floor to be used from, and no unrelated neighbour."""
        return (
            self._plan[spot.place] == COUNTER
            and self._plan.is_spare_floor(spot.front)
            and not any(beyond(spot.place, heading) in self._taken for heading in _HEADINGS)
        )

    def _on_axis(self, spot: Spot) -> bool:
        return spot.place == self._plan.opposite(spot.place)

    def _choose(self, options: Sequence[T]) -> T:
        if not options:
            raise NoRoom
        return self._stream.pick(options)

    def _install(self, spot: Spot, tile: str, *, mirrored: bool = True) -> None:
        self._put(spot.place, tile, mirrored=mirrored)
        self._taken.add(spot.place)
        self._plan.kept_clear |= {spot.front, self._plan.opposite(spot.front)}

    def _put(self, place: Place, tile: str, *, mirrored: bool) -> None:
        if mirrored:
            self._plan.draw([place], tile)
        else:
            self._plan[place] = tile


def _centred(run: list[Spot], count: int, step: int) -> list[Spot]:
    first = (len(run) - 1 - (count - 1) * step) // 2
    return run[first::step][:count]
