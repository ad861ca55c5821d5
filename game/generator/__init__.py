"""Makes a new, playable kitchen from a seed: it drafts until the game's own checks accept one."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.content.checks.idle_keys import idle_in_level
from game.content.checks.walks import average_walks
from game.content.kitchen.map import MAX_SIDE
from game.content.levels import KitchenLevel
from game.content.loading.loader import Content
from game.content.problems import only_warnings
from game.content.reading.source import Table
from game.errors import GameError
from game.generator.dishes import check_dishes, choose_dishes, orderable
from game.generator.draft import draft_cooking_kitchen, draft_kitchen
from game.generator.menu import choose_recipes
from game.generator.pacing import LONGEST_WAIT, more_patience, paced_cooking_rules, paced_rules
from game.generator.shapes import Shape, choose_shape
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
TEAM_RULES = {"shared_clock": True, "shared_boosters": True, "booster_chance": 0.2, "throwing": True, "dashing": True}

Size = tuple[int, int]


def generate_kitchen(content: Content, seed: int, chefs: int = 2, size: Size | None = None) -> Table:
    """Return the values of a level file of salads, which are the same for the same arguments and data."""
    _check_request(content, chefs, size)
    stream = Stream(seed, "kitchen")

    def attempt(shape: Shape, size: Size) -> Table | None:
        return _finish(content, draft_kitchen(content.catalog, stream, shape, chefs, size), split=shape.split)

    return _first_sound(attempt, stream, chefs, size, "another size")


def generate_cooking_kitchen(
    content: Content, seed: int, chefs: int = 2, size: Size | None = None, dishes: Sequence[str] = ()
) -> Table:
    """Return the values of a level file whose customers order these dishes, or else a few that go together."""
    _check_request(content, chefs, size)
    check_dishes(content, dishes := list(dict.fromkeys(dishes)))
    stream, choice = Stream(seed, "cooking kitchen"), orderable(content.catalog)
    if not choice:
        raise GameError("A cooking kitchen needs a recipe with parts. Enable or add at least one.")

    def attempt(shape: Shape, size: Size) -> Table | None:
        menu = dishes or choose_dishes(content, stream, choice)
        draft = draft_cooking_kitchen(content.catalog, stream, shape, chefs, size, menu)
        return _finish_cooking(content, draft, split=shape.split)

    return _first_sound(attempt, stream, chefs, size, "a larger size or fewer dishes" if dishes else "another size")


def _first_sound(
    attempt: Callable[[Shape, Size], Table | None], stream: Stream, chefs: int, size: Size | None, advice: str
) -> Table:
    size = size or (stream.pick(USUAL_WIDTHS), stream.pick(USUAL_HEIGHTS))
    for _ in range(MOST_DRAFTS // DRAFTS_PER_SHAPE):
        shape = choose_shape(stream, *size, chefs)
        for _ in range(DRAFTS_PER_SHAPE):
            with suppress(NoRoom):
                if finished := attempt(shape, size):
                    return finished
    raise GameError(
        f"No playable kitchen of {size[0]} x {size[1]} tiles could be made with this data. "
        f"Try {advice}, or look for trouble with `lunchrush check`."
    )


def _check_request(content: Content, chefs: int, size: Size | None) -> None:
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
    return _with_enough_patience(content, draft, paced_rules(level, split=split))


def _finish_cooking(content: Content, draft: Table, *, split: bool) -> Table | None:
    """Add rules to a draft, but for any that would do nothing there. Return None unless the kitchen is sound."""
    rules: Table = {"recipe_chance": 1, **TEAM_RULES}
    level, faults = content.build_level(draft | {"rules": rules})
    if not isinstance(level, KitchenLevel) or not only_warnings(faults):
        return None
    idle = {fault.path for fault in idle_in_level(level, content.catalog, {"rules": rules})}
    rules = {name: value for name, value in rules.items() if ("rules", name) not in idle}
    return _with_enough_patience(content, draft, rules | paced_cooking_rules(level, content.catalog, split=split))


def _with_enough_patience(content: Content, draft: Table, rules: Table) -> Table | None:
    while True:
        values = draft | {"rules": rules} if rules else draft
        level, faults = content.build_level(values)
        if not faults:
            return values
        if not isinstance(level, KitchenLevel) or level.rules.patience_seconds >= LONGEST_WAIT:
            return None
        rules = rules | more_patience(level)
