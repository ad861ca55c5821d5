"""Puts the planner's advice into a lesson's words. It names no dish or station, so it can teach any menu."""

from functools import partial
from typing import NamedTuple

from game.bots.kitchen.advice import advise
from game.bots.kitchen.team import Errand
from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import NEVER, to_ticks
from game.sim.modes.kitchen.queries import KitchenChef, Station
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.uses import Use, plan_use
from game.ui.scenes.kitchen.hints import ALARMS, going_to, trouble_at
from game.ui.scenes.kitchen.wording import named, station_named, use_words

AT_WORK = {
    "chop": "Chop, chop, chop...",
    "work": "Stay here until the work is done. No key is needed.",
    "beat": "Stay here until the fire is out.",
    "unload": "Keep holding...",
}
DRILL_TICKS = to_ticks(120)
"""A fire drill is held only if every customer, and the chef's clock, can spare this long."""


class Teaching(NamedTuple):
    words: str
    cell: Cell | None = None
    """The station or the floor to point at."""


def next_step(kitchen: Kitchen, chef: KitchenChef, act_key: str, *, drilled: bool) -> Teaching:
    """Say what a chef should do now, and where. `drilled` is whether the round has had a fire."""
    if chef.busy.task:
        return Teaching(AT_WORK[chef.busy.task])
    if not drilled and (drill := _fire_drill(kitchen, chef)):
        return drill
    errand = advise(kitchen, chef.index)
    cell = _end_of(kitchen, chef, errand) if errand else None
    station = kitchen.stations.get(cell) if cell is not None else None
    trouble = trouble_at(kitchen, station) if station else None
    booster = next((each for each in kitchen.boosters if each.pickup.chef == chef.index), None)
    if booster and not chef.hands.items and not trouble:
        return Teaching("Quick service drops a booster. Walk over it before it vanishes.", booster.pickup.cell)
    if not errand:
        return Teaching("Nothing to do just now." if kitchen.customers else "A customer is on the way.")
    if not station:
        return Teaching(f"Walk over the {named(kitchen.menu, errand.item)} to pick it up.", cell)
    use = plan_use(kitchen, chef, station)
    if errand.verb == "wait" or not isinstance(use, Use):
        return Teaching(_waiting_words(kitchen, station), cell)
    lead = f"{ALARMS[trouble]} " if trouble else _reason(kitchen, errand, use)
    return Teaching(f"{lead}{_order_for(kitchen, chef, station, use, act_key)}.", cell)


def _end_of(kitchen: Kitchen, chef: KitchenChef, errand: Errand) -> Cell:
    """Give the cell that an errand is for or, where any of several stations will do, the nearest."""
    if errand.cell is not None:
        return errand.cell
    cells = [end + dy * kitchen.stride + dx for end, (dx, dy) in errand.route.ends.items()]
    return min(cells, key=lambda cell: chef.body.gap_to(*kitchen.centre(cell)))


def _reason(kitchen: Kitchen, errand: Errand, use: Use) -> str:
    """Explain an errand that is for no order."""
    if errand.verb == "bin" or (errand.verb == "put" and errand.customer is None and kitchen.menu.is_useful(use.item)):
        return "That is not needed now. "
    return ""


def _order_for(kitchen: Kitchen, chef: KitchenChef, station: Station, use: Use, act_key: str) -> str:
    go, aim = partial(going_to, kitchen, chef, station, act_key), use_words(kitchen, chef, station, use, "the ")
    if station.dispenser:
        return go()
    match use.action:
        case "serve":
            return go("the seat of the customer who wants it")
        case "chop":
            return f"{go()}, the board with your badge, to chop"
        case "unload":
            return f"{go()} to empty it, and keep holding"
    return f"{go()} to {aim[0].lower()}{aim[1:]}"


def _waiting_words(kitchen: Kitchen, station: Station) -> str:
    place = station_named(kitchen, station).capitalize()
    if station.worktop and station.worktop.stage == "working" and not station.attended:
        return f"{place} cooks by itself. Be there when it is done."
    return f"{place} is not ready for you yet."


def _fire_drill(kitchen: Kitchen, chef: KitchenChef) -> Teaching | None:
    """Once the learner has served a dish, have them leave food on the heat and watch what comes of it."""
    deadlines = [chef.clock.deadline, *(customer.patience.deadline for customer in kitchen.customers)]
    if not kitchen.ledger.served or min(deadlines) - kitchen.now < DRILL_TICKS:
        return None
    for station in kitchen.stations.values():
        worktop, place = station.worktop, station_named(kitchen, station)
        if not worktop or worktop.deadline == NEVER or not kitchen.supply.users[station.cell] >> chef.index & 1:
            continue
        if worktop.stage == "burnt":
            words = "Burnt food is fit only for the bin. Leave it a little longer, and it catches fire..."
        elif worktop.is_smoking(kitchen.now):
            words = "Smoke is your last warning to take food off. Just this once, let it burn..."
        elif worktop.stage == "done":
            words = f"Fire drill! This time, leave it on {place} and watch what happens."
        else:
            continue
        return Teaching(words, station.cell)
    return None
