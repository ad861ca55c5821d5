"""What a pizza is worth."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.schema.rules import PizzaRules


class Grade(NamedTuple):
    right: int
    wrong: int
    missing: int
    time_points: int
    perfect: bool
    points: int


def grade(rules: PizzaRules, order: Sequence[str], dish: Sequence[str], ticks_left: int, ticks_allowed: int) -> Grade:
    right = len(set(order) & set(dish))  # An order has no topping twice, so a second copy finds no slot.
    wrong, missing = len(dish) - right, len(order) - right
    time_points = rules.time_points * ticks_left // ticks_allowed
    perfect = not wrong and not missing
    points = rules.right_points * right - rules.wrong_points * wrong - rules.missing_points * missing
    return Grade(
        right, wrong, missing, time_points, perfect, max(0, points + time_points + rules.perfect_points * perfect)
    )
