"""A lesson's prompts, and hints. Each is worked out from the round as it stands, so none can get stuck."""

import math
from typing import Any, NamedTuple

from game.content.kitchen.map import Cell
from game.sim.modes.kitchen.queries import Fuel
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, GOLD, INK
from game.ui.draw.fonts import fitted, text_width, wrapped
from game.ui.draw.geometry import Box, clamp
from game.ui.input.controls import Device, is_pad
from game.ui.scenes.burger import BurgerScene
from game.ui.scenes.counter import CounterScene, Key
from game.ui.scenes.kitchen.hints import Hints
from game.ui.scenes.kitchen.lesson import next_step
from game.ui.scenes.kitchen.scene import KitchenScene
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.scenes.pizza import PizzaScene
from game.ui.scenes.scene import Scene
from game.ui.widgets.parts import tag

TAUGHT_ORDERS = 3
"""After so many, the player is left to it."""
ABOVE = 34
"""An arrow ends this far over the middle of a tile, so that it hides nothing on it."""


class Prompt(NamedTuple):
    words: str
    at: tuple[float, float] | None = None
    """This is the place on the screen to point at."""
    stops_clock: bool = False
    is_hint: bool = False
    """Whether it is outside a lesson, where no strip of the screen is kept for it."""


class Coach:
    """Teaches the first person in a lesson, and otherwise gives everyone the hints of a cooking kitchen."""

    def __init__(self, scene: Scene[Any]) -> None:
        self._scene = scene
        self._hints = Hints(scene.state, scene.staging.act_keys) if isinstance(scene, KitchenScene) else None
        self._drilled = False

    def prompt(self, chef: int, device: Device) -> Prompt | None:
        scene = self._scene
        if scene.state.ending:
            return None
        teaching = scene.state.setup.level.lesson and scene.state.ledger.served < TAUGHT_ORDERS
        if isinstance(scene, KitchenScene):
            return self._in_kitchen(scene, chef, device) if teaching else self._hint(scene)
        if teaching and isinstance(scene, BurgerScene):
            return _at_burger_bar(scene, device)
        return _at_pizza_counter(scene, device) if teaching and isinstance(scene, PizzaScene) else None

    def _in_kitchen(self, scene: KitchenScene, chef: int, device: Device) -> Prompt:
        kitchen, bindings = scene.state, scene.staging.bindings
        self._drilled |= any(fuel.flammable.burning for fuel in kitchen.query(Fuel))
        words, cell = next_step(kitchen, kitchen.chefs[chef], bindings.label(device, "act"), drilled=self._drilled)
        if cell is None:
            return Prompt(words)
        if not kitchen.ledger.served and (station := kitchen.stations.get(cell)) and station.dispenser:
            words = f"Move with the {'stick' if is_pad(device) else bindings.device_name(device)}. {words}"
        return Prompt(words, _top_of(scene, cell))

    def _hint(self, scene: KitchenScene) -> Prompt | None:
        hint = self._hints.current() if self._hints else None
        return Prompt(hint.words, _top_of(scene, hint.cell), is_hint=True) if hint else None


def _top_of(scene: KitchenScene, cell: Cell) -> tuple[float, float]:
    """Give the place on the screen at which to point for a cell, or the nearest to it that can be seen."""
    (x, y), stage = scene.camera.to_screen(*centre_of(scene.state.map, cell)), scene.camera.stage
    return clamp(x, stage.left + 30, stage.right - 30), clamp(y - ABOVE * scene.camera.zoom, stage.top, stage.bottom)


def draw_coaching(canvas: Canvas, scene: Scene[Any], prompt: Prompt) -> None:
    if prompt.at:
        x, top = prompt.at
        canvas.picture("ui/arrow", x, top - 22 - abs(math.sin(scene.sway * 5)) * 12, 48, angle=90, tint=GOLD)
    if prompt.at and prompt.is_hint and isinstance(scene, KitchenScene):
        _draw_hint(canvas, scene.camera.stage, prompt.words, *prompt.at)
    elif isinstance(scene, KitchenScene):
        words, size = fitted(prompt.words, 24, 1140)
        tag(canvas, words, 640, canvas.bounds.bottom - 108, size, INK, GOLD)
    else:
        left, width = (420, 580) if isinstance(scene, BurgerScene) else (370, 490)
        box = Box(left, 82, width, 29 * len(wrapped(prompt.words, 22, width - 30)) + 16)
        canvas.box(box, INK, 20, line=None)
        canvas.paragraph(prompt.words, Box.around(box.x, box.y, width - 30, box.height - 16), 22, GOLD, "centre")


def _draw_hint(canvas: Canvas, stage: Box, words: str, x: float, top: float) -> None:
    """Draw a hint over its arrow, where the eye already is, or under its station if there is no room for that."""
    words, size = fitted(words, 20, 900)
    half = text_width(words, canvas.readable(size)) / 2 + 24
    y = top - 78 if top - 78 > stage.top else top + 80
    tag(canvas, words, clamp(x, stage.left + half, stage.right - half), y, size, BRICK)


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
