"""Finds the link that is missing when a team cannot make a dish, and puts it in words."""

from game.content.kitchen.items import Item, Part
from game.content.kitchen.menu import CHOPPING
from game.content.kitchen.supply import Supply, anyone


def missing_link(supply: Supply, item: Item) -> str:
    """Say what an item that nobody can get "needs", and what to do about it."""
    everyone, parts, site = anyone(1 << chef for chef in supply.chefs), item, "table"
    sites = supply.tables
    while lacking := supply.lacking(parts, everyone):
        process = supply.menu.processes.get(lacking[0])
        if not process:
            return _needs_a_crate(supply, lacking[0])
        parts, sites = process.inputs, supply.sites.get(process.at, [])
        site = "board" if process.at == CHOPPING else supply.menu.station_name(process.at).lower()
    if not sites:
        return f"needs {_with_article(site)}, and no chef can reach one. Add one beside the floor"
    far = min((supply.lacking(parts, supply.users[cell]) for cell in sites), key=len)
    return f"needs {supply.menu.name_of(far[:1]).lower()} at the {site}, and no chef can get it there. Add a pass"


def _needs_a_crate(supply: Supply, part: Part) -> str:
    name = supply.menu.name_of((part,)).lower()
    if (part,) in supply.menu.crates.values():
        return f"needs {name}, and no chef can reach its crate. Open a way to it"
    return f"needs {name}, and there is no crate of it. Add one"


def _with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
