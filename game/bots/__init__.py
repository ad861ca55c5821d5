"""Players that are code. They see what the screen shows, and act only through commands."""

from game.bots.bot import Bot
from game.bots.burger import BurgerBot
from game.bots.kitchen.chef import ChefBot
from game.bots.kitchen.team import Team
from game.bots.pizza import PizzaBot
from game.modes.burger.state import BurgerBar
from game.modes.kitchen.state import Kitchen
from game.modes.pizza.state import PizzaCounter
from game.rules.state import RoundState

__all__ = ["Bot", "make_bots"]


def make_bots(view: RoundState) -> dict[int, Bot]:
    """A bot for each chef who is not a person, by index. The round may be under way."""
    chefs = [index for index, chef in enumerate(view.setup.chefs) if chef.player != "human"]
    match view:
        case Kitchen() if chefs:
            team = Team(view)
            return {index: ChefBot(team, index) for index in chefs}
        case BurgerBar():
            return {index: BurgerBot(view) for index in chefs}
        case PizzaCounter():
            return {index: PizzaBot(view) for index in chefs}
    return {}
