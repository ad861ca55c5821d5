import ast
import importlib.util
from pathlib import Path

from tests.support.command import ROOT
from tests.support.desktop import Game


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
    shared = own_names(ROOT / "game/ui/window.py") & set().union(*map(own_names, sources))
    assert {name for name in shared if not name.startswith("on_")} == {"__init__"}
