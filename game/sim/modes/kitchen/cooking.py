"""What goes on at a worktop: a whole load is worked on, is done, and then waits, cooks on or burns."""

from game.content.kitchen.items import Item, Part
from game.content.kitchen.menu import Process
from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.ecs.ticks import NEVER, to_ticks
from game.sim.ecs.world import Entity
from game.sim.modes.kitchen.events import Burnt, Chopped, Made, Washed
from game.sim.modes.kitchen.fire import ignite
from game.sim.modes.kitchen.handling import destroy, new_item, pile_on
from game.sim.modes.kitchen.queries import Cooker
from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.events import Event


def load(kitchen: Kitchen, cooker: Cooker, item: Entity) -> None:
    """Add an item to a worktop, which starts again if its load is then exactly a recipe's parts."""
    pile_on(kitchen, item, cooker.holder)
    cooker.worktop.clear()
    if process := process_on(kitchen, cooker):
        cooker.worktop.portions = int(_is_finished_stage(kitchen, cooker, process.inputs))
        _start(kitchen, cooker, process)


def _is_finished_stage(kitchen: Kitchen, cooker: Cooker, item: Item) -> bool:
    """Say whether an item is what a station made before cooking on, so that it can be taken off again as it is."""
    made = kitchen.menu.processes.get(item[0]) if len(item) == 1 else None
    return made is not None and made.at == cooker.usable.station and not cooker.attended


def process_on(kitchen: Kitchen, cooker: Cooker) -> Process | None:
    """Give the process whose inputs are exactly what is on a worktop."""
    items = cooker.holder.items
    return kitchen.menu.process_at(cooker.usable.station, kitchen.parts(items[0])) if items else None


def _start(kitchen: Kitchen, cooker: Cooker, process: Process) -> None:
    worktop, ticks = cooker.worktop, max(1, to_ticks(process.seconds))
    worktop.begin("working", kitchen.now, NEVER if cooker.attended else kitchen.now + ticks)
    worktop.ticks = worktop.left = ticks


def finish(kitchen: Kitchen, cooker: Cooker, chef: int | None = None) -> None:
    """Turn a load into what it makes. `chef` is whoever worked on it, if the station needs anyone to."""
    process, worktop, item = process_on(kitchen, cooker), cooker.worktop, cooker.holder.items[0]
    assert process
    food = kitchen.food(item)
    food.parts, worktop.portions = process.output, max(1, worktop.portions) * process.portions
    kitchen.events.append(_news_of(process, cooker, food.cooks[0] if chef is None else chef))
    if not process.output:
        destroy(kitchen, item, cooker.holder)
        worktop.clear()
    elif not cooker.attended and (onward := process_on(kitchen, cooker)):
        _start(kitchen, cooker, onward)
    else:
        burns_at = kitchen.now + to_ticks(process.burn_seconds) if process.burn_seconds else NEVER
        worktop.begin("done", kitchen.now, burns_at)


def _news_of(process: Process, cooker: Cooker, chef: int) -> Event:
    if process.recipe:
        return Made(process.recipe, cooker.usable.station, cooker.cell, cooker.worktop.portions)
    return Chopped(chef, cooker.cell, process.output[0].name) if process.output else Washed(chef, cooker.cell)


def take_from(kitchen: Kitchen, cooker: Cooker) -> Entity:
    """Take a worktop's whole load, or one portion. The portions that are left keep."""
    worktop, item = cooker.worktop, cooker.holder.items[0]
    if worktop.portions > 1:
        worktop.portions -= 1
        worktop.begin("done", kitchen.now, NEVER)
        food = kitchen.food(item)
        return new_item(kitchen, food.parts, food.cooks)
    cooker.holder.remove(item)
    worktop.clear()
    return item


def cook(kitchen: Kitchen, now: int) -> Due:
    """Move each worktop whose time has come on to its next stage."""
    due = soonest([cooker.worktop.deadline for cooker in kitchen.query(Cooker)])
    if now < due:
        return due
    for cooker in kitchen.query(Cooker):
        if now < cooker.worktop.deadline:
            continue
        if cooker.worktop.stage == "working":
            finish(kitchen, cooker)
        elif cooker.worktop.stage == "done":
            _burn(kitchen, cooker)
        else:
            ignite(kitchen, cooker.entity)
    return CHANGED


def _burn(kitchen: Kitchen, cooker: Cooker) -> None:
    food, worktop = kitchen.food(cooker.holder.items[0]), cooker.worktop
    food.parts, worktop.portions = (Part(food.parts[0].name, "burnt"),), 0
    worktop.begin("burnt", kitchen.now, kitchen.now + to_ticks(kitchen.rules.fire_seconds))
    kitchen.events.append(Burnt(food.parts[0].name, cooker.cell))
