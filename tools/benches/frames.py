"""Frame times of whole rounds in the real window, at 1280 x 720."""

import random
import resource
import statistics
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from benches import Figure, percentile
from game.content.loader import Content
from game.rules.commands import Command
from game.rules.setup import ChefSetup, Setup
from game.ui.launch import open_window

if TYPE_CHECKING:
    from game.ui.window import GameWindow

FRAMES = 1500
CASES = (("classic", 2), ("banquet", 4))


class Restless:
    def __init__(self, seed: int) -> None:
        self._random, self._command = random.Random(seed), Command()

    def command(self) -> Command:
        if self._random.random() < 0.04:
            self._command = Command(*self._random.choice(((0, 1), (1, 0), (0, -1), (-1, 0))))
        return self._command


def frame(window: "GameWindow") -> tuple[float, float]:
    """Milliseconds until the frame is handed to OpenGL, and until it is on screen."""
    start = time.perf_counter()
    window.on_update(1 / 60)
    window.on_draw()
    handed_over = time.perf_counter()
    window.flip()
    window.ctx.finish()
    return (handed_over - start) * 1000, (time.perf_counter() - start) * 1000


def measure() -> Iterator[Figure]:
    content = Content.load()
    window = open_window(content)
    window.set_vsync(False)
    print(f"  {window.ctx.info.RENDERER}")
    from game.ui.screens.play import Match, PlayScreen

    for level_id, chefs in CASES:
        level = content.level_file(level_id).level
        setup = Setup(
            level_id=level_id, level=level, catalog=content.catalog, seed=1, chefs=(ChefSetup(),) * chefs
        )
        screen = PlayScreen(window, Match(setup, "none"))
        screen.session.sources = [Restless(chef) for chef in range(chefs)]
        window.show(screen)
        while screen.countdown > 0:
            frame(window)
        python, whole = zip(
            *(frame(window) for _ in range(FRAMES) if not screen.session.view.ending), strict=True
        )
        case = f"{level_id}, {chefs} chef(s)"
        yield Figure(f"{case}: median frame", statistics.median(whole), "ms", at_most=16.7)
        yield Figure(f"{case}: slowest frame", max(whole), "ms", at_most=33)
        yield Figure(f"{case}: Python, median", statistics.median(python), "ms")
        yield Figure(f"{case}: Python, 99th percentile", percentile(python, 99), "ms", at_most=2)
    yield Figure("peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB", at_most=400)
