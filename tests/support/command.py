"""Runs the real `lunchrush` command to its end."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def lunchrush(*arguments, cwd=None, **environment):
    """Further keywords are environment variables. It has no display unless DISPLAY is among them."""
    env = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    env |= {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"}
    env |= {name: str(value) for name, value in environment.items()}
    command = [sys.executable, "-P", "-m", "game", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=60)


def refusal(done):
    """The message of a command that failed as it should: with status 1, one line and no results."""
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr.strip()


def imports_of(*arguments):
    """The top-level packages that a successful command imports."""
    done = lunchrush(*arguments, PYTHONPROFILEIMPORTTIME=1)
    assert done.returncode == 0, done.stderr
    lines = [line for line in done.stderr.splitlines() if line.startswith("import time:")]
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in lines}
