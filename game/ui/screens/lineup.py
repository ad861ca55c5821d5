"""The rows in which each seat gets its chef. Quick play and the career both use them."""

from functools import partial

from game.progress.settings import Lineup
from game.rules.setup import ChefSetup
from game.ui.colours import MUTED
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.parts import badge
from game.ui.screens.screen import Screen
from game.ui.widgets import Choice, TextField

ROW = 64


class SeatRows:
    def __init__(self, screen: Screen, lineup: Lineup, left: float, top: float) -> None:
        self._screen, self._lineup, self._left, self._top = screen, lineup, left, top

    def build(self, chefs: int) -> None:
        self._chefs = chefs
        for chef, seat in enumerate(self._lineup.seats[:chefs]):
            x, y, add = self._left + 56, self._top + chef * ROW, self._screen.add
            add(
                TextField(
                    Box(x, y, 250, 50), seat.name, partial(self._set, chef, "name"), hint=f"Chef {chef + 1}"
                )
            )
            ways = {False: "Walk in to use", True: "Press to use"}
            add(
                Choice(
                    Box(x + 262, y, 260, 50),
                    ways,
                    seat.manual,
                    partial(self._set, chef, "manual"),
                    sideways=False,
                )
            )

    def _set(self, chef: int, field: str, value: object) -> None:
        self._lineup.seats[chef] = self._lineup.seats[chef].model_copy(update={field: value})

    def draw(self, canvas: Canvas) -> None:
        for chef in range(self._chefs):
            badge(canvas, chef, self._left + 24, self._top + 25 + chef * ROW, 46)
        canvas.text("Name", self._left + 72, self._top - 16, 16, MUTED, align="left")
        canvas.text("Stations", self._left + 334, self._top - 16, 16, MUTED, align="left")

    @property
    def chefs(self) -> tuple[ChefSetup, ...]:
        return tuple(self._lineup.seats[: self._chefs])

    def trouble(self) -> str | None:
        people, devices = sum(seat.player == "human" for seat in self.chefs), len(self._screen.window.devices)
        return f"There are controls for only {devices} people." if people > devices else None
