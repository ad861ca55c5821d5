"""Steps of preloading that every mode takes. See `Canvas.preload`."""

import itertools
from collections.abc import Mapping

from game.content.schema.catalog import Catalog
from game.ui.draw.canvas import Canvas, Preload
from game.ui.scenes.figures import FACES, draw_customer

MOST_LOOKS = 16


def preload_pictures(canvas: Canvas, sizes: Mapping[str, float]) -> Preload:
    for name, size in sizes.items():
        canvas.picture(name, 0, 0, size)
        yield


def preload_letters(canvas: Canvas, letters: str, *sizes: float, outline: str | None = None) -> Preload:
    for size, letter in itertools.product(sizes, dict.fromkeys(letters)):
        canvas.text(letter, 0, 0, size, outline=outline)
        yield


def preload_customers(canvas: Canvas, catalog: Catalog, size: float = 96) -> Preload:
    for look, face in zip(catalog.looks[:MOST_LOOKS], itertools.cycle(FACES)):
        draw_customer(canvas, look, face, 0, 0, size=size)
        yield
