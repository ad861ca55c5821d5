"""Finds, rasterises and inspects pictures."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageChops

from game.content.art.flaws import BadPicture, Flaw
from game.content.art.paths import PictureFinder
from game.content.art.png import draw_png
from game.content.art.svg import INK, draw_svg, rasterise
from game.content.problems import BadData
from game.content.reading.source import read_bytes

__all__ = ["BadPicture", "find_picture", "flaws_in", "load_picture", "rasterise"]

TRIAL_PIXELS = 24
SPECK = 1 / 4
"""A drawing whose longer side is no more than this share of its page's is too small to make out."""
SPECK_IN_AN_OVERLAY = 1 / 10
_UNSEEN_ALPHA = 3
"""The eye cannot tell an alpha this low from none."""


def find_picture(folders: Sequence[Path], name: str) -> Path:
    return PictureFinder(folders).find(name).path


def load_picture(path: Path, pixels: int, colour: str = INK) -> Image.Image:
    """Load the picture with its longer side `pixels` long. In an SVG, `currentColor` becomes `colour`."""
    return _draw(path, pixels, colour)[0]


def flaws_in(path: Path, *, overlay: bool = False) -> list[Flaw]:
    """List how the picture would not show as its maker sees it.

    Raises BadPicture if it cannot be drawn at all. An overlay, such as a hat, shares its page with what it is laid
    over, and so may fill little of it.
    """
    image, flaws = _draw(path, TRIAL_PIXELS, INK)
    if _share_drawn_on(image) > 1.5 * SPECK:
        return flaws
    share = _share_drawn_on(load_picture(path, 8 * TRIAL_PIXELS))  # A close call needs a closer look.
    if share == 0 and not flaws:
        return [Flaw("nothing shows in this picture. Check that the drawing is on the page, and is not hidden.")]
    if 0 < share <= (SPECK_IN_AN_OVERLAY if overlay else SPECK):
        fix = "Draw it larger." if overlay else "Fit the page to the drawing."
        return [Flaw(f"the drawing spans only {share:.0%} of its page, so it shows as a speck. {fix}"), *flaws]
    return flaws


def _share_drawn_on(image: Image.Image) -> float:
    showing = ImageChops.subtract(image.getchannel("A"), Image.new("L", image.size, _UNSEEN_ALPHA))
    left, top, right, bottom = showing.getbbox() or (0, 0, 0, 0)
    return max(right - left, bottom - top) / max(image.size)


def _draw(path: Path, pixels: int, colour: str) -> tuple[Image.Image, list[Flaw]]:
    try:
        content = read_bytes(path)
        return draw_svg(content, pixels, colour) if path.suffix.lower() == ".svg" else draw_png(content, pixels)
    except BadData as error:
        raise BadPicture(error.problems[0].fault.message) from error
    except (OSError, ValueError, LookupError, SyntaxError) as error:
        raise BadPicture(f"{path.name} is broken, or is not what its name says. Export it again.") from error
