"""The rows in which each seat gets its chef. Quick play and the career both use them."""

from functools import partial

from game.progress.settings import Lineup
from game.sim.shared.setup import ChefSetup
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import MUTED
from game.ui.draw.geometry import Box
from game.ui.input.bindings import JOIN_KEYS
from game.ui.input.controls import Device, Press, is_pad
from game.ui.screens.screen import Screen
from game.ui.widgets.controls import Choice, TextField
from game.ui.widgets.parts import badge

ROW = 60
BOTS = {"novice": "Slow, and makes mistakes.", "regular": "A fair rival or partner.", "expert": "Hard to beat."}
WAYS = {False: "Walking in", True: "Action key"}


class SeatRows:
    def __init__(self, screen: Screen, lineup: Lineup, left: float, top: float) -> None:
        self._screen = screen
        self._window = screen.window
        self._lineup = lineup
        self._left = left
        self._top = top
        self._chefs, self._most = lineup.chefs, 4
        self._joined: set[Device] = set()
        """These devices have joined. Other seats' keys are only a guess, and may be taken over."""
        host = self._window.last_device
        if is_pad(host) and host not in self.devices:
            self._set_who(0, host)
        self._joined.add(host if is_pad(host) else lineup.devices[0])

    def build(self, chefs: int, most: int) -> None:
        self._chefs, self._most = chefs, most
        window, lineup, add = self._window, self._lineup, self._screen.add
        who = {device: window.bindings.device_name(device) for device in window.devices} | {
            bot: f"{bot.title()} bot" for bot in BOTS
        }
        for chef, seat in enumerate(lineup.seats[:chefs]):
            if seat.player == "human" and lineup.devices[chef] not in window.devices:  # Its pad is unplugged.
                self._set_who(
                    chef, next((device for device in window.devices if device not in self.devices), "regular")
                )
            seat, x, y = lineup.seats[chef], self._left + 56, self._top + chef * ROW
            now = lineup.devices[chef] if seat.player == "human" else seat.player
            add(Choice(Box(x, y, 206, 48), who, now, partial(self._choose, chef), sideways=False))
            if seat.player == "human":
                add(
                    TextField(
                        Box(x + 216, y, 166, 48), seat.name, partial(self._set, chef, "name"), hint=f"Chef {chef + 1}"
                    )
                )
                add(
                    Choice(
                        Box(x + 392, y, 196, 48), WAYS, seat.manual, partial(self._set, chef, "manual"), sideways=False
                    )
                )

    def close(self) -> None:
        """Offer no seats, for a level with one chef, who may use any device."""
        self._chefs = self._most = 0

    def _set(self, chef: int, field: str, value: object) -> None:
        self._lineup.seats[chef] = self._lineup.seats[chef].changed(**{field: value})

    def _set_who(self, chef: int, who: str) -> None:
        self._set(chef, "player", who if who in BOTS else "human")
        if who not in BOTS:
            self._lineup.devices[chef] = who

    def _choose(self, chef: int, who: str) -> None:
        self._set_who(chef, who)
        self._screen.rebuild()

    def join_by_key(self, symbol: int) -> bool:
        return symbol in JOIN_KEYS and self._join(JOIN_KEYS[symbol])

    def join_by_pad(self, press: Press) -> bool:
        """Seat a pad that has no seat, and return True if that used up the press."""
        return (
            is_pad(press.device)
            and press.control == "act"
            and press.device not in self.devices
            and self._join(press.device)
        )

    def _join(self, device: Device) -> bool:
        """Give a device the first seat that nobody has claimed, or a new one."""
        lineup = self._lineup
        if device not in self.devices:
            claimed = [
                seat.player == "human" and lineup.devices[chef] in self._joined for chef, seat in enumerate(self.chefs)
            ]
            if (chef := [*claimed, False].index(False)) >= self._most:
                return False
            lineup.chefs = max(self._chefs, chef + 1)
            self._choose(chef, device)
        self._joined.add(device)
        self._window.audio.play("booster_collect")
        return True

    def draw(self, canvas: Canvas) -> None:
        for chef, seat in enumerate(self.chefs):
            y = self._top + 24 + chef * ROW
            badge(canvas, chef, self._left + 24, y, 46)
            if seat.player != "human":
                canvas.picture("ui/bot", self._left + 298, y, 48)
                canvas.text(BOTS[seat.player], self._left + 332, y, 18, MUTED, align="left", width=310)
        for heading, x in (("Who", 72), ("Name", 288), ("Uses stations by", 464)):
            canvas.text(heading, self._left + x, self._top - 16, 16, MUTED, align="left", width=180)
        if self._chefs < 4 and len(self.devices) < self._most:
            y = self._top + 24 + self._chefs * ROW
            canvas.picture("ui/pad", self._left + 26, y, 44, alpha=0.6)
            canvas.text(
                "To join, press A on a pad, or Shift on your side of the keyboard.",
                self._left + 60,
                y,
                17,
                MUTED,
                align="left",
                width=580,
            )

    @property
    def chefs(self) -> tuple[ChefSetup, ...]:
        """The chefs in the seats. A seat remembers its person's name and preferences while a bot has it."""
        seats = self._lineup.seats[: self._chefs]
        return tuple(seat if seat.player == "human" else ChefSetup(player=seat.player) for seat in seats)

    @property
    def devices(self) -> tuple[Device, ...]:
        """The devices of the human chefs, in order."""
        return tuple(
            device for device, seat in zip(self._lineup.devices, self.chefs, strict=False) if seat.player == "human"
        )

    def trouble(self) -> str | None:
        return "Two chefs have the same controls." if len(set(self.devices)) < len(self.devices) else None


class SeatingScreen(Screen):
    """Lets people take a seat on the screen by pressing a button."""

    seats: SeatRows

    def devices_changed(self) -> None:
        self.rebuild()

    def key(self, symbol: int, modifiers: int) -> bool:
        return super().key(symbol, modifiers) or self.seats.join_by_key(symbol)

    def press(self, press: Press) -> None:
        if not self.seats.join_by_pad(press):
            super().press(press)
