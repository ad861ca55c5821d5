"""What every drawing call comes down to: a pose for each sprite that will show it.

Poses are packed as bytes. Those are quick to join and compare, and the garbage collector need not look at them.
"""

import struct
from array import array
from functools import lru_cache

POSE = struct.Struct("<7fI")
"""In Arcade's terms, with y growing upwards: x, y, depth, angle, width, height, the texture's slot, and colour."""
COLUMNS = POSE.size // 4
_pack = POSE.pack


def pose(slot: int, x: float, y: float, width: float, height: float, angle: float, tint: int) -> bytes:
    """A sprite centred on x, y of the canvas, turned clockwise. A negative width or height mirrors it."""
    return _pack(x, -y, 0, angle, width, height, slot, tint)


@lru_cache(maxsize=2048)
def tint_of(colour: str, alpha: float) -> int:
    """Turn "#rrggbb" into a pose's colour, with premultiplied alpha like the textures."""
    alpha = min(max(alpha, 0), 1)
    return int.from_bytes(bytes(round(part * alpha) for part in bytes.fromhex(colour[1:] + "ff")), "little")


def moved(poses: bytes, dx: float, dy: float, zoom: float = 1) -> bytes:
    """Scale poses about the origin, and then move them."""
    table = array("f", poses)
    for column, shift in ((0, dx), (1, -dy), (4, 0), (5, 0)):
        if shift or zoom != 1:
            table[column::COLUMNS] = array("f", [value * zoom + shift for value in table[column::COLUMNS]])
    return table.tobytes()
