"""Makes an SVG file safe and plain for resvg, and draws it."""

import io
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple

import resvg_py
from PIL import Image

from game.content.art.document import Document, Element
from game.content.art.flaws import BadPicture, Flaw, check_size
from game.content.art.links import drawing_depth
from game.content.art.styles import settle_styles

INK = "#3b2a2f"
MAX_TILE_IN_PAGES = 500

_SAFE_DEPTH = 16
"""Each level of nesting takes resvg about 36 kB of stack, and a thread may have as little as 1 MB."""
_LEVELS_IN_A_MEGABYTE = 12
_TEXT = "text", "tspan", "textPath", "flowPara", "flowSpan"
_ANIMATION = "animate", "animateTransform", "animateMotion", "set", "script"


class _Drawing(NamedTuple):
    markup: str
    depth: int
    flaws: tuple[Flaw, ...]


def draw_svg(content: bytes, pixels: int, colour: str) -> tuple[Image.Image, list[Flaw]]:
    """Return the picture with its longer side `pixels` long, and its flaws.

    `currentColor` becomes `colour`, but where that is plain ink, a `color` that the picture sets comes first.
    """
    markup, depth, flaws = _prepare(content)
    if colour != INK:
        markup = markup.replace("currentColor", colour)
    try:
        image = rasterise(markup, pixels, pixels) if depth <= _SAFE_DEPTH else _rasterise_deep(markup, pixels, depth)
    except ValueError as error:
        if "nodes limit" in str(error):
            raise BadPicture("this SVG has too many clones, or nests them too deeply. Unlink them.") from error
        raise BadPicture(f"this SVG is broken ({error}). Mend it, or export it again.") from error
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # A panic in resvg, whose class cannot be imported.
            raise
        raise BadPicture("this SVG cannot be drawn. Look for a huge size or filter, or export a PNG.") from error
    return image, list(flaws)


def rasterise(svg: str, width: int, height: int) -> Image.Image:
    """Draw an SVG as large as fits the given size."""
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, height=height, dpi=96, skip_system_fonts=True)
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")


def _rasterise_deep(svg: str, pixels: int, depth: int) -> Image.Image:
    """Draw a deeply nested SVG on a thread whose stack has room for it."""
    with ThreadPoolExecutor(max_workers=1) as pool:
        usual = threading.stack_size((4 + depth // _LEVELS_IN_A_MEGABYTE) << 20)
        try:
            image = pool.submit(rasterise, svg, pixels, pixels)
        finally:
            threading.stack_size(usual)
    return image.result()


@lru_cache(maxsize=128)
def _prepare(content: bytes) -> _Drawing:
    document = Document(content)
    root = document.root.attributes
    sides = (re.match(r"[\d.]+(?=(px)?$)", root.get(side, "")) for side in ("width", "height"))
    check_size(*(float(side[0]) for side in sides if side))
    for element in document.elements:
        _refuse_unsafe(element, document.root)
    depth = drawing_depth(document, settle_styles(document))
    _note_undrawn(document)
    root.setdefault("color", INK)
    return _Drawing(document.markup(), depth, tuple(sorted(dict.fromkeys(document.flaws), key=lambda flaw: flaw.line)))


def _refuse_unsafe(element: Element, root: Element) -> None:
    tag, link = element.tag, element.attributes.get("href")
    # resvg would open any file that an SVG links to, and packs may reach nothing outside themselves.
    if link is not None and tag != "a" and (not link.startswith("#") or "image" in tag.lower()):
        raise BadPicture("this SVG links to or embeds another picture. Use shapes only, or a PNG.", element.line)
    if tag == "pattern" and _tile_in_pages(element, root) > MAX_TILE_IN_PAGES:
        raise BadPicture("this pattern's tile is too large to draw. Give it a smaller width and height.", element.line)


def _note_undrawn(document: Document) -> None:
    """Note what a browser would show and resvg does not. A hidden layer shows in neither."""
    hidden: set[Element | None] = set()
    for element in document.elements:
        if element.parent in hidden or element.attributes.get("display") == "none":
            hidden.add(element)
        elif element.tag in _TEXT and element.text.strip():
            document.note("text is not drawn. Turn it into paths.", element.line)
        elif element.tag == "foreignObject" and element.parent and element.parent.tag != "switch":
            document.note("HTML in an SVG is not drawn. Use shapes, or export a PNG.", element.line)
        elif element.tag in _ANIMATION:
            document.note(f"<{element.tag}> has no effect, as pictures are still. Remove it.", element.line)


def _tile_in_pages(pattern: Element, root: Element) -> float:
    """Measure a pattern's tile in pages. resvg makes a whole tile however little of it shows, and ends the process if
    memory runs out.
    """
    width, height = (_first(pattern.attributes.get(side, ""), 0) for side in ("width", "height"))
    scale = re.search(r"(?:scale|matrix)\(\s*-?(.*)", pattern.attributes.get("patternTransform", ""))
    side = float((width * height) ** 0.5) * _first(scale[1] if scale else "", 1)
    if pattern.attributes.get("patternUnits") != "userSpaceOnUse":
        return 0 if "href" in pattern.attributes else side  # With a link, its units may be the other pattern's.
    view = re.findall(r"[^\s,]+", root.attributes.get("viewBox", ""))
    return side / (_first(view[2] if len(view) == 4 else root.attributes.get("width", ""), 100) or 100)


def _first(text: str, default: float) -> float:
    """Return the number that a text starts with."""
    number = re.match(r"(\d*\.?\d+(?:[eE][-+]?\d+)?)(%?)", text)
    return float(number[1]) / (100 if number[2] else 1) if number else default
