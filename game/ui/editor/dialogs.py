"""The editor's cards: a name to save under, and the help sheet."""

import sys
from collections.abc import Callable

from arcade import key

from game.studio.editor.document import file_name_for
from game.studio.editor.draft import NEW_NAME
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GREEN, MUTED, TEAL
from game.ui.draw.geometry import Box
from game.ui.screens.dialog import Popup
from game.ui.screens.screen import Window
from game.ui.widgets.controls import Button, TextField

COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"


class SaveAsCard(Popup):
    def __init__(self, window: Window, name: str, folder: str, save: Callable[[str], None]) -> None:
        """Ask for a kitchen's name and pass it to `save`, which makes the file's name from it."""
        super().__init__(window, "Save as", 800, 280)
        self._folder, self._save, self._old_name = folder, save, name.strip() or NEW_NAME
        self._name = self.add(
            TextField(
                Box(self.card.left + 150, self.card.top + 56, 610, 54),
                name,
                lambda _: None,
                hint=self._old_name,
                longest=40,
            )
        )
        self._name.overtype()
        self.add(Button(Box(self.card.x - 240, self.card.bottom - 80, 230, 54), "Save", self._accept, colour=GREEN))
        self.add(Button(Box(self.card.x + 10, self.card.bottom - 80, 230, 54), "Cancel", self.back))

    @property
    def _chosen(self) -> str:
        return self._name.text.strip() or self._old_name

    def _accept(self) -> None:
        self.window.dismiss(self)
        self._save(self._chosen)

    def key(self, symbol: int, modifiers: int) -> bool:
        if self._name.editing and symbol in (key.ENTER, key.NUM_ENTER, key.ESCAPE):
            (self.back if symbol == key.ESCAPE else self._accept)()
            return True
        return super().key(symbol, modifiers)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.picture("tools/save", self.card.left + 80, self.card.top + 100, 84)
        words = f"{file_name_for(self._chosen)}.toml in {self._folder}"
        canvas.paragraph(words, Box(self.card.left + 150, self.card.top + 126, 610, 64), 16, MUTED)


class HelpCard(Popup):
    def __init__(self, window: Window, commands: list[tuple[str, str, str]]) -> None:
        """List each command's picture, name and keys."""
        super().__init__(window, "Editor help", 1220, 640)
        self._commands = [
            *commands,
            ("", "Paint, or drag an edge's handle", "Left button"),
            ("", "Erase", "Right button"),
            ("", "Pick up a tile", "Alt + click"),
            ("", "Hollow rectangle", "Shift + drag"),
            ("", "Pan", "Middle, Space + drag, arrows"),
            ("", "Zoom", "Wheel, + and -"),
            ("", "Move an edge out (Shift: in)", f"{COMMAND} + arrows"),
            ("", "Start of chef 1 to 4", "1 to 4"),
        ]
        self.add_back_button(Box.around(640, self.card.bottom - 44, 200, 50), "Close")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rows = -(-len(self._commands) // 3)
        for number, (picture, name, keys) in enumerate(self._commands):
            x = self.card.left + 24 + number // rows * 396
            y = self.card.top + 60 + number % rows * 39
            if picture:
                canvas.picture(picture, x + 16, y, 32)
            canvas.text(name, x + 40, y, 17, align="left", width=200)
            canvas.text(keys, x + 376, y, 16, TEAL, align="right", width=170 if len(name) < 16 else 130)
