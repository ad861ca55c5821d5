"""Boosters on the floor. What one does is a list of effects in `boosters.toml`."""

from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.collision import who_steps_on
from game.sim.modes.kitchen.components import Pickup
from game.sim.modes.kitchen.events import BoosterCollected, BoosterDropped, BoosterVanished
from game.sim.modes.kitchen.queries import Booster, KitchenChef
from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.components import Lifetime
from game.sim.shared.effects import apply_effects


def booster_weights(kitchen: Kitchen, *, with_time: bool = True) -> dict[str, int]:
    """Give the boosters that can drop here. Without clocks, none that only adds time can."""
    listed = kitchen.rules.boosters
    return {
        kind: booster.weight
        for kind, booster in kitchen.catalog.boosters.items()
        if (booster.everywhere if listed is None else kind in listed)
        and kitchen.level.is_changed_by(booster.effects)
        and (with_time or all(effect.stat != "clock" for effect in booster.effects))
    }


def drop_booster(kitchen: Kitchen, chef: KitchenChef) -> None:
    """Put a booster on free floor near the chef who has earned it."""
    if kitchen.rules.booster_chance < 1 and not kitchen.drops.chance(kitchen.rules.booster_chance):
        return
    taken = {booster.pickup.cell for booster in kitchen.boosters}
    taken.update(kitchen.cell_of(other.body) for other in kitchen.chefs)
    nearby = kitchen.map.plain_floor_near(kitchen.cell_of(chef.body), kitchen.rules.booster_reach_tiles)
    free = [cell for cell in nearby if cell not in taken]
    longest = to_ticks(kitchen.rules.chef_seconds * kitchen.rules.longest_clock)
    weights = booster_weights(kitchen, with_time=chef.clock.deadline < longest or not kitchen.rules.has_clocks)
    if free and weights:
        kind, cell = kitchen.drops.weighted(weights), kitchen.drops.pick(free)
        lifetime = Lifetime(kitchen.now, kitchen.now + to_ticks(kitchen.rules.booster_seconds))
        kitchen.world.take(Pickup(kind, chef.index, cell, *kitchen.centre(cell)), lifetime)
        kitchen.events.append(BoosterDropped(chef.index, kind, cell))


def collect_boosters(kitchen: Kitchen, now: int) -> Due:
    """Give each booster to a chef who is on it and may have it, or take it away once its time is up."""
    return soonest([_offer(kitchen, booster, now) for booster in kitchen.query(Booster)])


def _offer(kitchen: Kitchen, booster: Booster, now: int) -> Due:
    pickup = booster.pickup
    if now >= booster.lifetime.deadline:
        kitchen.events.append(BoosterVanished(pickup.chef, pickup.kind, pickup.cell))
    else:
        allowed = kitchen.chefs if kitchen.shares_boosters else (kitchen.chefs[pickup.chef],)
        finder, due = who_steps_on([chef for chef in allowed if chef.clock.running], pickup.x, pickup.y, now)
        if not finder:
            return min(due, booster.lifetime.deadline)
        _collect(kitchen, finder, pickup)
    kitchen.world.release(booster.entity)
    return CHANGED


def _collect(kitchen: Kitchen, chef: KitchenChef, pickup: Pickup) -> None:
    points = apply_effects(kitchen, f"boosters.{pickup.kind}", kitchen.catalog.boosters[pickup.kind].effects, [chef])
    for other in kitchen.chefs if kitchen.shares_clock else ():
        other.clock.deadline = chef.clock.deadline
    kitchen.events.append(BoosterCollected(chef.index, pickup.kind, pickup.cell, points))
