"""Widens pyglet's list of pads, which on macOS and Windows drops any pad whose exact GUID is not in it.

A GUID is 32 hex digits: the bus, the vendor, the product and the firmware's version, in 8 each, low byte first.
"""

import importlib
import warnings
from collections.abc import Callable, Iterable
from typing import Any

MODEL = slice(8, 24)
"""This part of a GUID holds the vendor and the product."""
SAME_BUTTONS = {
    "5e040000130b0000": "5e040000200b0000",  # Xbox Series, as the Xbox One pad with Bluetooth LE firmware.
    "5e040000220b0000": "5e040000200b0000",  # Xbox Elite 2, likewise.
    "4c050000f20d0000": "4c050000e60c0000",  # DualSense Edge, as the DualSense.
}
MAKERS = {"darwin": "pyglet.input.macos.darwin_hid", "win32": "pyglet.input.win32"}
"""These modules make pads of devices. On Linux pyglet works out an unlisted pad's buttons by itself."""


def borrowed_mapping(guid: str, mappings: Iterable[str]) -> str | None:
    """Return a mapping for an unlisted pad: that of its model's latest firmware, under the pad's own GUID."""
    listed = dict(reversed([mapping.partition(",")[::2] for mapping in mappings]))  # The first of a GUID counts.
    if guid in listed or guid[MODEL].startswith("0000"):
        return None
    for model in (guid[MODEL], SAME_BUTTONS.get(guid[MODEL])):
        if relatives := [other for other in listed if other[MODEL] == model]:
            return f"{guid},{listed[max(relatives, key=lambda other: other[26:28] + other[24:26])]}"
    return None


def widened(make_pad: Callable[..., Any], not_understood: Callable[[str], None]) -> Callable[..., Any]:
    """Wrap pyglet's `make_pad` so that it accepts unlisted pads of a known model.

    It is given every device, and only a warning tells a pad that it drops from a mouse or a keyboard.
    """
    from pyglet.input import controller

    def make(device: Any, *others: Any) -> Any:
        if mapping := borrowed_mapping(device.get_guid(), controller.mapping_list):
            controller.add_mappings_from_string(mapping)
        with warnings.catch_warnings(record=True, action="always") as complaints:
            pad = make_pad(device, *others)
        if complaints and not pad:
            not_understood(getattr(device, "product", None) or getattr(device, "name", None) or "A pad")
        return pad

    return make


def match_pads_by_model(platform: str, not_understood: Callable[[str], None]) -> None:
    if platform in MAKERS:
        maker: Any = importlib.import_module(MAKERS[platform])
        maker._create_controller = widened(maker._create_controller, not_understood)
