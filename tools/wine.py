"""Run Windows' Python on this checkout, under Wine on Linux. Written for Debian 12's Wine 8.

    python tools/wine.py -m game check
    python tools/wine.py -m pytest tests/cli tests/progress
    python tools/wine.py --scaling 150 -m pytest tests/windows
    python tools/wine.py tools/package.py

The first run puts Python and the pinned libraries in build/wine, and needs micromamba. Windows open on a virtual
screen. Wine has no sound or pads here, makes no symbolic links, and misses changes to files in subfolders.
"""

import argparse
import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import system_packages

CHECKOUT = Path(__file__).resolve().parent.parent
PINS = CHECKOUT / "constraints.txt"
PYTHON = "3.11"
"""Later ones call functions that Wine 8 lacks."""
PROGRAMS = {
    "wine": "wine",
    "wine64": "wineserver",
    "binutils-mingw-w64-x86-64": "x86_64-w64-mingw32-ld",
    "xvfb": "Xvfb",
}
"""Debian's packages, each with a program that shows it is there."""
LEFT_OUT = ("mscoree", "mshtml", "winedbg.exe", "xinput1_4")
"""The first three open dialogs that wait for ever. The last lacks a function that pyglet imports."""


def call(*command: str | Path, **variables: str) -> None:
    subprocess.run(command, env=os.environ | variables, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)


def install_python(folder: Path) -> None:
    """Unpack conda-forge's Windows Python and the Windows wheels of every pin, unless that is done."""
    python, stamp = folder / "python", folder / "installed.txt"
    if stamp.exists() and stamp.read_bytes() == PINS.read_bytes():
        return
    if not shutil.which("micromamba"):
        sys.exit("micromamba is missing. It fetches Python for Windows: see https://mamba.readthedocs.io")
    print(f"Installing Python for Windows in {python}", file=sys.stderr)
    stamp.unlink(missing_ok=True)
    shutil.rmtree(python, ignore_errors=True)
    call(
        "micromamba", "create", "--quiet", "--yes", "--root-prefix", folder / "mamba", "--prefix", python,
        "--platform=win-64", "--override-channels", "--channel=conda-forge", f"python={PYTHON}",
        CONDA_OVERRIDE_WIN="10",
    )  # fmt: skip
    shutil.rmtree(python / "lib", ignore_errors=True)  # Wine would take it for Lib.
    call(
        sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-deps", "--no-compile",
        "--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:",
        "--target", python / "Lib" / "site-packages", "--requirement", PINS,
    )  # fmt: skip
    shutil.copy(PINS, stamp)


def make_windows(prefix: Path) -> None:
    """Make Wine's C: drive, with the source of random numbers that libraries written in Rust ask for."""
    library = prefix / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if (exports := prefix / "random.def").exists() and library.exists():
        return
    call("wineboot", "--init")
    call("wine", "winecfg", "-v", "win10")
    exports.write_text(f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    call("x86_64-w64-mingw32-as", "-o", prefix / "no-code.o", os.devnull)
    call("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, prefix / "no-code.o", exports)


def set_scaling(percent: int) -> None:
    """Wine reads it as it starts, so this waits for Wine to stop."""
    dots = str(96 * percent // 100)
    call("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
    call("wineserver", "--wait")


@contextlib.contextmanager
def virtual_screen(size: str) -> Iterator[str]:
    """Give the name of a new X display."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (number := server.stdout and server.stdout.readline().strip()):
                sys.exit(f"Xvfb did not start with a screen of {size}.")
            yield f":{number}"
        finally:
            server.terminate()


def wine_variables(folder: Path) -> dict[str, str]:
    """Wine shows the whole of Linux as the drive Z:."""
    return {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": f"{','.join(LEFT_OUT)}=",
        "WINEPATH": f"Z:{folder}/python;Z:{folder}/python/Library/bin",
        "PYTHONPATH": f"Z:{CHECKOUT}",
        "LC_ALL": "C.UTF-8",
    }


def run_python(folder: Path, arguments: list[str]) -> int:
    """Its output comes through a pipe, since under Wine Python cannot start with a file in that place."""
    call("wineserver", "--persistent")
    try:
        call("wineboot")  # Else Wine's services would start with Python, and hold its pipe open.
        command = ["wine", str(folder / "python" / "python.exe"), *arguments]
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as run:
            for line in run.stdout or ():
                sys.stdout.buffer.write(line.partition(b"ALSA lib ")[0])  # Its complaints of having no sound card.
                sys.stdout.flush()
        return run.returncode
    finally:
        call("wineserver", "--kill")


def read_options(arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """Give this script's options, and the rest, which are Python's."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("--folder", type=Path, default=CHECKOUT / "build" / "wine", help="where Windows is kept")
    parser.add_argument("--screen", default="1920x1080", metavar="WxH", help="the virtual screen's pixels")
    parser.add_argument("--scaling", type=int, default=100, metavar="PERCENT", help="as in Windows' display settings")
    options, rest = parser.parse_known_args(arguments)
    if not rest:
        parser.error("say what Python is to run, such as: -m game check")
    return options, rest


def main(arguments: list[str]) -> int:
    options, for_python = read_options(arguments)
    if missing := [package for package, program in PROGRAMS.items() if not shutil.which(program)]:
        sys.exit(system_packages.advice(missing))
    folder = options.folder.resolve()
    (folder / "prefix").mkdir(parents=True, exist_ok=True)
    try:
        install_python(folder)
        with virtual_screen(options.screen) as display:
            os.environ.update(wine_variables(folder), DISPLAY=display)
            make_windows(folder / "prefix")
            set_scaling(options.scaling)
            return run_python(folder, for_python)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{Path(error.cmd[0]).name} failed; its reason is above.")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
