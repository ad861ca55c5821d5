"""Generated kitchens: whether each passes its checks and can be served in, and how long one takes."""

import statistics
import time
from collections.abc import Iterator

from benches import Figure, percentile
from game.content.kitchen.map import MAX_SIDE
from game.content.loading.loader import Content
from game.generator import MIN_HEIGHT, MIN_WIDTH, generate_kitchen
from game.sim.ecs.streams import Stream
from game.sim.shared.setup import Setup
from game.studio.runs import play_out

KITCHENS = 500
USUAL_SECONDS, LARGE_SECONDS = 60, 180


def size_for(seed: int) -> tuple[int, int] | None:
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
    usual: list[float] = []
    sized: list[float] = []
    sound = served = 0
    for seed in range(KITCHENS):
        chefs, size = 1 + seed % 4, size_for(seed)
        start = time.process_time()
        values = generate_kitchen(content, seed, chefs, size)
        (sized if size else usual).append(1000 * (time.process_time() - start))
        file = content.level_of("generated", values)
        if file.problems:
            print(f"  seed {seed}, {chefs} chefs, size {size}: {file.problems[0].fault.message}")
            continue
        sound += 1
        setup = Setup.of(content, file, ["regular"] * chefs, seed)
        if play_out(setup, LARGE_SECONDS if size else USUAL_SECONDS).round.result().served:
            served += 1
        else:
            print(f"  seed {seed}, {chefs} chefs, size {size}: nothing was served")
    yield Figure("kitchens with no error or warning", sound, "", at_least=KITCHENS)
    yield Figure("kitchens in which bots serve", served, "", at_least=KITCHENS)
    yield Figure("one of the usual size, median", statistics.median(usual), "ms")
    yield Figure("one of the usual size, 99th percentile", percentile(usual, 99), "ms", at_most=50)
    yield Figure("one of any size, slowest", max(sized), "ms")
