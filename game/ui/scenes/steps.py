"""Draws the steps of a dish as a picture: from its ingredients, through stations, to the dish."""

import math
from collections.abc import Iterable, Sequence

from game.content.kitchen.menu import CHOPPING, Menu
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import INK, MINT, MUTED, SAND, TEAL, WHITE
from game.ui.draw.fonts import text_width
from game.ui.draw.geometry import Box, Point
from game.ui.scenes.food import draw_item, draw_station_badge
from game.ui.scenes.step_trees import MOST_ROWS, Step, Tree

COLUMN, ROW, ITEM = 112, 57, 76
"""These are the width of one step, the height of one row, and the width of an item with its name, at full size."""
STACK = 4
"""More inputs than there are rows for stand in columns of so many."""
TITLE, MARGIN = 34, 6
LARGEST = 1.5
LOOSEST = 1.45
"""Where there is room to spare, the pictures in a tree are moved apart by up to this factor."""
LINE = "#b9a59c"
FLAME = "fx/flame_1"


def _headroom(step: Step) -> float:
    """Give the room that a step needs above it to say how many it makes."""
    return 12 if step.inputs and step.rows == 1 and step.process and step.process.portions > 1 else 0


def _height_of(step: Step) -> float:
    return _headroom(step) + (sum(map(_height_of, step.inputs)) or ROW)


def _size_of(root: Step) -> tuple[float, float]:
    if root.rows > MOST_ROWS:
        return math.ceil(root.rows / STACK) * ITEM + COLUMN, STACK * ROW
    return ITEM + root.depth * COLUMN, _height_of(root)


def _room_in(card: Box) -> Box:
    return Box(card.left + MARGIN, card.top + TITLE, card.width - 2 * MARGIN, card.height - TITLE - MARGIN)


def scale_in(tree: Tree, box: Box) -> float:
    """Give the size at which a tree is drawn on a card, as a share of its full size."""
    (width, height), room = _size_of(tree.root), _room_in(box)
    return min(LARGEST, room.width / width, room.height / height)


def draw_tree(canvas: Canvas, menu: Menu, tree: Tree, box: Box, scale: float) -> None:
    """Draw a card with a tree's title, and the tree in the middle of it."""
    canvas.box(box, WHITE, 14, line=SAND)
    title = f"{tree.title}, for {tree.part_of}" if tree.part_of else tree.title
    canvas.text(
        title, box.x, box.top + 20, 17 if tree.part_of else 21, MUTED if tree.part_of else TEAL, width=box.width - 24
    )
    _Picture(canvas, menu, tree, _room_in(box), scale).draw()


def _draw_station(canvas: Canvas, menu: Menu, station: str, x: float, y: float, size: float) -> None:
    """Draw a station on a tile, which tells it from the food."""
    canvas.box(Box.around(x, y, size, size), MINT, round(size / 4), line=None)
    draw_station_badge(canvas, menu, station, x, y, round(size * 0.8))


class _Picture:
    """Draws one tree. Its methods take places at full size, from the tree's top left corner."""

    def __init__(self, canvas: Canvas, menu: Menu, tree: Tree, room: Box, scale: float) -> None:
        self._canvas, self._menu, self._tree, self._scale = canvas, menu, tree, scale
        width, height = _size_of(tree.root)
        self._across, self._down = min(scale * LOOSEST, room.width / width), min(scale * LOOSEST, room.height / height)
        self._corner = room.x - width * self._across / 2, room.y - height * self._down / 2

    def draw(self) -> None:
        root = self._tree.root
        if root.rows > MOST_ROWS:
            self._draw_crowd(root)
        else:
            self._draw_branch(root, 0)

    def _draw_branch(self, step: Step, top: float) -> Point:
        """Draw a step and all that leads to it, from a height downwards. Give the place of its item."""
        places, top = [], top + _headroom(step)
        for each in step.inputs:
            places.append(self._draw_branch(each, top))
            top += _height_of(each)
        x = ITEM / 2 + step.depth * COLUMN
        y = (places[0][1] + places[-1][1]) / 2 if places else top + _level_of(0)
        if places:
            self._draw_arrow(step, places, x, y)
        self._draw_item(step, x, y)
        return x, y

    def _draw_crowd(self, root: Step) -> None:
        """Draw many inputs as a block, with one arrow from all of it."""
        places = [((number // STACK + 0.5) * ITEM, _level_of(number % STACK)) for number in range(root.rows)]
        for step, place in zip(root.inputs, places, strict=True):
            self._draw_item(step, *place)
        x, y = places[-1][0] + COLUMN, _level_of((STACK - 1) / 2)
        self._draw_arrow(root, [(places[-1][0] + 10, _level_of(row)) for row in (-0.3, STACK - 0.42)], x, y)
        self._draw_item(root, x, y)

    def _draw_arrow(self, step: Step, inputs: list[Point], x: float, y: float) -> None:
        """Draw lines from the inputs, which meet and go on through the station to the step's item."""
        canvas, process, meeting, middle = self._canvas, step.process, x - COLUMN + 38, x - (54 if inputs[1:] else 58)
        for place in inputs:
            self._line(self._at(*place, 22), self._at(meeting, place[1]))
        self._line(self._at(meeting, inputs[0][1]), self._at(meeting, inputs[-1][1]))
        tip = self._at(x, y, -30 if step is self._tree.root else -26)
        self._line(self._at(meeting, y), tip)
        canvas.picture("ui/arrow", *tip, self._sized(13), tint=LINE)
        if station := process.at if process else self._tree.joined_at:
            _draw_station(canvas, self._menu, station, *self._at(middle, y), self._sized(35))
        if process:
            canvas.text(f"{process.seconds:g} s", *self._at(middle, y, 0, 26), self._sized(13), width=38 * self._across)
        if process and process.burn_seconds:
            canvas.picture(FLAME, *self._at(middle, y, 17, -14), self._sized(21))

    def _draw_item(self, step: Step, x: float, y: float) -> None:
        canvas, process, is_root = self._canvas, step.process, step is self._tree.root
        draw_item(canvas, self._menu, step.item, *self._at(x, y), self._sized(46 if is_root else 36))
        if process and not step.inputs:
            _draw_station(canvas, self._menu, process.at, *self._at(x, y, -22, 5), self._sized(24))
        if step.times > 1:
            canvas.text(f"x{step.times}", *self._at(x, y, 19, -14), self._sized(16), WHITE, outline=INK)
        is_plain_to_see = step.inputs and (is_root or (process and not process.recipe))
        lines = [] if is_plain_to_see else [(self._menu.name_of(step.item), MUTED)]
        if step.inputs and process and process.portions > 1:
            lines.append((f"makes {process.portions}", TEAL))
        for (words, colour), dy in zip(lines, (32,) if is_root else (26, -25), strict=False):
            canvas.text(words, *self._at(x, y, 0, dy), self._sized(12), colour, width=(ITEM - 4) * self._across)

    def _line(self, start: Point, end: Point) -> None:
        self._canvas.fill(Box(start[0] - 1, start[1] - 1, end[0] - start[0] + 2, end[1] - start[1] + 2), LINE)

    def _at(self, x: float, y: float, dx: float = 0, dy: float = 0) -> Point:
        """Give a place on the canvas. The offset grows with the pictures, and not with the gaps between them."""
        left, top = self._corner
        return round(left + x * self._across + dx * self._scale), round(top + y * self._down + dy * self._scale)

    def _sized(self, size: float) -> int:
        return round(size * self._scale)


def _level_of(row: float) -> float:
    return row * ROW + 23


def draw_key(canvas: Canvas, menu: Menu, trees: Iterable[Tree], box: Box) -> None:
    """Draw a line that names the stations in some trees, and the sign for what can burn."""
    signs = _signs_in(menu, list(trees))
    widths = [44 + text_width(words, canvas.readable(16)) for words in signs]
    squeeze = min(1, box.width / max(1, sum(widths)))
    x = box.x - sum(widths) * squeeze / 2
    for (words, station), width in zip(signs.items(), widths, strict=True):
        if station:
            _draw_station(canvas, menu, station, x + 13, box.y, 30)
        else:
            canvas.picture(FLAME, x + 16, box.y, 24)
        canvas.text(words, x + 32, box.y, 16, MUTED, align="left", width=max(12, width * squeeze - 36))
        x += width * squeeze


def _signs_in(menu: Menu, trees: Sequence[Tree]) -> dict[str, str]:
    """Give the words for each sign, with its station. The flame has none."""
    processes = [step.process for tree in trees for step in tree.root.walk() if step.process][::-1]
    board = next((kind.name for kind in menu.catalog.stations.values() if kind.chops), "Chop")
    signs = {board if each.at == CHOPPING else menu.station_name(each.at): each.at for each in processes}
    signs |= {f"{menu.station_name(tree.joined_at)}: put together": tree.joined_at for tree in trees if tree.joined_at}
    return signs | ({"Burns if left": ""} if any(each.burn_seconds for each in processes) else {})
