"""Draws poses through a SpriteList's buffers, shader and atlas, with no Sprite objects.

Text and boxes are hundreds of sprites that come and go together. Making a Sprite for each would stall that frame.
"""

import operator
from array import array

import arcade

from game.ui.draw.poses import COLUMNS, POSE
from game.ui.draw.textures import PREMULTIPLIED

_BUFFERS = (0, 4), (4, 2), (7, 1), (6, 1)
"""The first column and the number of columns for each of Arcade's buffers: place, size, colour and texture."""


class Batch:
    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self._atlas = atlas
        self._poses = b""
        self._reserve(1024)

    def __len__(self) -> int:
        return len(self._poses) // POSE.size

    def _reserve(self, capacity: int) -> None:
        self._buffers = arcade.SpriteList[arcade.Sprite](atlas=self._atlas, capacity=capacity).data
        self._order, self._order_sent = array("i", range(capacity)), False
        self._sent = [array("I") for _ in _BUFFERS]

    def show(self, poses: bytes) -> None:
        """Have these sprites, back to front, and no others."""
        if poses == self._poses:
            return
        self._poses, table = poses, array("I", poses)
        if len(self) > len(self._order):
            self._reserve(2 * len(self))
        new = places, sizes, colours, slots = [_columns(table, first, count) for first, count in _BUFFERS]
        moved, resized, tinted, swapped = map(operator.ne, new, self._sent)
        self._buffers.write_sprite_buffers_to_gpu(
            places, sizes, colours, slots, self._order, moved, resized, tinted, swapped, not self._order_sent
        )
        self._sent, self._order_sent = new, True

    def draw(self) -> None:
        self._buffers.render(
            atlas=self._atlas,
            count=len(self),
            color=(1, 1, 1, 1),
            default_texture_filter=arcade.SpriteList.DEFAULT_TEXTURE_FILTER,
            blend_function=PREMULTIPLIED,
        )


def _columns(table: "array[int]", first: int, count: int) -> "array[int]":
    """Take some neighbouring columns of a table of poses."""
    taken = table[: len(table) // COLUMNS * count]
    for column in range(count):
        taken[column::count] = table[first + column :: COLUMNS]
    return taken
