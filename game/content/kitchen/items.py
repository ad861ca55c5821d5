"""An item fills a hand or lies on a station. It is one part or several together, and never changes."""

from functools import lru_cache
from typing import Literal, NamedTuple


class Part(NamedTuple):
    name: str
    """This is the id of an ingredient or, once it is cooked, of a recipe."""
    state: Literal["raw", "chopped", "cooked", "burnt", "dirty"]


Item = tuple[Part, ...]

NOTHING: Item = ()
DIRTY_DISH: Item = (Part("dish", "dirty"),)


def raw(ingredient: str) -> Item:
    return (Part(ingredient, "raw"),)


def salad(*ingredients: str) -> Item:
    return tuple([Part(name, "chopped") for name in ingredients])


def is_salad(item: Item) -> bool:
    return bool(item) and all(part.state == "chopped" for part in item)


def is_raw(item: Item) -> bool:
    """Say whether it is one ingredient, as its crate gives it."""
    return len(item) == 1 and item[0].state == "raw"


def is_burnt(item: Item) -> bool:
    return bool(item) and item[0].state == "burnt"


def names_in(item: Item) -> tuple[str, ...]:
    return tuple([part.name for part in item])


@lru_cache(maxsize=4096)
def in_order(item: Item) -> Item:
    """Give the parts in a standard order, so that items with the same parts are equal."""
    return tuple(sorted(item))


@lru_cache(maxsize=16384)
def without(whole: Item, some: Item) -> Item | None:
    """Give what is left of an item when some parts are taken away, or None if it lacks any of them."""
    left = list(whole)
    for part in some:
        if part not in left:
            return None
        left.remove(part)
    return tuple(left)


def same(one: Item, other: Item) -> bool:
    return without(one, other) == NOTHING
