"""From a fresh process to the first frame on screen."""

from collections.abc import Iterator

from benches import Figure, seconds_to_run

BARE = """
import os, arcade
window = arcade.Window(1280, 720)
window.clear(); window.flip(); window.ctx.finish(); os._exit(0)
"""
ONE_FRAME = """
import os
from game.ui.app import launch
from game.cli import main
open_window = launch.open_window
def open_for_one_frame(*arguments):
    window = open_window(*arguments)
    window.run = lambda: (window.on_draw(), window.flip(), window.ctx.finish(), os._exit(0))
    return window
launch.open_window = open_for_one_frame
main()
"""
"""The real command, up to its first frame."""


def measure() -> Iterator[Figure]:
    bare = seconds_to_run("-c", BARE, repeats=7)
    title = seconds_to_run("-c", ONE_FRAME, repeats=7)
    yield Figure("a bare Arcade window", bare, "s")
    yield Figure("the title screen", title, "s")
    yield Figure("title / bare", title / bare, "x", at_most=2)
    yield Figure("lunchrush --help", seconds_to_run("-m", "game", "--help"), "s", at_most=0.3)
