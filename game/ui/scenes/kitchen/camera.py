"""Fits the whole kitchen on the stage or, if it would be too small to read, follows the chefs."""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager

from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box, clamp, lerp

LARGEST_ZOOM = 1.15
READABLE_ZOOM = 0.62
FOLLOW_ZOOM = 0.85
FAR_ZOOM, FAR_DETAIL = FOLLOW_ZOOM / 2.5, FOLLOW_ZOOM / 3
"""Beyond the one, art is rasterised for the other."""
MARGIN_X, MARGIN_Y = 200, 190
"""The room that it aims to show round each chef."""
LEAST_MARGIN = 70
"""The room that it always shows, however far behind its gliding has left it."""
CATCH_UP_SECONDS = 0.22


class Camera:
    def __init__(self, world: Box) -> None:
        self.world = self.stage = world
        self.zoom, self.x, self.y = 0.0, world.x, world.y
        self.may_follow, self.following = True, False
        self.detail = 1.0
        """The zoom for which art is rasterised. It moves in steps, so that zooming seldom costs any."""
        self.details: tuple[float, ...] = ()
        """These are all the steps of `detail` that this kitchen can need."""

    @property
    def _fit(self) -> float:
        """The zoom at which the whole kitchen is on the stage."""
        return min(self.stage.width / self.world.width, self.stage.height / self.world.height, LARGEST_ZOOM)

    def aim(self, stage: Box, chefs: Sequence[tuple[float, float]], seconds: float, *, overview: bool = False) -> None:
        """Glide towards the chefs. With `overview`, show even a large kitchen whole, so its crates can be found."""
        self.stage, world = stage, self.world
        fit = self._fit
        self.following = self.may_follow and fit < READABLE_ZOOM
        if not self.following:
            self.zoom, self.x, self.y, self.detail = fit, world.x, world.y, fit
            self.details = (fit,)
            return
        xs, ys = zip(*chefs, strict=True)
        group = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        least = group.grown(LEAST_MARGIN)
        needed = min(stage.width / (group.width + 2 * MARGIN_X), stage.height / (group.height + 2 * MARGIN_Y))
        closest = min(stage.width / least.width, stage.height / least.height)
        share = 1 - math.exp(-seconds / CATCH_UP_SECONDS) if self.zoom else 1
        self.zoom = min(lerp(self.zoom, fit if overview else clamp(needed, fit, FOLLOW_ZOOM), share), max(fit, closest))
        width, height = stage.width / self.zoom, stage.height / self.zoom
        x = clamp(lerp(self.x, group.x, share), least.right - width / 2, least.left + width / 2)
        y = clamp(lerp(self.y, group.y, share), least.bottom - height / 2, least.top + height / 2)
        self.x = _within(x, world.left, world.right, width)
        self.y = _within(y, world.top, world.bottom, height)
        self.detail = FOLLOW_ZOOM if self.zoom > FAR_ZOOM else FAR_DETAIL
        self.details = (FOLLOW_ZOOM,) if fit > FAR_ZOOM else (FAR_DETAIL, FOLLOW_ZOOM)

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        left, top, width, height = self.stage
        return left + width / 2 + (x - self.x) * self.zoom, top + height / 2 + (y - self.y) * self.zoom

    def in_view(self, screen: Box) -> Box:
        """Give the part of the world that is under a part of the screen."""
        x, y = self.to_screen(0, 0)
        zoom = self.zoom
        return Box((screen.left - x) / zoom, (screen.top - y) / zoom, screen.width / zoom, screen.height / zoom)

    def reach(self, screen: Box) -> Box:
        """Give all of the world that the screen can ever show, which it does when the whole kitchen fits."""
        world, stage, fit = self.world, self.stage, self._fit
        left, top = world.x + (screen.left - stage.x) / fit, world.y + (screen.top - stage.y) / fit
        return Box(left, top, screen.width / fit, screen.height / fit)

    def looking(self, canvas: Canvas) -> AbstractContextManager[None]:
        return canvas.view(self.zoom, *self.to_screen(0, 0), self.detail)


def _within(centre: float, low: float, high: float, shown: float) -> float:
    return (low + high) / 2 if shown >= high - low else clamp(centre, low + shown / 2, high - shown / 2)
