"""Paths that the system refuses, and output that cannot be written, get a message and no traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from tests.support.command import ROOT
from tests.support.disks import permissions_enforced

LONG = "x" * 300
PLACES = [
    "--pack {}",
    "play {}.toml",
    "play classic --pack {}",
    "levels --pack {}",
    "check {}",
    "check {}.toml",
    "check --pack {}",
    "new-pack {}",
    "sim {}.toml",
    "sim classic --pack {}",
    "sim classic --record {}.replay",
    "edit {}.toml",
    "edit --pack {}",
    "balance {}.toml",
    "balance classic --pack {}",
    "balance classic --against {}",
    "balance classic -o {}.html",
    "balance classic --csv {}.csv",
    "replay {}.replay",
    "generate --seed 1 -o {}.toml",
    "generate --seed 1 -o a.toml --pack {}",
    "preview {}.toml -o a.png",
    "preview classic -o {}.png",
    "preview classic -o a.png --pack {}",
]
"""Wherever a command takes a path."""

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and few may make links.")
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has /dev/full.")


@pytest.fixture
def complaint(tmp_path, monkeypatch, capsys):
    """What a command says as it fails. It runs in this process, since there are so many."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.ui.app.launch.open_window", lambda *_, **__: pytest.fail("It went on to open a window."))

    def run(words):
        monkeypatch.setattr(sys, "argv", ["lunchrush", *words.split()])
        with permissions_enforced(), pytest.raises(SystemExit) as stop:
            main()
        assert stop.value.code in (1, 2)
        return capsys.readouterr().err

    return run


@pytest.mark.parametrize("place", PLACES)
def test_a_path_that_is_too_long_is_named(complaint, place):
    for path in (LONG, f"{LONG}/levels/a"):
        assert LONG in complaint(place.format(path))
    assert list(Path().iterdir()) == []


@not_on_windows
@pytest.mark.parametrize("place", PLACES)
def test_a_path_in_an_unreadable_folder_is_named(complaint, place):
    Path("locked").mkdir(mode=0)
    for path in ("locked/a", "locked/levels/a"):
        assert "locked" in complaint(place.format(path))
    Path("locked").rmdir()


@not_on_windows
@pytest.mark.parametrize("place", PLACES)
def test_a_path_through_a_loop_of_links_is_named(complaint, place):
    Path("loop").symlink_to("loop")
    assert "loop" in complaint(place.format("loop/a"))


def test_check_goes_on_past_a_path_that_the_system_refuses(complaint):
    assert "gone.toml" in complaint(f"check {LONG} gone.toml")


def run_into(words, stdout, stderr=subprocess.PIPE):
    """With the output buffered, as it usually is, so that a failure comes only at the end."""
    env = os.environ | {"PYTHONUNBUFFERED": ""}
    command = [sys.executable, "-m", "game", *words.split()]
    return subprocess.run(command, cwd=ROOT, env=env, stdout=stdout, stderr=stderr, text=True, timeout=60)


@needs_dev_full
@pytest.mark.parametrize("words", ["--help", "check", "sim classic --events"])
def test_output_on_a_full_disk_gets_one_message(words):
    with Path("/dev/full").open("w") as full:
        done = run_into(words, full)
    assert (done.returncode, done.stderr) == (1, "The output cannot be written: No space left on device.\n")


@needs_dev_full
def test_the_status_tells_of_a_failure_even_if_no_message_can():
    with Path("/dev/full").open("w") as full:
        assert run_into("levels", full, full).returncode == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as an invalid argument.")
def test_a_reader_that_has_gone_gets_no_complaint():
    reading, writing = os.pipe()
    os.close(reading)
    done = run_into("sim burger-1", writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, "")
