"""The editor's cards for a kitchen's properties. Numbers and words are typed, and the rest is picked."""

import math
from functools import partial
from typing import TYPE_CHECKING, Any

from game.content.catalog import Booster, Recipe
from game.content.problems import KeyPath
from game.studio.editor.form import Form
from game.studio.editor.properties import Property, choices, properties
from game.ui.colours import BRICK, GREEN, INK, MUTED, TEAL, WHITE
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import wrapped
from game.ui.draw.geometry import Box, in_a_row
from game.ui.pager import Pager
from game.ui.parts import icon
from game.ui.screens.dialog import Popup
from game.ui.widgets import Button, Card, Choice, TextField, Widget

if TYPE_CHECKING:
    from game.ui.window import GameWindow

ROWS, ROW_HEIGHT = 9, 56
WAVES_SHOWN = 6
WAVE_GAP_SECONDS = 30
"""From the last wave to a new one."""


class FormCard(Popup):
    def __init__(self, window: "GameWindow", form: Form, heading: str, width: float, height: float) -> None:
        super().__init__(window, heading.replace("_", " ").capitalize(), width, height)
        self.form = form

    def field(self, item: Property, box: Box) -> TextField:
        text, hint = (item.show(draft.value_at(item.path)) for draft in (self.form.history.draft, self.form.usual))
        self.form.unread.pop(item.path, None)
        return TextField(box, text, partial(self.form.typed, item), hint=hint, longest=400, label=item.label)

    def add_done_button(self) -> None:
        self.add_back_button(Box(self.card.right - 220, self.card.bottom - 78, 190, 54), "Done")

    def data_changed(self) -> None:
        self.window.dismiss(self)

    def leave(self) -> None:
        self.form.unread.clear()
        self.form.history.commit()


class PropertiesCard(FormCard):
    """All of them or, given a schedule, its parts."""

    def __init__(self, window: "GameWindow", form: Form, showing: KeyPath = (), within: Property | None = None) -> None:
        items = within.parts() if within else properties()
        height = 136 + ROW_HEIGHT * min(ROWS, len(items))
        super().__init__(window, form, within.label if within else "Properties", 1220, height)
        self._within = within
        index = next((n for n, item in enumerate(items) if showing[: len(item.path)] == item.path), 0)
        self._pager = Pager(self, items, ROWS, index)
        self.build()
        self.focus = self.widgets[index % ROWS]

    def build(self) -> None:
        for number, item in enumerate(self._pager.shown):
            self.add(
                self._widget_for(item, Box(self.card.left + 290, self.card.top + 40 + number * ROW_HEIGHT, 420, 46))
            )
        self.add_done_button()
        self._pager.add_buttons(self.card.left + 500, self.card.bottom - 51)

    def _widget_for(self, item: Property, box: Box) -> Widget:
        form = self.form
        if item.kind == "one_id":
            now = item.show(form.value(item))
            names = {name: entry.name for name, entry in choices(item, form.review()).items()}
            return Choice(box, names | {now: names.get(now, now)}, now, partial(form.pick, item))
        if item.kind in ("some_ids", "waves", "schedule"):
            return Card(box, partial(self._draw_summary, item), partial(self._open, item), item.label)
        return self.field(item, box)

    def _open(self, item: Property) -> None:
        if item.kind == "schedule":
            self.window.open(PropertiesCard(self.window, self.form, within=item))
        else:
            self.window.open((WavesCard if item.kind == "waves" else Checklist)(self.window, self.form, item))

    def _draw_summary(self, item: Property, canvas: Canvas, box: Box) -> None:
        colour = MUTED if self.form.history.draft.value_at(item.path) is None else INK
        canvas.text(item.show(self.form.value(item)), box.left + 16, box.y, 20, colour, align="left", width=360)
        canvas.picture("ui/editor", box.right - 24, box.y, 28)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        card = self.card
        for item, widget in zip(self._pager.shown, self.widgets, strict=False):
            box, error = widget.box, self.form.error_in(item.path)
            canvas.text(item.label, box.left - 14, box.y, 18, align="right", width=260)
            words = error or item.meaning
            height = min(3, len(wrapped(words, 14, 470))) * 18.5
            canvas.paragraph(words, Box(box.right + 16, box.y - height / 2, 470, height), 14, BRICK if error else MUTED)
        error = self.form.error_in(self._within.path) if self._within else ""
        note, width = error or "Grey values are the usual ones.", 940 if self._within else 280
        canvas.text(note, card.left + 30, card.bottom - 51, 15, BRICK if error else MUTED, align="left", width=width)


class Checklist(FormCard):
    """Which of the recipes, temperaments or boosters this kitchen has."""

    def __init__(self, window: "GameWindow", form: Form, item: Property) -> None:
        self._item, self._entries = item, choices(item, form.review())
        listed = form.value(item)
        self._ticked: list[str] = [str(name) for name in listed] if isinstance(listed, list) else []
        self._names = list(dict.fromkeys([*self._entries, *self._ticked]))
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
        self._ticked = [each for each in self._names if (each in self._ticked) != (each == name)]
        self.form.pick(self._item, self._ticked)

    def _draw_entry(self, name: str, canvas: Canvas, box: Box) -> None:
        canvas.box(Box.around(box.left + 30, box.y, 32, 32), WHITE, 8)
        if name in self._ticked:
            canvas.picture("ui/tick", box.left + 30, box.y, 36)
        entry, ingredients = self._entries.get(name), self.window.content.catalog.ingredients
        parts = entry.ingredients if isinstance(entry, Recipe) else ()
        for part, x in in_a_row(parts, box.right - 62, min(32, 80 / max(1, len(parts) - 1))):
            icon(canvas, ingredients[part], x, box.y, 36)
        if isinstance(entry, Booster):
            icon(canvas, entry, box.right - 36, box.y, 40)
        words, colour = (entry.name, INK) if entry else (name, BRICK)
        canvas.text(words, box.left + 56, box.y, 20, colour, align="left", width=160 if parts else 220)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        card, error = self.card, self.form.error_in(self._item.path)
        if not self._names:
            canvas.text("There are none that this kitchen could have yet.", card.x, card.top + 80, 22, MUTED)
        note = Box(card.left + 30, card.bottom - 80, 440 if self._pager.pages > 1 else 820, 60)
        canvas.paragraph(error or self._item.meaning, note, 15, BRICK if error else MUTED)


class WavesCard(FormCard):
    def __init__(self, window: "GameWindow", form: Form, item: Property) -> None:
        super().__init__(window, form, item.label, 1100, 190 + ROW_HEIGHT * WAVES_SHOWN)
        self._item = item
        self._turn_to(0)

    @property
    def _waves(self) -> list[Any]:
        waves = self.form.value(self._item)
        return waves if isinstance(waves, list) else []

    def _turn_to(self, index: int) -> None:
        self._pager = Pager(self, range(len(self._waves)), WAVES_SHOWN, max(0, min(index, len(self._waves) - 1)))
        self.rebuild()

    def _row(self, index: int) -> Box:
        return Box(self.card.left + 30, self.card.top + 88 + index % WAVES_SHOWN * ROW_HEIGHT, 190, 46)

    def build(self) -> None:
        card = self.card
        self.form.unread.clear()
        self.add(Button(Box(card.left + 30, card.bottom - 78, 230, 54), "Add a wave", self._add, colour=GREEN))
        for index in self._pager.shown:
            row = self._row(index)
            for column, part in enumerate(self._item.parts(index)):
                self.add(self.field(part, row.moved(column * 210, 0)))
            self.add(Button(Box(row.left + 420, row.top, 130, 46), "Remove", partial(self._remove, index)))
        self.add_done_button()
        self._pager.add_buttons(card.x, card.bottom - 51)

    def _add(self) -> None:
        level, waves = self.form.review().level, self._waves
        last = max((wave.at_seconds for wave in level.rules.waves), default=0) if level else 0
        gap = level.rules.arrival_seconds if level else WAVE_GAP_SECONDS
        wave = {"at_seconds": round(last + WAVE_GAP_SECONDS), "arrival_seconds": math.ceil(gap / 2)}
        self.form.pick(self._item, [*waves, wave])
        self._turn_to(len(waves))

    def _remove(self, index: int) -> None:
        waves = self._waves
        self.form.pick(self._item, waves[:index] + waves[index + 1 :])
        self._turn_to(index)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        card = self.card
        for column, heading in enumerate(("From second", "Seconds between")):
            canvas.text(heading, card.left + 46 + column * 210, card.top + 66, 18, TEAL, align="left", width=180)
        for index in self._pager.shown:
            words = self.form.error_in((*self._item.path, index))
            canvas.paragraph(words, Box(card.left + 600, self._row(index).top + 4, 470, 46), 14, BRICK)
        if not self._waves:
            words = "With no waves, customers come at one pace all round. A wave is a busier or a calmer spell."
            canvas.text(words, card.x, card.y - 20, 20, MUTED, width=1000)
        elif not any(self.form.error_in((*self._item.path, index)) for index in self._pager.shown):
            canvas.text(
                self.form.error_in(self._item.path), card.left + 600, card.top + 66, 14, BRICK, align="left", width=470
            )
