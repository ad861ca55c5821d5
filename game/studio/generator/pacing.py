"""How far a kitchen makes its chefs walk, and the rules that make up for it."""

import math
from statistics import fmean

from game.content.levels import KitchenLevel
from game.content.routes import stove_routes
from game.content.source import Table

USUAL_WALK = 44
"""Tiles for an order, up to which the mode's own rules are comfortable."""
SPLIT_STRETCH = 1.5
"""Handing things across takes longer than the distance suggests."""
LARGE_STRETCH = 1.5
"""Beyond this, each vegetable is given longer too, and so is the round."""
LONGEST_ROUND_STRETCH = 3
LONGEST_WAIT, LONGEST_GAP = 3600, 600
"""The most seconds that the rules accept."""


def order_walks(level: KitchenLevel) -> list[float]:
    """For each chef, the tiles for an average order: to two crates and a seat, and back from each."""
    return [4 * fmean(route.to_crate.values()) + 2 * fmean(route.to_seat.values()) for route in stove_routes(level.map)]


def paced_rules(level: KitchenLevel, *, split: bool) -> Table:
    """The rules to override, which are none in a compact kitchen."""
    stretch = max(max(order_walks(level)) / USUAL_WALK, SPLIT_STRETCH if split else 1)
    if stretch == 1:
        return {}
    rules = level.rules
    paced = {
        "patience_seconds": _round_up(rules.patience_seconds * stretch, 5, LONGEST_WAIT),
        "arrival_seconds": _round_up(rules.arrival_seconds * stretch, 1, LONGEST_GAP),
    }
    if stretch > LARGE_STRETCH:
        each = rules.patience_seconds_per_ingredient
        paced["patience_seconds_per_ingredient"] = _round_up(each * stretch / LARGE_STRETCH, 5, LONGEST_GAP)
        if not rules.max_walkouts:
            longer = rules.chef_seconds * min(stretch / LARGE_STRETCH, LONGEST_ROUND_STRETCH)
            paced["chef_seconds"] = _round_up(longer, 30, LONGEST_WAIT)
    return paced


def more_patience(level: KitchenLevel) -> Table:
    """For a pack whose slow chopping or hasty customers leave too little."""
    return {"patience_seconds": _round_up(level.rules.patience_seconds * 1.5, 5, LONGEST_WAIT)}


def _round_up(seconds: float, step: int, most: int) -> int:
    return min(math.ceil(seconds / step) * step, most)
