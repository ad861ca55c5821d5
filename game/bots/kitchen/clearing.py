"""Errands that make room: in a chef's hands, on a station that is needed, and before food burns."""

import math
from collections.abc import Iterator

from game.bots.kitchen.options import (
    DELIVERY,
    EACH_RANK,
    LAST_RESORT,
    MAKING_ROOM,
    PRESSING,
    RUBBISH,
    SPOILING_SECONDS,
    TIDYING,
    Options,
)
from game.bots.kitchen.plan import Shortage
from game.bots.kitchen.survey import Thing
from game.content.kitchen.items import DIRTY_DISH, Item, is_burnt, is_raw
from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import NEVER, to_seconds


def make_room(options: Options, shortage: Shortage) -> None:
    """Clear one of some stations: of what is spare or only waiting or, as a last resort, of a later order's work."""
    weight = EACH_RANK * shortage.rank + MAKING_ROOM
    for cell in shortage.stations:
        thing = options.plan.on.get(cell)
        if not thing or not thing.reach & options.me or thing.holder is not None or _is_leaving(options, thing):
            continue
        can_wait_elsewhere = thing.is_waiting and (cell not in options.logistics.supply.surfaces or options.stuck)
        if thing.rank is None or (can_wait_elsewhere and thing.rank >= shortage.rank):
            if thing.ready_at == NEVER:
                options.attend(weight, "work", cell)
            else:
                options.take(weight, thing)
        elif options.stuck and thing.rank >= shortage.rank and thing.ready_at <= options.kitchen.now:
            options.take(LAST_RESORT + len(options.plan.wants) - thing.rank, thing)


def _is_leaving(options: Options, thing: Thing) -> bool:
    return not options.stuck and any(step.thing is thing for step in options.plan.steps)


def tidy(options: Options, thing: Thing) -> None:
    """Save what would burn, and with nothing better to do, clear away what is of no use or blocks a hatch."""
    now = options.kitchen.now
    if thing.spoils_at < NEVER and (thing.is_waiting or not thing.cooks_on or _is_leaving(options, thing)):
        if to_seconds(thing.spoils_at - now) < SPOILING_SECONDS:
            options.take(0, thing)
        return
    is_spare = thing.rank is None and thing.ready_at <= now
    if is_spare and (thing.cell in options.logistics.hatches or not options.kitchen.menu.is_useful(thing.item)):
        options.take(TIDYING, thing)


def free_a_hand(options: Options) -> None:
    """Put down or throw away the first held item, if it is of no use or is in the way of better work."""
    first, menu = options.held[0], options.kitchen.menu
    rubbish = [thing for thing in options.held if thing.rank is None and not menu.is_useful(thing.item)]
    if any(is_burnt(thing.item) for thing in rubbish) or (first in rubbish and first.item != DIRTY_DISH):
        _bin(options, DELIVERY - 1, rubbish[0].item)
    elif first.rank is None and (options.errand or options.hindered < math.inf):
        _put_away(options, min(RUBBISH, options.hindered), first, or_bin=True)
    elif options.hindered < options.weight and options.weight > DELIVERY / 2:
        _put_away(options, options.hindered, first, or_bin=options.hindered < PRESSING or options.stuck)


def _put_away(options: Options, weight: float, thing: Thing, *, or_bin: bool) -> None:
    plan = options.kitchen.map
    for cell in sorted(_shelves(options, thing), key=lambda cell: plan.tiles_between(options.here, cell)):
        use = options.use_of(cell)
        if use and use.action == "put_down" and use.entities == (thing.entity,):
            options.offer_at(weight, "put", thing.item, cell)
            return
    if or_bin and any(each.item != DIRTY_DISH for each in options.held):
        _bin(options, weight, thing.item)


def _shelves(options: Options, thing: Thing) -> Iterator[Cell]:
    """Give the free places where an item can wait. A hatch is one only for what is wanted, and if another is free."""
    logistics, plan, users, wanted = options.logistics, options.plan, options.users, thing.rank is not None
    own = options.kitchen.map.cells("plate") if is_raw(thing.item) else logistics.stoves if wanted else ()
    shared = logistics.supply.surfaces if wanted or logistics.menu.has_parts else ()
    empty = [cell for cell in (*shared, *sorted(own)) if users[cell] & options.me and cell not in plan.on]
    free = [cell for cell in empty if cell not in plan.reserved or (options.stuck and wanted)]
    hatches = [users[cell] for cell in free if cell in logistics.hatches]
    return (cell for cell in free if cell not in logistics.hatches or (wanted and hatches.count(users[cell]) > 1))


def _bin(options: Options, weight: float, item: Item) -> None:
    bins = tuple([cell for cell in options.kitchen.map.cells("bin") if options.users[cell] & options.me])
    options.offer(weight, "bin", item, options.team.routes.to_any(bins))
