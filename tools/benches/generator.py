"""Generated kitchens: whether each passes its checks and can be served in, and how long one takes."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benches import Figure, percentile
from game.content.kitchen.map import MAX_SIDE
from game.content.loading.loader import Content, LevelFile
from game.content.reading.source import Table
from game.generator import MIN_HEIGHT, MIN_WIDTH, Size, generate_cooking_kitchen, generate_kitchen
from game.sim.ecs.streams import Stream
from game.sim.shared.setup import Setup
from game.studio.level_text import level_text
from game.studio.runs import play_out

KITCHENS, COOKING_KITCHENS = 500, 200
USUAL_SECONDS, LARGE_SECONDS = 60, 180

Generate = Callable[[Content, int, int, Size | None], Table]


def size_for(seed: int) -> Size | None:
    """One kitchen in five has a size of its own, starting with the extremes."""
    if seed % 5:
        return None
    extremes = [(width, height) for width in (MIN_WIDTH, MAX_SIDE) for height in (MIN_HEIGHT, MAX_SIDE)]
    if seed < 80:
        return extremes[seed // 20]
    stream = Stream(seed, "size")
    longest = stream.pick((20, 32, MAX_SIDE))
    return stream.between(MIN_WIDTH, longest), stream.between(MIN_HEIGHT, longest)


def measure() -> Iterator[Figure]:
    content = Content.load()
    content.build_level(generate_kitchen(content, 0))  # The first use builds pydantic's validators.
    yield from _measure(content, generate_kitchen, "kitchens", KITCHENS)
    yield from _measure(content, generate_cooking_kitchen, "cooking kitchens", COOKING_KITCHENS)


def _measure(content: Content, generate: Generate, what: str, count: int) -> Iterator[Figure]:
    usual: list[float] = []
    sized: list[float] = []
    sound = served = 0
    for seed in range(count):
        chefs, size = 1 + seed % 4, size_for(seed)
        start = time.process_time()
        values = generate(content, seed, chefs, size)
        (sized if size else usual).append(1000 * (time.process_time() - start))
        file = _as_checked(content, values)
        if file.problems:
            print(f"  {what}, seed {seed}, {chefs} chefs, size {size}: {file.problems[0].fault.message}")
            continue
        sound += 1
        setup = Setup.of(content, file, ["regular"] * chefs, seed)
        if play_out(setup, LARGE_SECONDS if size else USUAL_SECONDS).round.result().served:
            served += 1
        else:
            print(f"  {what}, seed {seed}, {chefs} chefs, size {size}: nothing was served")
    yield Figure(f"{what} with no error or warning", sound, "", at_least=count)
    yield Figure(f"{what} in which bots serve", served, "", at_least=count)
    yield Figure(f"{what} of the usual size, median", statistics.median(usual), "ms")
    yield Figure(f"{what} of the usual size, 99th percentile", percentile(usual, 99), "ms", at_most=50)
    yield Figure(f"{what} of any size, slowest", max(sized), "ms")


def _as_checked(content: Content, values: Table) -> LevelFile:
    """Read a level back from a file, since only a file is warned of keys that have no effect."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "generated.toml")
        path.write_text(level_text(values), encoding="utf-8")
        return content.level_at(path)
