"""What the editor offers to paint with, and which of those inks would mend a fault."""

import contextlib

from game.content.kitchen.items import Part
from game.content.kitchen.legend import EXAMPLES
from game.content.kitchen.map import FIXED_STATIONS
from game.content.kitchen.menu import Menu
from game.content.kitchen.recipes import CHOPPED
from game.content.problems import Fault
from game.content.schema.catalog import Catalog, StationKind
from game.studio.editor.draft import STARTS, Ink
from game.studio.editor.review import Review
from game.studio.level_text import read_value


def palette(review: Review) -> list[Ink]:
    """List every ink: the fixed tiles, the stations, the crates that the cooked dishes call for, and the rest.

    Painting never moves an ink that comes before the other crates.
    """
    catalog, menu = review.content.catalog, review.level.menu if review.level else None
    wanted = _parts_of_cooked_dishes(menu) if menu else []
    chopped = [part for part in menu.processes if part.state == "chopped"] if menu else []
    crates = dict.fromkeys([*map(_words, wanted), *catalog.ingredients, *map(_words, chopped)])
    kinds = [(name, kind) for name, kind in catalog.stations.items() if name not in FIXED_STATIONS]
    stations = {name: _station_inks(name, kind) for name, kind in kinds}
    return [
        *".#@X1234ABCDabcd<>^v=~",
        *EXAMPLES,
        *(ink for name, kind in kinds if not kind.dispenses for ink in stations[name]),
        *({"crate": words} for words in crates),
        *(
            ink | {"crate": words}
            for name, kind in kinds
            if kind.dispenses
            for words in crates
            for ink in stations[name]
        ),
        *({"prop": name} for name in catalog.props),
    ]


def _station_inks(name: str, kind: StationKind) -> list[dict[str, object]]:
    return [{"station": name, "chef": int(chef)} for chef in STARTS] if kind.owned else [{"station": name}]


def _parts_of_cooked_dishes(menu: Menu) -> list[Part]:
    """List what goes into the dishes that are not salads, with the raw ingredients first."""
    dishes = [item for name, item in menu.dishes.items() if not menu.is_salad_recipe(name)]
    parts = [part for item in dishes if item[1:] or item[0].state != "cooked" for part in item]
    for part in (reached := list(dict.fromkeys(part for item in dishes for part in item))):
        inputs = menu.processes[part].inputs if part in menu.processes else ()
        parts += inputs
        reached += [each for each in dict.fromkeys(inputs) if each not in reached]
    return sorted(dict.fromkeys(parts), key=lambda part: ("raw", "chopped", "cooked").index(part.state))


def _words(part: Part) -> str:
    return CHOPPED * (part.state == "chopped") + part.name


def remedy(fault: Fault, review: Review) -> Ink | None:
    """Return the ink that supplies what a fault says is missing, if there is just one."""
    with contextlib.suppress(ValueError):
        ink: Ink = read_value(fault.in_file)
        return ink
    if not (level := review.level):
        return None
    if fault.in_file:  # There is no crate at all.
        return next(({"crate": _words(part)} for part in _parts_of_cooked_dishes(level.menu)), None)
    return _salad_crate(fault, review.content.catalog, level.menu) if fault.path[:1] == ("recipes",) else None


def _salad_crate(fault: Fault, catalog: Catalog, menu: Menu) -> Ink | None:
    recipe = catalog.recipes.get(fault.missing or "")
    return next(({"crate": name} for name in (recipe.ingredients if recipe else ()) if name not in menu.stocked), None)
