"""Reads a kitchen's usage as shares of time, and names its bottleneck."""

from collections import Counter, defaultdict
from typing import NamedTuple, get_args

from game.content.kitchen.map import Cell
from game.content.levels import KitchenLevel
from game.studio.balance.usage import CHEFS, CUSTOMERS, SEATS, Activity, Usage

HELD_BACK = 0.2
"""What chefs stand waiting for is the bottleneck only if it takes this share of their time."""
_NAMES = {CHEFS: "the chefs", SEATS: "the seats", CUSTOMERS: "too few customers"}


class Workload(NamedTuple):
    """Holds how one chef, one station, or all the stations of a kind spent their time."""

    name: str
    where: str
    shares: dict[Activity, float]


class Bottleneck(NamedTuple):
    cause: str
    """A station's id, `CHEFS`, `SEATS` or `CUSTOMERS`."""
    name: str
    share: float
    """The share of the chefs' time in which they stood waiting for it, or for anything if it is the chefs."""


def bottleneck(level: KitchenLevel, usage: Usage) -> Bottleneck:
    """Name what chefs most stand waiting for. If nothing keeps them waiting for long, it is the chefs themselves."""
    looks = max(1, usage.chefs.total())
    for cause, count in usage.waits.most_common():
        if cause != CHEFS and count >= HELD_BACK * looks:
            return Bottleneck(cause, _NAMES.get(cause) or level.menu.station_name(cause), count / looks)
    return Bottleneck(CHEFS, _NAMES[CHEFS], usage.waits.total() / looks)


def workloads(level: KitchenLevel, usage: Usage) -> list[Workload]:
    """List the chefs, then each station at which work is done, and then each other kind of station as a whole."""
    chefs, kinds = defaultdict[int, Counter[Activity]](Counter), defaultdict[str, list[Cell]](list)
    for (chef, activity), count in usage.chefs.items():
        chefs[chef][activity] += count
    for cell in sorted({cell for cell, _ in usage.stations}):
        kinds[level.map.tiles[cell].station].append(cell)
    working = [Workload(f"Chef {chef + 1}", "", _shares(chefs[chef])) for chef in sorted(chefs)]
    holding = []
    for kind, cells in sorted(kinds.items()):
        name = level.menu.station_name(kind)
        if level.map.tiles[cells[0]].kind in ("worktop", "stove"):
            working += [
                Workload(f"{name} {number}" if cells[1:] else name, where(level, cell), _shares_at(usage, [cell]))
                for number, cell in enumerate(cells, 1)
            ]
        else:
            places = "; ".join(where(level, cell) for cell in cells)
            name += f" \N{MULTIPLICATION SIGN} {len(cells)}" if cells[1:] else ""
            holding.append(Workload(name, places, _shares_at(usage, cells)))
    return working + holding


def unused_worktops(level: KitchenLevel, usage: Usage) -> list[Cell]:
    """Return the stations for anyone's work at which none was ever done, including any that nobody can reach."""
    return [cell for cell in level.map.cells("worktop") if not usage.stations[cell, "working"]]


def where(level: KitchenLevel, cell: Cell) -> str:
    column, row = level.map.place(cell)
    return f"row {row + 1}, column {column + 1}"


def _shares_at(usage: Usage, cells: list[Cell]) -> dict[Activity, float]:
    return _shares(Counter({each: sum(usage.stations[cell, each] for cell in cells) for each in get_args(Activity)}))


def _shares(looks: Counter[Activity]) -> dict[Activity, float]:
    return {activity: looks[activity] / looks.total() for activity in get_args(Activity) if looks[activity]}
