"""Shows how a kitchen's dishes are made: on a board with pages, and on the card that comes before a round."""

from collections.abc import Callable

from game.content.levels import KitchenLevel, Level
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GREEN
from game.ui.draw.geometry import Box
from game.ui.scenes.step_trees import trees_of_menu
from game.ui.scenes.steps import draw_key, draw_tree, scale_in
from game.ui.screens.dialog import Popup
from game.ui.screens.screen import Screen, Window
from game.ui.widgets.controls import Button
from game.ui.widgets.pager import Pager

GAP, KEY = 10, 36
NARROWEST = 380
"""A card is at least this wide, so that its words can be read."""


def cooking_kitchen(level: Level) -> KitchenLevel | None:
    """Return the level if any of its dishes is more than a salad."""
    return level if isinstance(level, KitchenLevel) and level.menu.has_parts else None


class DishBoard:
    """Holds a card of steps for each dish, as large as they can all be, and a page at a time if they do not fit."""

    def __init__(self, screen: Screen, level: KitchenLevel, box: Box) -> None:
        self._menu, self._box = level.menu, box
        self.trees = trees_of_menu(level.menu, [tile.station for tile in level.map.stations.values()])
        grids = [self._cells(across, down) for down in (1, 2) for across in range(1, int(box.width // NARROWEST) + 1)]
        roomy = [cells for cells in grids if len(cells) >= len(self.trees)] or grids[-1:]
        self._cards = max(roomy, key=lambda cells: min(scale_in(each, cells[0]) for each in self.trees))
        self.pager = Pager(screen, self.trees, len(self._cards))

    def _cells(self, across: int, down: int) -> list[Box]:
        box = self._box
        width, height = (box.width + GAP) // across, (box.height - KEY + GAP) // down
        return [
            Box(box.left + column * width, box.top + row * height, width - GAP, height - GAP)
            for row in range(down)
            for column in range(across)
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.cached("dish board", (self, self.pager.page), lambda: self._paint(canvas))

    def _paint(self, canvas: Canvas) -> None:
        """The cards of a page share one scale, except any that would make the others too small."""
        box, shown = self._box, self.pager.shown
        scales = [scale_in(tree, self._cards[0]) for tree in shown]
        for tree, card, scale in zip(shown, self._cards, scales, strict=False):
            draw_tree(canvas, self._menu, tree, card, min(scale, max(1, min(scales))))
        draw_key(canvas, self._menu, shown, Box(box.left, box.bottom - KEY + 4, box.width, KEY))


class DishesCard(Popup):
    input_delay_seconds = 0.15

    def __init__(self, window: Window, level: KitchenLevel, start: Callable[[], object]) -> None:
        super().__init__(window, "On the menu", 1240, 660)
        card, self._start = self.card, start
        self.board = DishBoard(self, level, Box(card.left + 20, card.top + 32, card.width - 40, card.height - 116))
        self.build()

    def build(self) -> None:
        card = self.card
        self.add(
            Button(Box(card.right - 300, card.bottom - 76, 280, 58), "Start", self.closing(self._start), colour=GREEN)
        )
        self.add_back_button(Box(card.left + 20, card.bottom - 74, 180, 54))
        self.board.pager.add_buttons(card.x - 40, card.bottom - 47)

    def data_changed(self) -> None:
        self.window.dismiss(self)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.board.draw(canvas)


def after_dishes(window: Window, level: Level, start: Callable[[], object]) -> None:
    """Start a round, after showing how its dishes are made if they are more than salads."""
    if kitchen := cooking_kitchen(level):
        window.open(DishesCard(window, kitchen, start))
    else:
        start()
