"""Shows the card that edits a kitchen's waves of customers."""

import math
from functools import partial
from typing import Any

from game.studio.editor.form import Form
from game.studio.editor.properties import Property
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, GREEN, MUTED, TEAL
from game.ui.draw.geometry import Box
from game.ui.editor.form_card import ROW_HEIGHT, FormCard
from game.ui.screens.screen import Window
from game.ui.widgets.controls import Button
from game.ui.widgets.pager import Pager

WAVES_SHOWN = 6
WAVE_GAP_SECONDS = 30
"""A new wave starts this many seconds after the last one."""


class WavesCard(FormCard):
    def __init__(self, window: Window, form: Form, item: Property) -> None:
        super().__init__(window, form, item.label, 1100, 190 + ROW_HEIGHT * WAVES_SHOWN)
        self._item = item
        self._turn_to(0)

    @property
    def _waves(self) -> list[Any]:
        return self.form.listed(self._item)

    def _turn_to(self, index: int) -> None:
        self._pager = Pager(self, range(len(self._waves)), WAVES_SHOWN, max(0, min(index, len(self._waves) - 1)))
        self.rebuild()

    def refresh(self) -> None:
        self._turn_to(self._pager.page * WAVES_SHOWN)

    def _row(self, index: int) -> Box:
        return Box(self.card.left + 30, self.card.top + 88 + index % WAVES_SHOWN * ROW_HEIGHT, 190, 46)

    def build(self) -> None:
        card = self.card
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
            canvas.paragraph(words, Box(card.left + 600, self._row(index).top + 4, 470, 46), 16, BRICK)
        if not self._waves:
            words = "With no waves, customers come at one pace all round. A wave is a busier or a calmer spell."
            canvas.text(words, card.x, card.y - 20, 20, MUTED, width=1000)
        elif not any(self.form.error_in((*self._item.path, index)) for index in self._pager.shown):
            canvas.paragraph(
                self.form.error_in(self._item.path), Box(card.left + 600, card.top + 92, 470, 100), 18, BRICK
            )
