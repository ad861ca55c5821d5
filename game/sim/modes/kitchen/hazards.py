"""Floors that do something: conveyors, wet floor and gates."""

from game.sim.ecs.schedule import Due
from game.sim.ecs.ticks import NEVER, WHOLE
from game.sim.modes.kitchen.collision import HALF, shove
from game.sim.modes.kitchen.components import TILE, Shutter
from game.sim.modes.kitchen.queries import Gate, KitchenChef
from game.sim.modes.kitchen.state import Kitchen

FASTEST_SKID = TILE // 2


def carry_on_conveyors(kitchen: Kitchen, now: int) -> Due:
    """Carry chefs along, more slowly than they walk, so that a conveyor can be crossed both ways."""
    for chef in kitchen.query(KitchenChef):
        conveyor = kitchen.conveyors.get(kitchen.cell_of(chef.body))
        if conveyor and not chef.busy:
            shove(kitchen, chef.body, conveyor.dx, conveyor.dy)
    return now + 1


def skid_on_wet_floor(kitchen: Kitchen, now: int) -> Due:
    """On wet floor a chef keeps going as they were, and only part of each step takes hold."""
    for chef in kitchen.query(KitchenChef):
        body, skid = chef.body, chef.skid
        puddle = kitchen.puddles.get(kitchen.cell_of(body))
        if puddle and not chef.busy:
            dx = _slip(skid.vx - (body.x - skid.x), puddle.grip)
            dy = _slip(skid.vy - (body.y - skid.y), puddle.grip)
            shove(kitchen, body, dx, dy)
        skid.x, skid.y, skid.vx, skid.vy = body.x, body.y, body.x - skid.x, body.y - skid.y
    return now + 1


def _slip(change: int, grip: int) -> int:
    """Give the part of a change of pace that does not take hold. It is rounded towards 0, so that a skid ends."""
    size = min(abs(change) * (WHOLE - grip) // WHOLE, FASTEST_SKID)
    return size if change > 0 else -size


def ticks_until_change(shutter: Shutter, now: int) -> tuple[bool, int]:
    """Say whether a gate's timer has it open, and for how much longer."""
    phase = (now + shutter.offset_ticks) % shutter.cycle_ticks
    return (True, shutter.open_ticks - phase) if phase < shutter.open_ticks else (False, shutter.cycle_ticks - phase)


def swing_gates(kitchen: Kitchen, now: int) -> Due:
    """Open and shut gates on their timers. One with a chef in it waits until they are through."""
    due = NEVER
    for gate in kitchen.query(Gate):
        shutter = gate.shutter
        wants_open, ticks = ticks_until_change(shutter, now)
        held_open = not wants_open and shutter.is_open and _occupied(kitchen, gate)
        shutter.is_open = kitchen.floor[gate.cell] = wants_open or held_open
        due = min(due, now + (1 if held_open else ticks))
    return due


def _occupied(kitchen: Kitchen, gate: Gate) -> bool:
    x, y = kitchen.centre(gate.cell)
    return any(chef.body.gap_to(x, y) < TILE // 2 + HALF for chef in kitchen.chefs)
