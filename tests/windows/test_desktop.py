"""What only Windows does to the game. On Linux, run these under Wine: python tools/wine.py -m pytest tests/windows

Messages are posted to the game's own window, so no key press can land on the desktop.
"""

import json
import os
import subprocess
import sys
import tempfile

import pytest

from tests.support.command import ROOT
from tests.support.desktop import Game
from tests.window.test_full_screen import PIXELS
from tests.window.test_ways_out import cook_a_little, kept_ticks

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="Windows was not tested: see tools/wine.py.")

WM_ENDSESSION, WM_KEYDOWN, WM_KEYUP, VK_F5, VK_F11, CTRL_CLOSE_EVENT = 0x16, 0x100, 0x101, 0x74, 0x7A, 2
WAS_DOWN = 1 << 30
DLL = "__import__('ctypes').windll"


class WindowsGame(Game):
    """It has a console of its own, and is steered by messages in place of xdotool."""

    def __init__(self, *arguments):
        self._stderr = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, "-P", ROOT / "tests/support/probe.py", *arguments],
            env=os.environ | {"PYTHONPATH": str(ROOT)}, creationflags=subprocess.CREATE_NEW_CONSOLE, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._stderr,
        )  # fmt: skip
        self.ask("setattr(top, 'lost_focus', lambda: None)")

    def xdotool(self, *arguments):
        """No key is ever held."""

    def ask(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline() or "{}")
        assert "value" in reply, f"{expression}: {reply}\n{self.stderr}"
        return reply["value"]

    def post(self, message, argument, flags=0):
        self.ask(f"{DLL}.user32.PostMessageW(window._hwnd, {message}, {argument}, {flags})")


def test_a_fault_in_a_key_handler_is_logged_and_ends_the_game(home):
    with WindowsGame("play", "classic") as game:
        tick = cook_a_little(game)
        game.ask("setattr(top, 'key', lambda *_: 1 / 0)")
        game.post(WM_KEYDOWN, VK_F5)
        assert game.process.wait(30) == 1
        (log,) = home.glob("logs/crash *.txt")
        assert log.name in game.stderr and "ZeroDivisionError" in log.read_text()
    assert kept_ticks() >= tick


def test_the_round_is_kept_by_the_time_that_a_log_out_is_answered():
    with WindowsGame("play", "classic") as game:
        tick = cook_a_little(game)
        game.ask(f"{DLL}.user32.SendMessageW(window._hwnd, {WM_ENDSESSION}, 0, 0)")
        assert game.screen == "PlayScreen"
        game.ask(f"{DLL}.user32.SendMessageW(window._hwnd, {WM_ENDSESSION}, 1, 0)")
    assert kept_ticks() >= tick


def test_closing_the_console_keeps_the_round():
    """Windows starts a thread in CtrlRoutine, and ends the process when that returns."""
    close = f"lambda: ({DLL}.kernel32.CtrlRoutine({CTRL_CLOSE_EVENT}), __import__('os')._exit(9))"
    with WindowsGame("play", "classic") as game:
        tick = cook_a_little(game)
        game.ask(f"__import__('threading').Thread(target={close}).start()")
        game.process.wait(30)
    assert kept_ticks() >= tick


def test_the_window_opens_whole_in_the_middle_and_comes_back_from_full_screen_as_it_was():
    with WindowsGame() as game:
        left, top, width, height = game.ask(PIXELS)
        screen = game.ask("window.screen.width, window.screen.height")
        assert min(left, top) >= 60 and [2 * left + width, 2 * top + height] == pytest.approx(screen, abs=2)
        game.ask("window.set_size(700, 400), window.set_location(30, 70)")
        moved = game.ask(PIXELS)
        for full, pixels in ((True, [0, 0, *screen]), (False, moved)):
            game.post(WM_KEYDOWN, VK_F11)
            game.post(WM_KEYUP, VK_F11, WAS_DOWN)
            game.wait_for(f"window.fullscreen is {full}")
            assert game.ask(PIXELS) == pixels


def test_a_console_is_held_only_if_no_other_process_keeps_it():
    answer = "import sys; from game.cli.console import closes_with_us; sys.exit(10 + closes_with_us())"
    alone = [sys._base_executable, "-c", answer]  # A virtual environment's python.exe starts a second process.
    in_a_shell = [alone[0], "-c", f"import subprocess, sys; sys.exit(subprocess.call({alone!r}))"]
    options = {
        "env": os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        "creationflags": subprocess.CREATE_NEW_CONSOLE,
    }
    assert [subprocess.call(command, **options) for command in (alone, in_a_shell)] == [11, 10]
