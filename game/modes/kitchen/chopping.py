"""Turns held vegetables into a salad, one at a time."""

import esper

from game.content.kitchen_map import Cell
from game.ecs.ticks import NEVER, WHOLE, to_ticks
from game.modes.kitchen.components import Chef, Stove
from game.modes.kitchen.events import Chopped
from game.modes.kitchen.items import Part, vegetable
from game.modes.kitchen.state import Kitchen
from game.rules.effects import modified

SLOWEST = WHOLE // 10
"""No effect can slow chopping further, since a chef cannot leave a chop."""


def chop_ticks(kitchen: Kitchen, chef: Chef, ingredient: str) -> int:
    speed = max(SLOWEST, modified(chef.cook.modifiers, "chop_speed", WHOLE, WHOLE))
    return max(1, to_ticks(kitchen.catalog.ingredients[ingredient].chop_seconds) * WHOLE // speed)


def start_chopping(kitchen: Kitchen, chef: Chef, stove: Cell, queue: tuple[str, ...]) -> None:
    """An empty queue stops the chef chopping."""
    chopping = chef.chopping
    chopping.queue, chopping.stove, chopping.since = queue, stove, kitchen.now
    chopping.deadline = kitchen.now + chop_ticks(kitchen, chef, queue[0]) if queue else NEVER


class ChoppingSystem(esper.Processor):
    def process(self, kitchen: Kitchen) -> None:
        for chef in kitchen.chefs:
            if kitchen.now >= chef.chopping.deadline:
                _finish_one(kitchen, chef)


def _finish_one(kitchen: Kitchen, chef: Chef) -> None:
    stove = kitchen.stations[chef.chopping.stove]
    ingredient, *rest = chef.chopping.queue
    assert isinstance(stove, Stove)
    chef.hands.items.remove(vegetable(ingredient))
    stove.item += (Part(ingredient, "chopped"),)
    kitchen.events.append(Chopped(chef.cook.index, stove.cell, ingredient))
    start_chopping(kitchen, chef, stove.cell, tuple(rest))
