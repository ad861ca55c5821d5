"""Starting the game with no display, no OpenGL or no sound."""

import sys

import pytest

from tests.support.command import lunchrush, refusal
from tests.support.desktop import Game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Devices are taken away as Linux does it.")


@pytest.mark.parametrize("words", ["", "play classic"])
def test_no_display(words):
    assert "needs a display" in refusal(lunchrush(*words.split()))


@pytest.mark.parametrize(
    "driver",
    [
        {"MESA_GL_VERSION_OVERRIDE": "2.1"},
        {"MESA_GL_VERSION_OVERRIDE": "3.3", "MESA_GLSL_VERSION_OVERRIDE": "120"},
        {"__GLX_VENDOR_LIBRARY_NAME": "none", "LIBGL_DRIVERS_PATH": "none"},
    ],
    ids=["too old", "old shaders", "missing"],
)
def test_no_driver_for_opengl_3_3(display, driver):
    assert "needs OpenGL 3.3" in refusal(lunchrush("play", "classic", DISPLAY=display, **driver))


@pytest.mark.parametrize(("library", "version", "package"), [("GL", 1, "libgl1"), ("freetype", 6, "libfontconfig1")])
def test_a_library_that_does_not_load(display, tmp_path, library, version, package):
    for name in (f"lib{library}.so", f"lib{library}.so.{version}"):
        (tmp_path / name).write_text("not a library")
    message = refusal(lunchrush("play", "classic", DISPLAY=display, LD_LIBRARY_PATH=tmp_path))
    assert f'"{library}"' in message and package in message
    assert message.startswith("Lunch Rush needs OpenGL and fonts")


def test_with_no_sound_device_the_game_plays_on_and_prints_nothing(display, home, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{home}/none")
    monkeypatch.setenv("ALSOFT_DRIVERS", "none")
    with Game(display, home) as game:
        game.press("Down", "Up")
        assert game.wait_for("list(window.audio._started)") == ["menu_move"]
        assert game.close_window() == 0
        assert game.stderr == ""
