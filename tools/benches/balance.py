"""The balance report on two cores, from a fresh process to the finished page."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benches import Figure, seconds_to_run


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        command = ("-m", "game", "balance", "--jobs", 2, "-o", Path(folder) / "report.html")
        one = seconds_to_run(*command, "classic", "--runs", 30, repeats=1)
        yield Figure("balance of classic, 30 runs a skill, two chefs", one, "s", at_most=15)
        every = seconds_to_run(*command, "--runs", 10, repeats=1)
        yield Figure("balance of all levels, 10 runs a skill", every, "s", at_most=180)
