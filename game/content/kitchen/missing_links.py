"""When a team cannot make a dish, these functions find the missing links and put them in words."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.kitchen.items import Item, Part, is_salad
from game.content.kitchen.map import Cell
from game.content.kitchen.menu import CHOPPING
from game.content.kitchen.supply import Supply
from game.content.reading.format_1 import MOVED


class Link(NamedTuple):
    need: str
    """It follows the words "this dish needs"."""
    fix: str
    cell: Cell | None = None
    """A station stands here, and yet is of no use."""
    in_file: str = ""
    """This legend entry would supply it."""


def missing_links(supply: Supply, item: Item) -> Iterator[Link]:
    """Give each thing for want of which nobody can get an item."""
    wanted = list(dict.fromkeys(supply.lacking(item, supply.everyone)))
    for part in wanted:
        process = supply.menu.processes.get(part)
        if not process or (part,) in supply.menu.crates.values():
            yield _crate_link(supply, part)
        else:
            yield from _station_link(supply, process.inputs, process.at)
            wanted += [
                each for each in dict.fromkeys(supply.lacking(process.inputs, supply.everyone)) if each not in wanted
            ]
    if item[1:]:
        yield from _table_link(supply, item, is_stocked=not wanted)


def _crate_link(supply: Supply, part: Part) -> Link:
    kitchen, crates, name = supply.map, supply.menu.crates, supply.menu.name_of((part,)).lower()
    for cell in kitchen.cells("crate"):
        if crates.get(kitchen.tiles[cell].crate) == (part,):
            return Link(f"{name}, and no chef can use its crate", "Open a way to it", cell)
    if part.name.startswith(MOVED):
        name = f'the built-in {name}, which is not this pack\'s "{part.name.removeprefix(MOVED)}"'
    return Link(f"{name}, and there is no crate of it", "Add one", in_file=f'{{ crate = "{part.name}" }}')


def _station_link(supply: Supply, parts: Item, job: str) -> Iterator[Link]:
    kitchen, menu, station = supply.map, supply.menu, "board" if job == CHOPPING else job
    if sites := supply.sites.get(job):
        yield from _way_link(supply, parts, sites)
    else:
        cells = kitchen.cells("worktop") + kitchen.cells("stove")
        yield _out_of_reach(
            supply, station, [cell for cell in cells if job in menu.jobs_of(kitchen.tiles[cell].station)]
        )


def _table_link(supply: Supply, item: Item, *, is_stocked: bool) -> Iterator[Link]:
    """A salad that lacks a part may need no table once it has it, since a stove can mix it."""
    kitchen = supply.map
    if supply.tables:
        yield from _way_link(supply, item, supply.tables)
    elif is_stocked or not (is_salad(item) and kitchen.cells("stove")):
        tables = [cell for cell in kitchen.cells("pass") if supply.menu.combines(kitchen.tiles[cell].station)]
        yield _out_of_reach(supply, "table", tables)


def _out_of_reach(supply: Supply, station: str, cells: list[Cell]) -> Link:
    name = supply.menu.station_name(station).lower()
    need = f"{'an' if name[0] in 'aeiou' else 'a'} {name}, and no chef can reach one"
    if cells:
        return Link(need, "Open a way to this one", cells[0])
    return Link(need, "Add one beside the floor", in_file=f'{{ station = "{station}" }}')


def _way_link(supply: Supply, parts: Item, sites: list[Cell]) -> Iterator[Link]:
    """Say which part somebody can get, and yet nobody can bring to the best of some stations."""
    nowhere = supply.lacking(parts, supply.everyone)
    far = {
        cell: [part for part in supply.lacking(parts, supply.users[cell]) if part not in nowhere]
        for cell in {supply.users[cell]: cell for cell in reversed(sites)}.values()
    }
    best = min(far, key=lambda cell: (len(far[cell]), cell))
    if far[best]:
        station = supply.menu.station_name(supply.map.tiles[best].station).lower()
        name = supply.menu.name_of((far[best][0],)).lower()
        yield Link(f"{name} at the {station}, and no chef can get it there", "Add a pass", best)
