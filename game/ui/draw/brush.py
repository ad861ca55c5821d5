"""The drawing calls: pictures, shapes, boxes and text. Each adds the poses of the sprites that will show it."""

from collections.abc import Callable, Hashable

from game.ui.draw import fonts
from game.ui.draw.boxes import rounded_box
from game.ui.draw.colours import INK, WHITE
from game.ui.draw.geometry import Box, Point
from game.ui.draw.lettering import Align, line_of_text
from game.ui.draw.poses import pose, tint_of
from game.ui.draw.textures import Textures, shape_image, white_image

MOST_LAYOUTS = 3000


class Brush:
    def __init__(self, textures: Textures) -> None:
        self._textures = textures
        self._density = 1.0
        """How many pixels art is given for each unit of the canvas."""
        self._larger_text = self.still = False
        self._poses: list[bytes] = []
        self._layouts: dict[Hashable, bytes] = {}
        self._pictures: dict[Hashable, tuple[int, float, float]] = {}
        """For each picture at each size: its texture's slot, and its width and height on the canvas."""

    def readable(self, size: float) -> float:
        """Give the size at which text is really drawn."""
        return max(size, min(24, round(size * 1.22))) if self._larger_text else size

    def on_a_pixel(self, x: float, y: float) -> Point:
        """Give the nearest offset by which text can be moved and stay sharp."""
        return round(x * self._density) / self._density, round(y * self._density) / self._density

    def has(self, name: str) -> bool:
        """Say whether there is such a picture file. A replay may name the pictures of a pack that is not loaded."""
        return self._textures.has(name)

    def picture(
        self, name: str, x: float, y: float, size: float, *, colour: str = INK, tint: str = WHITE,
        alpha: float = 1, angle: float = 0, grow: float = 1, squash: float = 1, flip: bool = False,
    ) -> None:  # fmt: skip
        """Draw a picture centred on x, y, with its longer side `size` long.

        `name` is a path from the data folder, or just "fx/coin" for art/fx/coin.svg. Each size and each
        `colour` (an SVG's currentColor) is rasterised anew, so animate with `grow` and `tint`.
        """
        if self.still:
            grow = squash = 1
        key = name, size, colour, self._density
        slot, width, height = self._pictures.get(key) or self._find_picture(key)
        width, height = width * grow / (-squash if flip else squash), height * grow * squash
        self._poses.append(pose(slot, x, y, width, height, angle, tint_of(tint, alpha)))

    def _find_picture(self, key: tuple[str, float, str, float]) -> tuple[int, float, float]:
        name, size, colour, density = key
        texture = self._textures.picture(name, max(1, round(size * density)), colour)
        found = self._pictures[key] = texture.slot, texture.across / density, texture.down / density
        return found

    def shape(self, svg: Callable[..., str], arguments: tuple[Hashable, ...], box: Box, alpha: float = 1) -> None:
        """Draw SVG elements made by code, in the box's own coordinates. Shapes side by side join with no seam."""
        left, top, width, height = box
        texture = self._textures.get(shape_image, svg, arguments, width, height, self._density)
        self._poses.append(
            pose(texture.slot, left + width / 2, top + height / 2, width, height, 0, tint_of(WHITE, alpha))
        )

    def fill(self, box: Box, colour: str, alpha: float = 1) -> None:
        left, top, width, height = box
        white = self._textures.get(white_image)
        self._poses.append(
            pose(white.slot, left + width / 2, top + height / 2, width, height, 0, tint_of(colour, alpha))
        )

    def box(
        self, box: Box, colour: str | None, radius: float = 14, *, line: str | None = INK, thickness: float = 3,
        alpha: float = 1,
    ) -> None:  # fmt: skip
        """Draw a rounded box, with its outline inside it."""
        self._lay_out(rounded_box, box, colour, radius, line, thickness, alpha)

    def text(
        self, text: str, x: float, y: float, size: float, colour: str = INK, *, align: Align = "centre",
        width: float | None = None, outline: str | None = None, alpha: float = 1, grow: float = 1,
    ) -> None:  # fmt: skip
        """Draw one line, whose capitals are centred on y. It is made to fit `width`. Animate with `grow`."""
        grow = 1 if self.still else grow
        self._lay_out(line_of_text, text, x, y, self.readable(size), colour, align, width, outline, alpha, grow)

    def paragraph(self, text: str, box: Box, size: float, colour: str = INK, align: Align = "left") -> None:
        """Draw text wrapped from the top of a box, and cut short at its bottom."""
        if len(fonts.wrapped(text, larger := self.readable(size), box.width)) * larger * 1.3 <= box.height:
            size = larger
        lines = (fonts.evenly_wrapped if align == "centre" else fonts.wrapped)(text, size, box.width)
        room = max(1, int(box.height / (size * 1.3)))
        x = {"left": box.left, "centre": box.x, "right": box.right}[align]
        for number, line in enumerate(lines[:room]):
            more = " ..." if number == room - 1 and len(lines) > room else ""
            y = box.top + size * (0.65 + 1.3 * number)
            self._lay_out(line_of_text, line + more, x, y, size, colour, align, box.width, None, 1, 1)

    def _lay_out(self, layout: Callable[..., bytes], *arguments: Hashable) -> None:
        """Most boxes and text are the same from frame to frame, so their layouts are remembered."""
        key = arguments, self._density
        poses = self._layouts.get(key)
        if poses is None:
            if len(self._layouts) > MOST_LAYOUTS:
                self._layouts.clear()
            poses = self._layouts[key] = layout(self._textures, self._density, *arguments)
        self._poses.append(poses)
