"""Floors that do something: conveyors, wet floor and gates."""

import esper

from game.ecs.ticks import WHOLE
from game.modes.kitchen.collision import HALF, shove
from game.modes.kitchen.components import TILE, Gate
from game.modes.kitchen.state import Kitchen


class ConveyorSystem(esper.Processor):
    """Carries chefs along, more slowly than they walk, so that a conveyor can be crossed both ways."""

    def process(self, kitchen: Kitchen) -> None:
        for chef in kitchen.chefs:
            conveyor = kitchen.conveyors.get(kitchen.cell_of(chef.body))
            if conveyor and not chef.chopping.queue:
                shove(kitchen, chef.body, conveyor.dx, conveyor.dy)


class WetFloorSystem(esper.Processor):
    """On wet floor a chef keeps going as they were, and only part of each step takes hold."""

    def process(self, kitchen: Kitchen) -> None:
        for chef in kitchen.chefs:
            body, skid = chef.body, chef.skid
            puddle = kitchen.puddles.get(kitchen.cell_of(body))
            if puddle and not chef.chopping.queue:
                dx = _slip(skid.vx - (body.x - skid.x), puddle.grip)
                dy = _slip(skid.vy - (body.y - skid.y), puddle.grip)
                shove(kitchen, body, dx, dy)
            skid.x, skid.y, skid.vx, skid.vy = body.x, body.y, body.x - skid.x, body.y - skid.y


def _slip(change: int, grip: int) -> int:
    """The part of a change of pace that does not take hold. Rounded towards 0, so that a skid ends."""
    size = min(abs(change) * (WHOLE - grip) // WHOLE, TILE // 2)
    return size if change > 0 else -size


def ticks_until_change(gate: Gate, now: int) -> tuple[bool, int]:
    """Whether a gate's timer says open, and for how much longer."""
    phase = (now + gate.offset_ticks) % gate.cycle_ticks
    return (True, gate.open_ticks - phase) if phase < gate.open_ticks else (False, gate.cycle_ticks - phase)


class GateSystem(esper.Processor):
    """Opens and shuts gates on their timers. One with a chef in it waits until they are through."""

    def __init__(self) -> None:
        self._due = 0

    def process(self, kitchen: Kitchen) -> None:
        if kitchen.now < self._due:
            return
        waits = []
        for gate in kitchen.gates.values():
            wants_open, ticks = ticks_until_change(gate, kitchen.now)
            held_open = not wants_open and gate.is_open and _occupied(kitchen, gate)
            gate.is_open = kitchen.floor[gate.cell] = wants_open or held_open
            waits.append(1 if held_open else ticks)
        self._due = kitchen.now + min(waits)


def _occupied(kitchen: Kitchen, gate: Gate) -> bool:
    x, y = kitchen.centre(gate.cell)
    return any(max(abs(chef.body.x - x), abs(chef.body.y - y)) < TILE // 2 + HALF for chef in kitchen.chefs)
