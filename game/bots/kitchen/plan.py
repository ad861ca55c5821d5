"""A plan: what each thing in the kitchen is for, which stations are spoken for, and the steps that can be taken now."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.bots.kitchen.logistics import FAR, Logistics
from game.bots.kitchen.survey import Thing
from game.content.kitchen.items import Item, without
from game.content.kitchen.map import Cell
from game.content.kitchen.supply import Chefs
from game.sim.ecs.ticks import NEVER

CLOSED = -1
"""This stands in place of a rank for a station that nobody can count on, such as one that is on fire."""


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
    """The place of its order among the plan's wants. Washing up comes after them all."""
    then: Cell | None = None
    """Where it goes once it is chopped, if the target is only for that."""
    is_early: bool = False
    """Whether it is got ready ahead, and will have to be held until there is room for it."""


class Shortage(NamedTuple):
    """An order needs one of some stations, and none of them is free."""

    stations: Sequence[Cell]
    rank: int


class Plan:
    def __init__(
        self, logistics: Logistics, wants: Sequence[Want], things: list[Thing], closed: Iterable[Cell]
    ) -> None:
        """The first of the wants have first call on everything."""
        self.logistics, self.wants, self.things = logistics, wants, things
        self.on = {thing.cell: thing for thing in things if thing.cell is not None}
        self.reserved: dict[Cell, int] = dict.fromkeys(closed, CLOSED)
        """The stations that are spoken for, each with the rank of its order."""
        self.steps: list[Step] = []
        self.shortages: list[Shortage] = []

    def is_free(self, station: Cell) -> bool:
        return station not in self.on and station not in self.reserved

    def find(self, parts: Item, goal: Chefs, *, worked_on: bool = False) -> Thing | None:
        """Give the largest free thing that is some of these parts, unless a crate of it is handier for the goal.

        One that has been handed on from its crate's room is not brought back there. With `worked_on`, a single
        ingredient does not count.
        """
        best, least, logistics = None, (0, FAR), self.logistics
        for thing in self.things:
            if thing.portions <= 0 or without(parts, thing.item) is None:
                continue
            if worked_on and len(thing.item) == 1 and thing.item[0].state != "cooked":
                continue
            crate = logistics.crate_users.get(thing.item, 0)
            cost, from_crate = logistics.cost(thing.reach, goal), logistics.cost(crate, goal)
            handy = cost < from_crate or (cost == from_crate < FAR and not thing.reach & ~crate)
            if handy and (-len(thing.item), cost) < least:
                best, least = thing, (-len(thing.item), cost)
        return best

    def send(
        self, thing: Thing, target: Cell | None, rank: int, then: Cell | None = None, *, early: bool = False
    ) -> None:
        """Speak for one portion of a thing, and have it brought to a station. With no target, it waits."""
        thing.portions -= 1
        if thing.rank is None:
            thing.rank = rank
        if thing.cell is not None and not thing.portions:
            self.reserved.setdefault(thing.cell, rank)
        if thing.ready_at == NEVER and thing.cell is not None:
            self.steps.append(Step(thing.item, thing, thing.cell, rank))
        elif target is None:
            thing.is_waiting = True
        else:
            self.steps.append(Step(thing.item, thing, target, rank, then, early))
