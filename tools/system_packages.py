"""The Linux packages that pip cannot provide: which are missing, and how to get them."""

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

# Debian package names, each with a file that shows it is there on any distribution.
# libgl1 brings X11 and Mesa's software renderer with it, and libfontconfig1 brings FreeType.
LIBRARIES_TO_PLAY = {"libgl1": "libGL.so.1", "libfontconfig1": "libfontconfig.so.1", "libxrender1": "libXrender.so.1"}
LIBRARIES_TO_TEST = {"libegl1": "libEGL.so.1"}  # For pictures drawn with no display.
PROGRAMS_TO_TEST = {"xvfb": "Xvfb", "xdotool": "xdotool", "x11-xkb-utils": "setxkbmap"}


def missing_to_set_up() -> list[str]:
    """Debian ships Python without the part that puts pip in a virtual environment."""
    if sys.platform != "linux" or importlib.util.find_spec("ensurepip"):
        return []
    return [f"python3.{sys.version_info.minor}-venv"]


def missing_to_play() -> list[str]:
    """The packages still needed to open a window."""
    if sys.platform != "linux":
        return []
    return [package for package, library in LIBRARIES_TO_PLAY.items() if not _loads(library)]


def missing_to_test() -> list[str]:
    """The packages still needed to open a window on a virtual screen and press keys in it."""
    if sys.platform != "linux":
        return []
    programs = [package for package, program in PROGRAMS_TO_TEST.items() if not shutil.which(program)]
    libraries = [package for package, library in LIBRARIES_TO_TEST.items() if not _loads(library)]
    return missing_to_play() + libraries + programs


def advice(packages: list[str]) -> str:
    """One line that ends in the command to copy."""
    return f"System packages are missing. On Debian or Ubuntu, run: sudo apt-get install {' '.join(packages)}"


def can_install() -> bool:
    """Whether this is root on Debian or one of its derivatives."""
    return sys.platform == "linux" and os.geteuid() == 0 and Path("/etc/debian_version").exists()


def install(packages: list[str]) -> bool:
    """Install packages without asking questions, and say whether that worked."""
    print(f"Installing system packages: {' '.join(packages)}", file=sys.stderr)
    _apt_get("update")  # One unreachable source fails this, yet need not stop the install.
    return _apt_get("install", "--yes", "--no-install-recommends", *packages)


def _apt_get(*arguments: str) -> bool:
    result = subprocess.run(
        ["apt-get", "-qq", *arguments],
        env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
    )
    return result.returncode == 0


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
