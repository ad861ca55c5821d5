"""Lays out floor plans: where the counters stand, before anything is put on them."""

from collections.abc import Callable
from typing import NamedTuple

from game.generator.plan import COUNTER, PASS, Plan, box
from game.sim.ecs.streams import Stream

LARGEST_ROOM = (21, 11)
"""A larger kitchen is a hall, made of several bays."""
BAY = (14, 8)


class Shape(NamedTuple):
    draw: Callable[[Plan, Stream], None]
    about: str
    least_width: int = 0
    least_height: int = 0
    weight: int = 2
    split: bool = False
    """In a split kitchen, no chef can cross from one half to the other."""


def choose_shape(stream: Stream, width: int, height: int, chefs: int) -> Shape:
    if width > LARGEST_ROOM[0] or height > LARGEST_ROOM[1]:
        return _HALL
    can_split = chefs % 2 == 0 and width % 2 == 1  # A pass needs a wall that is one tile thick.
    return _pick(stream, [*_ROOMS, _SPLIT] if can_split else _ROOMS, width, height)


def _pick(stream: Stream, shapes: list[Shape], width: int, height: int) -> Shape:
    fitting = [shape for shape in shapes if width >= shape.least_width and height >= shape.least_height]
    return stream.weighted({shape: shape.weight for shape in fitting})


def _island(plan: Plan, stream: Stream) -> None:
    plan.draw(box(stream.between(3, max(3, plan.middle - 2)), 3, plan.middle, plan.height - 4))
    _cut_corners(plan, stream)


def _twin_islands(plan: Plan, stream: Stream) -> None:
    right = plan.middle - 2
    left = max(3, right - stream.between(1, 2))
    aisle = 3 if plan.height > 7 and right > left else 2
    plan.draw(box(left, aisle, right, plan.height - 1 - aisle))
    _cut_corners(plan, stream)


def _ring(plan: Plan, stream: Stream) -> None:
    left = max(3, plan.middle - stream.between(3, 4))
    bottom = plan.height - 3
    plan.draw(box(left, 2, left, bottom) + box(left, 2, plan.middle, 2) + box(left, bottom, plan.middle, bottom))
    if stream.chance(0.5):
        plan.open_doorway([(plan.middle, 2), (plan.middle, bottom)])
    else:
        plan.open_doorway(box(left, (plan.height - 1) // 2, left, plan.height // 2))


def _corridors(plan: Plan, stream: Stream) -> None:
    rows = (3 if plan.height > 8 else 2, plan.height - (4 if plan.height > 9 else 3))
    for row in rows:
        plan.draw(box(3, row, plan.middle, row))
    if plan.width > 11:
        plan.open_doorway([(plan.middle, row) for row in stream.sample(rows, stream.between(1, 2))])


def _wings(plan: Plan, stream: Stream) -> None:
    row = (plan.height - 1) // 2
    plan.draw(box(1, row, plan.middle, row))
    plan.open_doorway(box(plan.middle - plan.width % 2, row, plan.middle, row))
    if stream.chance(0.5):
        plan.draw([(2, row)], PASS)


def _alcoves(plan: Plan, stream: Stream) -> None:
    column = stream.between(max(3, plan.middle - 3), plan.middle - 2)
    plan.draw(box(column, 3, column, plan.height - 2))
    if column > 3 and plan.height > 7:
        plan.draw([(column - 1, 3)])


def _horseshoe(plan: Plan, stream: Stream) -> None:
    left = max(3, plan.middle - stream.between(2, 4))
    top = 3 if plan.height > 8 else 2
    bottom = plan.height - (4 if plan.height > 7 else 3)
    plan.draw(box(left, top, left, bottom) + box(left, bottom, plan.middle, bottom))
    _cut_corners(plan, stream)


def _three_rooms(plan: Plan, stream: Stream) -> None:
    column = plan.middle - stream.between(2, 3)
    door = stream.between(2, plan.height - 5)
    plan.draw(box(column, 1, column, plan.height - 2))
    plan.open_doorway(box(column, door, column, door + 1))


def _split(plan: Plan, stream: Stream) -> None:
    plan.draw(box(plan.middle, 1, plan.middle, plan.height - 2))
    plan.draw([(plan.middle, 2), (plan.middle, plan.height - 3)], PASS)
    if plan.middle >= 7 and stream.chance(0.7):
        plan.draw(box(3, 3, plan.middle - 3, plan.height - 4))
    _cut_corners(plan, stream)


def _hall(plan: Plan, stream: Stream) -> None:
    """Lay out a large kitchen as rows of small floor plans, with aisles where their walls would be."""
    across = max(1, round(plan.width / BAY[0]))
    down = max(1, plan.height // BAY[1])
    width, height = (plan.width - 1) // across, (plan.height - 1) // down
    margin = (plan.width - 1 - across * width) // 2
    for row in range(down):
        top = row * (plan.height - 1) // down
        bay = Plan(width + 1, height + 1)
        _pick(stream, _BAYS, bay.width, bay.height).draw(bay, stream)
        counters = [place for place in box(2, 2, width - 2, height - 2) if bay[place] == COUNTER]
        for left in range(margin, plan.middle, width):
            plan.draw((left + x, top + y) for x, y in counters if left + x <= plan.middle)
            plan.doorways += [(left + x, top + y) for x, y in bay.doorways if left + x <= plan.middle]


def _cut_corners(plan: Plan, stream: Stream) -> None:
    if plan.width > 11 and stream.chance(0.4):
        plan.draw([(1, 1), (1, plan.height - 2)])


_BAYS = [
    Shape(_island, "Everything goes round the island.", weight=3),
    Shape(_twin_islands, "Two islands, and an aisle between them."),
    Shape(_ring, "Go round the ring, or cut through it.", least_width=13, least_height=8, weight=4),
    Shape(_corridors, "Long counters and narrow aisles. Pick your lane.", least_height=8),
    Shape(_horseshoe, "The horseshoe has one way in."),
]
_ROOMS = [
    *_BAYS,
    Shape(_wings, "Front of house, back of house, and one way between."),
    Shape(_alcoves, "Three alcoves open on one busy aisle."),
    Shape(_three_rooms, "Three rooms in a row. Mind the doorways.", least_width=14),
]
_SPLIT = Shape(_split, "Half the crates are on the other side. Use the passes.", weight=5, split=True)
_HALL = Shape(_hall, "A long way from wall to wall. Plan each trip.")
