"""Holds what the cards that set a kitchen's properties share: their fields, and their keys."""

from functools import partial

from arcade import key

from game.studio.editor.form import Form
from game.studio.editor.properties import Property
from game.ui.draw.geometry import Box
from game.ui.screens.dialog import Popup
from game.ui.screens.screen import Window, is_paste
from game.ui.widgets.controls import TextField

ROW_HEIGHT = 56
ERASERS = key.BACKSPACE, key.DELETE


class FormCard(Popup):
    def __init__(self, window: Window, form: Form, heading: str, width: float, height: float) -> None:
        super().__init__(window, heading.replace("_", " ").capitalize(), width, height)
        self.form = form

    def field(self, item: Property, box: Box) -> TextField:
        text, hint = (item.show(draft.value_at(item.path)) for draft in (self.form.history.draft, self.form.usual))
        return TextField(box, text, partial(self.form.typed, item), hint=hint, longest=400, label=item.label)

    def add_done_button(self) -> None:
        self.add_back_button(Box(self.card.right - 220, self.card.bottom - 78, 190, 54), "Done")

    def refresh(self) -> None:
        """Bring the widgets up to date with a draft that has changed."""
        self.rebuild()

    def uncovered(self) -> None:
        self.refresh()

    def key(self, symbol: int, modifiers: int) -> bool:
        control, shift = bool(modifiers & key.MOD_ACCEL), bool(modifiers & key.MOD_SHIFT)
        if control and symbol == key.S:
            while isinstance(self.window.top, FormCard):
                self.window.dismiss(self.window.top)
            return self.window.top.key(symbol, modifiers)
        if control and symbol in (key.Z, key.Y):
            (self.form.undo if symbol == key.Z and not shift else self.form.history.redo)()
            self.refresh()
            return True
        if symbol == key.TAB and self.focus:
            self.move_focus(self.widgets[(self.widgets.index(self.focus) + (-1 if shift else 1)) % len(self.widgets)])
            return True
        if isinstance(self.focus, TextField) and not self.focus.editing and _types(symbol, modifiers):
            self.focus.overtype()
        return super().key(symbol, modifiers) or control

    def data_changed(self) -> None:
        self.window.dismiss(self)

    def leave(self) -> None:
        self.form.history.commit()


def _types(symbol: int, modifiers: int) -> bool:
    """Say whether a key is meant for the field that has the focus, rather than for moving between fields."""
    if is_paste(symbol, modifiers):
        return True
    if modifiers & key.MOD_ACCEL:
        return symbol == key.A
    return key.SPACE < symbol < key.BACKSPACE or key.NUM_MULTIPLY <= symbol <= key.NUM_9 or symbol in ERASERS
