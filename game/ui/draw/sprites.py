"""Keeps the Sprites of an Arcade SpriteList in step with what is wanted, and touches only those that change."""

import itertools
import operator
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import arcade
from arcade.types import Color

from game.ui.draw.poses import POSE
from game.ui.draw.textures import PREMULTIPLIED, Textures

OUT_OF_SIGHT = -1e6, -1e6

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


class _Gap(NamedTuple):
    """A run in a group that needs sprites for some poses, and the sprites that were there."""

    group: _Group
    start: int
    poses: list[_Fields]
    unused: list[arcade.Sprite]


def _open_gap(group: _Group, drawing: Drawing) -> _Gap:
    """Give a group a drawing of another length. It keeps the sprites at each end that are still right."""
    old, new = group.poses, list(POSE.iter_unpack(drawing[0]))
    start = _alike(old, new) if drawing[1:] == group.drawing[1:] else 0
    end = _alike(old[start:][::-1], new[start:][::-1]) if drawing[1:] == group.drawing[1:] else 0
    unused = group.sprites[start : len(old) - end]
    del group.sprites[start : len(old) - end]
    group.drawing, group.poses = drawing, new
    return _Gap(group, start, new[start : len(new) - end], unused)


def _alike(some: list[_Fields], others: list[_Fields]) -> int:
    """Count the poses that two lists start with in common."""
    return len(list(itertools.takewhile(bool, map(operator.eq, some, others))))


class SpriteLayer:
    """One SpriteList. Each thing in it has a key, such as an entity's id, and keeps its Sprites between frames."""

    def __init__(self, textures: Textures) -> None:
        self.sprites = arcade.SpriteList[arcade.Sprite](atlas=textures.atlas)
        self._textures = textures
        self._groups: dict[Hashable, _Group] = {}
        self._spare = defaultdict[arcade.Texture, list[arcade.Sprite]](list)
        """Sprites that nothing needs just now. They wait out of sight, since adding one to a list is slow."""

    def __len__(self) -> int:
        return sum(len(group.sprites) for group in self._groups.values())

    def clear(self) -> None:
        """Let go of every Sprite. Each refers to its list, so they would otherwise wait for the garbage collector."""
        self._groups.clear()
        self._spare.clear()
        while len(self.sprites):
            self.sprites.pop()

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
                resized.append(gap := _open_gap(group, drawing))
                unused += gap.unused
        if reordered or resized:
            self._share_out(unused, resized)
            self._sort()

    def _change(self, group: _Group, drawing: Drawing) -> None:
        """Bring a group up to date with a drawing that has a pose for each of its sprites."""
        packed, dx, dy = drawing
        poses = group.poses if packed is group.drawing[0] else list(POSE.iter_unpack(packed))
        for sprite, pose, old in zip(group.sprites, poses, group.poses, strict=True):
            sprite.position = pose[0] + dx, pose[1] - dy
            if pose is old or pose[3:] == old[3:]:
                continue
            if pose[6:] == old[6:]:  # It has only turned or stretched.
                sprite.angle, sprite.size = pose[3], pose[4:6]
            else:
                self._dress(sprite, pose)
        group.drawing, group.poses = drawing, poses

    def _dress(self, sprite: arcade.Sprite, pose: _Fields) -> None:
        _, _, _, sprite.angle, width, height, slot, tint = pose
        sprite.texture = self._textures.in_slot[slot]
        sprite.size = width, height
        sprite.color = _colour_of(tint)

    def _share_out(self, unused: list[arcade.Sprite], gaps: list[_Gap]) -> None:
        """Fill the gaps in groups with sprites, using again any spare one that has the right texture."""
        for sprite in reversed(unused):
            sprite.position = OUT_OF_SIGHT
            self._spare[sprite.texture].append(sprite)
        for group, start, poses, _ in gaps:
            group.sprites[start:start] = [self._sprite_for(pose, *group.drawing[1:]) for pose in poses]

    def _sprite_for(self, pose: _Fields, dx: float, dy: float) -> arcade.Sprite:
        texture = self._textures.in_slot[pose[6]]
        sprite = spare.pop() if (spare := self._spare.get(texture)) else arcade.Sprite(texture)
        sprite.position = pose[0] + dx, pose[1] - dy
        self._dress(sprite, pose)
        if not sprite.sprite_lists:
            self.sprites.append(sprite)
        return sprite

    def _sort(self) -> None:
        """Put the list in drawing order."""
        order = itertools.chain(*[group.sprites for group in self._groups.values()], *self._spare.values())
        self.sprites.sort(key=dict(zip(order, itertools.count())).__getitem__)


@lru_cache(maxsize=2048)
def _colour_of(tint: int) -> Color:
    return Color(*tint.to_bytes(4, "little"))
