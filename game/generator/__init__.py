"""Makes a new, playable kitchen from a seed: it drafts until the game's own checks accept one."""

from game.content.checks.walks import average_walks
from game.content.kitchen.map import MAX_SIDE
from game.content.levels import KitchenLevel
from game.content.loading.loader import Content
from game.content.problems import only_warnings
from game.content.reading.source import Table
from game.errors import GameError
from game.generator.draft import draft_kitchen
from game.generator.menu import choose_recipes
from game.generator.pacing import LONGEST_WAIT, more_patience, paced_rules
from game.generator.shapes import choose_shape
from game.generator.stations import NoRoom
from game.sim.ecs.streams import Stream

MIN_WIDTH, MIN_HEIGHT = 11, 7
USUAL_WIDTHS = (11, 13, 13, 13, 14, 15, 15, 15, 16, 17, 17)
"""Most widths are odd, since a middle column gives a kitchen a centrepiece."""
USUAL_HEIGHTS = (7, 8, 9, 9)
MOST_DRAFTS = 1200
DRAFTS_PER_SHAPE = 6
UNEVEN_WALKS = 1.2
"""No chef walks more than this many times as far for an order as another."""


def generate_kitchen(content: Content, seed: int, chefs: int = 2, size: tuple[int, int] | None = None) -> Table:
    """Return the values of a level file, which are the same for the same arguments and data."""
    _check_request(content, chefs, size)
    stream = Stream(seed, "kitchen")
    size = size or (stream.pick(USUAL_WIDTHS), stream.pick(USUAL_HEIGHTS))
    for _ in range(MOST_DRAFTS // DRAFTS_PER_SHAPE):
        shape = choose_shape(stream, *size, chefs)
        for _ in range(DRAFTS_PER_SHAPE):
            try:
                draft = draft_kitchen(content.catalog, stream, shape, chefs, size)
            except NoRoom:
                continue
            if finished := _finish(content, draft, split=shape.split):
                return finished
    raise GameError(
        f"No playable kitchen of {size[0]} x {size[1]} tiles could be made with this data. "
        "Try another size, or look for trouble with `lunchrush check`."
    )


def _check_request(content: Content, chefs: int, size: tuple[int, int] | None) -> None:
    if not 1 <= chefs <= 4:
        raise GameError(f"A kitchen takes 1 to 4 chefs, not {chefs}.")
    if size and not (MIN_WIDTH <= size[0] <= MAX_SIDE and MIN_HEIGHT <= size[1] <= MAX_SIDE):
        raise GameError(
            f"A kitchen of {size[0]} x {size[1]} tiles cannot be generated. "
            f"Choose a size from {MIN_WIDTH} x {MIN_HEIGHT} to {MAX_SIDE} x {MAX_SIDE}."
        )
    if not content.catalog.ingredients or not content.catalog.themes:
        raise GameError("A kitchen needs an ingredient and a theme. Enable at least one of each.")


def _finish(content: Content, draft: Table, *, split: bool) -> Table | None:
    """Add recipes and rules to a draft. Return None unless the kitchen is sound and fair."""
    level, faults = content.build_level(draft)
    if not isinstance(level, KitchenLevel) or not only_warnings(faults):
        return None
    walks = average_walks(level).values()
    if max(walks) > UNEVEN_WALKS * min(walks):
        return None
    draft = draft | {"recipes": choose_recipes(content.catalog, level.menu.vegetables, level.rules)}
    rules = paced_rules(level, split=split)
    while True:
        values = draft | {"rules": rules} if rules else draft
        level, faults = content.build_level(values)
        if not faults:
            return values
        if not isinstance(level, KitchenLevel) or level.rules.patience_seconds >= LONGEST_WAIT:
            return None
        rules = rules | more_patience(level)
