"""Each change of screen, up to the end of its first frame, when it first happens in a process."""

import multiprocessing
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from benches import Figure
from benches.tour import fill_profile, tour
from game.content.loading.loader import Content
from game.files import home_folder, write_atomically
from game.generator import generate_kitchen
from game.sim.shared.setup import Setup
from game.studio.level_text import level_text
from game.ui.app.launch import open_window

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow

TABLES = 50
OWN_LEVELS = 500
HUGE = "huge"


class Taken(NamedTuple):
    """Milliseconds. On a busy machine, the processor's time is the better guide."""

    clock: float
    processor: float

    def figure(self, what: str, at_most: float) -> Figure:
        return Figure(f"{what} (processor {self.processor:.0f})", self.clock, "ms", at_most=at_most)


def _time(window: "GameWindow", change: Callable[[], object]) -> Taken:
    start, used = time.perf_counter(), time.process_time()
    change()
    window.on_update(1 / 60)
    window.on_draw()
    window.flip()
    window.ctx.finish()
    return Taken((time.perf_counter() - start) * 1000, (time.process_time() - used) * 1000)


def _start_round(window: "GameWindow", level_id: str, bots: int) -> None:
    from game.session.match import Match

    setup = Setup.of(window.content, window.content.level_file(level_id), ["expert"] * bots, seed=1)
    window.navigator.to_round(lambda: Match(setup))


def time_changes(size: str) -> list[Figure]:
    """A change that the tour makes several times is given at its slowest."""
    window = open_window(Content.load())
    window.set_vsync(False)
    from game.ui.screens.title import TitleScreen

    _time(window, lambda: window.show(TitleScreen(window)))  # The title's own time is the start bench's.
    slowest: dict[str, Taken] = {}
    for name, step in tour(window):
        slowest[name] = max(slowest.get(name, Taken(0, 0)), _time(window, step))
    slowest["burger round"] = _time(window, partial(_start_round, window, "burger-8", 1))
    figures = [taken.figure(f"{size}: {name}", 300) for name, taken in slowest.items()]
    if HUGE in window.content.paths:
        taken = _time(window, partial(_start_round, window, HUGE, 4))
        figures.append(taken.figure(f"{size}: 64 x 64 round with four bots", 500))
    window.shut()
    return figures


def add_levels(content: Content) -> None:
    kitchens = [generate_kitchen(content, seed, 2) for seed in range(10)]
    levels = {f"own-{number}": kitchens[number % len(kitchens)] for number in range(OWN_LEVELS - 1)}
    for name, values in (levels | {HUGE: generate_kitchen(content, 3, 4, (64, 64))}).items():
        write_atomically(home_folder() / "levels" / f"{name}.toml", level_text(values).encode())


def _in_new_process(size: str) -> list[Figure]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(time_changes, size).result()


def measure() -> Iterator[Figure]:
    fill_profile(Content.load(), TABLES)
    yield from _in_new_process("usual")
    add_levels(Content.load())
    fill_profile(Content.load(), 10 * TABLES)
    yield from _in_new_process("ten times")
