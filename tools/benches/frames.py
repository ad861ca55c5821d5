"""Frame times of whole rounds in the real window, at 1280 x 720."""

import dataclasses
import gc
import statistics
import sys
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from benches import Figure, percentile
from game.content.loading.loader import Content
from game.errors import counted
from game.generator import generate_kitchen
from game.sim.ecs.ticks import NEVER
from game.sim.modes.kitchen.fire import ignite
from game.sim.modes.kitchen.queries import Fuel
from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.setup import Setup
from game.ui.app.launch import open_window

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow
    from game.ui.screens.play import PlayScreen

FRAMES = 2400
LAST_TICKS = 600
CASES = (("classic", 2), ("banquet", 4), ("ice-rink", 4), ("burger-8", 1), ("pizza", 1), ("burger-joint", 4))
FIRE_TICKS = 240


def frame(window: "GameWindow") -> tuple[float, float]:
    """Milliseconds until the frame is handed to OpenGL, and until it is on screen."""
    import pyglet

    start = time.perf_counter()
    pyglet.app.platform_event_loop.dispatch_posted_events()  # Sounds that have ended.
    window.on_update(1 / 60)
    window.on_draw()
    handed_over = time.perf_counter()
    window.flip()
    window.ctx.finish()
    return (handed_over - start) * 1000, (time.perf_counter() - start) * 1000


def start_a_fire(kitchen: Kitchen) -> None:
    """Set the stations that can burn alight in turn, one every few seconds, since experts never let it happen."""
    fuel = kitchen.query(Fuel)
    if fuel and kitchen.now % FIRE_TICKS == 0:
        ignite(kitchen, fuel[kitchen.now // FIRE_TICKS % len(fuel)].entity)


def frames_of_round(window: "GameWindow", screen: "PlayScreen") -> Iterator[tuple[float, float]]:
    """Its start and its end, with the banner that follows. The middle of a long round is played undrawn."""
    state = screen.session.state
    while screen.countdown.running:
        frame(window)
    while not state.ending and state.now < FRAMES:
        if isinstance(state, Kitchen):
            start_a_fire(state)
        yield frame(window)
    while (
        window.top is screen and LAST_TICKS < max(chef.clock.deadline for chef in state.chefs) - state.now < NEVER // 2
    ):
        window.on_update(1 / 60)
    for _ in range(2 * LAST_TICKS):
        times = frame(window)
        if window.top is not screen:
            return
        yield times


def measure() -> Iterator[Figure]:
    content = Content.load()
    window = open_window(content)
    window.set_vsync(False)
    print(f"  {window.ctx.info.RENDERER}")
    from game.session.match import Match
    from game.ui.scenes.choose import scene_for
    from game.ui.screens.play import PlayScreen

    gc.freeze()  # As launch.run does.
    levels = [(content.level_file(level_id), chefs) for level_id, chefs in CASES]
    levels.append((content.level_of("64 x 64", generate_kitchen(content, 3, 4, (64, 64))), 4))
    for file, chefs in levels:
        setup = Setup.of(content, file, ["expert"] * chefs, seed=1)
        screen = PlayScreen(window, Match(setup, "none"))
        as_for_people = dataclasses.replace(screen.scene.staging, act_keys=dict.fromkeys(range(chefs), "Space"))
        screen.scene = scene_for(screen.session.state, as_for_people)
        window.show(screen)
        python, whole = zip(*frames_of_round(window, screen), strict=True)
        case = f"{file.id}, {counted(chefs, 'chef')}" + " and fires" * (file.id == "burger-joint")
        yield Figure(f"{case}: median frame", statistics.median(whole), "ms", at_most=16.7)
        yield Figure(f"{case}: slowest frame", max(whole), "ms", at_most=33)
        yield Figure(f"{case}: Python, median", statistics.median(python), "ms")
        yield Figure(f"{case}: Python, 99th percentile", percentile(python, 99), "ms", at_most=2)
    if sys.platform != "win32":  # Windows has no `resource`.
        import resource

        per_megabyte = 1024**2 if sys.platform == "darwin" else 1024
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / per_megabyte
        yield Figure("peak memory", peak, "MB", at_most=400)
