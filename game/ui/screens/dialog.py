"""A card over the screen, and the commonest such card: a message with a few answers."""

from collections.abc import Callable
from functools import partial

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import INK, NIGHT, WHITE
from game.ui.draw.fonts import wrapped
from game.ui.draw.geometry import Box, in_a_row
from game.ui.screens.screen import Screen, Window
from game.ui.widgets.controls import Button
from game.ui.widgets.parts import panel


class Popup(Screen):
    see_through = True

    def __init__(self, window: Window, heading: str, width: float, height: float) -> None:
        super().__init__(window)
        self.heading, self.card = heading, Box.around(640, 372, width, height)

    def paint(self, canvas: Canvas) -> None:
        # A tall one meets headings.
        canvas.fill(canvas.bounds, NIGHT, 0.92 if self.card.height > 520 else 0.65)
        panel(canvas, self.card, radius=26)
        canvas.text(self.heading, self.card.x, self.card.top, 42, WHITE, outline=INK, width=self.card.width - 60)

    def closing(self, action: Callable[[], object] | None) -> Callable[[], None]:
        """Wrap an action so that it closes this card first."""
        return partial(self._close_and, action)

    def _close_and(self, action: Callable[[], object] | None) -> None:
        self.window.dismiss(self)
        if action:
            action()


class Dialog(Popup):
    input_delay_seconds = 0.15

    def __init__(
        self, window: Window, heading: str, message: str,
        answers: dict[str, Callable[[], object] | None] | None = None, picture: str = "ui/warning",
    ) -> None:  # fmt: skip
        """Make a button for each answer. The first answer has the focus. Going back answers nothing."""
        text_height = min(14, len(wrapped(message, 22, 600))) * 29
        super().__init__(window, heading, 800, max(87, text_height) + 160)
        self.message, self._picture = message, picture
        self._text_box = Box.around(self.card.left + 460, self.card.y - 28, 600, text_height)
        answers = answers or {"OK": None}
        for (label, action), x in in_a_row(answers.items(), self.card.x, 250):
            self.add(Button(Box.around(x, self.card.bottom - 54, 230, 54), label, self.closing(action)))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.picture(self._picture, self.card.left + 84, self._text_box.y, 88)
        canvas.paragraph(self.message, self._text_box, 22)
