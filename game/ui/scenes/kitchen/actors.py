"""All that moves in a kitchen, as sprites that are kept in step with its entities.

To show a new kind of thing, query for it, hand each one to `Canvas.entity`, and add that step to `Actors.show`.
"""

from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.scenes.kitchen.boosters import show_boosters
from game.ui.scenes.kitchen.camera import FAR_DETAIL, Camera
from game.ui.scenes.kitchen.chefs import ChefFigure
from game.ui.scenes.kitchen.customers import CustomerFigures
from game.ui.scenes.kitchen.hazards import Belts, Gates
from game.ui.scenes.kitchen.items import StationItems
from game.ui.scenes.kitchen.loose import show_fallen, show_flying
from game.ui.scenes.kitchen.prompts import show_outlines
from game.ui.scenes.kitchen.tile_art import TILE_W
from game.ui.scenes.kitchen.worktops import Worktops
from game.ui.scenes.scene import Staging


class Actors:
    def __init__(self, kitchen: Kitchen, staging: Staging) -> None:
        self._kitchen, self._staging = kitchen, staging
        self.chefs = [ChefFigure(kitchen, chef.index, staging.hats.get(chef.index)) for chef in kitchen.chefs]
        self.customers, self.items = CustomerFigures(kitchen), StationItems(kitchen)
        self.worktops = Worktops(kitchen, self.items)
        self._belts, self._gates = Belts(kitchen), Gates(kitchen)

    def show(self, canvas: Canvas, camera: Camera, time: float, blend: float) -> None:
        """Show everything, from back to front. An entity that no step shows loses its sprites."""
        kitchen, sway = self._kitchen, 0 if self._staging.still else time
        in_view, afar = camera.in_view(canvas.bounds).grown(TILE_W), camera.detail == FAR_DETAIL
        self._belts.show(canvas, in_view, sway, afar=afar)
        self._gates.show(canvas, in_view, afar=afar)
        self.items.show(canvas, time)
        self.worktops.show(canvas, time)
        show_outlines(canvas, kitchen, self._staging.act_keys)
        self.customers.show(canvas, time)
        show_fallen(canvas, kitchen)
        show_boosters(canvas, kitchen, sway)
        for chef in sorted(self.chefs, key=lambda chef: chef.y):
            chef.show(canvas, time)
        for chef in self.chefs:
            chef.show_work(canvas, sway)
        show_flying(canvas, kitchen, self.chefs, blend)
