"""What is drawn over every screen: notices, a broken save's errors, and the F3 figures."""

import statistics
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.session.loop import Session
from game.sim.ecs.ticks import NEVER, to_seconds
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BLUSH, BRICK, GOLD, INK, MINT, NIGHT, WHITE
from game.ui.draw.fonts import fitted, wrapped
from game.ui.draw.geometry import Box
from game.ui.scenes.particles import Particles
from game.ui.widgets.parts import tag

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow

NOTICE_SECONDS = 4
MOST_ERRORS = 5


class Overlays:
    def __init__(self, window: "GameWindow") -> None:
        self._window = window
        self.notice, self._notice_seconds = "", 0.0
        self.debugging = False
        self.frames: deque[tuple[float, float]] = deque(maxlen=60)
        """Seconds between frames, and seconds of work in each."""

    def notify(self, notice: str) -> None:
        self.notice, self._notice_seconds = notice, NOTICE_SECONDS

    def update(self, seconds: float) -> None:
        self._notice_seconds -= seconds

    def draw(self, canvas: Canvas) -> None:
        if self.debugging and self.frames:
            self._draw_figures(canvas)
        if errors := self._window.live.errors:
            self._draw_errors(canvas, errors)
        elif self._notice_seconds > 0:
            text, size = fitted(self.notice, 20, 1180)
            tag(canvas, text, 640, canvas.bounds.bottom - 112, size, INK, GOLD)

    def _draw_figures(self, canvas: Canvas) -> None:
        between, work = zip(*self.frames, strict=True)
        rate = 1 / max(1e-4, statistics.mean(between))
        timing = f"{rate:.0f} frames a second; work {statistics.mean(work) * 1000:.1f} ms"
        lines = [f"{timing}, at worst {max(work) * 1000:.1f}", *self._window.top.figures()]
        box = Box(canvas.bounds.left + 8, canvas.bounds.top + 190, 440, 21 * len(lines) + 14)
        canvas.box(box, NIGHT, 10, line=None, alpha=0.85)
        for number, line in enumerate(lines):
            canvas.text(
                line, box.left + 10, box.top + 17 + 21 * number, 16, MINT if number else WHITE, align="left", width=420
            )

    def _draw_errors(self, canvas: Canvas, errors: list[str]) -> None:
        more = [f"... and {len(errors) - MOST_ERRORS} more"] if len(errors) > MOST_ERRORS else []
        text = "\n".join(errors[:MOST_ERRORS] + more)
        height = min(12, len(wrapped(text, 18, 1060))) * 24
        box = Box(40, canvas.bounds.bottom - self._window.top.banner_gap - height - 62, 1200, height + 62)
        canvas.box(box, BLUSH, 16, line=BRICK, alpha=0.95)
        canvas.picture("ui/warning", box.left + 48, box.y, 56)
        canvas.text(
            "That save is broken, so the game goes on with the last good data.",
            box.left + 96,
            box.top + 26,
            20,
            BRICK,
            align="left",
        )
        canvas.paragraph(text, Box(box.left + 96, box.top + 46, 1060, height), 18)


def round_figures(session: Session, particles: Particles) -> Iterator[str]:
    """Entities, pools, effects and plans."""
    state = session.state
    pool = particles.pool
    counts = f"{len(state.buffs)} buffs, particles {len(pool.live)}/{len(pool.members)}"
    if isinstance(state, Kitchen):
        counts += f", {len(state.customers)} customers, {len(state.boosters)} boosters"
    yield f"tick {state.now}, seed {state.setup.seed}, {len(state.world.components())} entities"
    yield counts
    for buff in state.buffs:
        boost, deadline = buff.boost, buff.lifetime.deadline
        holder = "team" if boost.chef is None else f"chef {boost.chef + 1}"
        left = f"{to_seconds(deadline - state.now):.0f} s left" if deadline < NEVER else "all round"
        yield f"{holder}: {boost.source} ({boost.stat}) x{boost.stacks}, {left}"
    for chef, bot in session.bots.items():
        yield f"bot {chef + 1}: {bot.plan}"
