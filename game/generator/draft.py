"""Makes one attempt at a kitchen: a floor plan, furnished, stocked and named."""

from collections.abc import Sequence

from game.content.reading.source import Table
from game.content.schema.catalog import Catalog
from game.generator.dishes import needs_of
from game.generator.equipment import choose_equipment
from game.generator.hazards import add_hazard
from game.generator.menu import choose_stock, crate_letters
from game.generator.names import choose_name
from game.generator.plan import GATE, Plan
from game.generator.shapes import Shape
from game.generator.stations import furnish, furnish_for_cooking
from game.sim.ecs.streams import Stream

TWIN_STOCKS, SINGLE_STOCKS = (3, 4, 4, 5, 5), (4, 6, 6)
"""These are the numbers of vegetables to choose from, which are lower where each has a crate on both sides."""
CRAMPED_TILES_PER_CHEF = 25
TILES_PER_EXTRA_PAIR = 600
MOST_EXTRA_PAIRS = 2


def draft_kitchen(catalog: Catalog, stream: Stream, shape: Shape, chefs: int, size: tuple[int, int]) -> Table:
    """Return a level's values, with no recipes or rules yet. Raises NoRoom if the stations do not fit."""
    plan = Plan(*size)
    shape.draw(plan, stream)
    twin_crates = chefs % 2 == 0 and not shape.split
    stock = choose_stock(catalog, stream, _stock_size(stream, plan, chefs, twin_crates=twin_crates))
    crates = crate_letters(stock)
    furnish(plan, stream, chefs, _shared_evenly("".join(crates)), twin_crates=twin_crates, split=shape.split)
    return _dressed(catalog, stream, plan, shape, {letter: {"crate": name} for letter, name in crates.items()})


def draft_cooking_kitchen(
    catalog: Catalog, stream: Stream, shape: Shape, chefs: int, size: tuple[int, int], dishes: Sequence[str]
) -> Table:
    """Return the values of a level that serves some dishes, with no rules yet. Raises NoRoom if they do not fit."""
    plan = Plan(*size)
    shape.draw(plan, stream)
    equipment = choose_equipment(catalog, stream, needs_of(catalog, dishes), chefs)
    furnish_for_cooking(plan, stream, chefs, equipment, split=shape.split)
    return _dressed(catalog, stream, plan, shape, equipment.legend) | {"recipes": list(dishes)}


def _dressed(catalog: Catalog, stream: Stream, plan: Plan, shape: Shape, legend: Table) -> Table:
    """Return a furnished plan as a level's values, with a name, a theme and perhaps a hazard."""
    stock = [entry["crate"] for entry in legend.values() if "crate" in entry]
    warning = add_hazard(plan, stream)
    if GATE in plan.layout:
        legend[GATE] = {"gate": {"open_seconds": stream.between(4, 6), "shut_seconds": 2}}
    return {
        "format": 1,
        "mode": "kitchen",
        "name": choose_name(stream, [catalog.ingredients[name].name for name in stock]),
        "about": f"{shape.about} {warning}".strip(),
        "theme": stream.pick(sorted(catalog.themes)),
        "recipes": [],
        "layout": plan.layout,
        "legend": legend,
    }


def _stock_size(stream: Stream, plan: Plan, chefs: int, *, twin_crates: bool) -> int:
    sizes = TWIN_STOCKS if twin_crates else SINGLE_STOCKS
    tiles = plan.width * plan.height
    if tiles < CRAMPED_TILES_PER_CHEF * chefs:
        return min(sizes)
    return stream.pick(sizes) + 2 * min(tiles // TILES_PER_EXTRA_PAIR, MOST_EXTRA_PAIRS)


def _shared_evenly(dearest_first: str) -> str:
    """Order crates in pairs for the left and the right, which take turns at having the dearer one."""
    pairs = [dearest_first[index : index + 2] for index in range(0, len(dearest_first), 2)]
    return "".join(pair[::-1] if turn % 2 else pair for turn, pair in enumerate(pairs))
