"""Whether a kitchen can be played, and by which chefs."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.content.kitchen.map import Cell, KitchenMap, TileKind
from game.content.problems import Fault


class Crew(NamedTuple):
    """Chefs who can get things to each other, in one room or across passes, and what they can reach."""

    chefs: list[int]
    ingredients: frozenset[str]
    stoves: list[Cell]
    seats: list[Cell]
    passes: list[Cell]


def reachable(kitchen: KitchenMap, chefs: Collection[int], kind: TileKind) -> list[Cell]:
    """The stations of a kind that any of these chefs can reach and may use."""
    return [
        cell
        for cell in kitchen.cells(kind)
        if any(kitchen.tiles[cell].owner in (None, chef) and kitchen.can_reach(chef, cell) for chef in chefs)
    ]


def crews(kitchen: KitchenMap, chefs: Collection[int]) -> list[Crew]:
    passes = {chef: set(reachable(kitchen, [chef], "pass")) for chef in chefs}
    groups: list[list[int]] = []
    for chef in chefs:
        linked = [
            group
            for group in groups
            if any(kitchen.reach[chef] is kitchen.reach[other] or passes[chef] & passes[other] for other in group)
        ]
        groups = [group for group in groups if group not in linked]
        groups.append(sorted([chef, *(other for group in linked for other in group)]))
    return [
        Crew(
            group,
            frozenset(kitchen.tiles[cell].ingredient for cell in reachable(kitchen, group, "crate")),
            reachable(kitchen, group, "stove"),
            reachable(kitchen, group, "seat"),
            sorted(set().union(*(passes[chef] for chef in group))),
        )
        for group in groups
    ]


def check_playability(kitchen: KitchenMap, chef_count: int) -> Iterator[Fault]:
    """What stops the first `chef_count` chefs from playing."""
    needs: dict[TileKind, str] = {
        "start": '"1"',
        "crate": 'a letter, and a line under [legend] such as T = { crate = "tomato" }',
        "seat": '"@"',
        "bin": '"X"',
    }
    for kind, letter in needs.items():
        if not kitchen.cells(kind):
            fix = "Put chef 1 on the floor" if kind == "start" else "Add one"
            yield Fault(("layout",), f"this kitchen has no {kind}. {fix}.", in_file=letter)
    chefs = range(chef_count)
    for chef in chefs:
        yield from _check_chef(kitchen, chef)
    if chefs:
        yield from _check_supply(kitchen, chefs)


def _check_chef(kitchen: KitchenMap, chef: int) -> Iterator[Fault]:
    start, who = kitchen.starts[chef], f"chef {chef + 1}"
    own = [cell for cell in kitchen.cells("stove") + kitchen.cells("plate") if kitchen.tiles[cell].owner == chef]
    if not any(kitchen.tiles[cell].kind == "stove" for cell in own):
        fault = kitchen.fault(f"{who} has no stove. Add one beside the floor.", start)
        yield fault._replace(in_file=f'"{"ABCD"[chef]}"')
    for cell in own:
        if not kitchen.can_reach(chef, cell):
            message = f"{who} cannot reach their {kitchen.tiles[cell].kind}. Open a way to it, or move it."
            yield kitchen.fault(message, cell)
    if kitchen.cells("bin") and not reachable(kitchen, [chef], "bin"):
        yield kitchen.fault(f"{who} cannot reach a bin. Open a way to one, or add one.", start)


def _check_supply(kitchen: KitchenMap, chefs: range) -> Iterator[Fault]:
    stocked: set[str] = set()
    for cell in kitchen.cells("crate") + kitchen.cells("seat"):
        tile = kitchen.tiles[cell]
        if not any(kitchen.can_reach(chef, cell) for chef in chefs):
            what = tile.name if tile.ingredient else "this seat"
            yield kitchen.fault(f"no chef can reach {what}. Open a way to it, or move it.", cell)
        elif tile.ingredient:
            stocked.add(tile.ingredient)
    lacking: dict[Cell, list[list[str]]] = {}
    for crew in crews(kitchen, chefs):
        for seat in crew.seats:
            lacking.setdefault(seat, []).append(sorted(stocked - crew.ingredients))
    for seat, options in lacking.items():
        if least := min(options, key=len):
            message = f"no stove that can serve this seat can get {', '.join(least)}. Add a pass or a crate."
            yield kitchen.fault(message, seat)
