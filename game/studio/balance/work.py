"""Measures where the chefs' time goes, and what each ingredient and recipe pays for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.content.kitchen.items import names_in
from game.content.levels import BurgerLevel, KitchenLevel
from game.content.schema.catalog import Catalog
from game.sim.ecs.ticks import to_seconds
from game.sim.modes.burger import events as burger
from game.sim.modes.kitchen import events as kitchen
from game.sim.shared.events import Event
from game.sim.shared.setup import Setup

Log = Sequence[tuple[int, Event]]


@dataclass(slots=True)
class Work:
    """Sums the work done and its pay, by ingredient in a kitchen and by recipe at the burger bar."""

    ticks: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    served: Counter[str] = field(default_factory=Counter)
    salads: Counter[str] = field(default_factory=Counter)
    """This counts how many of each named salad were served."""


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
            case kitchen.PickedUp() | kitchen.PutDown() | kitchen.Trashed():
                chef, names = event.chef, names_in(event.item)
            case kitchen.Chopped():
                chef, names = event.chef, (event.ingredient,)
            case kitchen.WrongDish():
                chef, names = event.chef, event.dish
            case kitchen.Served():
                chef, names = event.chef, event.dish
                work.served.update(names)
                work.salads.update([event.recipe] if event.recipe else [])
            case kitchen.BoosterCollected():
                chef, names = event.chef, ()
            case burger.Served():
                chef, names = 0, (event.recipe,)
                work.served.update(names)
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
        total.salads += work.salads
        for name, ticks in work.ticks.items():
            total.ticks[name] += ticks
    return sorted(_pay(setup, total), key=lambda pay: (pay.kind, -pay.per_second))


def _pay(setup: Setup, work: Work) -> Iterator[Pay]:
    catalog = setup.catalog
    seconds = {name: to_seconds(work.ticks[name]) / count for name, count in work.served.items()}
    if isinstance(setup.level, BurgerLevel):
        for name, count in work.served.items():
            yield Pay(catalog.recipes[name].name, "recipe", catalog.coins.order_coins, seconds[name], count)
    elif isinstance(setup.level, KitchenLevel):
        for name, count in _paid_as_ingredients(catalog, work).items():
            ingredient = catalog.ingredients[name]
            yield Pay(ingredient.name, "ingredient", ingredient.points, seconds[name], count)
        for name, count in work.salads.items():
            recipe = catalog.recipes[name]
            points = catalog.salad_points(recipe.ingredients, name)
            yield Pay(recipe.name, "recipe", points, sum(seconds[part] for part in recipe.ingredients), count)


def _paid_as_ingredients(catalog: Catalog, work: Work) -> Counter[str]:
    """Count the ingredients that were paid for singly.

    A salad with points of its own pays those, and nothing for what is in it.
    """
    priced = (catalog.recipes[name] for name in work.salads.elements() if catalog.recipes[name].points)
    return work.served - Counter(part for recipe in priced for part in recipe.ingredients)
