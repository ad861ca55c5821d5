"""Pads that pyglet's list for macOS misses."""

import importlib.util
import runpy
import warnings
from types import SimpleNamespace

import pytest


@pytest.fixture
def plug(monkeypatch):
    """Gives the mapping that a pad gets on macOS, and the names of the pads that were not understood."""
    import pyglet
    from pyglet.input import controller

    from game.ui.input.pad_mappings import widened

    with monkeypatch.context() as patch:
        patch.setattr(pyglet, "compat_platform", "darwin")
        listed = runpy.run_path(importlib.util.find_spec("pyglet.input.controller_db").origin)["mapping_list"]
    monkeypatch.setattr(controller, "mapping_list", listed)

    def as_pyglet(device):
        if not (mapping := controller.get_mapping(device.get_guid())) and device.product != "Mouse":
            warnings.warn("No mappings.", stacklevel=1)
        return mapping

    def plug(name, vendor, product, version):
        guid, strangers = controller.create_guid(3, vendor, product, version, name, 0, 0), []
        return widened(as_pyglet, strangers.append)(SimpleNamespace(product=name, get_guid=lambda: guid)), strangers

    return plug


@pytest.mark.parametrize(
    ("pad", "a_and_start"),
    [
        (("DualSense", 0x054C, 0x0CE6, 0x0100), (1, 9)),
        (("DualSense Edge", 0x054C, 0x0DF2, 0x0100), (1, 9)),
        (("Xbox Series", 0x045E, 0x0B13, 0x0509), (0, 11)),
        (("DualShock 4 with new firmware", 0x054C, 0x09CC, 0x0777), (1, 9)),
    ],
)
def test_a_pad_is_known_by_its_model_whatever_its_bus_and_firmware(plug, pad, a_and_start):
    mapping, strangers = plug(*pad)
    assert ((mapping["a"].index, mapping["start"].index), strangers) == (a_and_start, [])


def test_a_listed_pad_keeps_its_own_mapping(plug):
    assert plug("DualShock 4", 0x054C, 0x09CC, 0)[0]["back"].index == 13


def test_the_player_is_told_of_an_unknown_pad_but_not_of_a_mouse(plug):
    assert plug("Acme Pad", 0x1111, 0x2222, 1) == (None, ["Acme Pad"])
    assert plug("Nameless", 0, 0, 7) == (None, ["Nameless"])
    assert plug("Mouse", 0x1111, 0x3333, 1) == (None, [])
