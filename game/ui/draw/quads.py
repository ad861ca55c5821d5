"""Textured quads as bytes, and the one shader that draws them."""

import math
import struct
from array import array
from collections import deque
from functools import lru_cache

import arcade
from arcade.gl import BufferDescription
from PIL import Image

from game.ui.draw.atlas import Region

_QUAD = struct.Struct("<" + "4fI" * 4)
_pack = _QUAD.pack

_VERTEX_SHADER = """#version 330
uniform vec4 view;
in vec2 position;
in vec2 uv;
in vec4 tint;
out vec2 v_uv;
flat out vec4 v_tint;
void main() {
    gl_Position = vec4(position * view.xy + view.zw, 0, 1);
    v_uv = uv;
    v_tint = tint;
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 v_uv;
flat in vec4 v_tint;
out vec4 colour;
void main() { colour = texture(atlas, v_uv) * v_tint; }"""

View = tuple[float, float, float, float]
"""Scale and offset from a layer's coordinates to OpenGL's."""
Layers = list[tuple[View, list[bytes]]]


@lru_cache(maxsize=2048)
def tint_of(colour: str, alpha: float) -> int:
    """ "#rrggbb" as a vertex's premultiplied colour."""
    alpha = min(max(alpha, 0), 1)
    return int.from_bytes(bytes(round(part * alpha) for part in bytes.fromhex(colour[1:] + "ff")), "little")


def upright(region: tuple[float, ...], left: float, top: float, right: float, bottom: float, tint: int) -> bytes:
    u0, v0, u1, v1, _, _ = region
    return _pack(
        left, top, u0, v0, tint, right, top, u1, v0, tint, right, bottom, u1, v1, tint, left, bottom, u0, v1, tint
    )  # fmt: skip


def turned(region: Region, x: float, y: float, half_w: float, half_h: float, degrees: float, tint: int) -> bytes:
    """Clockwise about its centre."""
    u0, v0, u1, v1, _, _ = region
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    ax, ay, bx, by = half_w * cos, half_w * sin, -half_h * sin, half_h * cos
    return _pack(
        x - ax - bx, y - ay - by, u0, v0, tint, x + ax - bx, y + ay - by, u1, v0, tint,
        x + ax + bx, y + ay + by, u1, v1, tint, x - ax + bx, y - ay + by, u0, v1, tint,
    )  # fmt: skip


def shifted(quads: bytes, dx: float, dy: float) -> bytes:
    numbers = array("f", quads)  # Five to a vertex, of which the first two are its place.
    for axis, change in enumerate((dx, dy)):
        if change:
            numbers[axis::5] = array("f", [value + change for value in numbers[axis::5]])
    return numbers.tobytes()


def nine_slice(region: Region, left: float, top: float, right: float, bottom: float, tint: int, hollow: bool) -> bytes:
    """Stretches the middle row and column of a picture, and leaves its corners as they are."""
    u0, v0, u1, v1, width, height = region
    corner_w = min(width, right - left) / 2
    corner_h = min(height, bottom - top) / 2
    xs = (left, left + corner_w, right - corner_w, right)
    us = (u0, (u0 + u1) / 2, (u0 + u1) / 2, u1)
    ys = (top, top + corner_h, bottom - corner_h, bottom)
    vs = (v0, (v0 + v1) / 2, (v0 + v1) / 2, v1)
    if bottom - top <= height:  # A pill or a bar, which has no middle row.
        return b"".join(
            [upright((us[i], v0, us[i + 1], v1, 0, 0), xs[i], top, xs[i + 1], bottom, tint) for i in range(3)]
        )
    quads = []
    for j in range(3):
        y0, y1, v0, v1 = ys[j], ys[j + 1], vs[j], vs[j + 1]
        for i in (0, 2) if hollow and j == 1 else range(3):
            if y0 < y1 and xs[i] < xs[i + 1]:
                quads.append(upright((us[i], v0, us[i + 1], v1, 0, 0), xs[i], y0, xs[i + 1], y1, tint))
    return b"".join(quads)


class QuadRenderer:
    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        self._reserve(4096)

    def _reserve(self, quads: int) -> None:
        context, self._room = self._context, quads
        corners = array("I", [4 * quad + corner for quad in range(quads) for corner in (0, 1, 2, 0, 2, 3)])
        indices = context.buffer(data=corners)
        self._turns: deque[tuple[arcade.gl.Buffer, arcade.gl.Geometry]] = deque()
        for _ in range(3):  # Taken in turn, so that none is written while it is still being drawn.
            vertices = context.buffer(reserve=quads * _QUAD.size, usage="stream")
            layout = BufferDescription(vertices, "2f 2f 4f1", ["position", "uv", "tint"])
            self._turns.append((vertices, context.geometry([layout], index_buffer=indices)))

    def draw(self, layers: Layers, texture: arcade.gl.Texture2D) -> None:
        batches = [(view, b"".join(quads)) for view, quads in layers if quads]
        vertices = b"".join([batch for _, batch in batches])
        if not vertices:
            return
        if len(vertices) > self._room * _QUAD.size:
            self._reserve(2 * len(vertices) // _QUAD.size)
        self._turns.rotate()
        buffer, geometry = self._turns[0]
        buffer.write(vertices)
        texture.use(0)
        first = 0
        for view, batch in batches:
            count = len(batch) // _QUAD.size * 6
            self._program["view"] = view
            geometry.render(self._program, first=first, vertices=count)
            first += count

    def picture(self, layers: Layers, texture: arcade.gl.Texture2D, size: tuple[int, int]) -> Image.Image:
        """Drawn off screen. OpenGL's bottom row comes first."""
        target = self._context.framebuffer(color_attachments=[self._context.texture(size)])
        with target.activate():
            target.clear()
            self.draw(layers, texture)
        return Image.frombytes("RGBa", size, target.read(components=4))
