"""Build dist/lunchrush, a folder that runs with no Python, for the system that this is run on.

python -m pip install --constraint constraints.txt ".[package]"
python tools/package.py
"""

import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
BUILD, DIST = CHECKOUT / "build", CHECKOUT / "dist"
FOLDER = DIST / "lunchrush"
CONTENTS = FOLDER / "_internal"

DATA = {"data": "game/data", "game/studio/balance/templates": "game/studio/balance/templates"}
"""Folders of the checkout, and where the installed game looks for them."""
UNUSED = ("hypothesis", "mypy", "numpy", "pytest", "readline", "setuptools", "tkinter")
"""Libraries that others import if they happen to be there."""
SYSTEM_LIBRARIES = ("libstdc++.so*", "libgcc_s.so*")
"""Linux graphics drivers load these too, and fail if they are given copies older than the system's own."""


def freeze() -> None:
    """Run PyInstaller. The program keeps its console, since most of its commands print."""
    options = [
        *("--name=lunchrush", "--onedir", "--noconfirm", "--clean", "--log-level=WARN"),
        *(f"--paths={CHECKOUT}", f"--specpath={BUILD}", f"--workpath={BUILD}", f"--distpath={DIST}"),
        *(f"--add-data={CHECKOUT / source}:{target}" for source, target in DATA.items()),
        *(f"--exclude-module={name}" for name in UNUSED),
        "--collect-data=font_fredoka_one",
    ]
    program = CHECKOUT / "game" / "__main__.py"
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, program], check=True)


def tidy() -> None:
    """Mend what the libraries' own hooks get wrong, and add the licence."""
    version = CONTENTS / "arcade" / "VERSION"
    if version.is_dir():  # Arcade's hook puts the file inside a folder of the same name.
        aside = (version / "VERSION").replace(version.with_suffix(".txt"))
        version.rmdir()
        aside.replace(version)
    for pattern in SYSTEM_LIBRARIES:
        for library in CONTENTS.glob(pattern):
            library.unlink()
    shutil.copy(CHECKOUT / "LICENSE", FOLDER)


def main() -> None:
    if not importlib.util.find_spec("PyInstaller"):
        sys.exit('PyInstaller is missing. Run: python -m pip install --constraint constraints.txt ".[package]"')
    try:
        freeze()
    except subprocess.CalledProcessError:
        sys.exit("PyInstaller failed; its reason is above.")
    tidy()
    size = sum(path.lstat().st_size for path in FOLDER.rglob("*"))
    print(f"Built {FOLDER} ({size / 1e6:.0f} MB).")


if __name__ == "__main__":
    main()
