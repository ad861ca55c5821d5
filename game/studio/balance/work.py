"""Measures where the chefs' time goes, and what each ingredient and recipe pays for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.content.kitchen.items import DIRTY_DISH, Item, names_in, salad
from game.content.kitchen.menu import Menu
from game.content.levels import BurgerLevel, KitchenLevel
from game.content.schema.catalog import Catalog
from game.sim.ecs.ticks import to_seconds
from game.sim.modes.burger import events as burger
from game.sim.modes.kitchen import events as kitchen
from game.sim.shared.events import Event
from game.sim.shared.setup import Setup

Log = Sequence[tuple[int, Event]]

CHORES = "@chores"
"""This stands where a food's id would, for time spent on dirty dishes and fires. All orders share it equally."""


class Dish(NamedTuple):
    recipe: str | None
    """A random salad has none."""
    names: tuple[str, ...]


@dataclass(slots=True)
class Work:
    """Sums the work done, and the orders that it filled."""

    ticks: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    """The chefs' time, by the id of the ingredient or the recipe that they handled."""
    served: Counter[Dish] = field(default_factory=Counter)


class Pay(NamedTuple):
    name: str
    kind: Literal["ingredient", "recipe"]
    points: int
    """These are the points paid, before tips and the combo."""
    seconds: float
    served: int

    @property
    def per_second(self) -> float:
        return self.points / self.seconds


def work_in(log: Log) -> Work:
    """Add up the work in a round. Each stretch of a chef's time is charged to what they handle at the end of it."""
    work, busy_since = Work(), defaultdict[int, int](int)
    for tick, event in log:
        match event:
            case kitchen.PickedUp() | kitchen.PutDown() | kitchen.Trashed() | kitchen.Thrown():
                chef, names = event.chef, (CHORES,) if event.item == DIRTY_DISH else names_in(event.item)
            case kitchen.Chopped():
                chef, names = event.chef, (event.ingredient,)
            case kitchen.Washed() | kitchen.FirePutOut():
                chef, names = event.chef, (CHORES,)
            case kitchen.WrongDish():
                chef, names = event.chef, event.dish
            case kitchen.Served():
                chef, names = event.chef, event.dish
                work.served[Dish(event.recipe, tuple(sorted(names)))] += 1
            case kitchen.BoosterCollected():
                chef, names = event.chef, ()
            case burger.Served():
                chef, names = 0, (event.recipe,)
                work.served[Dish(event.recipe, names)] += 1
            case _:
                continue
        for name in names:
            work.ticks[name] += (tick - busy_since[chef]) / len(names)
        busy_since[chef] = tick
    return work


def pay_of(setup: Setup, works: Iterable[Work]) -> list[Pay]:
    """Return the pay of everything that was paid for: ingredients and then recipes, the best paid first."""
    total = Work()
    for work in works:
        total.served += work.served
        for name, ticks in work.ticks.items():
            total.ticks[name] += ticks
    return sorted(_pay(setup, total), key=lambda pay: (pay.kind, -pay.per_second))


def _pay(setup: Setup, work: Work) -> Iterator[Pay]:
    catalog = setup.catalog
    if isinstance(setup.level, BurgerLevel):
        for (_, (name,)), count in work.served.items():
            seconds = to_seconds(work.ticks[name]) / count
            yield Pay(catalog.recipes[name].name, "recipe", catalog.coins.order_coins, seconds, count)
    elif isinstance(setup.level, KitchenLevel):
        menu = setup.level.menu
        amounts = {dish: _amounts_in(menu, _item_of(menu, dish)) for dish in work.served}
        seconds_each = _seconds_each(work, amounts)
        yield from _ingredients_pay(catalog, menu, work.served, seconds_each)
        for dish, count in work.served.items():
            if dish.recipe:
                seconds = sum(amount * seconds_each[name] for name, amount in amounts[dish].items())
                points = menu.points(_item_of(menu, dish), dish.recipe)
                yield Pay(menu.dish_name(dish.recipe), "recipe", points, seconds, count)


def _item_of(menu: Menu, dish: Dish) -> Item:
    return menu.dishes[dish.recipe] if dish.recipe else salad(*dish.names)


def _amounts_in(menu: Menu, item: Item) -> dict[str, float]:
    """Return how much of each ingredient and recipe goes into one order. A load is shared among its portions."""
    amounts = defaultdict[str, float](float, {CHORES: 1, **Counter(names_in(item))})
    for step in reversed(menu.steps(item)):
        if step.recipe:
            loads = amounts[step.recipe] / step.portions
            for part in step.inputs:
                amounts[part.name] += loads
    return amounts


def _seconds_each(work: Work, amounts: Mapping[Dish, Mapping[str, float]]) -> dict[str, float]:
    """Share the time spent on each food, waste and all, among as much of it as reached a customer."""
    eaten = defaultdict[str, float](float)
    for dish, count in work.served.items():
        for name, amount in amounts[dish].items():
            eaten[name] += amount * count
    return {name: to_seconds(work.ticks[name]) / amount for name, amount in eaten.items()}


def _ingredients_pay(
    catalog: Catalog, menu: Menu, served: Counter[Dish], seconds_each: Mapping[str, float]
) -> Iterator[Pay]:
    """Yield the pay of each ingredient that was paid for singly, in a salad with no points of its own."""
    counts, seconds = Counter[str](), defaultdict[str, float](float)
    for (recipe, names), count in served.items():
        if not recipe or (menu.is_salad_recipe(recipe) and not menu.has_own_points(recipe)):
            for name in names:
                counts[name] += count
                seconds[name] += count * (seconds_each[name] + seconds_each[CHORES] / len(names))
    for name, count in counts.items():
        ingredient = catalog.ingredients[name]
        yield Pay(ingredient.name, "ingredient", ingredient.points, seconds[name] / count, count)
