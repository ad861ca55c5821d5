"""Handles the mouse over the kitchen: it pans the view, or works the toolbox."""

from collections.abc import Container

import arcade
from arcade import key

from game.content.kitchen.map import Place
from game.studio.editor.tools import Toolbox
from game.ui.editor.viewport import Viewport


class Pointer:
    def __init__(self, viewport: Viewport, toolbox: Toolbox, held: Container[object]) -> None:
        """Work a viewport and a toolbox with the mouse. `held` has the symbols of the keys that are down."""
        self._viewport, self._toolbox, self._held = viewport, toolbox, held
        self.at = -1e6, -1e6
        self._panning = False

    def holding(self, *symbols: int) -> bool:
        return any(symbol in self._held for symbol in symbols)

    @property
    def place(self) -> Place | None:
        """The tile under the mouse. It is None over the panels, unless a drag has strayed there."""
        over = self._toolbox.dragging or self._viewport.camera.stage.holds(*self.at)
        return self._viewport.place_at(*self.at) if over else None

    def press(self, button: int) -> None:
        toolbox, place = self._toolbox, self.place
        if place is None:
            return
        if button == arcade.MOUSE_BUTTON_MIDDLE or self.holding(key.SPACE):
            self._panning = True
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            toolbox.press(place, "eraser")
        elif self.holding(key.LALT, key.RALT, key.LOPTION, key.ROPTION):
            toolbox.press(place, "eyedropper")
        else:
            handles = self._viewport.handles(toolbox.history.draft)
            toolbox.press(place, next((edge for edge, box in handles.items() if box.holds(*self.at)), None))

    def release(self) -> None:
        self._panning = False
        self._toolbox.release()

    def move(self, x: float, y: float) -> None:
        before = self.place
        if self._panning:
            self._viewport.pan(x - self.at[0], y - self.at[1])
        self.at = x, y
        if self._toolbox.dragging and self.place and self.place != before:
            self._drag_to(*self.place)

    def _drag_to(self, column: int, row: int) -> None:
        """Go on with a drag.

        Moving the left or top edge renumbers every tile, so the view shifts to keep them still.
        """
        before = self._growth()
        self._toolbox.drag((column - before[0], row - before[1]), hollow=self.holding(key.LSHIFT, key.RSHIFT))
        after = self._growth()
        self._viewport.shift(after[0] - before[0], after[1] - before[1])

    def _growth(self) -> tuple[int, int]:
        """Count the columns that this drag has added on the left, and the rows on the top."""
        history, edge = self._toolbox.history, self._toolbox.dragged
        draft, base = history.draft, history.base
        return (edge == "left") * (draft.width - base.width), (edge == "top") * (draft.height - base.height)

    def scroll(self, amount: float) -> None:
        if not self._toolbox.dragging:
            self._viewport.zoom_by(1.15 ** max(-5, min(amount, 5)), *self.at)
