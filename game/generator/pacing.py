"""Adjusts a kitchen's rules to make up for how far its chefs must walk, and how much work its dishes are."""

import math

from game.content.checks.walks import average_walks
from game.content.levels import KitchenLevel
from game.content.reading.source import Table
from game.content.schema.catalog import Catalog
from game.content.schema.rules import KitchenRules
from game.generator.workload import seconds_per_order

USUAL_WORK = 22
"""The mode's own patience is comfortable for cooked orders that take up to this many seconds of a chef's time."""
LEAST_WORK = 18
"""Customers are paced as if each order took at least this long, since the simplest dishes are mostly waiting."""
USUAL_WALK = 37
"""The mode's own rules are comfortable for a walk of up to this many tiles for each order."""
SPLIT_STRETCH = 1.5
"""A split kitchen's pace is stretched by at least this much, since handing things across takes extra time."""
LARGE_STRETCH = 1.5
"""When the pace is stretched beyond this, each ingredient is given longer too, and so is the round."""
LONGEST_ROUND_STRETCH = 3
LONGEST_WAIT, LONGEST_GAP = 3600, 600
"""These are the longest wait and the longest gap, in seconds, that the rules accept."""


def paced_rules(level: KitchenLevel, *, split: bool) -> Table:
    """Return the rules to override, which are none in a compact kitchen."""
    stretch = max(max(average_walks(level).values()) / USUAL_WALK, SPLIT_STRETCH if split else 1)
    return _stretched(level.rules, stretch)


def paced_cooking_rules(level: KitchenLevel, catalog: Catalog, *, split: bool) -> Table:
    """Return the rules by which customers come about as fast as the team can cook for them."""
    work = max(seconds_per_order(level, catalog) * (SPLIT_STRETCH if split else 1), LEAST_WORK)
    return _stretched(level.rules, work / USUAL_WORK) | {"arrival_seconds": _round_up(work, 1, LONGEST_GAP)}


def _stretched(rules: KitchenRules, stretch: float) -> Table:
    if stretch <= 1:
        return {}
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
    """Return rules that give more patience, for a pack whose slow chopping or hasty customers leave too little."""
    return {"patience_seconds": _round_up(level.rules.patience_seconds * 1.5, 5, LONGEST_WAIT)}


def _round_up(seconds: float, step: int, most: int) -> int:
    return min(math.ceil(seconds / step) * step, most)
