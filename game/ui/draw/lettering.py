"""A line of text as quads, one a letter."""

from typing import Literal

from game.ui.draw import fonts
from game.ui.draw.atlas import Atlas, Region
from game.ui.draw.quads import tint_of, upright

Align = Literal["left", "centre", "right"]
_SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Lettering:
    def __init__(self, atlas: Atlas) -> None:
        """Make another whenever the atlas is emptied."""
        self._atlas = atlas
        self._letters: dict[tuple[str, int, int], tuple[Region, float, float]] = {}

    def line(
        self, density: float, text: str, x: float, y: float, size: float, colour: str, align: Align,
        width: float | None, outline: str | None, alpha: float, grow: float,
    ) -> bytes:  # fmt: skip
        """Each letter starts on a whole pixel, which keeps it sharp."""
        if width is not None:
            text, size = fonts.fitted(text, size, width)
        x -= fonts.text_width(text, size) * grow * _SHARE_BEFORE[align]
        baseline = round((y + size * grow * fonts.CAP_HEIGHT / 2) * density) / density
        pixels, scale, quads = max(1, round(size * density)), grow / density, []
        inks = [(outline, max(1, round((1.5 + size / 16) * density)))] if outline else []
        for ink, stroke in [*inks, (colour, 0)]:
            pen, tint = x, tint_of(ink, alpha)
            for letter in text:
                if letter != " ":
                    region, dx, dy = self._letters.get((letter, pixels, stroke)) or self._add(letter, pixels, stroke)
                    left, top = round(pen * density) / density + dx * scale, baseline + dy * scale
                    right, bottom = left + region.width * scale, top + region.height * scale
                    quads.append(upright(region, left, top, right, bottom, tint))
                pen += fonts.advance(letter) * size * grow
        return b"".join(quads)

    def _add(self, letter: str, pixels: int, stroke: int) -> tuple[Region, float, float]:
        image, left, top = fonts.render(letter, pixels, stroke)
        self._letters[letter, pixels, stroke] = found = self._atlas.add(image, 1), left - 1, top - 1
        return found
