"""What a player needs to know of a station at a glance, worked out from the round and with no drawing."""

import math
from typing import Literal, NamedTuple

from game.content.kitchen.items import NOTHING, Item, without
from game.content.kitchen.menu import Menu
from game.sim.ecs.ticks import to_seconds, to_ticks
from game.sim.modes.kitchen.components import Worktop
from game.sim.modes.kitchen.queries import KitchenChef, Station
from game.sim.modes.kitchen.state import Kitchen
from game.ui.scenes.figures import RING_STEPS

State = Literal["empty", "lacking", "working", "paused", "ready", "smoking", "burnt", "on_fire"]


class Reading(NamedTuple):
    """It changes only when there is something new to see."""

    state: State
    load: Item = NOTHING
    lacks: Item = NOTHING
    steps: int | None = None
    """How many of its `RING_STEPS` the ring has filled, if there is a ring."""
    chef: int | None = None
    """Whose work the ring shows."""
    portions: int = 0
    seconds: int = 0
    """The time until food that can be taken has cooked on into something else."""


def reading_of(kitchen: Kitchen, station: Station) -> Reading:
    """Read a worktop, or any station that is on fire."""
    load, worktop, now = kitchen.item_on(station), station.worktop, kitchen.now
    worker = next((chef for chef in kitchen.chefs if chef.busy.station == station.entity), None)
    chef = worker.index if worker else None
    if station.flammable and station.flammable.burning:
        left = station.flammable.left / max(1, to_ticks(kitchen.rules.beat_seconds))
        return Reading("on_fire", load, steps=_steps(left, worker, now) if worker or left < 1 else None, chef=chef)
    if not worktop or not load:
        return Reading("empty")
    if worktop.stage == "idle":
        lacks = lacking(kitchen, station.usable.station, load)
        return Reading("lacking", load, lacks, _steps(1, worker, now) if worker else None, chef)
    if worktop.stage == "working" and station.attended:
        steps = _steps(worktop.left / worktop.ticks, worker, now)
        return Reading("working" if worker else "paused", load, steps=steps, chef=chef)
    return _reading_by_the_clock(worktop, load, now)


def _reading_by_the_clock(worktop: Worktop, load: Item, now: int) -> Reading:
    if worktop.stage == "working":
        left = worktop.deadline - now
        seconds = math.ceil(to_seconds(left)) if worktop.portions else 0
        steps = _steps(left / worktop.ticks, None, now)
        return Reading("working", load, steps=steps, portions=worktop.portions, seconds=seconds)
    if worktop.stage == "burnt":
        return Reading("burnt", load)
    return Reading("smoking" if worktop.is_smoking(now) else "ready", load, portions=worktop.portions)


def _steps(left: float, worker: KitchenChef | None, now: int) -> int:
    """`left` is the share of the work that remained when the worker, if there is one, took it up."""
    if worker:
        left *= (worker.busy.deadline - now) / (worker.busy.deadline - worker.busy.since)
    return round((1 - left) * RING_STEPS)


def lacking(kitchen: Kitchen, station: str, load: Item) -> Item:
    """Give what a part load still needs: for the earliest order that it suits, or else for what is nearest done."""
    menu = kitchen.menu
    wants = {each: rest for inputs, each in menu.made_at(station).items() if (rest := without(inputs, load))}
    if len(wants) > 1:
        for customer in kitchen.customers:
            for process in menu.steps(customer.order.item):
                if process in wants:
                    return wants[process]
    return min(wants.values(), key=len, default=NOTHING)


def stage_name(menu: Menu, station: str, load: Item) -> str:
    """Name food that is one of several stages at a station, by the words that tell it from the others."""
    made = menu.processes.get(load[0]) if len(load) == 1 else None
    if not made or made.at != station:
        return ""
    onward, before = menu.process_at(station, load), menu.processes.get(made.inputs[0])
    other = onward or (before if before and before.at == station and not made.inputs[1:] else None)
    if not other:
        return ""
    name, shared = menu.name_of(load), menu.name_of(other.output).split()
    return " ".join(word for word in name.split() if word not in shared) or name
