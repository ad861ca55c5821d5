"""What a push at a station would do. One pure function answers for the push itself, the outline and the bots."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from game.content.kitchen.items import DIRTY_DISH, Item, is_burnt, is_raw, is_salad, names_in, salad, same
from game.sim.ecs.world import NOBODY, Entity
from game.sim.modes.kitchen.components import Holder, Seat, Worktop
from game.sim.modes.kitchen.queries import KitchenChef, Station
from game.sim.modes.kitchen.state import Kitchen

Action = Literal["pick_up", "put_down", "chop", "trash", "serve", "work", "beat", "unload"]
Refusal = Literal[
    "hands_full", "hands_empty", "not_yours", "no_vegetable", "no_salad", "no_customer",
    "not_ready", "in_use", "does_not_fit", "not_a_dish", "needs_sink",
]  # fmt: skip


class Use(NamedTuple):
    action: Action
    item: Item = ()
    """All the parts that change hands, or are worked on."""
    entities: tuple[Entity, ...] = ()
    """The items that it concerns. There are none if the station is to make one."""
    onto: Entity = NOBODY
    """The held item to which what is taken is added, when no hand is free."""


def plan_use(kitchen: Kitchen, chef: KitchenChef, station: Station) -> Use | Refusal:
    """Say what a chef's push at a station would do, or why it would do nothing."""
    if station.on_fire:
        return "in_use" if _is_anothers(kitchen, chef, station) else Use("beat")
    if station.owner and station.owner.chef != chef.index:
        return "not_yours"
    if (station.worktop or station.salad_maker) and _is_anothers(kitchen, chef, station):
        return "in_use"
    if station.dispenser:
        return _take(kitchen, chef.hands, station, station.dispenser.gives)
    if station.worktop:
        return _at_worktop(kitchen, chef.hands, station, station.worktop)
    if station.seat:
        return _at_seat(kitchen, chef.hands, station.seat)
    if station.bin:
        return _at_bin(kitchen, chef.hands)
    if station.table:
        return _at_table(kitchen, chef.hands, station)
    return _at_shelf(kitchen, chef.hands, station)


def _at_shelf(kitchen: Kitchen, hands: Holder, station: Station) -> Use | Refusal:
    """A stove, a plate or a pass keeps one item, and a stove also chops into it."""
    item, choosy = kitchen.item_on(station), station.salad_maker and kitchen.menu.has_parts
    if choosy and _is_wanted(kitchen, hands, item):
        return _take(kitchen, hands, station, item)
    if station.salad_maker and (places := to_chop(kitchen, held := kitchen.held(hands), item)):
        return Use("chop", tuple([held[place][0] for place in places]), tuple([hands.items[place] for place in places]))
    if item:
        return _take(kitchen, hands, station, item)
    if station.raw_only:
        return _with_first("put_down", kitchen, hands, is_raw) or "no_vegetable"
    if station.salad_maker:
        return _with_first("put_down", kitchen, hands, is_salad) or _unless_empty(hands, "does_not_fit")
    return _with_first("put_down", kitchen, hands, bool) or "hands_empty"


def to_chop(kitchen: Kitchen, held: Sequence[Item], bowl: Item) -> list[int]:
    """Give the places of the held ingredients that a stove would chop into what is on it."""
    menu, places = kitchen.menu, list[int]()
    if held and not menu.has_parts and is_salad(held[0]):
        return []
    for place, item in enumerate(held):
        if not is_raw(item):
            continue
        more = bowl + salad(item[0].name)
        if menu.has_parts:
            fits = is_salad(more) and menu.belongs(more)
        else:
            fits = item[0].name not in names_in(bowl) and len(bowl) < kitchen.rules.max_ingredients
        if fits:
            places.append(place)
            bowl = more
    return places


def _at_table(kitchen: Kitchen, hands: Holder, station: Station) -> Use | Refusal:
    """An empty table takes any item, and after that only what belongs with it."""
    item = kitchen.item_on(station)
    if _is_wanted(kitchen, hands, item):
        return _take(kitchen, hands, station, item)
    first = kitchen.parts(hands.items[0]) if hands.items and not item else None
    if adding := _add(kitchen, hands, item, lambda more: more == first or kitchen.menu.belongs(more)):
        return adding
    return _take(kitchen, hands, station, item) if item else "hands_empty"


def _at_worktop(kitchen: Kitchen, hands: Holder, station: Station, worktop: Worktop) -> Use | Refusal:
    item = kitchen.item_on(station)
    if worktop.portions and _is_wanted(kitchen, hands, item):
        return _take(kitchen, hands, station, item)
    if adding := _add_to_load(kitchen, hands, station, item):
        return adding
    if worktop.portions or worktop.stage == "burnt":
        return _take(kitchen, hands, station, item)
    if worktop.stage == "working":
        return Use("work", item) if station.attended else "not_ready"
    if item and isinstance(taking := _take(kitchen, hands, station, item), Use):
        return taking._replace(action="unload")
    return _unless_empty(hands, "does_not_fit")


def _add_to_load(kitchen: Kitchen, hands: Holder, station: Station, load: Item) -> Use | None:
    """At an empty attended station, an item that can be worked on goes before any that would only lie in its way."""
    adding = _add(kitchen, hands, load, lambda more: accepts(kitchen, station, more))
    is_whole = partial(kitchen.menu.process_at, station.usable.station)
    if adding and station.attended and not load and not is_whole(adding.item):
        return _with_first("put_down", kitchen, hands, is_whole) or adding
    return adding


def accepts(kitchen: Kitchen, station: Station, load: Item) -> bool:
    """Say whether a worktop's load may become this. Nothing is added to several portions, which would lose some."""
    return bool(station.worktop and station.worktop.portions <= 1) and kitchen.menu.fits(station.usable.station, load)


def _at_seat(kitchen: Kitchen, hands: Holder, seat: Seat) -> Use | Refusal:
    if seat.dirty:
        return "hands_full" if hands.full else Use("pick_up", DIRTY_DISH)
    if not seat.customer:
        return "no_customer"
    if not kitchen.menu.has_parts:
        return _with_first("serve", kitchen, hands, is_salad) or "no_salad"
    order = kitchen.customer(seat.customer).order.item
    right = _with_first("serve", kitchen, hands, lambda item: same(order, item))
    return right or _with_first("serve", kitchen, hands, kitchen.menu.is_dish) or _unless_empty(hands, "not_a_dish")


def _at_bin(kitchen: Kitchen, hands: Holder) -> Use | Refusal:
    """Burnt food goes first, and a dirty dish never."""
    burnt = _with_first("trash", kitchen, hands, is_burnt)
    rubbish = burnt or _with_first("trash", kitchen, hands, lambda item: item != DIRTY_DISH)
    return rubbish or _unless_empty(hands, "needs_sink")


def _unless_empty(hands: Holder, reason: Refusal) -> Refusal:
    return reason if hands.items else "hands_empty"


def _is_anothers(kitchen: Kitchen, chef: KitchenChef, station: Station) -> bool:
    return kitchen.worker_at(station.entity) not in (None, chef)


def _is_wanted(kitchen: Kitchen, hands: Holder, item: Item) -> bool:
    """Say whether an item is a dish that a customer is waiting for, and a hand is free to take it."""
    return bool(item) and not hands.full and any(same(each.order.item, item) for each in kitchen.customers)


def _add(kitchen: Kitchen, hands: Holder, load: Item, fits: Callable[[Item], bool]) -> Use | None:
    """Plan to put down each held item that fits, in the order in which they were picked up."""
    added: Item = ()
    entities: tuple[Entity, ...] = ()
    for entity in hands.items:
        if fits(load + added + (item := kitchen.parts(entity))):
            added, entities = added + item, (*entities, entity)
    return Use("put_down", added, entities) if entities else None


def _take(kitchen: Kitchen, hands: Holder, station: Station, item: Item) -> Use | Refusal:
    """Plan to take an item into a free hand or, in real cooking, else onto a held item that it fits."""
    entities = station.holder.items if station.holder else ()
    if not hands.full:
        return Use("pick_up", item, entities)
    if kitchen.menu.has_parts or station.worktop or station.table:
        for held in hands.items:
            if kitchen.menu.belongs(kitchen.parts(held) + item):
                return Use("pick_up", item, entities, held)
    return "hands_full"


def _with_first(action: Action, kitchen: Kitchen, hands: Holder, suits: Callable[[Item], object]) -> Use | None:
    """Plan an action with the first held item that suits it."""
    for entity in hands.items:
        if suits(item := kitchen.parts(entity)):
            return Use(action, item, (entity,))
    return None
