"""Lets the player set sound, display and assists. Each change is saved as it is made."""

from functools import partial
from typing import Any, NamedTuple

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import MINT, TEAL
from game.ui.draw.geometry import Box
from game.ui.scenes.room import draw_menu_room
from game.ui.screens.keys import KeysScreen
from game.ui.screens.screen import Screen, Window
from game.ui.widgets.controls import Button, Choice, Widget
from game.ui.widgets.pager import Pager
from game.ui.widgets.parts import panel

COLUMNS = Box(60, 104, 570, 470), Box(650, 104, 570, 470)
VOLUMES = {level: f"{level * 10}%" if level else "Off" for level in range(11)}
SWITCH = {False: "Off", True: "On"}
ASSISTS_SHOWN = 4


class Row(NamedTuple):
    setting: str
    label: str
    note: str = ""
    options: dict[Any, str] = SWITCH


SOUND_AND_DISPLAY = (
    Row("music_volume", "Music", options=VOLUMES),
    Row("effects_volume", "Effects", options=VOLUMES),
    Row("full_screen", "Full screen", "F11 switches it at any time."),
    Row("larger_text", "Larger text", "Small print grows wherever it has room."),
    Row("labels", "Ingredient labels", "Crates and orders name their ingredients."),
    Row("reduced_motion", "Reduced motion", "No bobbing, shaking, sparkles or wipes."),
)
SKIP_LEVELS = Row("skip_levels", "Skip levels", "Any open career level can be skipped, from its dialog.")


def _row_box(column: int, number: int) -> Box:
    return Box(COLUMNS[column].left + 20, COLUMNS[column].top + 70 + 65 * number, 530, 52)


class SettingsScreen(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._pager = Pager(self, list(window.content.catalog.assists.items()), ASSISTS_SHOWN)
        self.build()

    def build(self) -> None:
        window = self.window
        self._notes: dict[Widget, str] = {}
        for number, row in enumerate(SOUND_AND_DISPLAY):
            self._add_setting(row, _row_box(0, number))
        self._add_setting(SKIP_LEVELS, _row_box(1, 0))
        for number, (name, assist) in enumerate(self._pager.shown, 1):
            on, changed = name in window.settings.value.assists, partial(self._set_assist, name)
            choice = Choice(_row_box(1, number), SWITCH, on, changed, label=assist.name)
            self._notes[self.add(choice)] = f"{assist.about} Scores are marked as assisted."
        keys = Button(
            _row_box(1, 5), "Keys and key tester", lambda: window.open(KeysScreen(window)), icon="ui/keyboard"
        )
        self._notes[self.add(keys)] = "Walking in or an action key is chosen for each chef, before a round."
        self.add_back_button()
        self._pager.add_buttons(COLUMNS[1].x, 671)

    def neighbour(self, widget: Widget, dx: int, dy: int) -> Widget:
        """Move up and down through both columns as one list, since left and right change a row's value."""
        if dx:
            return super().neighbour(widget, dx, dy)
        return self.widgets[(self.widgets.index(widget) + dy) % len(self.widgets)]

    def _add_setting(self, row: Row, box: Box) -> None:
        value, changed = (
            getattr(self.window.settings.value, row.setting),
            partial(self.window.change_setting, row.setting),
        )
        choice = Choice(box, row.options, value, changed, label=row.label)
        self._notes[self.add(choice)] = row.note

    def _set_assist(self, name: str, on: bool) -> None:
        others = [other for other in self.window.settings.value.assists if other != name]
        self.window.change_setting("assists", others + [name] * on)

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, "Settings")
        for box, heading, picture in zip(
            COLUMNS, ("Sound and display", "Assists"), ("ui/music", "ui/assist"), strict=True
        ):
            panel(canvas, box)
            canvas.picture(picture, box.left + 48, box.top + 36, 48)
            canvas.text(heading, box.left + 84, box.top + 36, 28, TEAL, align="left")
        canvas.text(self._notes.get(self.focus, "") if self.focus else "", 640, 610, 20, MINT, width=1160)
