"""Pages of kitchens to choose from. One that cannot be played is greyed out, with its reason."""

from collections.abc import Callable
from functools import partial

from game.content.levels import KitchenLevel
from game.content.loading.loader import LevelFile
from game.content.problems import Problem
from game.errors import printable
from game.progress.scores import best_score
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, MUTED, SAND, TEAL, WHITE
from game.ui.draw.fonts import text_width
from game.ui.draw.geometry import Box
from game.ui.scenes.kitchen.thumbnail import draw_thumbnail
from game.ui.scenes.room import draw_menu_room, palette_for
from game.ui.screens.screen import Screen, Window
from game.ui.widgets.controls import Card
from game.ui.widgets.pager import Pager
from game.ui.widgets.parts import tag

COLUMNS, ROWS = 4, 2
PAGE = COLUMNS * ROWS


def draw_level_picture(canvas: Canvas, window: Window, file: LevelFile, room: Box, chefs: int = 4) -> None:
    catalog = window.content.catalog
    if isinstance(file.draft, KitchenLevel):
        draw_thumbnail(canvas, file.draft.map, catalog, palette_for(catalog, file.draft), room, chefs)
    else:
        canvas.picture(f"map/{file.draft.mode}" if file.draft else "ui/warning", room.x, room.y, min(room.height, 120))


def cooks(file: LevelFile) -> bool:
    """Say whether a level is a playable kitchen with more than salads on its menu."""
    return not file.errors and isinstance(file.level, KitchenLevel) and file.level.menu.has_parts


def _remark_on(unlisted: list[Problem]) -> str:
    first, more = unlisted[0], f" (And {len(unlisted) - 1} more.)" if len(unlisted) > 1 else ""
    return printable(f"{first.file.parent.name}/{first.file.name}: {first.fault.message}{more}")


class LevelPicker(Screen):
    def __init__(
        self, window: Window, ids: list[str], current: str, chosen: Callable[[LevelFile], object], *,
        heading: str = "Choose a kitchen", allow_broken: bool = False,
        read: Callable[[str], LevelFile] | None = None,
    ) -> None:  # fmt: skip
        """Offer the levels with these ids. Only those on the page are read: by `read`, or else from the game's data."""
        super().__init__(window)
        self._read = read or window.content.level_file
        self._chosen, self._heading, self._allow_broken = chosen, heading, allow_broken
        index = ids.index(current) if current in ids else 0
        self._pager = Pager(self, ids, PAGE, index)
        self.build()
        self.focus = self.widgets[index % PAGE]

    def data_changed(self) -> None:
        self.window.dismiss(self)

    def build(self) -> None:
        count = len(self._pager.shown)
        left, top = (648 - 147 * count, 230) if count <= COLUMNS and self._pager.pages == 1 else (60, 104)
        for number, file in enumerate(map(self._read, self._pager.shown)):
            box = Box(left + number % COLUMNS * 294, top + number // COLUMNS * 264, 278, 246)
            card = self.add(Card(box, partial(self._draw_card, file), partial(self._choose, file), file.name))
            card.enabled = self._allow_broken or not file.errors
        self.add_back_button()
        self._pager.add_buttons(640, 671)

    def _choose(self, file: LevelFile) -> None:
        self.window.dismiss(self)
        self._chosen(file)

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, self._heading)
        if unlisted := self.window.content.unlisted:
            canvas.text(_remark_on(unlisted), 640, 629, 17, WHITE, width=1160)

    def _draw_card(self, file: LevelFile, canvas: Canvas, box: Box) -> None:
        picture = Box(box.left + 12, box.top + 12, box.width - 24, 128)
        draw_level_picture(canvas, self.window, file, picture)
        canvas.text(file.name, box.x, box.top + 159, 22, width=box.width - 24)
        words = Box(box.left + 14, box.top + 174, box.width - 28, 59)
        if file.errors:
            canvas.fill(picture, SAND, 0.6)
            canvas.paragraph(f"Line {file.errors[0].line}: {file.errors[0].fault.message}", words, 15, BRICK, "centre")
        else:
            if cooks(file):
                words_on_tag = "Learn to cook" if file.level.lesson else "Cooking"
                tag(canvas, words_on_tag, box.left + 24 + text_width(words_on_tag, 15) / 2, box.top + 22, 15, BRICK)
            if best := best_score(self.window.progress, file.id, 1):
                tag(canvas, f"Best {best.score:,}", box.right - 62, box.top + 22, 15, TEAL)
            canvas.paragraph(file.level.about, words, 15, MUTED, "centre")
