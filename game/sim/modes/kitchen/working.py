"""The work that keeps a chef at a station: chopping at a stove, attending a worktop, a long push, beating a fire."""

from game.content.kitchen.items import salad
from game.content.kitchen.menu import CHOPPING
from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.ecs.ticks import WHOLE, ticks_to_cover, to_ticks
from game.sim.ecs.world import NOBODY, Entity
from game.sim.modes.kitchen.components import Flammable, Task, Worktop
from game.sim.modes.kitchen.cooking import finish, load, process_on, take_from
from game.sim.modes.kitchen.events import Chopped, PickedUp, PutDown
from game.sim.modes.kitchen.fire import put_out
from game.sim.modes.kitchen.handling import credit, hand_to, pile_on
from game.sim.modes.kitchen.queries import Cooker, KitchenChef, Surface
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.uses import Use, plan_use
from game.sim.shared.effects import modified

SLOWEST = WHOLE // 10
"""No effect can slow chopping further, since a chef cannot leave a stove."""


def _begin(kitchen: Kitchen, chef: KitchenChef, task: Task, station: Entity, ticks: int) -> None:
    """Keep a chef at a station for some ticks, which ends any dash."""
    busy, chef.dash.until = chef.busy, 0
    busy.task, busy.station, busy.since, busy.deadline = task, station, kitchen.now, kitchen.now + max(1, ticks)


def _chopping_ticks(chef: KitchenChef, ticks: int) -> int:
    return ticks * WHOLE // max(SLOWEST, modified(chef.modifiers, "chop_speed", WHOLE, WHOLE))


def start_chopping(kitchen: Kitchen, chef: KitchenChef, stove: Entity, queue: tuple[Entity, ...]) -> None:
    """Start on the first of some held ingredients at a stove."""
    seconds = kitchen.menu.chopping(kitchen.parts(queue[0])[0].name).seconds
    _begin(kitchen, chef, "chop", stove, _chopping_ticks(chef, to_ticks(seconds)))
    chef.busy.queue = queue


def start_working(kitchen: Kitchen, chef: KitchenChef, cooker: Cooker, queue: tuple[Entity, ...]) -> None:
    """Start or go on with an attended load. `queue` is what the chef holds that may follow it."""
    process, left = process_on(kitchen, cooker), cooker.worktop.left
    is_chopping = process is not None and process.at == CHOPPING
    _begin(kitchen, chef, "work", cooker.entity, _chopping_ticks(chef, left) if is_chopping else left)
    chef.busy.queue = queue
    credit(kitchen.food(cooker.holder.items[0]), chef.index)


def start_beating(kitchen: Kitchen, chef: KitchenChef, station: Entity) -> None:
    _begin(kitchen, chef, "beat", station, kitchen.world.get(station, Flammable).left)


def start_unloading(kitchen: Kitchen, chef: KitchenChef, station: Entity) -> None:
    _begin(kitchen, chef, "unload", station, to_ticks(kitchen.rules.long_push_seconds))


def leave_work(kitchen: Kitchen, chef: KitchenChef) -> None:
    """Walk off, and leave what is done so far for anyone to finish."""
    busy = chef.busy
    if busy.task in ("work", "beat"):
        get = kitchen.world.get
        job = get(busy.station, Worktop) if busy.task == "work" else get(busy.station, Flammable)
        job.left = ticks_to_cover(job.left * max(1, busy.deadline - kitchen.now), busy.deadline - busy.since)
    busy.stop()


def finish_work(kitchen: Kitchen, now: int) -> Due:
    """Free each chef whose work is done, and carry out what it was for."""
    due = soonest([chef.busy.deadline for chef in kitchen.query(KitchenChef)])
    if now < due:
        return due
    for chef in kitchen.query(KitchenChef):
        if now >= chef.busy.deadline:
            _finish(kitchen, chef)
    return CHANGED


def _finish(kitchen: Kitchen, chef: KitchenChef) -> None:
    task, station, queue = chef.busy.task, chef.busy.station, chef.busy.queue
    chef.busy.stop()
    match task:
        case "chop":
            _finish_chop(kitchen, chef, kitchen.world.row(station, Surface), queue)
        case "work":
            _finish_load(kitchen, chef, kitchen.cooker(station), queue)
        case "beat":
            put_out(kitchen, station, chef.index)
        case "unload":
            _finish_unloading(kitchen, chef, station)


def _finish_unloading(kitchen: Kitchen, chef: KitchenChef, station: Entity) -> None:
    """The load stays where it is if somebody has made it whole meanwhile."""
    use = plan_use(kitchen, chef, kitchen.station(station))
    if isinstance(use, Use) and use.action == "unload":
        take(kitchen, chef, kitchen.cooker(station), use.onto)


def take(kitchen: Kitchen, chef: KitchenChef, cooker: Cooker, onto: Entity = NOBODY) -> None:
    """Give a chef a worktop's load, or one portion of it."""
    item = take_from(kitchen, cooker)
    kitchen.events.append(PickedUp(chef.index, cooker.cell, kitchen.parts(item)))
    hand_to(kitchen, item, chef, onto)


def _finish_chop(kitchen: Kitchen, chef: KitchenChef, stove: Surface, queue: tuple[Entity, ...]) -> None:
    """Each ingredient stays in the chef's hands until it is chopped."""
    food = kitchen.food(queue[0])
    kitchen.events.append(Chopped(chef.index, stove.cell, food.parts[0].name))
    food.parts = salad(food.parts[0].name)
    chef.hands.remove(queue[0])
    pile_on(kitchen, queue[0], stove.holder)
    if queue[1:]:
        start_chopping(kitchen, chef, stove.entity, queue[1:])


def _finish_load(kitchen: Kitchen, chef: KitchenChef, cooker: Cooker, queue: tuple[Entity, ...]) -> None:
    """The result hops into a free hand, and if that clears the station, the next held item follows."""
    finish(kitchen, cooker, chef.index)
    if cooker.holder.items and not chef.hands.full:
        take(kitchen, chef, cooker)
    if not cooker.holder.items:
        _work_on_next(kitchen, chef, cooker, queue)


def _work_on_next(kitchen: Kitchen, chef: KitchenChef, cooker: Cooker, queue: tuple[Entity, ...]) -> None:
    """Go on with the first queued item that is a whole load by itself, and that the menu does not also need raw."""
    menu, station = kitchen.menu, cooker.usable.station
    for place, entity in enumerate(queue):
        item = kitchen.parts(entity)
        if menu.process_at(station, item) and not menu.is_needed_raw(item, besides=station):
            chef.hands.remove(entity)
            load(kitchen, cooker, entity)
            kitchen.events.append(PutDown(chef.index, cooker.cell, item))
            start_working(kitchen, chef, cooker, queue[place + 1 :])
            return
