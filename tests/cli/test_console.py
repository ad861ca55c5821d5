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


def test_success_does_not_wait_and_nor_does_a_failure_in_a_script():
    assert PROMPT not in errors_of("-c", IN_ITS_OWN_CONSOLE, "--help")
    assert PROMPT not in errors_of("-m", "game", "--colour")
