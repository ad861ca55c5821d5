"""Words for what a station would do, or why it would do nothing."""

from game.modes.kitchen.components import Chef, Station, Stove
from game.modes.kitchen.items import Item, is_salad
from game.modes.kitchen.state import Kitchen
from game.modes.kitchen.uses import Refusal, Use

REFUSALS: dict[Refusal, str] = {
    "hands_full": "Hands full",
    "hands_empty": "Hands empty",
    "not_yours": "Not yours",
    "no_vegetable": "Holds a vegetable",
    "no_salad": "Bring a salad",
    "no_customer": "Nobody here",
}


def prompt_for(kitchen: Kitchen, chef: Chef, station: Station, plan: Use | Refusal) -> str:
    def named(item: Item) -> str:
        if is_salad(item):
            return "salad"
        return " and ".join(kitchen.catalog.ingredients[part.ingredient].name.lower() for part in item)

    if not isinstance(plan, Use):
        at_stove = isinstance(station, Stove)
        return "Bring a vegetable" if at_stove and plan == "hands_empty" else REFUSALS[plan]
    verb = {"pick_up": "Take", "put_down": "Put down", "chop": "Chop", "trash": "Bin", "serve": "Serve"}[plan.action]
    return f"{verb} {named(plan.item)}"
