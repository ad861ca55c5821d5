"""What chefs carry. An item is a value: it is moved from holder to holder, and never changed."""

from typing import Literal, NamedTuple


class Part(NamedTuple):
    ingredient: str
    state: Literal["raw", "chopped"]


Item = tuple[Part, ...]
"""One raw part is a vegetable, chopped parts are a salad, and no parts are nothing."""

NOTHING: Item = ()


def vegetable(ingredient: str) -> Item:
    return (Part(ingredient, "raw"),)


def is_salad(item: Item) -> bool:
    return bool(item) and item[0].state == "chopped"


def ingredients_of(item: Item) -> tuple[str, ...]:
    return tuple([part.ingredient for part in item])


def fills(order: tuple[str, ...], item: Item) -> bool:
    return is_salad(item) and len(item) == len(order) and all(part.ingredient in order for part in item)
