"""Players that are code. They see what the screen shows, and act only through commands."""

from game.bots.bot import Bot
from game.bots.burger import BurgerBot
from game.bots.kitchen.chef import ChefBot
from game.bots.kitchen.team import Board, Team
from game.bots.pizza import PizzaBot
from game.content.checks.teams import need_each_other
from game.sim.modes.burger.state import BurgerBar
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.pizza.state import PizzaCounter
from game.sim.shared.state import RoundState

__all__ = ["Bot", "make_bots"]


def make_bots(state: RoundState) -> dict[int, Bot]:
    """A bot for each chef who is not a person, by index. The round may be under way."""
    chefs = [index for index, chef in enumerate(state.setup.chefs) if chef.player != "human"]
    match state:
        case Kitchen() if chefs:
            board = Board(dict.fromkeys(chefs))
            everyone = [Team(state, tuple(range(len(state.chefs))), board)]
            # A rival works alone, and helps the others only in a kitchen where nobody can do without.
            helps = everyone if need_each_other(state.level, len(state.chefs)) else []
            alone = {index: [Team(state, (index,), board), *helps] for index in chefs if state.setup.versus}
            return {index: ChefBot(alone.get(index, everyone), index) for index in chefs}
        case BurgerBar():
            return {index: BurgerBot(state) for index in chefs}
        case PizzaCounter():
            return {index: PizzaBot(state) for index in chefs}
    return {}
