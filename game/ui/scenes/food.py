"""Draws any item of food, and the badge of any station. How each looks comes from its entry in the data."""

import math
from collections.abc import Sequence

from game.content.kitchen.items import Item, Part, in_order, is_burnt, is_salad
from game.content.kitchen.menu import CHOPPING, WASHING, Menu
from game.content.kitchen.recipes import Cookbook
from game.content.schema.catalog import Catalog, Ingredient, Recipe, StationKind
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import INK, TEAL, WHITE
from game.ui.draw.geometry import Box, in_a_row
from game.ui.widgets.parts import chip_colour, icon, initials

MOST_SHOWN = 6
"""A plate has room for so many parts."""
CHIP_BELOW = 32
"""At this size or less, a part with no picture is only a lettered chip."""
SLICES = ((-0.2, -0.15, -24), (0.2, -0.1, 24), (0, 0.17, 0))
"""Where each slice of an icon lies, in shares of its size, and its angle."""


def draw_item(canvas: Canvas, menu: Menu, item: Item, x: float, y: float, size: float) -> None:
    """Draw an item about `size` across: as the dish that it is, or else from its parts."""
    catalog, name = menu.catalog, menu.recipe_of(item)
    if name and (picture := _if_there(canvas, catalog.recipes[name].icon)):
        canvas.picture(picture, x, y, size)
    elif is_salad(item) and (not menu.has_parts or (item[1:] and _is_served_as_salad(menu, item))):
        _draw_salad(canvas, catalog, item, x, y, size)
    elif name and menu.has_parts and item[1:]:
        _draw_made(canvas, catalog, catalog.recipes[name], menu.dishes[name], x, y, size)
    elif item:
        draw_parts(canvas, catalog, item, x, y, size)


def draw_stock(canvas: Canvas, catalog: Catalog, words: str, x: float, y: float, size: float, angle: float = 0) -> None:
    """Draw what the words of a crate's legend entry stand for, or nothing if they are unknown."""
    if ingredient := catalog.ingredients.get(words):
        icon(canvas, ingredient, x, y, size, angle=angle)
    elif words in catalog.recipes and (picture := _if_there(canvas, catalog.recipes[words].icon)):
        canvas.picture(picture, x, y, size, angle=angle)
    elif item := Cookbook(catalog, [words]).read(words):
        draw_parts(canvas, catalog, item, x, y, size)


def draw_parts(canvas: Canvas, catalog: Catalog, item: Item, x: float, y: float, size: float) -> None:
    """Draw one part, or several as they go together: in a stack, on a base, or else on a plate."""
    if is_burnt(item) or not item[1:]:
        draw_part(canvas, catalog, item[0], x, y, size)
    elif not draw_built(canvas, catalog, item, x, y, size):
        canvas.picture("food/plate", x, y + size * 0.06, round(size * 1.2))
        draw_heap(canvas, catalog, item, x, y, size)


def draw_part(canvas: Canvas, catalog: Catalog, part: Part, x: float, y: float, size: float) -> None:
    if part.state in ("burnt", "dirty"):
        canvas.picture("food/burnt" if part.state == "burnt" else "food/dirty_dish", x, y, size)
        return
    entry = _entry(catalog, part)
    is_chopped, picture = part.state == "chopped", _if_there(canvas, entry.icon)
    if isinstance(entry, Ingredient) and is_chopped and (chopped := _if_there(canvas, entry.chopped)):
        canvas.picture(chopped, x, y, size)
    elif picture and is_chopped:
        for dx, dy, angle in SLICES:
            canvas.picture(picture, x + dx * size, y + dy * size, round(size * 0.68), angle=angle)
    elif picture:
        canvas.picture(picture, x, y, size)
    elif isinstance(entry, Recipe) and size > CHIP_BELOW:
        _draw_made(canvas, catalog, entry, _ingredients_of(canvas, catalog, part.name), x, y, size)
    elif isinstance(entry, Ingredient) and not is_chopped and size > CHIP_BELOW:
        icon(canvas, entry, x, y, size)
    else:
        _draw_chip(canvas, entry.name, part.state, x, y, size)


def draw_built(canvas: Canvas, catalog: Catalog, item: Item, x: float, y: float, size: float) -> bool:
    """Draw parts on the one among them that has a lid or a base. Say whether there was one."""
    for place, part in enumerate(item):
        entry, rest = _entry(catalog, part), in_order(item[:place] + item[place + 1 :])
        if lid := _if_there(canvas, entry.lid):
            filling = sorted(rest, key=lambda each: each.state != "cooked")
            _draw_stack(canvas, [entry, *(_entry(catalog, each) for each in filling)], lid, x, y, size)
            return True
        if base := _if_there(canvas, entry.base):
            canvas.picture(base, x, y, size)
            _draw_toppings(canvas, catalog, rest, x, y, size)
            return True
    return False


def draw_heap(canvas: Canvas, catalog: Catalog, item: Item, x: float, y: float, size: float) -> None:
    """Draw parts side by side, with any more than two in a row behind."""
    shown = in_order(item)[:MOST_SHOWN]
    behind = len(shown) // 2 if shown[2:] else 0
    each = round(size * (0.75 if not shown[1:] else 0.62 if len(shown) <= 3 else 0.52))
    for row, dy in ((shown[:behind], -0.18), (shown[behind:], 0.12 if behind else 0)):
        for part, at in in_a_row(row, x, size * (0.44 if len(row) <= 2 else 0.32)):
            draw_part(canvas, catalog, part, at, y + dy * size, each)


def _is_served_as_salad(menu: Menu, item: Item) -> bool:
    name = menu.recipe_of(item)
    return menu.is_salad_recipe(name) if name else menu.is_dish(item)


def _draw_salad(canvas: Canvas, catalog: Catalog, item: Item, x: float, y: float, size: float) -> None:
    """Draw a bowl in which every vegetable can be seen."""
    spread = size * min(0.42, 0.78 / max(1, len(item) - 1))
    for part, offset in in_a_row(item, 0, 1):
        at = x + offset * spread, y - size * (0.2 - 0.06 * abs(offset))
        icon(canvas, catalog.ingredients[part.name], *at, round(size * 0.68), angle=offset * 14)
    canvas.picture("stations/bowl", x, y + size * 0.28, round(size * 1.3))


def _draw_made(canvas: Canvas, catalog: Catalog, recipe: Recipe, parts: Item, x: float, y: float, size: float) -> None:
    """Draw a recipe that has no picture. One that is cooked carries its initials, to tell it from its parts."""
    entries = [_entry(catalog, part) for part in parts]
    if recipe.colour:
        canvas.picture("food/bowl", x, y, size)
        canvas.picture("food/bowl_fill", x, y, size, tint=recipe.colour)
        draw_heap(canvas, catalog, tuple(dict.fromkeys(parts))[:2], x, y - size * 0.13, size * 0.55)
        return
    is_assembled = not recipe.at and parts[1:] and parts[0].state == "raw"
    if is_assembled and all(entry.layer and not entry.lid for entry in entries):
        _draw_stack(canvas, entries, None, x, y, size)
    elif not draw_built(canvas, catalog, parts, x, y, size):
        canvas.picture("food/plate", x, y + size * 0.06, round(size * 1.2))
        shown = tuple(dict.fromkeys(parts))[:2] if recipe.at else parts
        draw_heap(canvas, catalog, shown, x, y - size * 0.15 * bool(recipe.at), size)
    if recipe.at:
        _draw_initials(canvas, recipe.name, x, y + size * 0.3, size)


def _ingredients_of(canvas: Canvas, catalog: Catalog, recipe: str) -> Item:
    """Give a recipe's parts. Each that has no picture either is replaced by its own."""
    made: dict[Part, Item] = {}
    for name, parts in Cookbook(catalog, [recipe]).parts.items():
        found = tuple([each for part in parts for each in made.get(part, (part,))])[:MOST_SHOWN]
        if name == recipe:
            return found
        if not _if_there(canvas, catalog.recipes[name].icon):
            made[Part(name, "cooked")] = found
    return ()


def _draw_stack(
    canvas: Canvas, entries: Sequence[Ingredient | Recipe], lid: str | None, x: float, y: float, size: float
) -> None:
    """Draw layers from the bottom up. They are made to be seen large, so the stack is given a bolder outline."""
    layers = [(_if_there(canvas, entry.layer), entry.name) for entry in entries] + [(lid, "")] * bool(lid)
    width, edge = round(size * 1.1), size * 0.035
    step = size * min(0.15, 0.62 / (len(layers) - 1))
    for dx, dy, tint in ((-1, -1, INK), (1, -1, INK), (-1, 1, INK), (1, 1, INK), (0, 0, WHITE)):
        for (picture, name), at in in_a_row(layers, y + size * 0.08 + dy * edge, -step):
            colour = INK if picture else chip_colour(name)
            canvas.picture(picture or "layers/plain", x + dx * edge, at, width, colour=colour, tint=tint)


def _draw_toppings(canvas: Canvas, catalog: Catalog, toppings: Item, x: float, y: float, size: float) -> None:
    """Deal pieces of each topping round a base in turn."""
    pieces = toppings * max(1, 4 // len(toppings)) if toppings else ()
    for number, part in enumerate(pieces):
        turn = math.tau * (number + 0.5) / len(pieces)
        at = x + math.sin(turn) * size * 0.22, y - math.cos(turn) * size * 0.22
        if picture := _if_there(canvas, _entry(catalog, part).topping):
            canvas.picture(picture, *at, round(size * 0.36))
        else:
            draw_part(canvas, catalog, part, *at, round(size * 0.36))


def draw_station_badge(canvas: Canvas, menu: Menu, at: str, x: float, y: float, size: float) -> None:
    """Draw the station that does a process's `at`, about `size` across. A knife stands for any that chops."""
    kinds = menu.catalog.stations
    kind = next((kind for kind in kinds.values() if kind.washes), None) if at == WASHING else kinds.get(at)
    disc, name = Box.around(x, y, size, size), kind.name if kind else at.lstrip("@")
    if at == CHOPPING:
        canvas.box(disc.grown(-1), TEAL, size / 2 - 1, line=None)
        canvas.picture("stations/knife", x, y, round(size * 1.1), angle=45)
    elif picture := _if_there(canvas, kind.icon if kind else None):
        canvas.picture(picture, x, y, round(size * 1.2))
    else:
        canvas.box(disc, chip_colour(name), size / 4, thickness=2)
        canvas.text(initials(name), x, y, round(size * 0.5), WHITE, outline=INK, width=size)


def draw_worktop(canvas: Canvas, kind: StationKind, x: float, y: float, width: float) -> None:
    """Draw a station that cooks. One with no picture has its name, or its initials where that would be too small."""
    if picture := _if_there(canvas, kind.icon):
        canvas.picture(picture, x, y, width)
        return
    canvas.picture("stations/worktop", x, y, width, colour=chip_colour(kind.name))
    if width < 60:
        canvas.text(initials(kind.name), x, y, round(width * 0.45), WHITE, outline=INK)
    else:
        canvas.text(kind.name, x, y + width * 0.26, round(width * 0.18), WHITE, outline=INK, width=width - 8)


def _draw_chip(canvas: Canvas, name: str, state: str, x: float, y: float, size: float) -> None:
    """Draw a chip that is round for what is raw, in slices for what is chopped, and square for what is cooked."""
    canvas.shape(_chip, (chip_colour(name), state, size), Box.around(x, y, size, size))
    if size >= 20:
        canvas.text(initials(name), x, y, round(size * 0.38), WHITE, outline=INK if state == "chopped" else None)


def _chip(colour: str, state: str, size: float) -> str:
    slices = "".join(f'<ellipse cx="{x}" rx="9" ry="14" transform="rotate(20)"/>' for x in (8, 0, -8))
    whole = f'<rect x="-15" y="-15" width="30" height="30" rx="{6 if state == "cooked" else 15}"/>'
    style = f'fill="{colour}" stroke="{INK}" stroke-width="2.5" transform="scale({size / 38}) translate(19 19)"'
    return f"<g {style}>{slices if state == 'chopped' else whole}</g>"


def _draw_initials(canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
    canvas.box(Box.around(x, y, size * 0.7, size * 0.4), chip_colour(name), size * 0.12, thickness=2)
    canvas.text(initials(name), x, y, size * 0.3, WHITE, outline=INK)


def _entry(catalog: Catalog, part: Part) -> Ingredient | Recipe:
    return catalog.recipes[part.name] if part.state == "cooked" else catalog.ingredients[part.name]


def _if_there(canvas: Canvas, picture: str | None) -> str | None:
    return picture if picture and canvas.has(picture) else None
