"""Rewrites the colours of CSS Color 4 as hex, because resvg paints black for any that it does not know."""

import colorsys
import math
import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from PIL import ImageColor

Triple = Sequence[float]
Matrix = tuple[Triple, Triple, Triple]

_DEGREES_IN = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_NUMBER = re.compile(r"([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)(%|deg|grad|rad|turn|)")

# Each matrix leads to linear sRGB, except the one for Oklab, which leads to the cube roots of LMS.
_P3 = (1.22494, -0.22494, 0), (-0.04206, 1.04206, 0), (-0.01964, -0.07864, 1.09827)
_ADOBE = (1.39836, -0.39836, 0), (0, 1, 0), (0, -0.04293, 1.04293)
_XYZ_D65 = (3.24097, -1.53738, -0.49861), (-0.96924, 1.87597, 0.04156), (0.05563, -0.20398, 1.05697)
_XYZ_D50 = (3.13414, -1.61739, -0.49066), (-0.97880, 1.91625, 0.03344), (0.07196, -0.22898, 1.40539)
_LMS = (4.07674, -3.30771, 0.23097), (-1.26844, 2.60976, -0.34132), (-0.00420, -0.70342, 1.70761)
_OKLAB = (1, 0.39634, 0.21580), (1, -0.10556, -0.06385), (1, -0.08948, -1.29149)
_D50_WHITE = 0.96430, 1, 0.82510


@lru_cache(maxsize=1024)
def plain_colour(text: str) -> str | None:
    """Return the colour in a form that resvg knows, or None. One outside sRGB is clipped to it, as browsers do."""
    text = text.lower().partition(" icc-color(")[0].strip()
    if text == "currentcolor":
        return "currentColor"
    if text in ("transparent", "inherit") or re.fullmatch("#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", text):
        return text
    if text in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(text)).hex()
    if pair := re.fullmatch(r"light-dark\(([^(),]*(?:\([^()]*\))?)\s*,.*\)", text):
        return plain_colour(pair[1])
    call = re.fullmatch(r"(?:color\(\s*([\w-]+)\s|(\w+)\()([^()]*)\)", text)
    try:
        return _hex(call[1] or call[2], re.findall(r"[^\s,/]+", call[3])) if call else None
    except (KeyError, ValueError, OverflowError):
        return None


def _hex(space: str, parts: list[str]) -> str:
    wholes, to_srgb = _SPACES[space]
    parts = [*parts, "1"] if len(parts) == 3 else parts
    *channels, alpha = (_number(part, whole) for part, whole in zip(parts, (*wholes, 1), strict=True))
    return "#" + bytes(int(255 * _clipped(level) + 0.5) for level in (*to_srgb(channels), alpha)).hex()


def _number(text: str, whole: float) -> float:
    """Parse a number or a percentage, where `whole` is what 100% stands for."""
    match = _NUMBER.fullmatch("0" if text == "none" else text)
    if not match:
        raise ValueError(text)
    return float(match[1]) * (whole / 100 if match[2] == "%" else _DEGREES_IN[match[2]])


def _clipped(level: float) -> float:
    return min(max(level, 0), 1)


def _times(matrix: Matrix, vector: Triple) -> Triple:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _encoded(linear: Triple) -> Triple:
    return [12.92 * level if level <= 0.0031308 else 1.055 * level ** (1 / 2.4) - 0.055 for level in linear]


def _linear(encoded: Triple) -> Triple:
    return [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in encoded]


def _from_hsl(hsl: Triple) -> Triple:
    return colorsys.hls_to_rgb(hsl[0] / 360 % 1, _clipped(hsl[2] / 100), _clipped(hsl[1] / 100))


def _from_hwb(hwb: Triple) -> Triple:
    white, black = (part / max(100, hwb[1] + hwb[2]) for part in hwb[1:])
    return [level * (1 - white - black) + white for level in _from_hsl((hwb[0], 100, 50))]


def _from_lab(lab: Triple) -> Triple:
    y = (lab[0] + 16) / 116
    roots = y + lab[1] / 500, y, y - lab[2] / 200
    shares = (root**3 if root > 6 / 29 else (116 * root - 16) * 27 / 24389 for root in roots)
    return _encoded(_times(_XYZ_D50, [share * white for share, white in zip(shares, _D50_WHITE, strict=True)]))


def _from_oklab(lab: Triple) -> Triple:
    return _encoded(_times(_LMS, [root**3 for root in _times(_OKLAB, lab)]))


def _from_polar(lch: Triple) -> Triple:
    return lch[0], lch[1] * math.cos(math.radians(lch[2])), lch[1] * math.sin(math.radians(lch[2]))


_ONES = 1, 1, 1
_SPACES: dict[str, tuple[Triple, Callable[[Triple], Triple]]] = {
    **dict.fromkeys(("rgb", "rgba"), ((255, 255, 255), lambda rgb: [level / 255 for level in rgb])),
    **dict.fromkeys(("hsl", "hsla"), ((360, 100, 100), _from_hsl)),
    **dict.fromkeys(("xyz", "xyz-d65"), (_ONES, lambda xyz: _encoded(_times(_XYZ_D65, xyz)))),
    "xyz-d50": (_ONES, lambda xyz: _encoded(_times(_XYZ_D50, xyz))),
    "hwb": ((360, 100, 100), _from_hwb),
    "lab": ((100, 125, 125), _from_lab),
    "lch": ((100, 150, 360), lambda lch: _from_lab(_from_polar(lch))),
    "oklab": ((1, 0.4, 0.4), _from_oklab),
    "oklch": ((1, 0.4, 360), lambda lch: _from_oklab(_from_polar(lch))),
    "srgb": (_ONES, lambda rgb: rgb),
    "srgb-linear": (_ONES, _encoded),
    "display-p3": (_ONES, lambda rgb: _encoded(_times(_P3, _linear(rgb)))),
    "a98-rgb": (_ONES, lambda rgb: _encoded(_times(_ADOBE, [max(level, 0) ** (563 / 256) for level in rgb]))),
}
"""Each colour space has what 100% of each channel is, and a function that converts to sRGB."""
