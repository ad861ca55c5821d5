"""Whether a team can play a kitchen: whether it can make the menu, serve every seat, and clear up after any mess."""

from collections.abc import Collection, Iterator

from game.content.kitchen.items import raw, salad
from game.content.kitchen.map import Cell, KitchenMap, TileKind
from game.content.kitchen.menu import WASHING, Menu
from game.content.kitchen.missing_links import missing_link
from game.content.kitchen.supply import Supply, anyone
from game.content.problems import Fault

UNSTOCKED = "crate"
"""The kind of the fault of a recipe that a level cannot make. A broken legend or a pack may be its cause."""


def reachable(kitchen: KitchenMap, chefs: Collection[int], kind: TileKind) -> list[Cell]:
    """Give the stations of a kind that any of these chefs can reach and may use."""
    return [
        cell
        for cell in kitchen.cells(kind)
        if any(kitchen.tiles[cell].owner in (None, chef) and kitchen.can_reach(chef, cell) for chef in chefs)
    ]


def check_playability(kitchen: KitchenMap, menu: Menu, chef_count: int) -> Iterator[Fault]:
    """Say what stops the first `chef_count` chefs from playing."""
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
    if not chef_count:
        return
    supply = Supply(kitchen, menu, range(chef_count))
    own_faults = [fault for chef in supply.chefs for fault in _check_chef(supply, chef)]
    yield from own_faults
    for cell in kitchen.cells("crate") + kitchen.cells("seat"):
        tile = kitchen.tiles[cell]
        if not supply.users[cell] and (tile.owner or 0) < chef_count:
            what = tile.name if tile.crate else "this seat"
            yield kitchen.fault(f"no chef can reach {what}. Open a way to it, or move it.", cell)
    if not own_faults or menu.has_parts:
        yield from _check_dishes(supply)
    for seat in filter(supply.users.get, kitchen.cells("seat")):
        if reason := _why_not_served(supply, seat, chefs_are_sound=not own_faults):
            yield kitchen.fault(reason, seat)


def _check_chef(supply: Supply, chef: int) -> Iterator[Fault]:
    kitchen, menu = supply.map, supply.menu
    start, who = kitchen.starts[chef], f"chef {chef + 1}"
    own = [cell for cell in kitchen.cells("stove") + kitchen.cells("plate") if kitchen.tiles[cell].owner == chef]
    has_stove = any(kitchen.tiles[cell].kind == "stove" for cell in own)
    if not (has_stove or menu.has_parts or supply.can_chop(chef)):
        fault = kitchen.fault(f"{who} has no stove. Add one beside the floor.", start)
        yield fault._replace(in_file=f'"{"ABCD"[chef]}"')
    for cell in own:
        if not supply.users[cell]:
            message = f"{who} cannot reach their {kitchen.tiles[cell].kind}. Open a way to it, or move it."
            yield kitchen.fault(message, cell)
    if kitchen.cells("bin") and not reachable(kitchen, [chef], "bin"):
        yield kitchen.fault(f"{who} cannot reach a bin. Open a way to one, or add one.", start)


def _check_dishes(supply: Supply) -> Iterator[Fault]:
    """A salad that lacks a crate is reported with what else may be wrong with salads, and is passed over here."""
    menu = supply.menu
    for name, item in menu.dishes.items():
        stocked = all(supply.who(raw(part.name)) or supply.who((part,)) for part in item)
        if (stocked or not menu.is_salad_recipe(name)) and not supply.who(item):
            message = f"{menu.dish_name(name)} {missing_link(supply, item)}, or remove the recipe."
            yield Fault(("recipes", menu.listed.index(name)), message, missing=name, kind=UNSTOCKED)
    stock = [name for name in menu.vegetables if supply.who(raw(name))][: menu.largest_salad]
    has_stove = any(map(supply.users.get, supply.map.cells("stove")))
    if menu.random_salads and stock and not has_stove and not supply.who(mix := salad(*stock)):
        yield Fault(("layout",), f"a random salad {missing_link(supply, mix)}, or set recipe_chance = 1.")
    if menu.crates and not menu.dishes and not menu.vegetables and not menu.listed:
        yield Fault(("layout",), "nothing here goes in a salad, so nothing can be ordered. List some recipes.")


def _why_not_served(supply: Supply, seat: Cell, *, chefs_are_sound: bool) -> str | None:
    """Whatever nobody at all can make is reported once, and not again at each seat."""
    menu, servers = supply.menu, supply.users[seat]
    if menu.random_salads or not menu.has_parts:
        stock = [name for name in menu.vegetables if supply.who(raw(name))]
        crews = {supply.with_mates(1 << chef) for chef in supply.chefs if servers >> chef & 1}
        if least := min(([name for name in stock if not supply.who(raw(name)) & crew] for crew in crews), key=len):
            return f"no stove that can serve this seat can get {', '.join(least)}. Add a pass or a crate."
        dishes = {"a salad": salad(*stock[: menu.largest_salad])} if stock else {}
    else:
        dishes = {}
    for name, item in (dishes | {menu.dish_name(name): item for name, item in menu.dishes.items()}).items():
        if chefs_are_sound and (makers := supply.who(item)) and not makers & servers:
            return f"no chef who can serve this seat can get {name}. Add a pass."
    sinks = anyone(map(supply.users.__getitem__, supply.sites.get(WASHING, ())))
    if supply.has_sink and not supply.with_mates(servers) & sinks:
        return "a dirty dish from this seat cannot get to a sink. Open a way to one, or add a pass."
    return None
