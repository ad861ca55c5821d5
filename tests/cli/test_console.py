"""A console that would close with the game stays until a failure has been read."""

import subprocess
import sys

import pytest

from tests.support.command import ROOT

PROMPT = "Press Enter to close this window."
IN_ITS_OWN_CONSOLE = """
import runpy, game.cli.console
game.cli.console.closes_with_us = lambda: True
runpy.run_module("game", run_name="__main__")
"""


def errors_of(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, input="\n", capture_output=True, text=True).stderr


@pytest.mark.parametrize(("words", "message"), [("play clasic", "classic"), ("--colour", "--colour")])
def test_its_own_console_waits_below_the_message(words, message):
    errors = errors_of("-c", IN_ITS_OWN_CONSOLE, *words.split())
    assert message in errors and errors.strip().endswith(PROMPT)


CRASH = """
import pyglet, game.ui.app.launch
def crash(window):
    window.on_update = lambda seconds: 1 / 0
    run(window)
run, game.ui.app.launch.run = game.ui.app.launch.run, crash
import game.cli.console, sys
game.cli.console._wait_for_enter = lambda: print(len(pyglet.app.windows), "windows are open", file=sys.stderr)
"""


def test_after_a_crash_no_window_is_left_to_cover_the_console(display):
    assert errors_of("-c", CRASH + IN_ITS_OWN_CONSOLE).endswith("\n0 windows are open\n")


def test_success_does_not_wait_and_nor_does_a_failure_in_a_script():
    assert PROMPT not in errors_of("-c", IN_ITS_OWN_CONSOLE, "--help")
    assert PROMPT not in errors_of("-m", "game", "--colour")
