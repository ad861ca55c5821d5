"""Lets the player choose a pack from the per-user folder. Each pack keeps its own career and scores."""

from functools import partial
from pathlib import Path

from game.content.loading.loader import Content
from game.content.reading.folders import child, entries, is_folder, is_readable
from game.errors import GameError, printable
from game.files import home_folder
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, MINT, MUTED, TEAL, WHITE
from game.ui.draw.geometry import Box
from game.ui.scenes.room import draw_menu_room
from game.ui.screens.dialog import Dialog
from game.ui.screens.screen import Screen, Window
from game.ui.widgets.controls import Card
from game.ui.widgets.pager import Pager


def packs_folder() -> Path:
    return child(home_folder(), "packs")


def installed_packs() -> list[Path]:
    folder = packs_folder()
    return list(filter(is_folder, entries(folder))) if is_readable(folder) else []


def use_chosen_pack(window: Window) -> None:
    """Switch to the pack that the settings name, if it is still there."""
    for pack in installed_packs():
        if printable(pack.name) == window.settings.value.pack:
            use_pack(window, pack)


def use_pack(window: Window, pack: Path | None) -> bool:
    """Switch to a pack, and say whether that worked. For a broken pack, show why and change nothing."""
    try:
        content = Content.load(pack)
    except GameError as error:
        window.open(Dialog(window, "That pack cannot be played", str(error)))
        return False
    window.ui_canvas.reload(content.folders)
    window.use_content(content)
    return True


class PacksScreen(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._pager = Pager[Path | None](self, [None, *installed_packs()], 8)
        self.build()

    def build(self) -> None:
        for number, pack in enumerate(self._pager.shown):
            box = Box(60 + number % 4 * 294, 110 + number // 4 * 236, 278, 218)
            try:
                content = Content(pack)
                name, paint = content.pack_name, partial(self._draw_pack, content)
            except GameError:
                name = pack.name if pack else "Lunch Rush"
                paint = partial(self._draw_broken, name)
            self.add(Card(box, paint, partial(self._choose, pack), name))
        self.add_back_button()
        self._pager.add_buttons(640, 671)

    def _choose(self, pack: Path | None) -> None:
        if use_pack(self.window, pack):
            self.window.change_setting("pack", printable(pack.name) if pack else "")
            self.window.navigator.to_title()

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, "Packs")
        if len(self._pager.shown) <= 4:
            canvas.picture("ui/pack", 640, 430, 130)
            canvas.text(
                "A pack brings its own food, kitchens and career. The command new-pack starts one.",
                640,
                540,
                24,
                WHITE,
                width=1160,
            )
        canvas.text(f"Put a pack's folder in {packs_folder()}", 640, 606, 20, MINT, width=1160)

    def _draw_pack(self, content: Content, canvas: Canvas, box: Box) -> None:
        canvas.picture("ui/pack" if content.pack else "ui/salad", box.x, box.top + 72, 110)
        canvas.text(content.pack_name, box.x, box.top + 150, 24, width=box.width - 24)
        progress = self.window.profile.value.packs.get(content.pack_id)
        played = f"{sum(progress.stars.values())} stars, {progress.coins:,} coins" if progress else "Not played yet"
        canvas.text(played, box.x, box.top + 184, 18, TEAL if progress else MUTED)
        if content.pack_id == self.window.content.pack_id:
            canvas.picture("ui/tick", box.right - 30, box.top + 30, 40)

    def _draw_broken(self, name: str, canvas: Canvas, box: Box) -> None:
        canvas.picture("ui/warning", box.x, box.top + 72, 88)
        canvas.text(name, box.x, box.top + 150, 24, MUTED, width=box.width - 24)
        canvas.text("Broken: choose it to see why", box.x, box.top + 184, 17, BRICK)
