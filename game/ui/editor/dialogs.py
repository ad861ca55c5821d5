"""The editor's cards: properties, a name to save under, and the help sheet."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from game.errors import GameError
from game.studio.editor.document import file_name_for
from game.studio.editor.draft import Draft
from game.studio.editor.history import History
from game.studio.editor.properties import Property, properties
from game.studio.editor.review import Review
from game.ui.colours import BRICK, GREEN, MUTED, TEAL
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.pager import Pager
from game.ui.screens.dialog import Popup
from game.ui.widgets import Button, TextField

if TYPE_CHECKING:
    from game.ui.window import GameWindow

COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"
ROWS = 9


class PropertiesCard(Popup):
    """A field is applied as it is typed, and is one step of history when it is left."""

    def __init__(
        self, window: "GameWindow", history: History, review: Callable[[], Review], showing: tuple[str | int, ...] = ()
    ) -> None:
        super().__init__(window, "Properties", 1220, 640)
        self._history, self._review = history, review
        self._unread: dict[tuple[str, ...], str] = {}
        self._editing: Property | None = None
        everything = properties()
        index = next((n for n, item in enumerate(everything) if showing[: len(item.path)] == item.path), 0)
        self._pager = Pager(self, everything, ROWS, index)
        plain = Review(window.content, Draft.blank()).level
        self._usual = plain.rules.model_dump(mode="json", exclude_defaults=True) if plain else {}
        self.build()
        self.focus = self.widgets[index % ROWS]

    def build(self) -> None:
        self._unread.clear()
        for number, item in enumerate(self._pager.shown):
            hint = item.show(self._usual.get(item.path[-1])) if item.path[0] == "rules" else ""
            box = Box(self.card.left + 290, self.card.top + 40 + number * 56, 420, 46)
            text = item.show(self._history.draft.value_at(item.path))
            self.add(TextField(box, text, partial(self._typed, item), hint=hint, longest=400, label=item.label))
        self.add_back_button(Box(self.card.right - 220, self.card.bottom - 78, 190, 54), "Done")
        self._pager.add_buttons(self.card.left + 500, self.card.bottom - 51)

    def _typed(self, item: Property, text: str) -> None:
        if item != self._editing:
            self._history.commit()
        self._editing = item
        try:
            self._history.draft = self._history.draft.with_value(item.path, item.read(text))
            self._unread.pop(item.path, None)
        except GameError as error:
            self._unread[item.path] = str(error)

    def leave(self) -> None:
        self._history.commit()

    def error_beside(self, item: Property) -> str:
        faults = (fault.message for fault in self._review().faults if fault.path[: len(item.path)] == item.path)
        return self._unread.get(item.path) or next(faults, "")

    def _meaning(self, item: Property) -> str:
        catalog = self.window.content.catalog
        in_crates = set(self._review().map.ingredients)
        if item.path == ("recipes",):
            possible = [name for name, recipe in catalog.recipes.items() if in_crates.issuperset(recipe.ingredients)]
            return f"Named salads. These crates can make: {', '.join(possible) or 'none yet'}."
        choices: dict[str, Iterable[str]] = {
            "theme": catalog.themes,
            "customers": catalog.customers,
            "boosters": catalog.boosters,
        }
        if item.path[-1] in choices:
            return f"{item.meaning} Choose from: {', '.join(choices[item.path[-1]])}."
        return f"{item.meaning} Such as {item.example}" if item.example else item.meaning

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for item, field in zip(self._pager.shown, self.widgets, strict=False):
            canvas.text(item.label, field.box.left - 14, field.box.y, 18, align="right", width=260)
            error = self.error_beside(item)
            canvas.paragraph(
                error or self._meaning(item),
                Box(field.box.right + 16, field.box.top + 2, 470, 55),
                14,
                BRICK if error else MUTED,
            )
        canvas.text(
            "An empty rule keeps its usual value.",
            self.card.left + 30,
            self.card.bottom - 51,
            15,
            MUTED,
            align="left",
            width=280,
        )


class SaveAsCard(Popup):
    def __init__(self, window: "GameWindow", name: str, folder: str, save: Callable[[str], None]) -> None:
        super().__init__(window, "Save as", 800, 280)
        self._folder, self._save = folder, save
        self._name = self.add(
            TextField(Box(self.card.left + 150, self.card.top + 56, 610, 54), name, lambda _: None, longest=40)
        )
        self._name.editing = self._name.selected = True
        self.add(Button(Box(self.card.x - 240, self.card.bottom - 80, 230, 54), "Save", self._accept, colour=GREEN))
        self.add(Button(Box(self.card.x + 10, self.card.bottom - 80, 230, 54), "Cancel", self.back))

    def _accept(self) -> None:
        self.window.dismiss(self)
        self._save(f"{file_name_for(self._name.text)}.toml")

    def key(self, symbol: int, modifiers: int) -> bool:
        if self._name.editing and symbol in (key.ENTER, key.NUM_ENTER, key.ESCAPE):
            (self.back if symbol == key.ESCAPE else self._accept)()
            return True
        return super().key(symbol, modifiers)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.picture("tools/save", self.card.left + 80, self.card.top + 100, 84)
        words = f"{file_name_for(self._name.text)}.toml in {self._folder}"
        canvas.paragraph(words, Box(self.card.left + 150, self.card.top + 126, 610, 64), 16, MUTED)


class HelpCard(Popup):
    def __init__(self, window: "GameWindow", commands: list[tuple[str, str, str]]) -> None:
        """Each command's picture, name and keys."""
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
