"""The few widgets that every menu is made of. They take controls and clicks, never keys."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CREAM, GOLD, INK, MINT, MUTED, SAND, TEAL, WHITE
from game.ui.draw.fonts import fitting_letters, text_width
from game.ui.draw.geometry import Box, clamp
from game.ui.widgets.parts import keycap, keycap_width

T = TypeVar("T")
Motion = Literal["left", "right", "home", "end", "backspace", "delete"]


class Widget(ABC):
    def __init__(self, box: Box, label: str = "", action: Callable[[], object] = lambda: None) -> None:
        self.box, self.label, self._action = box, label, action
        self.enabled = True

    @abstractmethod
    def draw(self, canvas: Canvas, focused: bool) -> None: ...

    def activate(self) -> None:
        self._action()

    def click(self, x: float, y: float) -> None:
        self.activate()

    def adjust(self, step: int) -> bool:
        """Handle left or right. Return False to have the focus move instead."""
        return False

    def _draw_background(self, canvas: Canvas, focused: bool, colour: str = CREAM) -> Box:
        """Draw a widget's background.

        The focused one is gold, raised and ringed, so that colour is not the only sign.
        """
        face = self.box.moved(0, -2 if focused else 0)
        radius = min(16, self.box.height // 3)
        if focused:
            canvas.box(
                Box(face.left - 4, face.top - 4, face.width + 8, face.height + 14),
                None,
                radius + 4,
                line=WHITE,
                thickness=5,
            )
        canvas.box(Box(face.left, self.box.bottom - 2 * radius, face.width, 2 * radius + 4), INK, radius, line=None)
        canvas.box(face, SAND if not self.enabled else GOLD if focused else colour, radius)
        return face


class Button(Widget):
    def __init__(
        self, box: Box, label: str, action: Callable[[], object], *, icon: str = "", key: str = "",
        colour: str = CREAM,
    ) -> None:  # fmt: skip
        super().__init__(box, label, action)
        self._icon, self._key, self._colour = icon, key, colour

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = self._draw_background(canvas, focused, self._colour)
        left, right = face.left + 12, face.right - 12
        if self._icon:
            size = face.height - 14
            x = left + size / 2 if self.label else face.x
            canvas.picture(self._icon, x, face.y, size, alpha=1 if self.enabled else 0.5)
            left += size
        if self._key:
            width = keycap_width(self._key, 26)
            keycap(canvas, self._key, right - width / 2, face.y - 1, 26)
            right -= width
        size = 26 if face.height >= 56 else 22 if face.height >= 44 else 18
        canvas.text(
            self.label, (left + right) / 2, face.y, size, INK if self.enabled else MUTED, width=right - left - 4
        )


class Choice(Widget, Generic[T]):
    """Picks one of a few values. Confirming or clicking goes on to the next, and so do left and right if `sideways`."""

    def __init__(
        self, box: Box, options: dict[T, str], value: T, changed: Callable[[T], object], *, label: str = "",
        sideways: bool = True,
    ) -> None:  # fmt: skip
        super().__init__(box, label)
        self._options, self._changed, self._sideways = options, changed, sideways
        self.value = value if value in options else next(iter(options))
        self._left = box.left + (box.width * 0.5 if label else 0)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face, ink = self._draw_background(canvas, focused), INK if self.enabled else MUTED
        size = 22 if face.height >= 44 else 18
        if self.label:
            canvas.text(self.label, face.left + 18, face.y, size, ink, align="left", width=self._left - face.left - 14)
        if self.enabled and not self._sideways:  # Arrows would promise that left and right turn it.
            canvas.picture("tools/redo", face.right - 22, face.y, 24)
        elif self.enabled:
            canvas.picture("ui/arrow", self._left + 20, face.y, 20, tint=TEAL, flip=True)
            canvas.picture("ui/arrow", face.right - 20, face.y, 20, tint=TEAL)
        room = face.right - self._left - 64
        canvas.text(self._options[self.value], (self._left + face.right) / 2, face.y, size, ink, width=room)

    def _turn(self, step: int) -> None:
        values = list(self._options)
        self.value = values[(values.index(self.value) + step) % len(values)]
        self._changed(self.value)

    def activate(self) -> None:
        self._turn(1)

    def click(self, x: float, y: float) -> None:
        self._turn(-1 if self._sideways and self._left <= x < self._left + 44 else 1)

    def adjust(self, step: int) -> bool:
        if self._sideways:
            self._turn(step)
        return self._sideways


class TextField(Widget):
    """Edits a line of text. Confirming begins typing, confirming again or moving away ends it, and Esc undoes it."""

    def __init__(
        self,
        box: Box,
        text: str,
        changed: Callable[[str], object],
        *,
        hint: str = "",
        longest: int = 12,
        label: str = "",
    ) -> None:
        super().__init__(box, label)
        self.text, self.changed, self._hint, self.longest = text, changed, hint, longest
        self.editing = False
        self._caret, self._before = len(text), text
        self.selected = False
        """If this is true, all of the text is selected, so that typing replaces it."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = self._draw_background(canvas, focused)
        canvas.box(face.grown(-6), WHITE, 9, line=TEAL if self.editing else None, thickness=2)
        left = face.left + 16
        room = face.width - 36
        size = 20 if face.height >= 44 else 17
        if not self.editing:
            canvas.text(
                self.text or self._hint, left, face.y, size, INK if self.text else MUTED, align="left", width=room
            )
            return
        drawn = canvas.readable(size)
        first = self._caret - fitting_letters(self.text[: self._caret][::-1], drawn, room)
        shown = self.text[first:][: fitting_letters(self.text[first:], drawn, room)]
        if self.selected:
            canvas.fill(Box(left, face.y - 13, text_width(shown, drawn), 26), MINT)
        canvas.text(shown, left, face.y, size, align="left")
        canvas.fill(Box(left + text_width(self.text[first : self._caret], drawn), face.y - 11, 2, 22), INK)

    def activate(self) -> None:
        self.editing = not self.editing
        self.selected = False
        self._caret, self._before = len(self.text), self.text

    def overtype(self) -> None:
        """Begin typing, in place of what is there."""
        self.activate()
        self.selected = True

    def revert(self) -> None:
        self.selected = True
        self.typed(self._before)

    def click(self, x: float, y: float) -> None:
        if not self.editing:
            self.activate()

    def typed(self, text: str) -> None:
        self._replace(self._caret, self._caret, text)

    def paste(self, text: str) -> None:
        """Paste a text as one line, without the line end that comes with a spreadsheet's cell."""
        if line := "".join(filter(str.isprintable, " ".join(unicodedata.normalize("NFC", text).split()))):
            self.typed(line)

    def move(self, motion: Motion) -> None:
        if motion in ("backspace", "delete"):
            start = self._caret - (motion == "backspace")
            self._replace(max(0, start), start + 1, "")
        else:
            places = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": len(self.text)}
            self._caret = int(clamp(places[motion], 0, len(self.text)))
            self.selected = False

    def _replace(self, start: int, end: int, text: str) -> None:
        before, after = ("", "") if self.selected else (self.text[:start], self.text[end:])
        before += text[: max(0, self.longest - len(before) - len(after))]
        self.text = before + after
        self._caret = len(before)
        self.selected = False
        self.changed(self.text.strip())


class Card(Widget):
    """Works as a button, but is drawn by its screen."""

    def __init__(
        self, box: Box, paint: Callable[[Canvas, Box], None], action: Callable[[], object], label: str
    ) -> None:
        super().__init__(box, label, action)
        self._paint = paint

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._paint(canvas, self._draw_background(canvas, focused))
