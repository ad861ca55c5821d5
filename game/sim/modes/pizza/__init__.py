"""The pizza counter: one order a round, graded."""

from game.sim.modes.pizza.state import PizzaCounter
from game.sim.modes.pizza.systems import add_toppings, serve_pizzas, turn_cards
from game.sim.shared.effects import expire_buffs
from game.sim.shared.mode import Mode

PIZZA = Mode(
    PizzaCounter,
    systems=(add_toppings, serve_pizzas, turn_cards, expire_buffs),
    read_input=(add_toppings, serve_pizzas, turn_cards),
)
