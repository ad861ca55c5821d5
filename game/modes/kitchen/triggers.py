"""Carries out what chefs reached for on this tick."""

import esper

from game.modes.kitchen.chopping import start_chopping
from game.modes.kitchen.components import Chef, Seat, Station, Surface
from game.modes.kitchen.customers import serve
from game.modes.kitchen.events import PickedUp, PutDown, Refused, Trashed
from game.modes.kitchen.items import NOTHING, Item, ingredients_of
from game.modes.kitchen.state import Kitchen
from game.modes.kitchen.uses import Use, plan_use
from game.rules.effects import modified


class TriggerSystem(esper.Processor):
    def process(self, kitchen: Kitchen) -> None:
        if not kitchen.reaching:
            return
        plans = [(chef, station, plan_use(chef, station, kitchen.rules)) for chef, station in kitchen.reaching]
        kitchen.reaching.clear()
        # Chefs who arrive together go in a drawn order. Whoever finds their plan overtaken does nothing.
        for turn, (chef, station, plan) in enumerate(kitchen.ties.shuffled(plans) if plans[1:] else plans):
            if not isinstance(plan, Use):
                kitchen.events.append(Refused(chef.cook.index, station.cell, plan))
            elif turn == 0 or plan == plan_use(chef, station, kitchen.rules):
                _carry_out(kitchen, chef, station, plan)


def _carry_out(kitchen: Kitchen, chef: Chef, station: Station, use: Use) -> None:
    index, held = chef.cook.index, chef.hands.items
    match use.action, station:
        case "pick_up", _:
            held.append(use.item)
            if isinstance(station, Surface):
                station.item = NOTHING
            kitchen.events.append(PickedUp(index, station.cell, use.item))
        case "put_down", _ if isinstance(station, Surface):
            held.remove(use.item)
            station.item = use.item
            kitchen.events.append(PutDown(index, station.cell, use.item))
        case "chop", _:
            start_chopping(kitchen, chef, station.cell, ingredients_of(use.item))
        case "trash", _:
            held.remove(use.item)
            points = kitchen.award({index: -trash_cost(kitchen, chef, use.item)})
            kitchen.events.append(Trashed(index, station.cell, use.item, points))
        case "serve", Seat(customer=customer) if customer:
            held.remove(use.item)
            serve(kitchen, chef, customer, use.item)


def trash_cost(kitchen: Kitchen, chef: Chef, item: Item) -> int:
    cost = sum(kitchen.catalog.ingredients[part.ingredient].trash_cost for part in item)
    return modified(chef.cook.modifiers, "penalty", cost)
