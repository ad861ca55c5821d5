"""Shows the editor's card of a kitchen's properties. Numbers and words are typed, and the rest is picked."""

from functools import partial

from game.content.problems import KeyPath
from game.studio.editor.dishes import RECIPES
from game.studio.editor.form import Form
from game.studio.editor.properties import Property, entries, property_at, sections
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, CREAM, INK, MINT, MUTED
from game.ui.draw.fonts import wrapped
from game.ui.draw.geometry import Box
from game.ui.editor.checklist import Checklist
from game.ui.editor.dishes import DishList
from game.ui.editor.form_card import ROW_HEIGHT, FormCard
from game.ui.editor.waves import WavesCard
from game.ui.screens.screen import Window
from game.ui.widgets.controls import Button, Card, Choice, Widget


class PropertiesCard(FormCard):
    """Shows a kitchen's properties a section at a time, or else the parts of one schedule."""

    def __init__(self, window: Window, form: Form, showing: KeyPath = (), within: Property | None = None) -> None:
        self._within, self._sections = within, {within.label: within.parts()} if within else sections()
        rows = max(map(len, self._sections.values()))
        super().__init__(window, form, within.label if within else "Properties", 1220, 164 + ROW_HEIGHT * rows)
        shown, pages = property_at(showing), list(self._sections.values())
        self._items = next((items for items in pages if shown in items), pages[0])
        self.build()
        self.focus = self.widgets[self._items.index(shown) if shown else 0]

    def build(self) -> None:
        card = self.card
        for number, item in enumerate(self._items):
            self.add(self._widget_for(item, Box(card.left + 290, card.top + 40 + number * ROW_HEIGHT, 420, 46)))
        for number, (heading, items) in enumerate(() if self._within else self._sections.items()):
            box, here = Box(card.left + 30 + number * 121, card.bottom - 72, 115, 42), items is self._items
            self.add(Button(box, heading, partial(self._turn_to, items), colour=MINT if here else CREAM))
        self.add_done_button()

    def _turn_to(self, items: list[Property]) -> None:
        self._items = items
        self.rebuild()

    def _widget_for(self, item: Property, box: Box) -> Widget:
        form = self.form
        if item.kind == "one_id":
            now = item.show(form.value(item))
            names = {name: entry.name for name, entry in entries(item, self.window.content.catalog).items()}
            return Choice(box, names | {now: names.get(now, now)}, now, partial(form.pick, item))
        if item.kind == "flag":
            return Choice(box, {False: "Off", True: "On"}, form.value(item) is True, partial(form.pick, item))
        if item.kind in ("some_ids", "waves", "schedule"):
            return Card(box, partial(self._draw_summary, item), partial(self._open, item), item.label)
        return self.field(item, box)

    def _open(self, item: Property) -> None:
        if item.kind == "schedule":
            self.window.open(PropertiesCard(self.window, self.form, within=item))
        elif item.path == RECIPES:
            self.window.open(DishList(self.window, self.form))
        else:
            self.window.open((WavesCard if item.kind == "waves" else Checklist)(self.window, self.form, item))

    def _draw_summary(self, item: Property, canvas: Canvas, box: Box) -> None:
        colour = MUTED if self.form.history.draft.value_at(item.path) is None else INK
        canvas.text(item.show(self.form.value(item)), box.left + 16, box.y, 20, colour, align="left", width=360)
        canvas.picture("ui/editor", box.right - 24, box.y, 28)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        card = self.card
        for item, widget in zip(self._items, self.widgets, strict=False):
            box, error = widget.box, self.form.error_in(item.path)
            canvas.text(item.label, box.left - 14, box.y, 18, align="right", width=260)
            words = error or item.meaning
            height = min(3, len(wrapped(words, 14, 470))) * 18.5
            canvas.paragraph(words, Box(box.right + 16, box.y - height / 2, 470, height), 14, BRICK if error else MUTED)
        error = self.form.error_in(self._within.path) if self._within else ""
        note = error or "A grey value is the usual one, and an emptied field goes back to it."
        canvas.text(note, card.x, card.bottom - 104, 16, BRICK if error else MUTED, width=card.width - 60)
