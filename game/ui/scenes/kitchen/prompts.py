"""Shows the station that a person would use, what it would do or why it would not, and where a throw would go."""

from collections.abc import Iterable
from functools import partial

from game.content.kitchen.items import Item
from game.sim.modes.kitchen.queries import KitchenChef, Station
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.throwing import Throw, plan_throw
from game.sim.modes.kitchen.uses import Use, plan_use
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS, INK, MUTED, WHITE
from game.ui.draw.fonts import text_width
from game.ui.draw.geometry import Box, clamp
from game.ui.scenes.food import draw_item
from game.ui.scenes.kitchen.camera import Camera
from game.ui.scenes.kitchen.chefs import ChefFigure
from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.scenes.kitchen.wording import refusal_words, throw_words, use_words
from game.ui.widgets.parts import tag

TARGET = 46
"""The width of the ring that marks where a throw would land."""


def show_outlines(canvas: Canvas, kitchen: Kitchen, people: Iterable[int]) -> None:
    """Outline the station that each person would use."""
    for index in people:
        chef = kitchen.chefs[index]
        if chef.clock.running and (station := kitchen.target(chef)):
            paint = partial(draw_outline, canvas, index)
            canvas.entity((chef.entity, "outline"), index, paint, *centre_of(kitchen.map, station.cell))


def draw_outline(canvas: Canvas, chef: int) -> None:
    canvas.box(Box.around(0, 0, TILE_W + 8, TILE_H + 10), None, 15, line=CHEFS[chef], thickness=6)


def draw_prompt(canvas: Canvas, kitchen: Kitchen, figure: ChefFigure, act_key: str, camera: Camera) -> None:
    """Say what a person's push would do, and where their throw would go."""
    chef = figure.chef
    if not chef.clock.running or chef.busy:
        return
    if throw := _worthwhile_throw(kitchen, chef):
        _draw_throw(canvas, kitchen, chef, throw, act_key, camera)
    station = kitchen.target(chef)
    if station and not figure.hushed and not _is_being_left(kitchen, station):
        _draw_use(canvas, kitchen, figure, station, act_key, camera)


def _is_being_left(kitchen: Kitchen, station: Station) -> bool:
    """Say whether a seat's customer is still to be seen, leaving, with no dish to be cleared."""
    return bool(station.seat and kitchen.now < station.seat.free_from and not station.seat.dirty)


def _draw_use(
    canvas: Canvas, kitchen: Kitchen, figure: ChefFigure, station: Station, act_key: str, camera: Camera
) -> None:
    chef = figure.chef
    plan = plan_use(kitchen, chef, station)
    if isinstance(plan, Use):
        words, colour = f"{act_key}: " * chef.push.manual + use_words(kitchen, chef, station, plan), INK
    else:
        words, colour = refusal_words(kitchen, station, plan), MUTED
    station_x, station_y = centre_of(kitchen.map, station.cell)
    # Under the chef if the station is above them, so that it hides neither that nor an order.
    x, y = camera.to_screen(figure.x, figure.y + (26 if station_y < figure.y - TILE_H * 0.8 else -124))
    half = text_width(words, 16) / 2 + 16
    x += (half - 28) * round(clamp((figure.x - station_x) / TILE_W, -1, 1))  # Off the wall.
    x = clamp(x, camera.stage.left + half, camera.stage.right - half)
    paint = partial(tag, canvas, words, 0, 0, 16, colour)
    canvas.cached(("prompt", chef.entity, words), colour, paint, *canvas.on_a_pixel(round(x), round(y)))


def _worthwhile_throw(kitchen: Kitchen, chef: KitchenChef) -> Throw | None:
    """Give the throw that the action key would make, unless the chef is facing a station or it would go nowhere."""
    throw = plan_throw(kitchen, chef) if kitchen.rules.throwing and not kitchen.faced(chef.body) else None
    return throw if throw and throw.tiles else None


def _draw_throw(canvas: Canvas, kitchen: Kitchen, chef: KitchenChef, throw: Throw, key: str, camera: Camera) -> None:
    words = f"{key}: {throw_words(kitchen, throw)}"
    x, y = camera.to_screen(*centre_of(kitchen.map, throw.cell))
    half = text_width(words, 14) / 2 + 14
    aside = round(clamp(x, camera.stage.left + half, camera.stage.right - half) - x)

    paint = partial(draw_target, canvas, chef.index, words, aside)
    canvas.cached(("throw", chef.entity, words), aside, paint, *canvas.on_a_pixel(round(x), round(y)))


def draw_target(canvas: Canvas, chef: int, words: str, aside: float = 0) -> None:
    canvas.box(Box.around(0, 0, TARGET, TARGET), None, TARGET / 2, line=CHEFS[chef], thickness=4)
    tag(canvas, words, aside, TARGET / 2 + 14, 14, CHEFS[chef])


def draw_wish(canvas: Canvas, kitchen: Kitchen, item: Item, x: float, y: float) -> None:
    """Draw a bubble over the hat of a bot who needs a person to pass something."""
    box = Box.around(round(x), round(y) - 30, 112, 46)
    canvas.box(box, WHITE, 14)
    canvas.text("Pass", box.left + 36, box.y, 16)
    draw_item(canvas, kitchen.menu, item, box.right - 28, box.y, 34)
    canvas.picture("fx/bubble_tail", box.x, box.bottom + 5.5, 28)
