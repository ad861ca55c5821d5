"""Boosters on the floor. What one does is a list of effects in `boosters.toml`."""

import esper

from game.ecs.ticks import to_ticks
from game.modes.kitchen.components import TILE, Chef
from game.modes.kitchen.events import BoosterCollected, BoosterDropped, BoosterVanished
from game.modes.kitchen.state import Kitchen
from game.rules.effects import apply_effects

REACH = TILE * 6 // 10
"""A chef collects a booster whose centre is this close to their own on both axes."""


def booster_weights(kitchen: Kitchen, *, with_time: bool = True) -> dict[str, int]:
    """Those that can drop here: without clocks, none that only adds time."""
    listed = kitchen.rules.boosters
    return {
        kind: booster.weight
        for kind, booster in kitchen.catalog.boosters.items()
        if (booster.everywhere if listed is None else kind in listed)
        and kitchen.level.is_changed_by(booster.effects)
        and (with_time or all(effect.stat != "clock" for effect in booster.effects))
    }


def drop_booster(kitchen: Kitchen, chef: Chef) -> None:
    taken = {booster.cell for booster in kitchen.boosters.live}
    taken.update(kitchen.cell_of(other.body) for other in kitchen.chefs)
    nearby = kitchen.map.plain_floor_near(kitchen.cell_of(chef.body), kitchen.rules.booster_reach_tiles)
    free = [cell for cell in nearby if cell not in taken]
    longest = to_ticks(kitchen.rules.chef_seconds * kitchen.rules.longest_clock)
    weights = booster_weights(kitchen, with_time=chef.cook.deadline < longest or not kitchen.rules.has_clocks)
    if free and weights:
        kind, cell = kitchen.drops.weighted(weights), kitchen.drops.pick(free)
        deadline = kitchen.now + to_ticks(kitchen.rules.booster_seconds)
        kitchen.boosters.take(kind, chef.cook.index, cell, *kitchen.centre(cell), kitchen.now, deadline)
        kitchen.events.append(BoosterDropped(chef.cook.index, kind, cell))


class BoosterSystem(esper.Processor):
    def process(self, kitchen: Kitchen) -> None:
        for booster in kitchen.boosters.live:
            chef = kitchen.chefs[booster.chef]
            if kitchen.now >= booster.deadline:
                kitchen.boosters.release(booster)
                kitchen.events.append(BoosterVanished(booster.chef, booster.kind, booster.cell))
            elif abs(chef.body.x - booster.x) < REACH and abs(chef.body.y - booster.y) < REACH and chef.cook.working:
                kitchen.boosters.release(booster)
                effects = kitchen.catalog.boosters[booster.kind].effects
                points = apply_effects(kitchen, f"boosters.{booster.kind}", effects, [chef.cook])
                kitchen.events.append(BoosterCollected(booster.chef, booster.kind, booster.cell, points))
