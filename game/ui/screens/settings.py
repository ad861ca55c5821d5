"""Sound, display and assists. Each change is saved as it is made."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from game.ui.colours import MINT, TEAL
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.parts import panel
from game.ui.room import draw_menu_room
from game.ui.screens.keys import KeysScreen
from game.ui.screens.screen import Screen
from game.ui.widgets import Button, Choice, Widget

if TYPE_CHECKING:
    from game.ui.window import GameWindow

COLUMNS = Box(60, 104, 570, 470), Box(650, 104, 570, 470)
VOLUMES = {level: f"{level * 10}%" if level else "Off" for level in range(11)}
SWITCH = {False: "Off", True: "On"}
MOST_ASSISTS = 3


class SettingsScreen(Screen):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self._notes: dict[Widget, str] = {}
        self._rows = [0, 0]
        settings = window.settings.value
        for column, name, label, options, note in (
            (0, "music_volume", "Music", VOLUMES, ""),
            (0, "effects_volume", "Effects", VOLUMES, ""),
            (0, "full_screen", "Full screen", SWITCH, "F11 switches it at any time."),
            (0, "larger_text", "Larger text", SWITCH, "Small print grows wherever it has room."),
            (0, "labels", "Ingredient labels", SWITCH, "Crates and orders name their vegetables."),
            (0, "reduced_motion", "Reduced motion", SWITCH, "No bobbing, shaking, sparkles or wipes."),
            (1, "skip_levels", "Skip levels", SWITCH, "Any open career level can be skipped, from its dialog."),
        ):
            self._add_row(column, label, options, getattr(settings, name), partial(window.change_setting, name), note)
        for name, assist in list(window.content.catalog.assists.items())[:MOST_ASSISTS]:
            note = f"{assist.about} Scores are marked as assisted."
            self._add_row(1, assist.name, SWITCH, name in settings.assists, partial(self._set_assist, name), note)
        keys = Button(
            Box(COLUMNS[1].left + 20, COLUMNS[1].bottom - 78, 530, 58),
            "Keys and key tester",
            lambda: window.open(KeysScreen(window)),
            icon="ui/keyboard",
        )
        self._notes[self.add(keys)] = "Walking in or an action key is chosen for each chef, before a round."
        self.add_back_button()

    def _add_row(
        self,
        column: int,
        label: str,
        options: dict[Any, str],
        value: object,
        changed: Callable[[Any], object],
        note: str,
    ) -> None:
        box = Box(COLUMNS[column].left + 20, COLUMNS[column].top + 70 + 65 * self._rows[column], 530, 52)
        self._rows[column] += 1
        self._notes[self.add(Choice(box, options, value, changed, label=label, sideways=options is VOLUMES))] = note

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
