"""Adds conveyors, wet floor or gates to some kitchens, and never more than one kind."""

from game.content.kitchen.map import Place
from game.generator.plan import FLOOR, GATE, WET, Plan, beyond, box
from game.sim.ecs.streams import Stream

HAZARD_CHANCE = 0.55
GATE_CHANCE = 0.6
"""This share of the kitchens that have both a hazard and a doorway get gates."""
TILES_PER_HAZARD = 400
SHORTEST_BELT, LONGEST_BELT = 3, 6


def add_hazard(plan: Plan, stream: Stream) -> str:
    """Perhaps add a hazard to a plan. Return a sentence that warns of it, or an empty string."""
    if not stream.chance(HAZARD_CHANCE):
        return ""
    if plan.doorways and stream.chance(GATE_CHANCE):
        plan.draw(plan.doorways, GATE)
        return "The gates keep their own time."
    add, warning = stream.pick([(_add_belt, "Ride the belts."), (_add_puddle, "The floor is wet.")])
    added = [add(plan, stream) for _ in range(1 + plan.width * plan.height // TILES_PER_HAZARD)]
    return warning if any(added) else ""


def _add_belt(plan: Plan, stream: Stream) -> bool:
    """Add the longest belt that fits, with floor at both ends and alongside so that nobody must walk against it."""
    for length in range(LONGEST_BELT, SHORTEST_BELT - 1, -1):
        belts = [
            (belt, arrows)
            for place in plan.left_half
            if plan.is_spare_floor(place)
            for heading, arrows in (((1, 0), "<>"), ((0, 1), "^v"))
            if _suits_belt(plan, belt := [beyond(place, heading, step) for step in range(length)], heading)
        ]
        if belts:
            belt, arrows = stream.pick(belts)
            plan.draw(belt, stream.pick(arrows))
            return True
    return False


def _suits_belt(plan: Plan, belt: list[Place], heading: Place) -> bool:
    last_column = plan.middle if heading[1] and plan.width % 2 else plan.middle - 1
    return (
        belt[-1][0] <= last_column
        and all(plan.is_spare_floor(place) and place not in plan.doorways for place in belt)
        and plan[beyond(belt[0], heading, -1)] == plan[beyond(belt[-1], heading)] == FLOOR
        and any(all(plan[beyond(place, heading[::-1], side)] == FLOOR for place in belt) for side in (-1, 1))
    )


def _add_puddle(plan: Plan, stream: Stream) -> bool:
    """Add wet floor towards the middle, where it is in the way, and say whether there was room."""
    patches = [
        patch
        for column, row in plan.left_half
        if plan.middle // 2 <= column < plan.middle
        and all(map(plan.is_spare_floor, patch := box(column, row, column + 1, row + 1)))
    ]
    if patches:
        plan.draw(stream.pick(patches), WET)
    return bool(patches)
