"""Two game hours of rounds in every mode, with every screen between them: what is left behind?"""

import gc
import itertools
import resource
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import esper

from benches import Figure
from benches.tour import SMALL, choose, tour
from game.content.checks.teams import usual_chefs
from game.content.loading.loader import Content
from game.sim.ecs.ticks import to_seconds
from game.sim.ecs.world import World
from game.sim.shared.setup import Setup
from game.ui.app.launch import open_window

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow

WARM_UP_SECONDS, SECONDS = 20 * 60, 2 * 60 * 60
LONGEST_ROUND_SECONDS = 240
DRAW_EVERY = 150
ROUNDS_TO_A_TOUR = 5


def draw(window: "GameWindow") -> None:
    import pyglet

    window.on_draw()
    window.flip()
    pyglet.app.platform_event_loop.dispatch_posted_events()  # Sounds that have ended.


def take_tour(window: "GameWindow") -> None:
    for _, step in tour(window):
        step()
        window.on_update(0.1)
        draw(window)


def play(window: "GameWindow", level_id: str, seed: int) -> float:
    """Have bots play a round, look at its replay, and go back to the title. Gives the round's game seconds."""
    from game.session.match import Match
    from game.ui.screens.play import PlayScreen

    file = window.content.level_file(level_id)
    setup = Setup.of(window.content, file, ["regular"] * usual_chefs(file.level), seed)
    window.show(screen := PlayScreen(window, Match(setup)))
    state, frames = screen.session.state, itertools.count()
    while window.top is screen:
        window.on_update(0.1)
        if next(frames) % DRAW_EVERY == 0:
            draw(window)
        if to_seconds(state.now) > LONGEST_ROUND_SECONDS:
            screen.session.recorder.stop()
    choose(window, "Watch replay")
    for _ in ("replay", "results"):
        window.on_update(0.1)
        draw(window)
        window.top.back()
    return to_seconds(state.now)


def holdings(window: "GameWindow") -> dict[str, int]:
    """How many there are of each thing that could leak. The pool of voices is left out: it has a limit."""
    import pyglet

    draw(window)
    gc.collect()
    window.ctx.gc()
    World()  # Making one clears away those that were dropped.
    stats = window.ctx.stats
    players = sum(type(thing) is pyglet.media.Player for thing in gc.get_objects())
    return {
        "esper worlds": len(esper.list_worlds()),
        "OpenGL textures": stats.texture[0] - stats.texture[1],
        "OpenGL buffers": stats.buffer[0] - stats.buffer[1],
        "sound players": players - window.audio.players,
    }


def _megabytes() -> float:
    """Resident now, on Linux."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def _levels(content: Content) -> Iterator[str]:
    """Every level, with the modes taking turns."""
    modes = (itertools.cycle(content.ids_in_mode(mode)) for mode in ("kitchen", "burger", "pizza"))
    return itertools.chain.from_iterable(zip(*modes, strict=True))


def measure() -> Iterator[Figure]:
    window = open_window(Content.load(), SMALL, visible=False)
    from game.ui.screens.title import TitleScreen

    window.show(TitleScreen(window))
    rounds = enumerate(_levels(window.content))

    def soak(seconds: float) -> None:
        while seconds > 0:
            number, level_id = next(rounds)
            seconds -= play(window, level_id, number)
            if number % ROUNDS_TO_A_TOUR == 0:
                take_tour(window)

    soak(WARM_UP_SECONDS)
    before, megabytes = holdings(window), _megabytes()
    soak(SECONDS)
    yield Figure("rounds, with the warm-up", next(rounds)[0], "")
    for what, count in holdings(window).items():
        yield Figure(f"{what} leaked", count - before[what], "", at_most=0)
    yield Figure("memory after the warm-up", megabytes, "MB")
    yield Figure("growth in two game hours", (_megabytes() / megabytes - 1) * 100, "%", at_most=10)
    window.shut()
