"""Draws what lies over every screen: notices, a broken save's errors, and the F3 figures."""

import statistics
from collections import deque

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BLUSH, BRICK, GOLD, INK, MINT, NIGHT, WHITE
from game.ui.draw.fonts import fitted, wrapped
from game.ui.draw.geometry import Box
from game.ui.screens.screen import Screen
from game.ui.widgets.parts import tag

NOTICE_SECONDS = 4
MOST_ERRORS = 5


class Overlays:
    def __init__(self) -> None:
        self.notice, self._notice_seconds = "", 0.0
        self.debugging = False
        self.frames: deque[tuple[float, float]] = deque(maxlen=60)
        """Each recent frame has the seconds since the one before, and the seconds of work in it."""

    def notify(self, notice: str) -> None:
        self.notice, self._notice_seconds = notice, NOTICE_SECONDS

    def update(self, seconds: float) -> None:
        self._notice_seconds -= seconds

    def draw(self, canvas: Canvas, top: Screen, errors: list[str]) -> None:
        if self.debugging and self.frames:
            self._draw_figures(canvas, top)
        if errors:
            self._draw_errors(canvas, top, errors)
        elif self._notice_seconds > 0:
            text, size = fitted(self.notice, 20, 1180)
            tag(canvas, text, 640, canvas.bounds.bottom - 112, size, INK, GOLD)

    def _draw_figures(self, canvas: Canvas, top: Screen) -> None:
        between, work = zip(*self.frames, strict=True)
        rate = 1 / max(1e-4, statistics.mean(between))
        timing = f"{rate:.0f} frames a second; work {statistics.mean(work) * 1000:.1f} ms"
        lines = [f"{timing}, at worst {max(work) * 1000:.1f}", *top.figures()]
        box = Box(canvas.bounds.left + 8, canvas.bounds.top + 190, 440, 21 * len(lines) + 14)
        canvas.box(box, NIGHT, 10, line=None, alpha=0.85)
        for number, line in enumerate(lines):
            canvas.text(
                line, box.left + 10, box.top + 17 + 21 * number, 16, MINT if number else WHITE, align="left", width=420
            )

    def _draw_errors(self, canvas: Canvas, top: Screen, errors: list[str]) -> None:
        more = [f"... and {len(errors) - MOST_ERRORS} more"] if len(errors) > MOST_ERRORS else []
        text = "\n".join(errors[:MOST_ERRORS] + more)
        height = min(12, len(wrapped(text, 18, 1060))) * 24
        box = Box(40, canvas.bounds.bottom - top.banner_gap - height - 62, 1200, height + 62)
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
