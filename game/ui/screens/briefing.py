"""Shows the dialog before a career round: its targets, who cooks, and which items are switched on."""

from functools import partial

from game.content.loading.loader import LevelFile
from game.content.schema.catalog import ShopItem
from game.progress.career import skip
from game.progress.scores import best_score
from game.progress.shop import active_items, offered
from game.session.loop import new_seed
from game.session.match import Match
from game.sim.shared.setup import ChefSetup, Setup
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, GREEN, INK, MUTED, TEAL
from game.ui.draw.geometry import Box, in_a_row
from game.ui.scenes.goals import draw_star_targets, round_length
from game.ui.screens.dialog import Popup
from game.ui.screens.dishes import after_dishes
from game.ui.screens.level_picker import draw_level_picture
from game.ui.screens.lineup import SeatingScreen, SeatRows
from game.ui.screens.screen import Window
from game.ui.screens.shop import ShopScreen
from game.ui.widgets.controls import Button, Card, Choice
from game.ui.widgets.pager import Pager
from game.ui.widgets.parts import icon

UNITS = {"kitchen": "points", "burger": "coins", "pizza": "points"}


class Briefing(Popup, SeatingScreen):
    def __init__(self, window: Window, file: LevelFile) -> None:
        self.file, self.level = file, file.level
        self._team = self.level.most_chefs > 1
        super().__init__(window, file.name, 1160, 650 if self._team else 540)
        self.switched_on: set[str] = set()
        self.lineup = window.settings.value.career_lineup.model_copy(deep=True)
        self._counts = list(self.level.team_sizes)
        self.seats = SeatRows(self, self.lineup, self.card.left + 470, self.card.top + 142)
        self._items = offered(window.content.catalog, self.level)
        self._pager = Pager(self, list(self._items), 6)
        self.build()

    def data_changed(self) -> None:
        self.window.dismiss(self)

    def build(self) -> None:
        card = self.card
        self.count = next((count for count in self._counts if count >= self.lineup.chefs), self._counts[-1])
        start = self.add(Button(Box(card.right - 310, card.bottom - 84, 280, 60), "Start", self.start, colour=GREEN))
        self.add_back_button(Box(card.left + 30, card.bottom - 80, 180, 54))
        if self._team:
            counts = {count: str(count) for count in self._counts}
            self.add(
                Choice(Box(card.left + 526, card.top + 50, 400, 50), counts, self.count, self._set_count, label="Chefs")
            )
            self.seats.build(self.count, self.level.most_chefs)
            start.enabled = not self.seats.trouble()
        else:
            self.seats.close()
        if self.window.settings.value.skip_levels and not self.window.progress.stars.get(self.file.id):
            self.add(Button(Box(card.left + 222, card.bottom - 80, 130, 54), "Skip", self._skip))
        for name, x in in_a_row(self._pager.shown, card.x, 186):
            box = Box.around(x, card.bottom - 164, 174, 122)
            item = self._items[name]
            self.add(Card(box, partial(self._draw_item, name, item), partial(self._toggle, name), item.name))
        self._pager.add_buttons(card.x - 60, card.bottom - 53)

    def _skip(self) -> None:
        window, content = self.window, self.window.content
        window.profile.change(lambda profile: skip(profile.of(content), self.file.id))
        window.navigator.to_career(self.file.id)

    def _set_count(self, count: int) -> None:
        self.lineup.chefs = count
        self.rebuild()

    def _toggle(self, name: str) -> None:
        if self.window.progress.charges.get(name):
            self.switched_on ^= {name}
        else:
            self.window.open(ShopScreen(self.window, name))

    def start(self) -> None:
        window, catalog, lineup = self.window, self.window.content.catalog, self.lineup
        window.change_setting("career_lineup", lineup)
        chefs = self.seats.chefs if self._team else (ChefSetup(name=lineup.seats[0].name),)

        def match() -> Match:
            window.profile.refresh()
            items = active_items(
                window.progress, catalog, self.level, self.switched_on, window.saved_rounds.items_in_use()
            )
            if gone := [catalog.shop[name].name for name in sorted(self.switched_on) if name not in items]:
                window.notify(f"Another round has taken your last {' and '.join(gone)}.")
            setup = Setup.of(window.content, self.file, chefs, new_seed()).changed(items=items)
            return Match(setup, "career", devices=self.seats.devices)

        after_dishes(window, self.level, lambda: window.navigator.to_round(match))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        card, progress = self.card, self.window.progress
        middle = card.left + 240 if self._team else card.x
        draw_level_picture(
            canvas,
            self.window,
            self.file,
            Box.around(middle, card.top + (140 if self._team else 92), 420, 190 if self._team else 110),
            self.count,
        )
        y = card.top + (262 if self._team else 168)
        canvas.paragraph(
            self.level.about, Box.around(middle, y + 7, 440 if self._team else 1000, 50), 18, MUTED, "centre"
        )
        y += 62 if self._team else 46
        draw_star_targets(canvas, self.level, self.count, progress.stars.get(self.file.id, 0), middle, y)
        best = best_score(progress, self.file.id, self.count)
        record = (
            f"Your best: {best.score:,} {UNITS[self.level.mode]}" if best else f"Stars are for {UNITS[self.level.mode]}"
        )
        canvas.text(
            f"{round_length(self.level)}. {record}.", middle, y + 40, 18, TEAL, width=450 if self._team else 900
        )
        if self._items:
            chosen = next((item for item in self._items.values() if self.focus and item.name == self.focus.label), None)
            words, colour = (chosen.about, INK) if chosen else ("Items for this round", MUTED)
            canvas.text(words, card.x, card.bottom - 246, 18, colour, width=card.width - 60)
        if self._team:
            self.seats.draw(canvas)
            canvas.text(
                self.seats.trouble() or "", card.right - 330, card.bottom - 54, 18, BRICK, align="right", width=560
            )

    def _draw_item(self, name: str, item: ShopItem, canvas: Canvas, box: Box) -> None:
        charges = self.window.progress.charges.get(name, 0)
        on = name in active_items(self.window.progress, self.window.content.catalog, self.level, self.switched_on)
        icon(canvas, item, box.x, box.top + 38, 64, alpha=1 if charges else 0.4)
        canvas.text(item.name, box.x, box.top + 82, 18, width=box.width - 16)
        if not charges:
            state = "None: visit the shop"
        elif item.active == "owned":
            state = "Always on"
        else:
            state = f"{'On' if on else 'Off'}, {charges} in stock"
        canvas.text(state, box.x, box.top + 104, 15, TEAL if on else MUTED, width=box.width - 12)
        if on:
            canvas.picture("ui/tick", box.right - 24, box.top + 24, 36)
