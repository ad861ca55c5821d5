"""The catalog holds what levels are made from, with one table of entries for each data file."""

import math
from collections.abc import Collection
from typing import Literal, Self

from pydantic import model_validator

from game.content.schema.effects import Effect
from game.content.schema.fields import Colour, Def, Flag, Id, Name, Number, PartName, Picture, Sentence, Whole, key
from game.content.schema.skills import Skills

MAX_ENTRIES = 500
"""A file holds no more than so many, besides those that have been built in since format 1."""
PICTURE_KEYS = ("icon", "chopped", "layer", "topping", "lid", "base", "looks", "decor", "landmarks", "scenery")
"""These keys of entries name a picture, or a list of them."""


class Entry(Def):
    name: Name = key("What players see.")
    enabled: Flag = key("false drops the entry.", default=True)


class Ingredient(Entry):
    points: Whole = key("Points that it adds to a salad.", 1, 10_000)
    trash_cost: Whole = key("Points lost when it goes in the bin.", 0, 10_000)
    chop_seconds: Number = key("Seconds to chop it.", 0.1, 30)
    salad: Flag = key("false: it is never drawn for a random salad.", default=True)
    icon: Picture | None = key("Its picture. Without one, a lettered chip is drawn.", default=None)
    chopped: Picture | None = key("Its picture once chopped. Without one, the icon is drawn in slices.", default=None)
    layer: Picture | None = key("Its picture from the side, in a burger.", default=None)
    topping: Picture | None = key("One piece of it on a pizza. Without one, the icon is used.", default=None)
    lid: Picture | None = key("With this, other parts stack on its layer, and this picture tops them.", default=None)
    base: Picture | None = key("With this, other parts lie on this picture of it, as toppings.", default=None)


class Recipe(Entry):
    ingredients: tuple[Id, ...] = key(
        "A salad's vegetables in any order, or a burger's layers from the bottom up.", default=(), max_length=10
    )
    parts: tuple[PartName, ...] = key(
        'In place of ingredients: what a kitchen makes it from, such as "bun", "chopped tomato" or another recipe.',
        default=(),
        max_length=8,
    )
    at: Id | None = key("The station that turns its parts into it. Without it: they are put together.", default=None)
    seconds: Number | None = key("Seconds that it takes at its station.", 0.1, 600, default=None)
    burn_seconds: Number | None = key(
        "Seconds until it burns there, once done. Without it: never.", 1, 600, default=None
    )
    portions: Whole = key("How many it makes at once.", 1, 12, default=1)
    points: Whole | None = key(
        "Points for it in a kitchen. Without it: its ingredients' points, and step_points for each step.",
        1,
        100_000,
        default=None,
    )
    icon: Picture | None = key("Its picture. Without one, it is drawn from its parts.", default=None)
    layer: Picture | None = key("Its picture from the side, in a burger.", default=None)
    topping: Picture | None = key("One piece of it on a pizza. Without one, the icon is used.", default=None)
    lid: Picture | None = key("With this, other parts stack on its layer, and this picture tops them.", default=None)
    base: Picture | None = key("With this, other parts lie on this picture of it, as toppings.", default=None)
    colour: Colour | None = key("The colour of it in a pot, and in a bowl if it has no icon.", default=None)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.ingredients and self.parts:
            raise ValueError(
                "a recipe has ingredients or parts, not both. Remove one, or if it is built in, use a new id"
            )
        if not self.ingredients and not self.parts:
            raise ValueError('a recipe has either ingredients or parts. Write one, such as ingredients = ["tomato"]')
        if self.at and not self.parts:
            raise ValueError("a station cooks parts. Write parts in place of ingredients, or remove at")
        if self.at and not self.seconds:
            raise ValueError("this does not say how long it takes. Add seconds, such as seconds = 6")
        if not self.at and (self.seconds or self.burn_seconds or self.portions > 1):
            raise ValueError('seconds, burn_seconds and portions are for cooking. Add a station, such as at = "pot"')
        return self


class StationKind(Entry):
    """One with none of dispenses, holds, discards and serves is a worktop, which makes the recipes that are `at` it."""

    icon: Picture | None = key(
        "Its picture. Without one, it looks like the built-in station nearest it. Beside pot.svg, any pot_fill.svg "
        "is drawn under the food in the food's colour, pot_front.svg over the food, and pot_busy.svg while it works.",
        default=None,
    )
    gives_off: Literal["steam", "bubbles", "sparks", "suds", "crumbs", "nothing"] = key(
        "What rises from it while it works.", default="steam"
    )
    sound: Literal["sizzle", "boil", "whirr", "splash", "chop"] | None = key(
        "What is heard while it works.", default=None
    )
    attended: Flag = key("true: it cooks only while a chef stays at it.", default=False)
    chops: Flag = key("true: it also chops what the menu needs chopped.", default=False)
    washes: Flag = key("true: it also washes dishes, and customers in its kitchen leave dirty ones.", default=False)
    dispenses: Flag = key("true: it hands out what its legend entry's crate names.", default=False)
    holds: Literal["anything", "ingredient"] | None = key("It keeps one item of this sort.", default=None)
    combines: Flag = key("true: parts are put together on it.", default=False)
    makes_salads: Flag = key("true: held vegetables are chopped into the salad on it.", default=False)
    discards: Flag = key("true: it throws away the next item.", default=False)
    serves: Flag = key("true: a customer sits at it.", default=False)
    owned: Flag = key("true: only the chef whom its legend entry names can use it.", default=False)

    @property
    def is_worktop(self) -> bool:
        return not (self.dispenses or self.holds or self.discards or self.serves)

    def differences(self, other: "StationKind") -> list[str]:
        """Give the keys by which it works otherwise than another station."""
        return [name for name in ABILITIES if getattr(self, name) != getattr(other, name)]

    @model_validator(mode="after")
    def _one_push_does_one_thing(self) -> Self:
        if (self.makes_salads or self.combines) and self.holds != "anything":
            raise ValueError('what is put together needs somewhere to lie. Add holds = "anything"')
        cooks = self.attended or self.chops or self.washes
        jobs = cooks, self.dispenses, bool(self.holds), self.discards, self.serves
        if sum(jobs) > 1 or (self.makes_salads and self.combines):
            raise ValueError("one push does one thing. Let it either cook, dispense, hold, discard or serve")
        return self


ABILITIES = tuple(name for name in StationKind.model_fields if name not in ("name", "icon", "gives_off", "sound"))
"""These keys decide what a station does."""


class Temperament(Entry):
    patience: Number = key("Multiplies the customer's patience.", 0.1, 10)
    tip: Number = key("The tip as a share of the order's points, with all patience left.", 0, 0.25)
    weight: Whole = key("How often they come, relative to the others.", 1, 100, default=1)
    looks: tuple[Picture, ...] = key("Pictures of such customers, without a face.", min_length=1, max_length=50)


class Booster(Entry):
    icon: Picture | None = key("Its picture. Without one, a lettered chip is drawn.", default=None)
    effects: tuple[Effect, ...] = key("What collecting it does.", min_length=1, max_length=8)
    weight: Whole = key("How often it drops, relative to the others.", 1, 100, default=1)
    everywhere: Flag = key("false: it drops only where a level's boosters rule lists it.", default=True)


class ShopItem(Entry):
    about: Sentence = key("What the shop says it does.")
    price: Whole = key("Coins for one charge.", 1, 1_000_000)
    icon: Picture | None = key("Its picture. Without one, a lettered chip is drawn.", default=None)
    effects: tuple[Effect, ...] = key("What it does for a round.", min_length=1, max_length=8)
    active: Literal["equipped", "owned"] = key(
        "equipped: switched on before a round, for one charge. owned: always on, and never used up.", default="equipped"
    )


class Assist(Entry):
    about: Sentence = key("What the settings say it does.")
    icon: Picture | None = key("Its picture. Without one, a lettered chip is drawn.", default=None)
    effects: tuple[Effect, ...] = key("What it does for every round.", default=(), max_length=8)
    game_speed: Number = key("Game seconds in a real second.", 0.25, 1, default=1)


class Keepsake(Entry):
    kind: Literal["hat", "decor"] = key("A hat is worn by a chef; decor goes on every kitchen's wall.")
    price: Whole = key("Coins, paid once.", 1, 1_000_000)
    icon: Picture = key("Its picture. A hat is laid over a bare-headed chef, in the same 72 x 112 frame.")


class Prop(Entry):
    icon: Picture = key("Its picture, which is centred on the counter's top.")
    width_tiles: Number = key("The tiles that the picture's longer side spans.", 0.3, 3, default=1)


class Theme(Entry):
    ground: Colour = key("Round the kitchen.")
    wall: Colour = key("The wallpaper.")
    stripe: Colour = key("The wallpaper's stripes.")
    panelling: Colour = key("The lower part of the wall.")
    floor: Colour = key("The floor.")
    floor_check: Colour = key("Every other floor tile.")
    counter: Colour = key("Counter tops.")
    counter_front: Colour = key("Counter fronts.")
    decor: tuple[Picture, ...] = key("What hangs on the wall.", min_length=1, max_length=20)
    tune: Literal["garden", "harbour", "city"] = key("Its music.", default="garden")
    land: Colour = key("The land on the career map.")
    road: Colour = key("The road on the career map.")
    landmarks: tuple[Picture, ...] = key("Large things on the career map.", min_length=1, max_length=20)
    scenery: tuple[Picture, ...] = key("Small things on the career map.", min_length=1, max_length=20)


class Coins(Def):
    starting_coins: Whole = key("Coins in a new profile.", 0, 1_000_000)
    order_coins: Whole = key("Coins for a right order, before the combo multiplies them.", 1, 10_000)
    starting_combo: Whole = key("The combo at the start of a round.", 1, 100)
    max_combo: Whole = key("The highest that the combo rises.", 1, 100)


class Catalog(Def):
    """Each field is read from the data file of the same name."""

    ingredients: dict[Id, Ingredient]
    recipes: dict[Id, Recipe]
    stations: dict[Id, StationKind]
    customers: dict[Id, Temperament]
    boosters: dict[Id, Booster]
    shop: dict[Id, ShopItem]
    assists: dict[Id, Assist]
    keepsakes: dict[Id, Keepsake]
    props: dict[Id, Prop] = {}
    themes: dict[Id, Theme]
    coins: Coins
    bots: Skills

    @property
    def looks(self) -> list[str]:
        """Give the pictures of customers of every temperament."""
        return [look for temperament in self.customers.values() for look in temperament.looks]

    def salads_from(self, stock: Collection[str], most: float = math.inf) -> list[str]:
        """Give the recipes that need only these ingredients, each once, and no more than so many."""
        return sorted(
            name
            for name, recipe in self.recipes.items()
            if 0 < len(set(recipe.ingredients).intersection(stock)) == len(recipe.ingredients) <= most
        )
