"""Screens hear controls, never keys, so any device can work any of them."""

from typing import Literal, NamedTuple

from arcade import key

Control = Literal["up", "left", "down", "right", "act", "back", "pause"]
Device = str
"""A half of the keyboard, or a pad."""

KEYBOARDS: tuple[Device, ...] = ("left keys", "right keys")
DIRECTIONS: dict[Control, tuple[int, int]] = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
BOUND_CONTROLS: tuple[Control, ...] = ("up", "left", "down", "right", "act")


class Press(NamedTuple):
    device: Device
    control: Control


# Shift acts too, but is not shown: five presses of it open a dialog on Windows.
_DEFAULTS = (
    (key.W, key.A, key.S, key.D, key.SPACE),
    (key.UP, key.LEFT, key.DOWN, key.RIGHT, key.ENTER),
)
_SPARE = {
    key.LSHIFT: Press(KEYBOARDS[0], "act"),
    key.RSHIFT: Press(KEYBOARDS[1], "act"),
    key.NUM_ENTER: Press(KEYBOARDS[1], "act"),
    key.ESCAPE: Press("", "back"),
}


class Bindings:
    def __init__(self) -> None:
        self.symbols = {
            Press(device, control): symbol
            for device, symbols in zip(KEYBOARDS, _DEFAULTS, strict=True)
            for control, symbol in zip(BOUND_CONTROLS, symbols, strict=True)
        }
        self._presses = _SPARE | {symbol: press for press, symbol in self.symbols.items()}

    def press_for(self, symbol: int) -> Press | None:
        return self._presses.get(symbol)

    def label(self, device: Device, control: Control) -> str:
        return key_name(self.symbols[Press(device, control)])


def key_name(symbol: int) -> str:
    import pyglet

    name: str = pyglet.window.key.symbol_string(symbol)
    return name.lstrip("_").replace("_", " ").title().replace("Return", "Enter")
