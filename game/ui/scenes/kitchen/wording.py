"""Plain words for what a push or a throw would do, made from the names on the menu."""

from game.content.kitchen.items import DIRTY_DISH, Item, is_salad, without
from game.content.kitchen.menu import CHOPPING, WASHING, Menu, Process
from game.sim.modes.kitchen.queries import KitchenChef, Station
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.throwing import Throw
from game.sim.modes.kitchen.triggers import trash_cost
from game.sim.modes.kitchen.uses import Refusal, Use

REFUSALS: dict[Refusal, str] = {
    "hands_full": "Hands full",
    "hands_empty": "Hands empty",
    "not_yours": "Not yours",
    "no_vegetable": "For a spare ingredient",
    "no_salad": "Bring a salad",
    "no_customer": "Nobody here",
    "not_ready": "Not ready",
    "in_use": "In use",
    "does_not_fit": "That does not go here",
    "not_a_dish": "Bring a finished dish",
    "needs_sink": "That goes in the sink",
}
MOST_NAMED = 3
"""A longer list of parts is too much to read in passing."""


def named(menu: Menu, item: Item) -> str:
    """Name an item in the middle of a sentence, where only a dish keeps its capitals."""
    if is_salad(item) and not menu.has_parts:
        return "salad"
    if recipe := menu.recipe_of(item):
        return menu.dish_name(recipe)
    return _listed(_part_names(menu, item), "and") or f"{len(item)} parts"


def _part_names(menu: Menu, item: Item) -> list[str]:
    return [menu.name_of((part,)).lower() for part in dict.fromkeys(item)]


def _listed(names: list[str], last: str) -> str:
    """Join names as a sentence does, or give nothing if there are too many."""
    if len(names) > MOST_NAMED:
        return ""
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if names[1:] else "".join(names)


def station_named(kitchen: Kitchen, station: Station) -> str:
    """Name a station with its article, such as "the grill" or "your plate"."""
    name = kitchen.menu.station_name(station.usable.station).lower()
    if station.dispenser:
        return f"the {name} of {_listed(_part_names(kitchen.menu, station.dispenser.gives), 'and') or 'parts'}"
    return f"{'your' if station.owner and not station.on_fire else 'the'} {name}"


def use_words(kitchen: Kitchen, chef: KitchenChef, station: Station, use: Use, the: str = "") -> str:
    """Say what a push would do. `the` goes before each item's name, where the words are part of a sentence."""
    menu = kitchen.menu
    match use.action:
        case "pick_up":
            return f"Take {the}{named(menu, use.item)}"
        case "put_down":
            return _putting_words(kitchen, station, use.item, the)
        case "chop":
            return f"Chop {the}{named(menu, use.item)}"
        case "work":
            process = menu.process_at(station.usable.station, use.item)
            return _work_words(menu, process, the) if process else "Carry on"
        case "trash":
            cost = trash_cost(kitchen, chef, use.item)
            return f"Bin the {named(menu, use.item)}" + f" (-{cost})" * bool(cost)
        case "serve":
            return f"Serve {the}{named(menu, use.item)}"
        case "beat":
            return "Beat out the fire"
        case "unload":
            return "Hold to empty"


def _work_words(menu: Menu, process: Process, the: str) -> str:
    if process.at == WASHING:
        return "Wash up"
    verb, item = ("Chop", process.inputs) if process.at == CHOPPING else ("Make", process.output)
    return f"{verb} {the}{named(menu, item)}"


def _putting_words(kitchen: Kitchen, station: Station, item: Item, the: str) -> str:
    """At a worktop, say what a whole load makes, or else how far the load has got."""
    menu, there = kitchen.menu, kitchen.item_on(station)
    load = there + item
    if not station.worktop:
        if not there:
            return f"Put down {the}{named(menu, item)}"
        return f"Make {the}{named(menu, load)}" if menu.recipe_of(load) else f"Add {the}{named(menu, item)}"
    process = menu.process_at(station.usable.station, load)
    if process and not there:
        return _work_words(menu, process, the)
    size = min(map(len, _loads_from(kitchen, station, load)), default=len(load))
    return f"Add {the}{named(menu, item)} ({len(load)} of {size})"


def _loads_from(kitchen: Kitchen, station: Station, load: Item) -> list[Item]:
    """Give the whole loads that a load could grow into at a station."""
    return [inputs for inputs in kitchen.menu.made_at(station.usable.station) if without(inputs, load) is not None]


def wanted_words(kitchen: Kitchen, station: Station) -> str:
    """Say what could go on a worktop next, or nothing if the answer is long."""
    menu, load = kitchen.menu, kitchen.item_on(station)
    lacking = tuple(part for whole in _loads_from(kitchen, station, load) for part in without(whole, load) or ())
    if lacking == DIRTY_DISH:
        return "Bring a dirty dish"
    if names := _listed(_part_names(menu, lacking), "or"):
        return f"Needs {names}"
    return "Bring something to chop" if lacking and CHOPPING in menu.jobs_of(station.usable.station) else ""


def refusal_words(kitchen: Kitchen, station: Station, reason: Refusal) -> str:
    """Say why a push would do nothing or, where that is known, what the station does want."""
    menu = kitchen.menu
    if reason in ("hands_empty", "does_not_fit", "not_a_dish"):
        if station.salad_maker:
            return "Bring something to chop" if menu.has_parts else "Bring a vegetable"
        if station.seat and station.seat.customer:
            return f"Wants {named(menu, kitchen.customer(station.seat.customer).order.item)}"
        if station.worktop and (wanted := wanted_words(kitchen, station)):
            return wanted
    return REFUSALS[reason]


def throw_words(kitchen: Kitchen, throw: Throw) -> str:
    if catcher := next((chef for chef in kitchen.chefs if chef.entity == throw.target), None):
        return f"Throw to {kitchen.setup.name_of(catcher.index)}"
    return f"Throw to {station_named(kitchen, kitchen.station(throw.target))}" if throw.target else "Throw"
