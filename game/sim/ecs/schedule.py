"""Runs systems in their order, each only on the ticks when it is due.

A system is a function of the state and the tick. It gives the tick on which it next has work, as things stand, or
`CHANGED` if it did something that may give other systems work. Running a system early must do no harm, so the
schedule is no part of the state: after a snapshot is restored, every system is simply due.
"""

from collections.abc import Callable, Collection, Mapping, Sequence, Sized
from heapq import heapreplace
from typing import Generic, Protocol, TypeVar

from game.sim.ecs.ticks import NEVER

S = TypeVar("S")

Due = int
System = Callable[[S, int], Due]

Shortcut = Callable[[S, int], int]
"""It does at once what its system would do on up to so many ticks, if nothing else ran. It gives how many it did."""

CHANGED: Due = -1
"""The later systems run on this same tick, and the rest on the next."""

_PLACES = 64
"""An entry of the agenda is a tick times this plus a system's place, so the least entry is the one to run next."""


class Ticking(Protocol):
    now: int


def soonest(ticks: Sequence[int]) -> Due:
    return min(ticks) if ticks else NEVER


class Schedule(Generic[S]):
    def __init__(
        self,
        systems: Sequence[System[S]],
        read_input: Collection[System[S]],
        shortcuts: Mapping[System[S], Shortcut[S]],
    ) -> None:
        self._systems = systems
        self._shortcuts = [shortcuts.get(system) for system in systems]
        self._input_places = [place for place, system in enumerate(systems) if system in read_input]
        self._agenda: list[int] = []
        self.wake_all(1)

    def wake_all(self, tick: int, from_place: int = 0) -> None:
        """Make the systems from a place on due on a tick, and those before it on the next."""
        first = tick * _PLACES
        self._agenda[:] = range(first + from_place, first + len(self._systems))
        self._agenda += range(first + _PLACES, first + _PLACES + from_place)

    def wake_for_input(self, tick: int) -> None:
        """Make the systems that read the players' commands due on a tick."""
        first, places = tick * _PLACES, self._input_places
        self._agenda[:] = sorted(
            [first + entry % _PLACES if entry % _PLACES in places else entry for entry in self._agenda]
        )

    def run(self, state: S, clock: Ticking, until: int, events: Sized) -> None:
        """Move the clock on to a later tick, or only to the end of the first tick that adds to `events`."""
        agenda, systems, shortcuts = self._agenda, self._systems, self._shortcuts
        while (tick := agenda[0] // _PLACES) <= until:
            clock.now = tick
            place = agenda[0] % _PLACES
            due = systems[place](state, tick)
            if due == CHANGED:
                self.wake_all(tick, place + 1)
                if events:
                    until = tick
                continue
            if due <= tick + 1:
                due = tick + 1
                if (shortcut := shortcuts[place]) and until > due:
                    alone = min(agenda[1], agenda[2]) // _PLACES - due  # One of these two is the next entry.
                    due += shortcut(state, min(alone, until + 1 - due)) if alone > 1 else 0
            heapreplace(agenda, due * _PLACES + place)
        clock.now = until
