"""Shows the card on which a kitchen's temperaments or boosters are ticked."""

import math
from functools import partial

from game.content.schema.catalog import Booster
from game.studio.editor.form import Form
from game.studio.editor.properties import Property, entries
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, INK, MUTED, WHITE
from game.ui.draw.geometry import Box
from game.ui.editor.form_card import FormCard
from game.ui.screens.screen import Window
from game.ui.widgets.controls import Card
from game.ui.widgets.pager import Pager
from game.ui.widgets.parts import icon


def draw_tick_box(canvas: Canvas, x: float, y: float, ticked: bool) -> None:
    canvas.box(Box.around(x, y, 32, 32), WHITE, 8)
    if ticked:
        canvas.picture("ui/tick", x, y, 36)


class Checklist(FormCard):
    def __init__(self, window: Window, form: Form, item: Property) -> None:
        self._item, self._entries = item, entries(item, window.content.catalog)
        self._names = list(dict.fromkeys([*self._entries, *form.ticked(item)]))
        rows = min(5, max(1, math.ceil(len(self._names) / 3)))
        super().__init__(window, form, item.label, 1100, 150 + 74 * rows)
        self._pager = Pager(self, self._names, 3 * rows)
        self.build()

    def build(self) -> None:
        for number, name in enumerate(self._pager.shown):
            box = Box(self.card.left + 30 + number % 3 * 352, self.card.top + 48 + number // 3 * 74, 336, 60)
            self.add(Card(box, partial(self._draw_entry, name), partial(self._toggle, name), name))
        self.add_done_button()
        self._pager.add_buttons(self.card.x + 120, self.card.bottom - 51)

    def _toggle(self, name: str) -> None:
        ticked = self.form.ticked(self._item)
        self.form.pick(self._item, [each for each in self._names if (each in ticked) != (each == name)])

    def _draw_entry(self, name: str, canvas: Canvas, box: Box) -> None:
        draw_tick_box(canvas, box.left + 30, box.y, name in self.form.ticked(self._item))
        entry = self._entries.get(name)
        if isinstance(entry, Booster):
            icon(canvas, entry, box.right - 36, box.y, 40)
        words, colour = entry.name if entry else name, INK if name in self._entries else BRICK
        canvas.text(words, box.left + 56, box.y, 20, colour, align="left", width=220)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        card, error = self.card, self.form.error_in(self._item.path)
        if not self._names:
            canvas.text("There are none that this kitchen could have yet.", card.x, card.top + 80, 22, MUTED)
        note = Box(card.left + 30, card.bottom - 80, 440 if self._pager.pages > 1 else 820, 60)
        canvas.paragraph(error or self._item.meaning, note, 15, BRICK if error else MUTED)
