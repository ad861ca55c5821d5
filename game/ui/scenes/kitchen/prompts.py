"""Shows the station that a person would use, and what it would do or why it would do nothing."""

from collections.abc import Iterable
from functools import partial

from game.content.kitchen.items import Item, is_salad
from game.sim.modes.kitchen.queries import Station
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.triggers import trash_cost
from game.sim.modes.kitchen.uses import Refusal, Use, plan_use
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS, INK, MUTED, WHITE
from game.ui.draw.fonts import text_width
from game.ui.draw.geometry import Box, clamp
from game.ui.scenes.kitchen.camera import Camera
from game.ui.scenes.kitchen.chefs import ChefFigure
from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.widgets.parts import icon, tag

REFUSALS: dict[Refusal, str] = {
    "hands_full": "Hands full",
    "hands_empty": "Hands empty",
    "not_yours": "Not yours",
    "no_vegetable": "For a spare vegetable",
    "no_salad": "Bring a salad",
    "no_customer": "Nobody here",
    "not_ready": "Not ready",
    "in_use": "In use",
    "does_not_fit": "That does not go here",
    "not_a_dish": "Bring a finished dish",
    "needs_sink": "That goes in the sink",
}


VERBS = {"pick_up": "Take", "put_down": "Put down", "chop": "Chop", "trash": "Bin", "serve": "Serve"}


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
    chef = figure.chef
    if not chef.clock.running or chef.busy or figure.hushed or not (station := kitchen.target(chef)):
        return
    if station.seat and kitchen.now < station.seat.free_from:  # Its customer is still to be seen, leaving.
        return
    plan = plan_use(kitchen, chef, station)
    words = _words_for(kitchen, station, plan)
    if isinstance(plan, Use) and plan.action == "trash" and (cost := trash_cost(kitchen, chef, plan.item)):
        words += f" (-{cost})"
    if chef.push.manual and isinstance(plan, Use):
        words = f"{act_key}: {words}"
    station_x, station_y = centre_of(kitchen.map, station.cell)
    # Under the chef if the station is above them, so that it hides neither that nor an order.
    x, y = camera.to_screen(figure.x, figure.y + (26 if station_y < figure.y - TILE_H * 0.8 else -124))
    half = text_width(words, 16) / 2 + 16
    x += (half - 28) * round(clamp((figure.x - station_x) / TILE_W, -1, 1))  # Off the wall.
    x = clamp(x, camera.stage.left + half, camera.stage.right - half)
    colour = INK if isinstance(plan, Use) else MUTED
    paint = partial(tag, canvas, words, 0, 0, 16, colour)
    canvas.cached(("prompt", chef.entity), (words, colour), paint, *canvas.on_a_pixel(round(x), round(y)))


def _words_for(kitchen: Kitchen, station: Station, plan: Use | Refusal) -> str:
    def named(item: Item) -> str:
        if is_salad(item):
            return "salad"
        return " and ".join(kitchen.catalog.ingredients[part.name].name.lower() for part in item)

    if not isinstance(plan, Use):
        return "Bring a vegetable" if station.salad_maker and plan == "hands_empty" else REFUSALS[plan]
    return f"{VERBS[plan.action]} {named(plan.item)}"


def draw_wish(canvas: Canvas, kitchen: Kitchen, ingredient: str, x: float, y: float) -> None:
    """Draw a bubble over the hat of a bot who needs a person to pass something."""
    box = Box.around(round(x), round(y) - 30, 112, 46)
    canvas.box(box, WHITE, 14)
    canvas.text("Pass", box.left + 36, box.y, 16)
    icon(canvas, kitchen.catalog.ingredients[ingredient], box.right - 28, box.y, 34)
    canvas.picture("fx/bubble_tail", box.x, box.bottom + 5.5, 28)
