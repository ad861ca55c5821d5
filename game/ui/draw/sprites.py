"""Keeps the Sprites of an Arcade SpriteList in step with what is wanted, and touches only those that change."""

import itertools
from collections import defaultdict, deque
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import arcade
from arcade.types import Color

from game.ui.draw.poses import POSE
from game.ui.draw.textures import PREMULTIPLIED, Textures

Drawing = tuple[bytes, float, float]
"""The poses of one thing, back to front, and the x and y by which they are all moved."""
_Fields = tuple[Any, ...]
"""A pose, unpacked."""


@dataclass(slots=True)
class _Group:
    """The sprites of one thing, and what they show."""

    drawing: Drawing = (b"", 0, 0)
    sprites: list[arcade.Sprite] = field(default_factory=list)
    poses: list[_Fields] = field(default_factory=list)


class SpriteLayer:
    """One SpriteList. Each thing in it has a key, such as an entity's id, and keeps its Sprites between frames."""

    def __init__(self, textures: Textures) -> None:
        self.sprites = arcade.SpriteList[arcade.Sprite](atlas=textures.atlas)
        self._textures = textures
        self._groups: dict[Hashable, _Group] = {}

    def __len__(self) -> int:
        return len(self.sprites)

    def sprites_of(self, key: Hashable) -> Sequence[arcade.Sprite]:
        return self._groups[key].sprites if key in self._groups else ()

    def draw(self) -> None:
        self.sprites.draw(blend_function=PREMULTIPLIED)

    def show(self, drawings: Mapping[Hashable, Drawing]) -> None:
        """Have these things, back to front, and no others."""
        reordered = list(drawings) != list(self._groups)
        groups, unused, resized = self._groups, [], []
        if reordered:
            self._groups = {key: groups.pop(key) if key in groups else _Group() for key in drawings}
            unused = [sprite for group in groups.values() for sprite in group.sprites]
        for group, drawing in zip(self._groups.values(), drawings.values(), strict=True):
            if drawing == group.drawing:
                continue
            if len(drawing[0]) == len(group.drawing[0]):
                self._change(group, drawing)
            else:
                unused += group.sprites
                group.drawing = drawing
                resized.append(group)
        if reordered or resized:
            self._sort(self._share_out(unused, resized))

    def _change(self, group: _Group, drawing: Drawing) -> None:
        """Bring a group up to date with a drawing that has a pose for each of its sprites."""
        packed, dx, dy = drawing
        poses = group.poses if packed is group.drawing[0] else list(POSE.iter_unpack(packed))
        for sprite, pose, old in zip(group.sprites, poses, group.poses, strict=True):
            sprite.position = pose[0] + dx, pose[1] - dy
            if pose is not old and pose[3:] != old[3:]:
                self._dress(sprite, pose)
        group.drawing, group.poses = drawing, poses

    def _dress(self, sprite: arcade.Sprite, pose: _Fields) -> None:
        _, _, _, sprite.angle, width, height, slot, tint = pose
        sprite.texture = self._textures.in_slot[slot]
        sprite.size = width, height
        sprite.color = _colour_of(tint)

    def _share_out(self, unused: list[arcade.Sprite], groups: list[_Group]) -> list[arcade.Sprite]:
        """Give groups their sprites, using again any that has the right texture. Return those left over."""
        spare = defaultdict[arcade.Texture, deque[arcade.Sprite]](deque)
        for sprite in unused:
            spare[sprite.texture].append(sprite)
        for group in groups:
            packed, dx, dy = group.drawing
            group.sprites, group.poses = [], list(POSE.iter_unpack(packed))
            for pose in group.poses:
                texture = self._textures.in_slot[pose[6]]
                sprite = alike.popleft() if (alike := spare.get(texture)) else arcade.Sprite(texture)
                sprite.position = pose[0] + dx, pose[1] - dy
                self._dress(sprite, pose)
                if not sprite.sprite_lists:
                    self.sprites.append(sprite)
                group.sprites.append(sprite)
        return [sprite for alike in spare.values() for sprite in alike]

    def _sort(self, left_over: list[arcade.Sprite]) -> None:
        """Put the list in drawing order. Sprites that are left over go to its end, where removing is cheap."""
        order = itertools.chain(*[group.sprites for group in self._groups.values()], left_over)
        self.sprites.sort(key=dict(zip(order, itertools.count())).__getitem__)
        for _ in left_over:
            self.sprites.pop()


@lru_cache(maxsize=2048)
def _colour_of(tint: int) -> Color:
    return Color(*tint.to_bytes(4, "little"))
