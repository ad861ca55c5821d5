"""The pizza counter: one order a round, graded."""

from game.modes.pizza.state import PizzaCounter
from game.modes.pizza.systems import add_toppings, serve_pizzas, turn_cards
from game.rules.effects import expire_buffs
from game.rules.mode import Mode

PIZZA = Mode(
    PizzaCounter,
    systems=(add_toppings, serve_pizzas, turn_cards, expire_buffs),
    read_input=(add_toppings, serve_pizzas, turn_cards),
)
