"""The dishes that a kitchen could list, what it lacks for each, and what follows from listing one."""

from typing import NamedTuple

from game.content.kitchen.menu import CHOPPING, Menu
from game.content.kitchen.missing_links import missing_links
from game.content.kitchen.supply import Supply
from game.content.levels import BurgerLevel, KitchenLevel
from game.content.loading.loader import Content
from game.studio.editor.draft import Draft
from game.studio.editor.form import Form
from game.studio.editor.review import Review

RECIPES, RECIPE_CHANCE = ("recipes",), ("rules", "recipe_chance")


class Offer(NamedTuple):
    menu: Menu
    """This is the kitchen's menu as it would be with this dish alone."""
    lacks: list[str]
    """Each is a few words, such as "a grill". With none, the kitchen can make the dish."""


def offers(review: Review) -> dict[str, Offer]:
    """Return what could be listed: first what is listed or can be made, and last what is only a part of others."""
    content, catalog = review.content, review.content.catalog
    level = review.level or Review(content, Draft.blank()).level
    if not level:
        return {}
    menus = {name: Menu(catalog, level.rules, [name], level.menu.crates) for name in catalog.recipes}
    found = {name: Offer(menu, _lacks(level, menu, name)) for name, menu in menus.items() if menu.dishes}
    stacks, parts = _stacks(content), {words for recipe in catalog.recipes.values() for words in recipe.parts}

    def is_offered(name: str) -> bool:
        layers = catalog.recipes[name].ingredients
        return len(set(layers)) == len(layers) and not (name in stacks and found[name].lacks)

    def rank(name: str) -> tuple[bool, bool, bool]:
        recipe, is_listed = catalog.recipes[name], name in level.recipes
        only_a_part = name in parts and not recipe.points and not is_listed
        return only_a_part, bool(found[name].lacks) and not is_listed, not recipe.parts

    return {name: found[name] for name in sorted(filter(is_offered, found), key=rank)}


def _stacks(content: Content) -> set[str]:
    """Return the recipes that a burger bar serves."""
    bars = (content.level_file(name).draft for name in content.ids_in_mode("burger"))
    return {name for bar in bars if isinstance(bar, BurgerLevel) for name in bar.recipes}


def _lacks(level: KitchenLevel, menu: Menu, name: str) -> list[str]:
    supply, item = Supply(level.map, menu, level.full_team), menu.dishes[name]
    lacks = [] if level.full_team else ["a chef"]
    if menu.is_salad_recipe(name):
        lacks += ["a higher max_ingredients"] * (len(item) > level.rules.max_ingredients)
        if not supply.who(item) and CHOPPING not in supply.sites:
            unstocked = (part._replace(state="raw") for part in item if part.name not in menu.stocked)
            return [*lacks, "a stove", *(menu.name_of((part,)).lower() for part in unstocked)]
    links = () if supply.who(item) else missing_links(supply, item)
    return list(dict.fromkeys([*lacks, *(link.need.rpartition(", and ")[0] for link in links)]))


def toggle_dish(form: Form, name: str) -> None:
    """List a dish or take it off. Random salads stop with the first cooked dish, and come back when the last goes."""
    draft, recipes = form.history.draft, form.review().content.catalog.recipes
    before = listed_dishes(draft)
    after = [each for each in before if each != name] if name in before else [*before, name]
    cooked, cooks = (any(recipes[each].parts for each in names if each in recipes) for names in (before, after))
    form.set(RECIPES, after or None)
    chance = draft.value_at(RECIPE_CHANCE)
    if cooks and not cooked and chance is None:
        _set_random_salads(form, wanted=False)
    elif chance == 1 and (not after or (cooked and not cooks and form.opened.value_at(RECIPE_CHANCE) != 1)):
        form.history.draft = form.history.draft.with_value(RECIPE_CHANCE, None)


def listed_dishes(draft: Draft) -> list[str]:
    return [*map(str, names)] if isinstance(names := draft.value_at(RECIPES), list) else []


def wants_random_salads(form: Form) -> bool:
    own = form.history.draft.value_at(RECIPE_CHANCE)
    return bool((form.usual.value_at(RECIPE_CHANCE) if own is None else own) != 1)


def choose_random_salads(form: Form, wanted: bool) -> None:
    form.history.commit()
    _set_random_salads(form, wanted=wanted)


def _set_random_salads(form: Form, *, wanted: bool) -> None:
    """Half the orders are random where they are wanted, unless the usual rules have a share of their own."""
    is_usual = wanted == (form.usual.value_at(RECIPE_CHANCE) != 1)
    form.history.draft = form.history.draft.with_value(RECIPE_CHANCE, None if is_usual else 0.5 if wanted else 1)
