"""Finds places for boxes that must stay on the stage and clear of each other."""

import math
from collections.abc import Sequence
from functools import partial

from game.ui.draw.geometry import Box, clamp


def arrange(wanted: Sequence[Box], stage: Box) -> list[Box]:
    """Place each box as near as it can be to where it is wanted: on the stage, and clear of those before it."""
    left, top = math.ceil(stage.left), math.ceil(stage.top)
    stage = Box(left, top, math.floor(stage.right) - left, math.floor(stage.bottom) - top)
    placed: list[Box] = []
    for box in _spread(wanted, stage):
        left = round(clamp(box.left, stage.left, stage.right - box.width))
        top = round(clamp(box.top, stage.top, stage.bottom - box.height))
        box = Box(left, top, box.width, box.height)
        clear = _nearest_clear(box, placed, stage) if any(map(box.overlaps, placed)) else box
        if clear is None:
            return _on_a_grid(wanted, stage)
        placed.append(clear)
    return placed


def _spread(wanted: Sequence[Box], stage: Box) -> list[Box]:
    """Boxes in one row shuffle along to let each other in, so that none has to leave the row."""
    boxes = list(wanted)
    for top in {box.top for box in wanted}:
        row = sorted((n for n, box in enumerate(wanted) if box.top == top), key=lambda n: wanted[n].x)
        if len(row) < 2 or sum(wanted[n].width for n in row) > stage.width:
            continue
        rightwards, edge = [], stage.left
        for n in row:
            rightwards.append(left := max(wanted[n].left, edge))
            edge = left + wanted[n].width
        limit, leftwards = stage.right, stage.right
        for n, pushed in zip(row[::-1], rightwards[::-1], strict=True):
            leftwards = min(wanted[n].left, leftwards - wanted[n].width)
            limit = min(math.floor((pushed + leftwards) / 2), limit - wanted[n].width)
            boxes[n] = wanted[n]._replace(left=limit)
        edge = stage.left
        for n in row:
            boxes[n] = boxes[n]._replace(left=max(boxes[n].left, edge))
            edge = boxes[n].right
    return boxes


def _on_a_grid(wanted: Sequence[Box], stage: Box) -> list[Box]:
    """Give each box the nearest free cell of a grid. This is for when placing them freely leaves no room."""
    width = max(box.width for box in wanted)
    height = max(box.height for box in wanted)
    columns = max(1, int(stage.width // width))
    rows = max(int(stage.height // height), math.ceil(len(wanted) / columns))
    free = [(stage.left + x * width, stage.top + y * height) for y in range(rows) for x in range(columns)]
    placed = []
    for box in wanted:
        cell = min(free, key=partial(math.dist, (box.left, box.top)))
        free.remove(cell)
        placed.append(Box(*cell, box.width, box.height))
    return placed


def _nearest_clear(box: Box, placed: list[Box], stage: Box) -> Box | None:
    """Find the nearest clear place. In each row, the box is tried where it is and beside each other box."""
    left, top, width, height = box
    rows = {top, *(other.top - height for other in placed), *(other.top + other.height for other in placed)}
    best, best_cost = None, math.inf
    for y in sorted((y for y in rows if stage.top <= y <= stage.bottom - height), key=lambda y: abs(y - top)):
        if 2 * abs(y - top) >= best_cost:
            break
        spans = [(other.left - width, other.right) for other in placed if -other.height < other.top - y < height]
        for x in (left, *(edge for span in spans for edge in span)):
            cost = abs(x - left) + 2 * abs(y - top)
            if cost < best_cost and stage.left <= x <= stage.right - width and not any(a < x < b for a, b in spans):
                best, best_cost = Box(x, y, width, height), cost
    return best
