"""However the game is ended, it keeps the running round, and says what it could not save."""

import shutil
import signal

import pytest

from game.session.kept_files import KeptFiles
from tests.support.desktop import Game
from tests.support.screens import virtual_screen
from tests.window.test_editor import paint


def cook_a_little(game):
    """Give a tick that the round has reached, and that no autosave holds."""
    game.ask("top.countdown.skip(), setattr(top.running, 'pass_time', lambda seconds: None)")
    return game.wait_for("state.now > 10 and state.now")


def kept_ticks():
    (files,) = KeptFiles.latest_first()
    return files.read().result.ticks


@pytest.mark.parametrize("number", ["SIGTERM", "SIGHUP"])
def test_a_signal_keeps_the_round_to_its_last_tick(display, home, number):
    with Game(display, home, "play", "classic") as game:
        tick = cook_a_little(game)
        game.process.send_signal(getattr(signal, number))
        assert (game.process.wait(15), game.stderr) == (128 + getattr(signal, number), "")
    assert kept_ticks() >= tick


def test_a_log_out_that_takes_the_display_away_keeps_the_round(display, home):
    with virtual_screen(800, 600) as (doomed, server), Game(doomed, home, "play", "classic") as game:
        tick = cook_a_little(game)
        game.xdotool = lambda *_: None  # There will be no keys to let go of.
        server.terminate()
        game.process.wait(15)
        assert "Traceback" not in game.stderr
    assert kept_ticks() >= tick


def test_a_signal_while_saves_fail_says_all_that_is_lost(display, home):
    with Game(display, home, "play", "classic") as game:
        cook_a_little(game)
        shutil.rmtree(home / "kept")
        (home / "kept").touch()
        (home / "profile.toml").mkdir()
        game.process.terminate()
        assert game.process.wait(15) == 1
        the_round, the_profile = game.stderr.splitlines()
    assert the_round.startswith("The round could not be kept")
    assert the_profile.startswith("Your latest coins, stars and purchases are not saved.")
    assert "profile.toml" in the_profile


@pytest.mark.parametrize("mended", [False, True])
def test_a_signal_tries_again_to_keep_the_editors_work_and_says_if_it_cannot(display, home, mended):
    (home / "unsaved").touch()
    with Game(display, home, "edit", "classic") as game:
        paint(game, "~", (4, 2))
        game.ask("top.files.keep(), setattr(top.files, 'keep_if_due', lambda seconds: False)")
        if mended:
            (home / "unsaved").unlink()
        game.process.terminate()
        assert game.process.wait(15) == (128 + signal.SIGTERM if mended else 1)
        assert game.stderr.startswith("The editor's unsaved work could not be kept.") != mended
    assert len(list(home.glob("unsaved/*.toml"))) == mended


def change_a_setting_that_cannot_be_saved(game, home):
    (home / "settings.toml").mkdir()
    game.ask("window.change_setting('music_volume', 3)")
    game.wait_for_screen("Dialog")


def test_a_signal_tries_a_failed_save_again(display, home):
    with Game(display, home) as game:
        change_a_setting_that_cannot_be_saved(game, home)
        (home / "settings.toml").rmdir()
        game.process.terminate()
        assert (game.process.wait(15), game.stderr) == (128 + signal.SIGTERM, "")
    assert "music_volume = 3" in (home / "settings.toml").read_text()


def test_quit_anyway_says_what_was_given_up(display, home):
    with Game(display, home) as game:
        change_a_setting_that_cannot_be_saved(game, home)
        game.ask("window.on_close()")
        game.wait_for_screen("Dialog")
        game.go_to("Quit anyway")
        game.xdotool("key", "Return")
        assert game.process.wait(15) == 1
        assert game.stderr.startswith(f"Your latest settings are not saved. {home / 'settings.toml'}")


FAULTS = {
    "in a ctypes callback, as Windows sends input": (
        "__import__('ctypes').CFUNCTYPE(None)(lambda: window.dispatch_event('on_mouse_scroll', 0, 0, 0, 1))()"
    ),
    "in a shader": (
        "setattr(top, 'draw', lambda _: __import__('pyglet').graphics.shader.Shader('#version 330\\n?', 'vertex'))"
    ),
}


@pytest.mark.parametrize("where", FAULTS)
def test_a_fault_is_logged_and_ends_the_game_with_the_round_kept(display, home, where):
    with Game(display, home, "play", "classic") as game:
        tick = cook_a_little(game)
        game.ask("setattr(top, 'scroll', lambda _: 1 / 0)")
        game.ask(FAULTS[where])
        assert game.process.wait(15) == 1
        (log,) = home.glob("logs/crash *.txt")
        assert str(log) in game.stderr and "Traceback" not in game.stderr
    assert ("ShaderException" if "shader" in where else "ZeroDivisionError") in log.read_text()
    assert kept_ticks() >= tick
