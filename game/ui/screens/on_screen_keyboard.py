"""Shows an on-screen keyboard, for spelling a name with a pad."""

from functools import partial

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GREEN, WHITE
from game.ui.draw.geometry import Box
from game.ui.screens.dialog import Popup
from game.ui.screens.screen import Window
from game.ui.widgets.controls import Button, TextField

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'.!"
COLUMNS = 10


class OnScreenKeyboard(Popup):
    def __init__(self, window: Window, field: TextField) -> None:
        super().__init__(window, "Your name", 800, 500)
        self._target = field
        field.move("end")
        left, top = self.card.left + 44, self.card.top + 130
        for number, letter in enumerate(LETTERS):
            self.add(
                Button(
                    Box(left + number % COLUMNS * 72, top + number // COLUMNS * 68, 64, 56),
                    letter,
                    partial(self._type_letter, letter),
                )
            )
        self.add(Button(Box(left, top + 280, 208, 56), "Space", partial(field.typed, " ")))
        self.add(Button(Box(left + 216, top + 280, 208, 56), "Delete", partial(field.move, "backspace")))
        self.add(Button(Box(left + 432, top + 280, 280, 56), "Done", self.back, colour=GREEN))

    def _type_letter(self, letter: str) -> None:
        """Type a letter, as a capital if it begins a word."""
        self._target.typed(letter.lower() if self._target.text[-1:].isalpha() else letter)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = Box.around(self.card.x, self.card.top + 78, 440, 60)
        canvas.box(box, WHITE)
        canvas.text(self._target.text + "_", box.x, box.y, 32, width=410)
