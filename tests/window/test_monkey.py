"""A short run of the monkey. `tools/bench.py monkey` is the long one."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from benches import monkey


def test_random_input_raises_nothing_and_writes_only_to_the_home_folder(display):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        report = pool.submit(monkey.run, 1, 2000).result(120)
    assert "PlayScreen" in report.screens
    assert not report.strays
