"""The rows in which each seat gets its chef. Quick play and the career both use them."""

from functools import partial

from game.progress.settings import Lineup
from game.rules.setup import ChefSetup, Player
from game.ui.colours import MUTED
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.parts import badge
from game.ui.screens.screen import Screen
from game.ui.widgets import Choice, TextField

ROW = 64
PLAYERS: dict[Player, str] = {
    "human": "Person",
    "novice": "Novice bot",
    "regular": "Regular bot",
    "expert": "Expert bot",
}
BOTS = {
    "novice": "Slow, and makes mistakes.",
    "regular": "A fair rival or partner.",
    "expert": "Hard to beat.",
}


class SeatRows:
    def __init__(self, screen: Screen, lineup: Lineup, left: float, top: float) -> None:
        self._screen, self._lineup, self._left, self._top = screen, lineup, left, top

    def build(self, chefs: int) -> None:
        self._chefs = chefs
        for chef, seat in enumerate(self._lineup.seats[:chefs]):
            x, y, add = self._left + 56, self._top + chef * ROW, self._screen.add
            add(
                Choice(
                    Box(x, y, 206, 50), PLAYERS, seat.player, partial(self._set_player, chef), sideways=False
                )
            )
            if seat.player == "human":
                add(
                    TextField(
                        Box(x + 216, y, 166, 50),
                        seat.name,
                        partial(self._set, chef, "name"),
                        hint=f"Chef {chef + 1}",
                    )
                )
                ways = {False: "Walking in", True: "Action key"}
                add(
                    Choice(
                        Box(x + 392, y, 196, 50),
                        ways,
                        seat.manual,
                        partial(self._set, chef, "manual"),
                        sideways=False,
                    )
                )

    def _set(self, chef: int, field: str, value: object) -> None:
        self._lineup.seats[chef] = self._lineup.seats[chef].model_copy(update={field: value})

    def _set_player(self, chef: int, player: Player) -> None:
        self._set(chef, "player", player)
        self._screen.rebuild()

    def draw(self, canvas: Canvas) -> None:
        for chef, seat in enumerate(self.chefs):
            y = self._top + 25 + chef * ROW
            badge(canvas, chef, self._left + 24, y, 46)
            if seat.player != "human":
                canvas.picture("ui/bot", self._left + 298, y, 48)
                canvas.text(BOTS[seat.player], self._left + 332, y, 18, MUTED, align="left", width=310)
        for heading, x in (("Who", 72), ("Name", 288), ("Uses stations by", 464)):
            canvas.text(heading, self._left + x, self._top - 16, 16, MUTED, align="left")

    @property
    def chefs(self) -> tuple[ChefSetup, ...]:
        """A seat remembers its person's name and ways while a bot has it."""
        seats = self._lineup.seats[: self._chefs]
        return tuple(seat if seat.player == "human" else ChefSetup(player=seat.player) for seat in seats)

    def trouble(self) -> str | None:
        people, devices = sum(seat.player == "human" for seat in self.chefs), len(self._screen.window.devices)
        return f"There are controls for only {devices} people." if people > devices else None
