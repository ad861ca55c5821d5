"""Turns the game's pictures into small PNGs that a page can carry inside itself."""

import base64
import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.content.art.pictures import BadPicture, find_picture, load_picture

PIXELS = 72


class Icon(NamedTuple):
    id: str
    png: str
    """It is in base 64. A pack's SVG is never put into the page as it is, so nothing in it can run."""


def embed_icons(folders: Sequence[Path], names: Iterable[str]) -> dict[str, Icon]:
    """Return an icon for each picture, by its name. Any that cannot be drawn is left out, and `check` says why."""
    icons: dict[str, Icon] = {}
    for name in sorted(set(names)):
        png = io.BytesIO()
        try:
            load_picture(find_picture(folders, name), PIXELS).save(png, "PNG")
        except BadPicture:
            continue
        icons[name] = Icon(f"icon-{len(icons)}", base64.b64encode(png.getvalue()).decode())
    return icons
