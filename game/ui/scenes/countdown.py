"""Three, two, one, go: and meanwhile, which chef is whose."""

import math
from collections.abc import Callable

from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS, GOLD, INK, WHITE
from game.ui.draw.fonts import text_width
from game.ui.draw.geometry import pop
from game.ui.input.controls import Control, Device, is_pad
from game.ui.scenes.kitchen.scene import KitchenScene
from game.ui.scenes.preloading import preload_letters
from game.ui.widgets.parts import direction_keys, keycap, keycap_width, tag

COUNT_SECONDS = 0.7
GO_SECONDS = 0.5
BESIDE = 58
"""Further keys start this far from the middle of the direction keys."""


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
            canvas.preload("go", lambda: preload_letters(canvas, "21Go!", 150, outline=INK))
        elif since < GO_SECONDS:
            canvas.text("Go!", 640, 350, 150, GOLD, outline=INK, grow=pop(since * 8), alpha=min(1, 3 - since * 6))


def draw_controls(canvas: Canvas, scene: KitchenScene, chef: int, device: Device) -> None:
    """Draw a person's name and keys over their chef. Under it they would often hide the stove."""
    figure, setup = scene.chefs[chef], scene.state.setup
    x, hat = scene.camera.to_screen(figure.x, figure.y - 110)
    y = max(hat - 66, canvas.bounds.top + 40)
    if is_pad(device):
        canvas.picture("ui/pad", x, y - 12, 56)
        tag(canvas, device.title(), x, y + 22)
    else:
        direction_keys(canvas, scene.staging.bindings.move_labels(device), x, y)
    for row, (control, words) in enumerate(reversed(_extra_keys(scene.state, chef))):
        label = scene.staging.bindings.label(device, control)
        _draw_key_card(canvas, label, words, x, y + 17 - 38 * row)
    tag(canvas, setup.name_of(chef), x, y + 54, 18, CHEFS[chef])


def _extra_keys(kitchen: Kitchen, chef: int) -> list[tuple[Control, str]]:
    """Give the controls that a chef has in a kitchen besides moving, each with what it does."""
    acts = ["use"] * kitchen.setup.chefs[chef].manual + ["throw"] * kitchen.rules.throwing
    keys: dict[Control, str] = {"act": " or ".join(acts), "dash": "dash" * kitchen.rules.dashing}
    return [(control, words.capitalize()) for control, words in keys.items() if words]


def _draw_key_card(canvas: Canvas, label: str, words: str, middle: float, y: float) -> None:
    """Draw a key and what it does, to the right of the direction keys or, at the screen's edge, to their left."""
    cap, pill = keycap_width(label), text_width(words, canvas.readable(16)) + 30
    left = middle + BESIDE if middle + BESIDE + cap + pill < canvas.bounds.right else middle - BESIDE - cap - pill
    keycap(canvas, label, left + cap / 2, y)
    tag(canvas, words, left + cap + pill / 2, y + 1)
