"""Throwing: an ingredient flies to a teammate, a station or the floor, and from the floor it is picked up."""

from typing import NamedTuple

from game.content.kitchen.items import Item, is_raw
from game.content.kitchen.map import Cell
from game.sim.ecs.schedule import CHANGED, Due
from game.sim.ecs.ticks import NEVER
from game.sim.ecs.world import NOBODY, Entity
from game.sim.modes.kitchen.collision import who_steps_on
from game.sim.modes.kitchen.components import MOST_LOOSE, TILE, Loose
from game.sim.modes.kitchen.events import Landed, PickedUp, Thrown
from game.sim.modes.kitchen.handling import hand_to
from game.sim.modes.kitchen.queries import KitchenChef, LooseItem, Station
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.triggers import place_on
from game.sim.modes.kitchen.uses import accepts

TICKS_PER_TILE = 4
CATCH = TILE * 3 // 4
"""A teammate who is this close to the line of a throw is its target."""


class Throw(NamedTuple):
    item: Entity
    target: Entity
    """The chef or the station that it flies to, or nobody if it is for the floor."""
    cell: Cell
    floor: Cell
    """Where it falls if its target will not take it after all."""
    tiles: int


def plan_throw(kitchen: Kitchen, chef: KitchenChef) -> Throw | None:
    """Say where a chef's throw would go. There is none with nothing to throw, or with the floor littered already."""
    item = next((each for each in chef.hands.items if is_throwable(kitchen.parts(each))), None)
    if not item or len(loose_items(kitchen)) >= MOST_LOOSE:
        return None
    line = _line_of_flight(kitchen, chef)
    targets = _catchers(kitchen, chef, line) or _receivers(kitchen, chef, kitchen.parts(item), line)
    tiles, target = targets[0] if targets else (len(line) - 1, NOBODY)
    floor = next((cell for cell in line[tiles::-1] if kitchen.is_open_floor(cell)), line[0])
    return Throw(item, target, line[tiles] if target else floor, floor, tiles if target else line.index(floor))


def _line_of_flight(kitchen: Kitchen, chef: KitchenChef) -> list[Cell]:
    """Give the cells from a chef's own to the furthest that a throw can reach."""
    plan, (dx, dy) = kitchen.map, chef.body.facing
    column, row = plan.place(kitchen.cell_of(chef.body))
    places = ((column + dx * tiles, row + dy * tiles) for tiles in range(kitchen.rules.throw_tiles + 1))
    return [plan.cell(x, y) for x, y in places if 0 <= x < plan.width and 0 <= y < plan.height]


def _catchers(kitchen: Kitchen, chef: KitchenChef, line: list[Cell]) -> list[tuple[int, Entity]]:
    """Give the teammates on a line who have a free hand, nearest first, each after their distance in tiles."""
    mates = [] if kitchen.setup.versus else [mate for mate in kitchen.chefs if mate is not chef and _can_catch(mate)]
    ahead = enumerate(line[1:], 1)
    return [(tiles, mate.entity) for tiles, cell in ahead for mate in mates if _is_near(kitchen, mate, cell)]


def _receivers(kitchen: Kitchen, chef: KitchenChef, item: Item, line: list[Cell]) -> list[tuple[int, Entity]]:
    """Give the stations on a line that would take an item, nearest first, but last those where it would only lie."""
    stations = [(tiles, kitchen.stations[cell]) for tiles, cell in enumerate(line) if cell in kitchen.stations]
    stations.sort(key=lambda pair: not (pair[1].worktop or kitchen.item_on(pair[1])))
    return [(tiles, station.entity) for tiles, station in stations if _takes(kitchen, station, item, chef.index)]


def is_throwable(item: Item) -> bool:
    return len(item) == 1 and item[0].state in ("raw", "chopped")


def loose_items(kitchen: Kitchen) -> list[LooseItem]:
    """Give the items that are in the air or on the floor."""
    return [item for item in kitchen.query(LooseItem) if item.loose.cell is not None]


def _can_catch(chef: KitchenChef) -> bool:
    return chef.clock.running and not chef.hands.full


def _is_near(kitchen: Kitchen, chef: KitchenChef, cell: Cell) -> bool:
    return chef.body.gap_to(*kitchen.centre(cell)) < CATCH


def _takes(kitchen: Kitchen, station: Station, item: Item, thrower: int) -> bool:
    """Say whether a thrown item would stay on a station. Nothing does where no chef could get it back."""
    if not station.holder or station.salad_maker or station.on_fire or kitchen.worker_at(station.entity):
        return False
    if (station.owner and station.owner.chef != thrower) or not kitchen.supply.users[station.cell]:
        return False
    there = kitchen.item_on(station)
    if station.worktop:
        return accepts(kitchen, station, there + item)
    if there:
        return bool(station.table) and kitchen.menu.belongs(there + item)
    return is_raw(item) or not station.raw_only


def throw(kitchen: Kitchen, _: int) -> Due:
    """Make a throw for each chef who has just asked for one, unless the same push has set them to work."""
    due = NEVER
    for chef in kitchen.query(KitchenChef) if kitchen.rules.throwing else ():
        wants_to, chef.push.throwing = chef.push.throwing, False
        if wants_to and not chef.busy and (plan := plan_throw(kitchen, chef)):
            _let_fly(kitchen, chef, plan)
            due = CHANGED
    return due


def _let_fly(kitchen: Kitchen, chef: KitchenChef, plan: Throw) -> None:
    chef.hands.remove(plan.item)
    loose = kitchen.world.get(plan.item, Loose)
    loose.cell, loose.target, loose.thrower = plan.floor, plan.target, chef.index
    loose.origin, loose.since = (chef.body.x, chef.body.y), kitchen.now
    loose.lands_at = kitchen.now + TICKS_PER_TILE * max(1, plan.tiles)
    kitchen.events.append(Thrown(chef.index, plan.cell, kitchen.parts(plan.item)))


def settle_loose_items(kitchen: Kitchen, now: int) -> Due:
    """Bring down what has flown its time, and give what lies on the floor to whoever walks over it."""
    due = NEVER
    for item in loose_items(kitchen):
        floor = item.loose.cell
        assert floor is not None
        if now >= item.loose.lands_at:
            _land(kitchen, item, floor)
            due = CHANGED
        else:
            due = min(due, item.loose.lands_at if item.loose.flying else _offer_around(kitchen, item, floor))
    return due


def _land(kitchen: Kitchen, item: LooseItem, floor: Cell) -> None:
    """An item falls to the floor if its target has stopped being able to take it."""
    loose, parts = item.loose, item.food.parts
    catcher = next((chef for chef in kitchen.chefs if chef.entity == loose.target), None)
    station = kitchen.station(loose.target) if loose.target and not catcher else None
    if catcher and _can_catch(catcher):
        _pick_up(kitchen, item, catcher, kitchen.cell_of(catcher.body))
    elif station and _takes(kitchen, station, parts, loose.thrower):
        kitchen.events.append(Landed(station.cell, parts))
        loose.clear()
        place_on(kitchen, station, item.entity)
    else:
        kitchen.events.append(Landed(floor, parts))
        loose.target, loose.lands_at = NOBODY, NEVER


def _offer_around(kitchen: Kitchen, item: LooseItem, floor: Cell) -> Due:
    """The nearest chef who has a free hand and is not at work gets it, once they are on it."""
    free = [chef for chef in kitchen.chefs if _can_catch(chef) and not chef.busy]
    finder, due = who_steps_on(free, *kitchen.centre(floor), kitchen.now)
    if not finder:
        return due
    _pick_up(kitchen, item, finder, floor)
    return CHANGED


def _pick_up(kitchen: Kitchen, item: LooseItem, chef: KitchenChef, cell: Cell) -> None:
    """What is caught at an attended station waits its turn there."""
    item.loose.clear()
    hand_to(kitchen, item.entity, chef)
    if chef.busy.task == "work":
        chef.busy.queue += (item.entity,)
    kitchen.events.append(PickedUp(chef.index, cell, item.food.parts))
