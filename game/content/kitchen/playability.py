"""A team can play a kitchen if it can make the menu, serve every seat, and clear up after any mess."""

from collections.abc import Collection, Iterator

from game.content.kitchen.items import Item, raw
from game.content.kitchen.map import FIXED_STATIONS, Cell, KitchenMap, TileKind
from game.content.kitchen.menu import Menu
from game.content.kitchen.missing_links import Link, missing_links
from game.content.kitchen.supply import Supply, as_chefs
from game.content.problems import Fault

UNSTOCKED = "crate"
"""A fault of this kind says that the menu cannot be made. A broken legend, a slip or a pack may be its cause."""


def reachable(kitchen: KitchenMap, chefs: Collection[int], kind: TileKind) -> list[Cell]:
    """Give the stations of a kind that any of these chefs can reach and may use."""
    team = as_chefs(chefs)
    return [cell for cell in kitchen.cells(kind) if kitchen.users[cell] & team]


def is_plain(kitchen: KitchenMap, menu: Menu) -> bool:
    """Say whether it is a kitchen of salads, all made from raw vegetables at the chefs' own stoves."""
    all_fixed = all(tile.station in FIXED_STATIONS for tile in kitchen.stations.values())
    return all_fixed and not menu.has_parts and all(words in menu.vegetables for words in menu.crates)


def check_playability(supply: Supply) -> list[Fault]:
    """Say what stops a team from playing. A station that is of no use is reported once, whatever needs it."""
    faults = list(_check_essentials(supply.map))
    if not supply.chefs:
        return faults
    plain = is_plain(supply.map, supply.menu)
    faults += [fault for chef in supply.chefs for fault in _check_chef(supply, chef, needs_stove=plain)]
    faults += _check_reach(supply)
    if plain:
        faults += _check_stoves(supply)
    elif supply.menu.crates:
        reported = {fault.tile for fault in faults} - {None}
        faults += [fault for fault in _check_menu(supply) if fault.tile not in reported]
        faults += _check_seats(supply)
    return faults + list(_check_sinks(supply))


def _check_essentials(kitchen: KitchenMap) -> Iterator[Fault]:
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


def _check_chef(supply: Supply, chef: int, *, needs_stove: bool) -> Iterator[Fault]:
    kitchen = supply.map
    start, who = kitchen.starts[chef], f"chef {chef + 1}"
    own = [cell for cell in kitchen.cells("stove") + kitchen.cells("plate") if kitchen.tiles[cell].owner == chef]
    if needs_stove and not any(kitchen.tiles[cell].kind == "stove" for cell in own):
        fault = kitchen.fault(f"{who} has no stove. Add one beside the floor.", start)
        yield fault._replace(in_file=f'"{"ABCD"[chef]}"', kind=UNSTOCKED)
    for cell in own:
        if not supply.users[cell]:
            message = f"{who} cannot reach their {kitchen.tiles[cell].kind}. Open a way to it, or move it."
            yield kitchen.fault(message, cell)
    if kitchen.cells("bin") and not reachable(kitchen, [chef], "bin"):
        yield kitchen.fault(f"{who} cannot reach a bin. Open a way to one, or add one.", start)


def _check_reach(supply: Supply) -> Iterator[Fault]:
    kitchen = supply.map
    for cell in kitchen.cells("crate") + kitchen.cells("seat"):
        tile = kitchen.tiles[cell]
        if not supply.users[cell] and (tile.owner or 0) in supply.chefs:
            yield out_of_reach(kitchen, cell)


def out_of_reach(kitchen: KitchenMap, cell: Cell, *, warning: bool = False) -> Fault:
    tile = kitchen.tiles[cell]
    what = "this seat" if tile.kind == "seat" else tile.name
    return kitchen.fault(f"no chef can reach {what}. Open a way to it, or move it.", cell, warning=warning)


def _check_stoves(supply: Supply) -> Iterator[Fault]:
    """Say which seats of a plain kitchen are served by nobody who can get every vegetable."""
    stock = {name: chefs for name in supply.menu.vegetables if (chefs := supply.who(raw(name)))}
    lacking = {chef: [name for name, chefs in stock.items() if not chefs >> chef & 1] for chef in supply.chefs}
    for seat in filter(supply.users.get, supply.map.cells("seat")):
        if least := min((lacking[chef] for chef in supply.chefs if supply.users[seat] >> chef & 1), key=len):
            message = f"no stove that can serve this seat can get {', '.join(least)}. Add a pass or a crate."
            yield supply.map.fault(message, seat)


def _check_menu(supply: Supply) -> Iterator[Fault]:
    """Name each missing link once, with the first order that needs it."""
    menu, told = supply.menu, set[Link | Cell]()
    for recipe, item in _orders(menu):
        # A named salad that lacks a crate is reported with what else may be wrong with salads.
        if supply.who(item) or (recipe and menu.is_salad_recipe(recipe) and not menu.stocks_all(item)):
            continue
        for link in missing_links(supply, item):
            if (key := link if link.cell is None else link.cell) not in told:
                told.add(key)
                yield _fault_of(link, supply, recipe)
    if not menu.vegetables and not menu.listed:
        message = "nothing here goes in a salad, so nothing can be ordered. List some recipes."
        yield Fault(("recipes",), message, kind=UNSTOCKED)


def _orders(menu: Menu) -> list[tuple[str | None, Item]]:
    """Give all that has to be made, each with its recipe unless it is a random salad."""
    return [*menu.dishes.items(), *((None, item) for item in menu.hardest_salads())]


def _order_name(menu: Menu, recipe: str | None) -> str:
    return menu.dish_name(recipe) if recipe else "a random salad"


def _fault_of(link: Link, supply: Supply, recipe: str | None) -> Fault:
    menu = supply.menu
    otherwise = ", or remove the recipe" if recipe else ", or set recipe_chance = 1" if menu.dishes else ""
    message = f"{_order_name(menu, recipe)} needs {link.need}. {link.fix}{otherwise}."
    path = ("recipes", menu.listed.index(recipe)) if recipe else ("layout",)
    fault = Fault(path, message) if link.cell is None else supply.map.fault(message, link.cell)
    return fault._replace(missing=recipe, kind=UNSTOCKED, in_file=link.in_file)


def _check_seats(supply: Supply) -> Iterator[Fault]:
    """Say which seats an order cannot be brought to. What nobody at all can make is not reported again here."""
    makers = [(recipe, chefs) for recipe, item in _orders(supply.menu) if (chefs := supply.who(item))]
    for seat in filter(supply.users.get, supply.map.cells("seat")):
        for recipe in [recipe for recipe, chefs in makers if not chefs & supply.users[seat]][:1]:
            message = f"no chef who can serve this seat can get {_order_name(supply.menu, recipe)}. Add a pass."
            yield supply.map.fault(message, seat)._replace(missing=recipe, kind=UNSTOCKED)


def _check_sinks(supply: Supply) -> Iterator[Fault]:
    kitchen, washers = supply.map, supply.served_by(supply.sinks)
    if supply.sinks and not washers:
        message = "customers leave dirty dishes, and no chef can reach a sink. Open a way to this one, or remove it."
        yield kitchen.fault(message, supply.sinks[0])
    for seat in filter(supply.users.get, kitchen.cells("seat")) if washers else ():
        if not supply.users[seat] & washers:
            yield kitchen.fault("a dirty dish from this seat cannot get to a sink. Add a sink or a pass.", seat)
