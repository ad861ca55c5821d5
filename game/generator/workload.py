"""Estimates how much of a chef's time an average order takes in a cooking kitchen, by the steps of the recipe graph."""

from statistics import fmean
from typing import NamedTuple

from game.content.kitchen.items import Item, Part
from game.content.kitchen.map import Cell
from game.content.levels import KitchenLevel
from game.content.schema.catalog import Catalog

HANDLING_SECONDS = 1
"""It takes about this long to pick a part up and put it down."""


class Source(NamedTuple):
    at: list[Cell]
    seconds: float
    """This is the work in one portion, up to the moment at which it can be picked up there."""


def seconds_per_order(level: KitchenLevel, catalog: Catalog) -> float:
    """Count walking, handling and attended work, but not what cooks by itself. The kitchen must be playable."""
    kitchen, supply = level.map, level.supply(level.full_team)
    distances = {
        cell: kitchen.distances(kitchen.beside(cell), also_through=supply.surfaces) for cell in kitchen.stations
    }
    sources: dict[Part, Source] = {}

    def walk(origins: list[Cell], goals: list[Cell]) -> float:
        nearest = (min(distances[cell][side] for goal in goals for side in kitchen.beside(goal)) for cell in origins)
        return fmean(nearest) / level.rules.move_speed

    def gathering(parts: Item, goals: list[Cell]) -> float:
        return sum(sources[part].seconds + 2 * walk(sources[part].at, goals) + HANDLING_SECONDS for part in parts)

    for words, (part,) in level.menu.crates.items():
        sources[part] = Source([cell for cell in kitchen.cells("crate") if kitchen.tiles[cell].crate == words], 0)
    for part, process in level.menu.processes.items():
        sites = supply.sites_for(process)
        attended = catalog.stations[kitchen.tiles[sites[0]].station].attended
        sources[part] = Source(
            sites, (gathering(process.inputs, sites) + process.seconds * attended) / process.portions
        )

    seats = kitchen.cells("seat")
    washing = 2 * walk(seats, supply.sinks) + HANDLING_SECONDS + level.rules.wash_seconds if supply.has_sink else 0
    return fmean(gathering(dish, [seat]) for dish in level.menu.dishes.values() for seat in seats) + washing
