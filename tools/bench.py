"""Measures the figures in docs/performance.md.

    python tools/bench.py [NAME ...]

Run it with the project's own Python. Those that draw need a display: on a server, put `xvfb-run -s
"-screen 0 1920x1080x24"` in front. The exit status is 1 if a target is missed.
"""

import compileall
import importlib
import multiprocessing
import os
import platform
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benches import Figure

NAMES = (
    "editor",
    "check",
    "bots",
    "menus",
    "speed",
    "balance",
    "stars",
    "frames",
    "generator",
    "start",
    "commands",
    "screens",
    "monkey",
    "soak",
)


def measure(name: str) -> bool:
    met = True
    figure: Figure
    for figure in importlib.import_module(f"benches.{name}").measure():
        print(figure, flush=True)
        met &= figure.met
    return met


def main(names: list[str]) -> int:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"There is no bench called {unknown.pop()}. Choose from: {', '.join(NAMES)}.")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    # An installed game has its bytecode, as the libraries do, even where PYTHONDONTWRITEBYTECODE is set.
    compileall.compile_dir(Path(__file__).parents[1] / "game", quiet=1)
    met = True
    for name in names or NAMES:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as home:
            os.environ["LUNCHRUSH_HOME"] = home
            # A process for each, so that none inherits another's memory or warm caches.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                met &= pool.submit(measure, name).result()
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
