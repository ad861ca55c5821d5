import ast
import importlib.util
from pathlib import Path

import pytest

from tests.support.command import ROOT
from tests.support.desktop import Game
from tests.support.screens import set_scaling, virtual_screen


def test_f11_goes_to_full_screen_and_back_in_a_round_and_is_remembered(display, home):
    with Game(display, home, "play", "classic") as game:
        game.wait_for_play()
        game.press("F11")
        game.wait_for("window.fullscreen and window.get_size() == (1920, 1080)")
        game.focus()
        if game.screen == "PauseScreen":
            game.press("Escape")
        game.walk_into(0, (-1, 0), "chef.hands.items")
        for wanted in (False, True):
            game.press("F11")
            game.wait_for(f"window.fullscreen is {wanted}")
            game.focus()
    with Game(display, home) as game:
        assert game.ask("window.fullscreen")
        game.press("F11")
        game.wait_for("not window.fullscreen and window.get_size() == (1280, 720)")
        game.focus()
        game.click_on("Kitchen")
        assert (game.screen, game.stderr) == ("MatchScreen", "")


PIXELS = "[*window.get_location(), *window.get_framebuffer_size()]"


def toggle_full_screen(game):
    was = game.ask("window.fullscreen")
    game.press("F11")
    game.wait_for(f"window.fullscreen is not {was}")
    game.focus()


@pytest.mark.parametrize(
    ("screen", "percent", "pixels"), [((1920, 1080), 150, [171, 96, 1578, 888]), ((1024, 600), 100, [92, 64, 839, 472])]
)
def test_the_window_opens_whole_in_the_middle_and_comes_back_from_full_screen(display, home, screen, percent, pixels):
    with virtual_screen(*screen) as (small, _):
        set_scaling(small, percent)
        with Game(small, home) as game:
            assert game.ask(PIXELS) == pixels
            toggle_full_screen(game)
            assert game.ask(PIXELS) == [0, 0, *screen]
            toggle_full_screen(game)
            assert game.ask(PIXELS) == pixels


TWO_MONITORS = """
from types import SimpleNamespace
from pyglet.display.xlib import XlibScreen
left, right = XlibScreen(window.display, 0, 0, 1000, 1080), XlibScreen(window.display, 1000, 100, 920, 700)
left.get_mode, right.get_mode = (lambda: SimpleNamespace(rate=60)), (lambda: SimpleNamespace(rate=144))
window.display.get_screens = lambda: [left, right]
"""
"""Xvfb has only one, so pyglet is told that two share it."""


def test_a_moved_window_takes_its_monitors_rate_fills_that_monitor_and_comes_back_as_it_was(display, home):
    with Game(display, home) as game:
        game.ask(f"exec({TWO_MONITORS!r})")
        game.resize(800, 500)
        game.xdotool("windowmove", game.ask("window._window"), 950, 150)
        game.wait_for("144 < 1 / window._update_rate < 160")
        toggle_full_screen(game)
        assert game.ask(PIXELS) == [1000, 100, 920, 700]
        toggle_full_screen(game)
        assert game.ask(PIXELS) == [950, 150, 800, 500]


def own_names(path):
    """The attributes and methods that the classes in a file give themselves."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    stored = [node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)]
    return {node.attr for node in stored if ast.unparse(node.value) == "self"} | {
        node.name for node in nodes if isinstance(node, ast.FunctionDef)
    }


def test_the_window_takes_no_name_that_pyglet_uses_on_any_system():
    pyglet, arcade = (Path(importlib.util.find_spec(name).origin).parent for name in ("pyglet", "arcade"))
    sources = [pyglet / "window/__init__.py", *pyglet.glob("window/*/__init__.py"), arcade / "application.py"]
    ours = own_names(ROOT / "game/ui/app/window.py") | own_names(ROOT / "game/ui/app/desktop.py")
    shared = ours & set().union(*map(own_names, sources))
    assert {name for name in shared if not name.startswith("on_")} == {"__init__", "get_requested_size", "set_vsync"}
