"""One module for each bench. Its `measure()` yields figures."""

import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_most is None or self.value <= self.at_most) and (
            self.at_least is None or self.value >= self.at_least
        )

    def __str__(self) -> str:
        target = (
            f"at most {self.at_most:g}"
            if self.at_most is not None
            else f"at least {self.at_least:g}"
            if self.at_least
            else ""
        )
        verdict = f"({target}: {'met' if self.met else 'MISSED'})" if target else ""
        return f"  {self.what:<64}{self.value:>12,.{2 if self.value < 100 else 0}f} {self.unit:<8}{verdict}".rstrip()


def percentile(values: Sequence[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def seconds_to_run(*arguments: object, repeats: int = 5, status: int = 0) -> float:
    """The median time of a fresh Python with these arguments."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, check=False)
        times.append(time.perf_counter() - start)
        if done.returncode != status:
            raise RuntimeError(f"{arguments} gave status {done.returncode}:\n{done.stderr}")
    return statistics.median(times)
