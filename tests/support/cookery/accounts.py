"""Keeps account of every part in a kitchen from its events alone, to be held against the world."""

from collections import Counter, defaultdict

from game.content.kitchen.items import DIRTY_DISH, Part, names_in, raw, salad
from game.sim.modes.kitchen import events as told
from game.sim.modes.kitchen.queries import LooseItem, Surface
from game.sim.modes.kitchen.throwing import loose_items

LOOSE = "in the air or on the floor"


class Accounts:
    """A place is a station's cell, a chef's `hands`, or `LOOSE`."""

    def __init__(self, kitchen):
        self._kitchen, self._places = kitchen, defaultdict(Counter)

    def enter(self, event):
        stations, places = self._kitchen.stations, self._places
        match event:
            case told.PickedUp(chef, cell, item) if cell in stations and stations[cell].dispenser:
                assert item == stations[cell].dispenser.gives
                places[hands(chef)].update(item)
            case told.PickedUp(chef, cell, item):
                self._move(item, cell if cell in stations else LOOSE, hands(chef))
            case told.PutDown(chef, cell, item):
                self._move(item, hands(chef), cell)
            case told.Thrown(chef, _, item):
                self._move(item, hands(chef), LOOSE)
            case told.Landed(cell, item) if cell in stations:
                self._move(item, LOOSE, cell)
            case told.Chopped(chef, cell, name):
                self._spend(raw(name), hands(chef) if stations[cell].salad_maker else cell)
                places[cell].update(salad(name))
            case told.Made(recipe, _, cell, portions):
                process = self._kitchen.menu.processes[Part(recipe, "cooked")]
                assert places[cell] == Counter(process.inputs * (portions // process.portions))
                places[cell] = Counter(process.output * portions)
            case told.Burnt(recipe, cell):
                assert set(+places[cell]) == {Part(recipe, "cooked")}
                places[cell] = Counter([Part(recipe, "burnt")])
            case told.FireStarted(cell):
                places[cell].clear()
            case told.Washed(_, cell):
                self._spend(DIRTY_DISH, cell)
            case told.Trashed(chef, _, item):
                assert item != DIRTY_DISH
                self._spend(item, hands(chef))
            case told.Served(chef, _, cell, _, dish):
                self._spend(self._dish(dish), hands(chef))
                places[cell].update(DIRTY_DISH * self._kitchen.supply.has_sink)
            case told.WrongDish(chef, _, _, _, dish):
                self._spend(self._dish(dish), hands(chef))

    def _dish(self, names):
        named = (dish for dish in self._kitchen.menu.dishes.values() if sorted(names_in(dish)) == sorted(names))
        return next(named, salad(*names))

    def _spend(self, item, place):
        assert self._places[place] >= Counter(item), f"{item} was not at {place}"
        self._places[place].subtract(item)

    def _move(self, item, source, target):
        self._spend(item, source)
        self._places[target].update(item)

    def check(self):
        assert {place: +parts for place, parts in self._places.items() if +parts} == stocktake(self._kitchen)
        assert_each_item_is_in_one_place(self._kitchen)


def hands(chef):
    return f"hands of chef {chef}"


def stocktake(kitchen):
    """Give the parts that are in each place. What is in a fire is lost already."""
    found = {hands(chef.index): sum(kitchen.held(chef.hands), ()) for chef in kitchen.chefs}
    found[LOOSE] = sum((item.food.parts for item in loose_items(kitchen)), ())
    for cell, station in kitchen.stations.items():
        item = DIRTY_DISH if station.seat and station.seat.dirty else kitchen.item_on(station)
        if station.on_fire:
            assert all(part.state in ("burnt", "dirty") for part in item)
        else:
            found[cell] = item * max(1, station.worktop.portions if station.worktop else 1)
    return {place: Counter(parts) for place, parts in found.items() if parts}


def assert_each_item_is_in_one_place(kitchen):
    holders = [chef.hands for chef in kitchen.chefs] + [surface.holder for surface in kitchen.query(Surface)]
    placed = [item for holder in holders for item in holder.items] + [item.entity for item in loose_items(kitchen)]
    assert sorted(placed) == sorted(item.entity for item in kitchen.query(LooseItem))
    assert all(len(holder.items) <= holder.capacity for holder in holders)
    assert all(set(chef.busy.queue) <= set(chef.hands.items) for chef in kitchen.chefs)
