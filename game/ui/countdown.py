"""Three, two, one, go: and meanwhile, which chef is whose."""

import math
from collections.abc import Callable

from game.ui.colours import CHEFS, GOLD, INK, WHITE
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import pop
from game.ui.input.controls import Device, is_pad
from game.ui.parts import direction_keys, keycap, tag
from game.ui.scenes.kitchen.scene import KitchenScene

COUNT_SECONDS = 0.7
GO_SECONDS = 0.5


class Countdown:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._left = 3 * COUNT_SECONDS
        self._sounded: int | None = None

    @property
    def running(self) -> bool:
        return self._left > 0

    @property
    def _count(self) -> int:
        return max(0, math.ceil(self._left / COUNT_SECONDS))

    def skip(self) -> None:
        self._left, self._sounded = -GO_SECONDS, 0

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._count != self._sounded:
            self._sounded = self._count
            self._sound("count" if self.running else "go")

    def draw(self, canvas: Canvas) -> None:
        since = self._count * COUNT_SECONDS - self._left
        if self.running:
            canvas.text(str(self._count), 640, 350, 150, WHITE, outline=INK, grow=pop(since * 6))
            canvas.prepare("go", lambda: canvas.text("Go!", 0, 0, 150, outline=INK))
        elif since < GO_SECONDS:
            canvas.text("Go!", 640, 350, 150, GOLD, outline=INK, grow=pop(since * 8), alpha=min(1, 3 - since * 6))


def draw_controls(canvas: Canvas, scene: KitchenScene, chef: int, device: Device) -> None:
    """A person's name over their chef, and their keys under it."""
    figure, camera, setup = scene.figures[chef], scene.camera, scene.view.setup
    x, above = camera.to_screen(figure.x, figure.y - 110)
    below = camera.to_screen(figure.x, figure.y)[1] + 48
    tag(canvas, setup.name_of(chef), x, above - 12, 18, CHEFS[chef])
    if setup.chefs[chef].manual:
        keycap(canvas, scene.staging.act_keys[chef], x, below + 56)
    if is_pad(device):
        canvas.picture("ui/pad", x, below - 12, 56)
        tag(canvas, device.title(), x, below + 22)
    else:
        direction_keys(canvas, scene.staging.bindings.move_labels(device), x, below)
