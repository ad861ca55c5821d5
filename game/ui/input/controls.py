"""Screens hear controls, never keys, so any device can work any of them."""

from typing import Literal, NamedTuple

Control = Literal["up", "left", "down", "right", "act", "dash", "back", "pause"]
Device = str
"""A device is half of the keyboard, or a pad. Keys that belong to neither half have the device `ANY_KEYS`."""

KEYBOARDS: tuple[Device, ...] = ("left keys", "right keys")
ANY_KEYS: Device = "keys"
DIRECTIONS: dict[Control, tuple[int, int]] = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
BOUND_CONTROLS: tuple[Control, ...] = ("up", "left", "down", "right", "act", "dash")


class Press(NamedTuple):
    device: Device
    control: Control


def is_pad(device: Device) -> bool:
    return device.startswith("pad")
