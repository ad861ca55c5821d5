"""Floors and counters as SVG. They are made by code, since they take a theme's colours and join their neighbours."""

from functools import cache, lru_cache
from itertools import product

from game.ui.draw.colours import GOLD, INK, RED
from game.ui.draw.geometry import Box
from game.ui.scenes.room import Palette

TILE_W, TILE_H = 76, 62

FRONT = 16
"""How far a counter's front hangs below its top."""

WATER = "#8fd8f5"

RUN = 4
"""Open floor is drawn so many tiles at a time, since with no GPU every sprite costs."""


def ground(around: str, dark: bool, palette: Palette) -> str:
    """Give the SVG of one tile. `around` is its 3 x 3 block: "#" counter, "." floor, "~" wet, " " outside."""
    dry = around.replace("~", ".")
    patterns = {kind: tuple(tile == kind for tile in (around if kind == "~" else dry)) for kind in ".~#"}
    places = [((index % 3 - 1) * TILE_W, (index // 3 - 1) * TILE_H) for index in range(9)]

    def rects(kind: str, dy: float, grow: float, fill: str, radius: float = 0) -> str:
        outline = _outline(patterns[kind], dy, grow, radius)
        return outline and f'<path d="{outline}" {fill}/>'

    checks = "".join(
        f'<rect x="{x}" y="{y}" width="{TILE_W}" height="{TILE_H}" '
        f'fill="{palette.floor_check if dark == (index % 2 == 0) else palette.floor}"/>'
        for index, (x, y) in enumerate(places)
        if dry[index] == "." or (around[index] == "#" and index == 4 and " " not in around[1::2])
    )
    return (
        rects(".", 0, 3, f'fill="{INK}"')
        + rects(".", 0, 0.5, f'fill="{palette.floor}"')
        + checks
        + rects("~", 0, -2, 'fill="#4fa8d8" opacity=".45"', 20)
        + rects("~", 0, -5, f'fill="{WATER}" opacity=".85"', 17)
        + rects("#", FRONT + 11, 0, f'fill="{INK}" opacity=".1"', 8)
        + rects("#", FRONT, 1.5, f'fill="{INK}"', 9)
        + rects("#", FRONT, -1.5, f'fill="{palette.counter_front}"', 6)
        + rects("#", 0, 1.5, f'fill="{INK}"', 9)
        + rects("#", 0, -1.5, f'fill="{palette.counter}"', 6)
    )


@lru_cache(maxsize=4096)
def _outline(filled: tuple[bool, ...], dy: float, grow: float, radius: float) -> str:
    """Give some tiles of a 3 x 3 block as one path, made of rounded rectangles that overlap."""
    return "".join(_rounded(span.grown(grow).moved(0, dy), radius) for span in _spans(filled))


@cache
def _spans(filled: tuple[bool, ...]) -> list[Box]:
    """Find the largest rectangles of filled tiles. The fewer they are, the quicker a kitchen is rasterised."""
    largest: dict[frozenset[int], Box] = {}
    for across, down in product((3, 2, 1), repeat=2):
        for y, x in product(range(4 - down), range(4 - across)):
            tiles = frozenset(x + dx + 3 * (y + dy) for dx, dy in product(range(across), range(down)))
            if all(filled[tile] for tile in tiles) and not any(tiles <= other for other in largest):
                largest[tiles] = Box((x - 1) * TILE_W, (y - 1) * TILE_H, across * TILE_W, down * TILE_H)
    return list(largest.values())


def open_floor(dark: bool, palette: Palette) -> str:
    return "".join(
        f'<rect x="{number * TILE_W}" y="-9" width="{TILE_W + 1}" height="{TILE_H + 18}" '
        f'fill="{palette.floor_check if dark == (number % 2 == 0) else palette.floor}"/>'
        for number in range(-1, RUN + 1)
    )


def _rounded(box: Box, radius: float) -> str:
    across = box.width - 2 * radius
    down = box.height - 2 * radius
    corner = f"a{radius} {radius} 0 0 1"
    return (
        f"M{box.left + radius} {box.top}h{across}{corner} {radius} {radius}v{down}{corner} {-radius} {radius}"
        f"h{-across}{corner} {-radius} {-radius}v{-down}{corner} {radius} {-radius}Z"
    )


def belt(sideways: bool) -> str:
    rails = "M-5 5H81M-5 57H81" if sideways else "M6-5V67M70-5V67"
    belt = 'x="-5" y="5" width="86" height="52"' if sideways else 'x="6" y="-5" width="64" height="72"'
    return f'<rect {belt} fill="#66757f"/><path d="{rails}" stroke="{INK}" stroke-width="3"/>'


def ripples() -> str:
    waves = "M14 28q6-6 12 0t12 0M38 44q6-6 12 0t12 0"
    return f'<path d="{waves}" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round"/>'


def gate_sill() -> str:
    return (
        f'<rect x="6" y="6" width="64" height="50" rx="6" fill="{GOLD}" fill-opacity=".6" '
        f'stroke="{INK}" stroke-opacity=".8" stroke-width="3" stroke-dasharray="8 6"/>'
    )


def gate_block() -> str:
    stripes = "".join(f"M{x} 52l16-46h10l-16 46Z" for x in (6, 26, 46))
    return (
        f'<g stroke="{INK}" stroke-width="3"><rect x="3" y="20" width="70" height="49" rx="7" fill="#8f2c28"/>'
        f'<rect x="3" y="4" width="70" height="50" rx="7" fill="#fff"/></g><path d="{stripes}" fill="{RED}"/>'
    )
