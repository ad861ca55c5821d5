"""A level file of each mode, with its rules merged over the mode's own."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, Strict

from game.content.kitchen.items import Item
from game.content.kitchen.legend import LegendEntry, Letter
from game.content.kitchen.map import KitchenMap
from game.content.kitchen.menu import Menu
from game.content.kitchen.playability import check_playability
from game.content.kitchen.supply import Supply
from game.content.schema.catalog import Catalog
from game.content.schema.effects import Effect, Stat
from game.content.schema.fields import AS_FORMAT, Def, Flag, Id, Ids, Name, Sentence, Whole, key
from game.content.schema.rules import MAX_TOPPINGS, BurgerRules, KitchenRules, PizzaRules

HIGHEST_TARGET = 10_000_000
DERIVED_SHARES = (0.5, 0.75, 0.85)
"""How much of another team's targets a team without its own is asked for. The first star opens the next level."""


def _rising(targets: tuple[int, ...]) -> tuple[int, ...]:
    if list(targets) != sorted(set(targets)):
        raise ValueError("the star targets are out of order. Make each higher than the one before")
    return targets


StarTargets = Annotated[
    tuple[Annotated[Whole, Field(ge=1, le=HIGHEST_TARGET)], ...],
    Field(min_length=3, max_length=3),
    AfterValidator(_rising),
]


def _derived(targets: tuple[int, ...], ratio: float) -> tuple[int, ...]:
    """Each is cut to two figures, and kept above the one before."""
    derived = [0]
    for target, share in zip(targets, DERIVED_SHARES, strict=True):
        exact = int(min(target * ratio, HIGHEST_TARGET) * share)
        step = 10 ** max(0, len(str(exact)) - 2)
        derived.append(max(exact // step * step, derived[-1] + 1))
    return tuple(derived[1:])


class BaseLevel(Def):
    format: Annotated[Literal[1], AS_FORMAT] = key("The version of this file format.")
    name: Name = key("What players see.")
    about: Sentence = key("One line on what is special here.", default="")
    theme: Id = key("How it looks: an entry of themes.toml.", default="garden")
    lesson: Flag = key(
        "true: prompts teach the mode step by step, nobody goes bankrupt, and finishing earns a star.", default=False
    )
    stars: dict[Literal["1", "2", "3", "4"], StarTargets] = key(
        "For each number of chefs, the scores that earn one, two and three stars.", default={}
    )

    def linked(self, catalog: Catalog) -> Self:
        """Give the level with the catalog whose ids it uses, without which a kitchen has no map."""
        return self

    @property
    def most_chefs(self) -> int:
        return 1

    @property
    def team_sizes(self) -> tuple[int, ...]:
        """Each number of chefs that can play it, from the fewest."""
        return (1,)

    @property
    def stats(self) -> frozenset[Stat]:
        """Those that make a difference here."""
        return frozenset({"order_coins", "starting_combo", "max_combo"})

    def is_changed_by(self, effects: Iterable[Effect]) -> bool:
        return not self.stats.isdisjoint(effect.stat for effect in effects)

    def star_targets(self, chefs: int) -> tuple[int, ...]:
        """A team that can play, but has no targets of its own, gets them from the nearest team that has."""
        given = {int(count): targets for count, targets in self.stars.items()}
        if chefs in given or not given:
            return given.get(chefs, ())
        others = [count for count in self.team_sizes if count in given]
        if not others or chefs not in self.team_sizes:
            return ()
        nearest = min(others, key=lambda count: abs(count - chefs))
        return _derived(given[nearest], self._score_ratio(chefs, nearest))

    def derives_stars(self, chefs: int) -> bool:
        """Whether this team's targets come from another team's."""
        return str(chefs) not in self.stars and bool(self.star_targets(chefs))

    def _score_ratio(self, chefs: int, others: int) -> float:
        """What one team can be expected to score, as a multiple of what another does."""
        return 1

    def star_labels(self, chefs: int) -> list[str]:
        labels = [f"{target:,}" for target in self.star_targets(chefs)]
        return ["Finish", *labels[1:]] if self.lesson else labels

    def stars_for(self, score: int, chefs: int) -> int:
        return max(int(self.lesson), sum(score >= target for target in self.star_targets(chefs)))


class KitchenLevel(BaseLevel):
    mode: Literal["kitchen"] = key("The kind of level.")
    layout: Annotated[str, Strict()] = key("The tiles, one row a line.")
    recipes: Ids = key("The named dishes that customers may order.", default=())
    legend: dict[Letter, LegendEntry] = key("What the layout's other characters stand for.")
    rules: KitchenRules = key("Rules that differ from kitchen.toml in this level.")

    _catalog: Catalog

    def linked(self, catalog: Catalog) -> Self:
        if self.__pydantic_private__ and self._catalog is catalog:
            return self
        level = type(self).model_construct(
            self.model_fields_set, **{key: getattr(self, key) for key in type(self).model_fields}
        )
        level._catalog = catalog
        return level

    @cached_property
    def map(self) -> KitchenMap:
        stations = self._catalog.stations
        return KitchenMap(self.layout, {letter: entry.tile(stations) for letter, entry in self.legend.items()})

    @cached_property
    def menu(self) -> Menu:
        crates = (self.map.tiles[cell].crate for cell in self.map.cells("crate"))
        return Menu(self._catalog, self.rules, self.recipes, crates)

    @cached_property
    def _supplies(self) -> dict[tuple[int, ...], Supply]:
        return {}

    def supply(self, chefs: tuple[int, ...]) -> Supply:
        """Give what these chefs can make between them."""
        if chefs not in self._supplies:
            self._supplies[chefs] = Supply(self.map, self.menu, chefs)
        return self._supplies[chefs]

    def patience_for(self, order: Item, temperament: float, seconds: float) -> float:
        """Give the seconds that a customer will wait for an order, if they come so far into a round."""
        effort = self.menu.effort(order)
        return self.rules.patience_for(effort.ingredients, effort.cooking_seconds, temperament, seconds)

    @property
    def most_chefs(self) -> int:
        return len(self.map.starts)

    @cached_property
    def team_sizes(self) -> tuple[int, ...]:
        teams = (tuple(range(size)) for size in range(1, self.most_chefs + 1))
        return tuple(len(team) for team in teams if team == self.full_team or not check_playability(self.supply(team)))

    @property
    def full_team(self) -> tuple[int, ...]:
        return tuple(range(self.most_chefs))

    @property
    def room(self) -> int:
        """The most customers that can wait at once."""
        return min(len(self.map.cells("seat")), self.rules.max_waiting)

    def _score_ratio(self, chefs: int, others: int) -> float:
        """More chefs score more, unless the number of orders is fixed or there are too few customers to go round."""
        return 1 if self.rules.orders else min(chefs, max(self.room, others)) / others

    @property
    def stats(self) -> frozenset[Stat]:
        unused = {"bonus_time"} if self.rules.has_clocks else {"bonus_time", "clock"}
        return frozenset(get_args(Stat)) - unused

    def order_sizes(self, seconds: float) -> tuple[int, int]:
        """The smallest and the largest order, so far into a round."""
        largest = min(int(self.rules.largest_order.at(seconds)), self.menu.largest_salad)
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
