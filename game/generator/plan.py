"""Holds the floor plan of a kitchen being generated, which mirrors its left half on to its right."""

from collections.abc import Iterable
from itertools import product

from game.content.kitchen.map import Place, reflected

FLOOR, COUNTER, SEAT, BIN, PASS, WET, GATE = ".#@X=~G"


class Plan:
    def __init__(self, width: int, height: int) -> None:
        """Start an empty room with a wall round it."""
        self.width, self.height = width, height
        self.middle = (width - 1) // 2
        """This is the last column of the left half. In an odd width, it is its own mirror image."""
        self.doorways: list[Place] = []
        """These are the gaps between counters, where a gate would look right."""
        self.kept_clear: set[Place] = set()
        """These tiles stay floor, because a station is used from them."""
        self._rows = [[COUNTER] * width for _ in range(height)]
        self.draw(box(1, 1, self.middle, height - 2), FLOOR)

    def __getitem__(self, place: Place) -> str:
        column, row = place
        return self._rows[row][column] if 0 <= column < self.width and 0 <= row < self.height else COUNTER

    def __setitem__(self, place: Place, tile: str) -> None:
        """Set one tile, without mirroring it."""
        column, row = place
        self._rows[row][column] = tile

    def opposite(self, place: Place) -> Place:
        column, row = place
        return self.width - 1 - column, row

    def draw(self, places: Iterable[Place], tile: str = COUNTER) -> None:
        """Set tiles and their mirror images, in which owners and headings are swapped."""
        for place in places:
            self[self.opposite(place)] = reflected(tile, "sideways")
            self[place] = tile

    def open_doorway(self, places: list[Place]) -> None:
        self.draw(places, FLOOR)
        self.doorways += places

    def is_spare_floor(self, place: Place) -> bool:
        return self[place] == FLOOR and place not in self.kept_clear

    @property
    def left_half(self) -> list[Place]:
        return box(0, 0, self.middle, self.height - 1)

    @property
    def layout(self) -> str:
        return "".join("".join(row) + "\n" for row in self._rows)


def box(left: int, top: int, right: int, bottom: int) -> list[Place]:
    """Return every place in a rectangle, edges included."""
    return list(product(range(left, right + 1), range(top, bottom + 1)))


def beyond(place: Place, heading: Place, steps: int = 1) -> Place:
    return place[0] + heading[0] * steps, place[1] + heading[1] * steps
