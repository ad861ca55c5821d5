"""A level file of each mode, with its rules merged over the mode's own."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, Strict

from game.content.effects import Effect, Stat
from game.content.fields import AS_WHOLE, Def, Flag, Id, Ids, Name, Sentence, Whole, key
from game.content.kitchen_map import KitchenMap
from game.content.legend import LegendEntry, Letter
from game.content.rules import MAX_TOPPINGS, BurgerRules, KitchenRules, PizzaRules

Format = Annotated[Literal[1], BeforeValidator(lambda value: str(value).lower() if value is True else value), AS_WHOLE]


def _rising(targets: tuple[int, ...]) -> tuple[int, ...]:
    if list(targets) != sorted(set(targets)):
        raise ValueError("the star targets are out of order. Make each higher than the one before")
    return targets


StarTargets = Annotated[
    tuple[Annotated[Whole, Field(ge=1, le=10_000_000)], ...], Field(min_length=3, max_length=3), AfterValidator(_rising)
]


class BaseLevel(Def):
    format: Format = key("The version of this file format.")
    name: Name = key("What players see.")
    about: Sentence = key("One line on what is special here.", default="")
    theme: Id = key("How it looks: an entry of themes.toml.", default="garden")
    lesson: Flag = key(
        "true: prompts teach the mode step by step, nobody goes bankrupt, and finishing earns a star.", default=False
    )
    stars: dict[Literal["1", "2", "3", "4"], StarTargets] = key(
        "For each number of chefs, the scores that earn one, two and three stars.", default={}
    )

    @property
    def most_chefs(self) -> int:
        return 1

    @property
    def stats(self) -> frozenset[Stat]:
        """Those that make a difference here."""
        return frozenset({"order_coins", "starting_combo", "max_combo"})

    def is_changed_by(self, effects: Iterable[Effect]) -> bool:
        return not self.stats.isdisjoint(effect.stat for effect in effects)

    def star_targets(self, chefs: int) -> tuple[int, ...]:
        return next((targets for count, targets in self.stars.items() if int(count) == chefs), ())

    def star_labels(self, chefs: int) -> list[str]:
        labels = [f"{target:,}" for target in self.star_targets(chefs)]
        return ["Finish", *labels[1:]] if self.lesson else labels

    def stars_for(self, score: int, chefs: int) -> int:
        return max(int(self.lesson), sum(score >= target for target in self.star_targets(chefs)))


class KitchenLevel(BaseLevel):
    mode: Literal["kitchen"] = key("The kind of level.")
    layout: Annotated[str, Strict()] = key("The tiles, one row a line.")
    recipes: Ids = key("Named salads that customers may order.", default=())
    legend: dict[Letter, LegendEntry] = key("What the layout's other characters stand for.")
    rules: KitchenRules = key("Rules that differ from kitchen.toml in this level.")

    @cached_property
    def map(self) -> KitchenMap:
        return KitchenMap(self.layout, {letter: entry.tile for letter, entry in self.legend.items()})

    @property
    def most_chefs(self) -> int:
        return len(self.map.starts)

    @property
    def stats(self) -> frozenset[Stat]:
        unused = {"bonus_time"} if self.rules.has_clocks else {"bonus_time", "clock"}
        return frozenset(get_args(Stat)) - unused

    def order_sizes(self, seconds: float) -> tuple[int, int]:
        """The smallest and the largest order, so far into a round."""
        largest = min(int(self.rules.largest_order.at(seconds)), self.rules.max_ingredients, len(self.map.ingredients))
        return min(int(self.rules.smallest_order.at(seconds)), largest), largest


class BurgerLevel(BaseLevel):
    mode: Literal["burger"] = key("The kind of level.")
    recipes: Ids = key("The burgers that are ordered.", min_length=1)
    rules: BurgerRules = key("Rules that differ from burger.toml in this level.")

    @property
    def stats(self) -> frozenset[Stat]:
        return super().stats if self.rules.orders else super().stats | {"clock", "bonus_time"}


class PizzaLevel(BaseLevel):
    mode: Literal["pizza"] = key("The kind of level.")
    toppings: Ids = key("In the order in which they come on offer.", min_length=1, max_length=MAX_TOPPINGS)
    rules: PizzaRules = key("Rules that differ from pizza.toml in this level.")

    @property
    def stats(self) -> frozenset[Stat]:
        return super().stats | {"order_points"}

    def offer(self, rounds_done: int) -> tuple[str, ...]:
        return self.toppings[: int(self.rules.offer.at(rounds_done))]

    def order_size(self, rounds_done: int) -> int:
        return min(int(self.rules.order_size.at(rounds_done)), len(self.offer(rounds_done)))


Level = KitchenLevel | BurgerLevel | PizzaLevel
LEVEL_MODELS: dict[str, type[Level]] = {"kitchen": KitchenLevel, "burger": BurgerLevel, "pizza": PizzaLevel}
RULES_MODELS: dict[str, type[Def]] = {"kitchen": KitchenRules, "burger": BurgerRules, "pizza": PizzaRules}
