"""Keys that are valid and yet can make no difference are warned of, so that none is ignored in silence."""

from collections.abc import Iterator, Mapping

from game.content.kitchen.playability import is_plain
from game.content.levels import KitchenLevel, Level, PizzaLevel
from game.content.problems import Fault, KeyPath
from game.content.reading.source import Table
from game.content.schema.catalog import Catalog
from game.content.schema.effects import Stat
from game.content.schema.fields import Def
from game.content.schema.rules import BurgerRules, KitchenRules, PizzaRules
from game.content.schema.schedule import Schedule
from game.errors import counted

Reasons = Iterator[tuple[KeyPath, str]]

_NOT_FOR_BOOSTERS: Mapping[Stat, str] = {
    "bonus_time": "boosters drop only in kitchens, and bonus_time is the burger bar's",
    "starting_combo": "the combo has started before any booster drops",
}


def idle(path: KeyPath, reason: str) -> Fault:
    return Fault(path, f"this has no effect, since {reason}. Change that, or remove this.", warning=True)


def idle_in_rules(rules: Def, written: Table) -> Iterator[Fault]:
    """Only what a file itself sets is its fault: `written` is that, and `rules` the merged whole."""
    return (idle(path, reason) for path, reason in _rules(rules) if _sets(written, path))


def idle_in_level(level: Level, catalog: Catalog, written: Table) -> Iterator[Fault]:
    reasons = [(("rules", *path), reason) for path, reason in _rules(level.rules)]
    if isinstance(level, KitchenLevel) and level.map.intact:
        reasons += [*_layout(level), *_orders(level, catalog), *_teamwork(level)]
        reasons += _cooking(level) if level.menu.is_whole else ()
    elif isinstance(level, PizzaLevel):
        most = int(level.rules.offer.highest)
        if most < len(level.toppings):
            reasons.append((("toppings", most), f"offer never rises above the first {most} toppings"))
    return (idle(path, reason) for path, reason in dict(reasons).items() if _sets(written, path))


def idle_in_boosters(catalog: Catalog) -> Iterator[Fault]:
    for name, booster in catalog.boosters.items():
        for index, effect in enumerate(booster.effects):
            if reason := _NOT_FOR_BOOSTERS.get(effect.stat):
                yield idle((name, "effects", index, "stat"), reason)


def idle_in_shop(catalog: Catalog) -> Iterator[Fault]:
    for name, item in catalog.shop.items():
        for index, effect in enumerate(item.effects):
            if effect.second_copy == "stack":
                yield idle((name, "effects", index, "second_copy"), "an item works once in a round")
            if effect.stat == "score" and not effect.add:
                yield idle((name, "effects", index, "multiply"), "items work at the start, on a score of 0")


def idle_in_coins(catalog: Catalog) -> Iterator[Fault]:
    if catalog.coins.starting_combo > (most := catalog.coins.max_combo):
        yield idle(("starting_combo",), f"max_combo holds the combo to {most}")


def _sets(values: object, path: KeyPath) -> bool:
    if not path or isinstance(path[0], int):
        return True
    return isinstance(values, dict) and path[0] in values and _sets(values[path[0]], path[1:])


def _rules(rules: Def) -> Reasons:
    for name, value in rules:
        if isinstance(value, Schedule) and not value.change:
            yield (name, "every"), "there is no change"
            yield (name, "limit"), "there is no change"
        elif isinstance(value, Schedule) and value.start == value.limit:
            yield (name, "change"), "start is already at the limit"
    if isinstance(rules, KitchenRules):
        yield from _kitchen_rules(rules)
    elif isinstance(rules, BurgerRules) and rules.orders:
        for name in ("round_seconds", "bonus_seconds"):
            yield (name,), "a round with orders has no clock"
    elif isinstance(rules, PizzaRules):
        if rules.order_size.lowest > (most := rules.offer.highest):
            yield ("order_size",), f"offer never rises above {most:g}"
        for name in ("max_imperfect", "bankrupt_from_round"):
            if rules.rounds and (getattr(rules, name) or 0) > rules.rounds:
                yield (name,), f"rounds ends the game after {rules.rounds}"


def _kitchen_rules(rules: KitchenRules) -> Reasons:
    if not rules.has_clocks:
        yield ("chef_seconds",), "a round with max_walkouts or orders has no clocks"
    else:
        for index, wave in enumerate(rules.waves):
            if wave.at_seconds >= rules.chef_seconds * rules.longest_clock:
                yield (("waves", index), f"chef_seconds runs out first, at {rules.chef_seconds:g} plus any boosters")
    if rules.smallest_order.lowest > (most := min(rules.largest_order.highest, rules.max_ingredients)):
        yield ("smallest_order",), f"largest_order and max_ingredients hold orders to {most:g}"
    yield from _booster_rules(rules)


def _booster_rules(rules: KitchenRules) -> Reasons:
    if rules.boosters == () or not rules.booster_patience_gone or not rules.booster_chance:
        for name in ("booster_reach_tiles", "booster_seconds", *["shared_boosters"] * rules.shared_boosters):
            yield (name,), "no boosters drop"
    if rules.booster_chance and (rules.boosters == () or not rules.booster_patience_gone):
        yield ("booster_chance",), "no boosters drop"
    if not rules.booster_chance and rules.boosters != () and rules.booster_patience_gone:
        for name in ("boosters", "booster_patience_gone"):
            yield (name,), "booster_chance is 0"
    if rules.boosters == () and rules.booster_patience_gone:
        yield ("booster_patience_gone",), "the list of boosters is empty"
    if rules.boosters and not rules.booster_patience_gone:
        yield ("boosters",), "booster_patience_gone is 0"


def _layout(level: KitchenLevel) -> Reasons:
    kitchen = level.map
    if not kitchen.faults:  # An unknown tile may be a slip for the unused one.
        for letter in level.legend:
            if letter not in kitchen.letters:
                yield ("legend", letter), f'the layout has no "{letter}"'
    if not kitchen.cells("conveyor"):
        yield ("rules", "conveyor_speed"), "the layout has no conveyor"
    if not kitchen.cells("wet"):
        yield ("rules", "wet_floor_grip"), "the layout has no wet floor"
    if len(kitchen.starts) == 1:
        yield ("rules", "nudge_speed"), "there is only one chef"
    if level.rules.max_waiting > (seats := len(kitchen.cells("seat"))) > 0:
        yield ("rules", "max_waiting"), f"the layout has only {counted(seats, 'seat')}"


def _orders(level: KitchenLevel, catalog: Catalog) -> Reasons:
    rules = level.rules
    if not level.recipes:
        yield ("rules", "recipe_chance"), "the level lists no recipes"
    elif level.menu.crates and not level.menu.vegetables and rules.recipe_chance < 1:
        yield ("rules", "recipe_chance"), "nothing here goes in a random salad"
    elif not rules.recipe_chance:
        yield ("recipes",), "recipe_chance is 0"
    if rules.largest_order.lowest > rules.max_ingredients:
        yield ("rules", "largest_order"), f"max_ingredients holds orders to {rules.max_ingredients}"
    most = rules.largest_order.highest
    for index, name in enumerate(level.recipes):
        if name in catalog.recipes and most < len(catalog.recipes[name].ingredients) <= rules.max_ingredients:
            yield ("recipes", index), f'"{name}" is larger than largest_order ever allows'
    for index, name in enumerate(rules.boosters or ()):
        booster = catalog.boosters.get(name)
        if booster and not level.is_changed_by(booster.effects):
            yield ("rules", "boosters", index), f'"{name}" changes nothing that this level has'


def _teamwork(level: KitchenLevel) -> Reasons:
    """A mode's own file may set these for the levels that switch the rule on, so only a level is warned."""
    rules = level.rules
    if not rules.throwing:
        yield ("rules", "throw_tiles"), "throwing is false"
    if not rules.dashing:
        for name in ("dash_factor", "dash_seconds", "dash_rest_seconds"):
            yield ("rules", name), "dashing is false"
    if rules.shared_clock and not rules.has_clocks:
        yield ("rules", "shared_clock"), "a round with max_walkouts or orders has no clocks"
    for name in ("shared_clock", "shared_boosters"):
        if getattr(rules, name) and level.most_chefs == 1:
            yield ("rules", name), "there is only one chef"


def _cooking(level: KitchenLevel) -> Reasons:
    menu = level.menu
    cooked = [name for name, item in menu.dishes.items() if menu.effort(item).steps]
    if not level.supply(level.full_team).has_sink:
        yield ("rules", "wash_seconds"), "the layout has no sink"
    if not level.map.cells("worktop"):
        yield ("rules", "long_push_seconds"), "the layout has no station that cooks"
    if not menu.can_burn:
        for name in ("fire_seconds", "spread_seconds", "beat_seconds"):
            yield ("rules", name), "nothing on the menu can burn"
    if not cooked:
        yield ("rules", "patience_for_cooking"), "nothing on the menu is cooked"
    if all(map(menu.has_own_points, cooked)):
        yield ("rules", "step_points"), "no cooked dish on the menu is without points of its own"
    if menu.has_parts and not menu.random_salads:
        yield from _without_salads(level)
    for letter, entry in level.legend.items() if not is_plain(level.map, menu) else ():
        if (item := menu.crates.get(entry.crate or "")) and not menu.is_useful(item):
            yield ("legend", letter), f"nothing on the menu needs {entry.crate}"


def _without_salads(level: KitchenLevel) -> Reasons:
    """The largest size also holds back the salads that have names."""
    yield ("rules", "smallest_order"), "no random salads are ordered"
    if not any(map(level.menu.is_salad_recipe, level.menu.dishes)):
        for name in ("largest_order", "max_ingredients"):
            yield ("rules", name), "no salads are ordered"
