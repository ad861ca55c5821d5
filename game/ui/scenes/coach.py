"""A lesson's prompts. Each is worked out from the round as it stands, so none can get stuck."""

import math
from typing import Any, NamedTuple

from game.content.kitchen.items import is_salad, names_in, same
from game.content.kitchen.map import Cell
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOLD, INK
from game.ui.draw.fonts import fitted, wrapped
from game.ui.draw.geometry import Box, clamp
from game.ui.input.controls import Device, is_pad
from game.ui.scenes.burger import BurgerScene
from game.ui.scenes.counter import CounterScene, Key
from game.ui.scenes.kitchen.scene import KitchenScene
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.scenes.pizza import PizzaScene
from game.ui.scenes.scene import Scene
from game.ui.widgets.parts import tag

TAUGHT_ORDERS = 3
"""After so many, the player is left to it."""


class Prompt(NamedTuple):
    words: str
    at: tuple[float, float] | None = None
    """This is the place on the screen to point at."""
    stops_clock: bool = False


def lesson_prompt(scene: Scene[Any], chef: int, device: Device) -> Prompt | None:
    if scene.state.ledger.served >= TAUGHT_ORDERS or scene.state.ending:
        return None
    if isinstance(scene, KitchenScene):
        return _in_kitchen(scene, scene.state.chefs[chef], device)
    if isinstance(scene, BurgerScene):
        return _at_burger_bar(scene, device)
    return _at_pizza_counter(scene, device) if isinstance(scene, PizzaScene) else None


def draw_lesson_prompt(canvas: Canvas, scene: Scene[Any], prompt: Prompt) -> None:
    if prompt.at:
        x, top = prompt.at
        canvas.picture("ui/arrow", x, top - 22 - abs(math.sin(scene.sway * 5)) * 12, 48, angle=90, tint=GOLD)
    if isinstance(scene, KitchenScene):
        words, size = fitted(prompt.words, 24, 1140)
        tag(canvas, words, 640, canvas.bounds.bottom - 108, size, INK, GOLD)
    else:
        left, width = (420, 580) if isinstance(scene, BurgerScene) else (370, 490)
        box = Box(left, 82, width, 29 * len(wrapped(prompt.words, 22, width - 30)) + 16)
        canvas.box(box, INK, 20, line=None)
        canvas.paragraph(prompt.words, Box.around(box.x, box.y, width - 30, box.height - 16), 22, GOLD, "centre")


def _in_kitchen(scene: KitchenScene, chef: KitchenChef, device: Device) -> Prompt:
    kitchen, bindings = scene.state, scene.staging.bindings
    words, cell = next_step(kitchen, chef)
    if cell is None:
        return Prompt(words)
    station = kitchen.stations.get(cell)
    if chef.push.manual and station:
        words = f"{words}, and press {bindings.label(device, 'act')}"
    if not kitchen.ledger.served and station and station.dispenser:
        words = f"Move with the {'stick' if is_pad(device) else bindings.device_name(device)}. {words}"
    x, y = scene.camera.to_screen(*centre_of(kitchen.map, cell))
    return Prompt(f"{words}.", (clamp(x, 30, 1250), y - 24))


def next_step(kitchen: Kitchen, chef: KitchenChef) -> tuple[str, Cell | None]:
    """Say what a chef should do now, and where."""
    usable = [
        station
        for station in kitchen.stations.values()
        if kitchen.map.can_reach(chef.index, station.cell) and (not station.owner or station.owner.chef == chef.index)
    ]
    stove = next(station for station in usable if station.salad_maker)
    bin_ = next(station for station in usable if station.bin)
    held = kitchen.held(chef.hands)
    orders = [customer.order.names for customer in kitchen.customers]
    if chef.busy:
        return "Chop, chop, chop...", None
    if salad := next(filter(is_salad, held), None):
        if customer := next((customer for customer in kitchen.customers if same(customer.order.item, salad)), None):
            return "Walk into the seat of the customer who wants it", customer.visit.seat
        return "Nobody wants that salad. Walk into the bin", bin_.cell
    if not held and (booster := next((each for each in kitchen.boosters if each.pickup.chef == chef.index), None)):
        return "Quick service drops a booster. Walk over it before it vanishes", booster.pickup.cell
    if not orders:
        return "A customer is on the way.", None
    chopped = set(names_in(kitchen.item_on(stove)))
    carried = [item[0].name for item in held]
    order = max(
        (order for order in orders if chopped <= set(order)),
        key=lambda order: len(set(order) & {*chopped, *carried}),
        default=(),
    )
    if len(set(carried) & set(order) - chopped) < len(carried):
        return "That vegetable is not needed. Walk into the bin", bin_.cell
    lacking = [name for name in order if name not in chopped and name not in carried]
    crate = next((station for station in usable if kitchen.map.tiles[station.cell].crate in lacking), None)
    if crate and len(held) < kitchen.rules.hands:
        ingredient = kitchen.catalog.ingredients[kitchen.map.tiles[crate.cell].crate]
        return f"Walk into the crate of {ingredient.name.lower()}", crate.cell
    if held:
        return "Walk into your stove, the board with your badge, to chop", stove.cell
    return "Let go, then walk into the stove again to take the salad", stove.cell


def _pointing(words: str, key: Key, device: Device) -> Prompt:
    how = "choose it and press A" if is_pad(device) else f"press {key.label}, or click it"
    return Prompt(f"{words}: {how}.", (key.box.x, key.box.top))


def _key_for(scene: CounterScene[Any], ingredient: str) -> tuple[str, Key]:
    return scene.state.catalog.ingredients[ingredient].name.lower(), next(
        key for key in scene.keys if key.ingredient == ingredient
    )


def _at_burger_bar(scene: BurgerScene, device: Device) -> Prompt | None:
    chef = scene.state.chef
    if not chef.next_layer:
        return (
            Prompt("Each burger in a row pays more. A wrong tap starts the combo again.") if chef.ticket.order else None
        )
    name, key = _key_for(scene, chef.next_layer)
    lead = "Next comes" if chef.stack.layers else "Read the ticket from the bottom. First comes"
    return _pointing(f"{lead} the {name}", key, device)._replace(stops_clock=not scene.state.ledger.served)


def _at_pizza_counter(scene: PizzaScene, device: Device) -> Prompt | None:
    ticket, dish = scene.state.chef.ticket, scene.state.chef.pizza.toppings
    if scene.state.chef.card.grade or not ticket.round:
        return None
    slip = "That one was not wanted, and costs points. " if dish and not _wanted_last(dish, ticket.order) else ""
    if missing := [name for name in ticket.order if name not in dish]:
        name, key = _key_for(scene, missing[0])
        return _pointing(f"{slip}The ticket wants {name}", key, device)
    return _pointing(
        f"{slip}All ticked! Now serve",
        scene.keys[-1]._replace(label=scene.staging.bindings.label(device, "act")),
        device,
    )


def _wanted_last(dish: tuple[str, ...], order: tuple[str, ...]) -> bool:
    return dish[-1] in order and dish[-1] not in dish[:-1]
