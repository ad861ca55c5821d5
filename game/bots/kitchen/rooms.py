"""The rooms in which chefs are at work, and the passes that join them."""

from collections.abc import Iterable, Sequence

from game.content.kitchen.map import UNREACHABLE, Cell
from game.content.kitchen.playability import reachable
from game.sim.modes.kitchen.state import Kitchen

Room = int
"""The index of the first chef who starts in it."""


def room_of(kitchen: Kitchen, chef: int) -> Room:
    return next(first for first, reach in enumerate(kitchen.map.reach) if reach is kitchen.map.reach[chef])


class Rooms:
    def __init__(self, kitchen: Kitchen) -> None:
        plan = kitchen.map
        self.all = sorted({room_of(kitchen, chef.index) for chef in kitchen.chefs if chef.clock.running})
        self.beside: dict[Cell, list[Room]] = {
            cell: [room for room in self.all if plan.can_reach(room, cell)]
            for cell in plan.cells("seat") + plan.cells("pass")
        }
        """For each seat and pass, the rooms from which it can be used."""
        self.stocking: dict[str, list[Room]] = {name: [] for name in plan.ingredients}
        """For each ingredient, the rooms that have a crate of it."""
        for room in self.all:
            for name in {plan.tiles[cell].ingredient for cell in reachable(plan, [room], "crate")}:
                self.stocking[name].append(room)
        self.passes = plan.cells("pass")
        self.between = {
            (one, other): [each for each in self.passes if {one, other} <= set(self.beside[each])]
            for one in self.all
            for other in self.all
        }
        self._hops = {
            (one, other): 0 if one == other else 1 if passes else UNREACHABLE
            for (one, other), passes in self.between.items()
        }
        for middle in self.all:
            for one, other in self._hops:
                through = self._hops[one, middle] + self._hops[middle, other]
                self._hops[one, other] = min(self._hops[one, other], through)

    def hops(self, room: Room, goals: Sequence[Room]) -> int:
        """How many passes lie between a room and the nearest of some others, or UNREACHABLE."""
        return 0 if room in goals else min([self._hops[room, goal] for goal in goals], default=UNREACHABLE)

    def nearest(self, rooms: Iterable[Room], goals: Sequence[Room]) -> Room | None:
        """Of those from which there is a way."""
        hops, room = min([(self.hops(room, goals), room) for room in rooms], default=(UNREACHABLE, 0))
        return room if hops < UNREACHABLE else None

    def onward(self, room: Room, goals: Sequence[Room]) -> Room | None:
        """The next room on the way. None if this is one of the goals."""
        if room in goals:
            return None
        return self.nearest((other for other in self.all if self._hops[room, other] == 1), goals)
