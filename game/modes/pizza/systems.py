"""The pizza counter's verbs."""

import dataclasses

import esper

from game.ecs.ticks import to_seconds, to_ticks
from game.modes.pizza.events import Ordered, Prompted, Served, Topped
from game.modes.pizza.grading import grade
from game.modes.pizza.state import PizzaCounter
from game.rules.combo import break_combo, pay_order
from game.rules.effects import modified


class ToppingSystem(esper.Processor):
    def process(self, counter: PizzaCounter) -> None:
        pick, pizza = counter.commands[0].pick, counter.pizza
        if pick is not None and pick < len(pizza.offer) and not counter.card.grade:
            topping = pizza.offer[pick]
            counter.events.append(Topped(topping, topping in pizza.order and topping not in pizza.dish))
            pizza.dish += (topping,)


class ServingSystem(esper.Processor):
    """Serves on a press, or when time is up."""

    def process(self, counter: PizzaCounter) -> None:
        pizza = counter.pizza
        late = counter.now >= pizza.deadline
        if counter.card.grade or not pizza.round or not (late or counter.commands[0].act):
            return
        if pizza.dish:
            _serve(counter)
        elif late:
            counter.ending = "empty_pizza"
        else:
            counter.events.append(Prompted())


def _serve(counter: PizzaCounter) -> None:
    pizza, card, rules = counter.pizza, counter.card, counter.rules
    left = counter.ticks_left
    marks = grade(rules, pizza.order, pizza.dish, left, pizza.ticks_allowed)
    points = marks.points and modified(counter.cook.modifiers, "order_points", marks.points)
    card.grade = dataclasses.replace(marks, points=points)
    card.since = counter.now
    coins, combo = pay_order(counter) if marks.perfect else (0, 0)
    if not marks.perfect:
        break_combo(counter)
        card.imperfect += 1
    counter.ledger.served += 1
    counter.events.append(
        Served(
            pizza.round, pizza.offer, pizza.order, pizza.dish, to_seconds(pizza.ticks_allowed), to_seconds(left),
            marks.perfect, coins, combo, counter.award({0: points}),
        )
    )  # fmt: skip
    if pizza.round >= rules.bankrupt_from_round and counter.cook.score <= 0 and not counter.level.lesson:
        card.ending = "bankrupt"
    elif card.imperfect == rules.max_imperfect:
        card.ending = "imperfect"
    elif pizza.round == rules.rounds:
        card.ending = "rounds"


class CardSystem(esper.Processor):
    """Brings the first order, and each next one when the result card is dismissed.

    The card ignores toppings, and any press in its first moments: those were meant for the pizza.
    """

    def process(self, counter: PizzaCounter) -> None:
        card = counter.card
        if not counter.pizza.round:
            _next_order(counter)
        elif card.grade and counter.commands[0].act and counter.now > card.since + to_ticks(counter.rules.card_seconds):
            if card.ending:
                counter.ending = card.ending
            else:
                _next_order(counter)


def _next_order(counter: PizzaCounter) -> None:
    pizza, rules, done = counter.pizza, counter.rules, counter.pizza.round
    counter.card.grade = None
    pizza.round, pizza.dish = done + 1, ()
    pizza.offer = counter.level.offer(done)
    drawn = counter.orders.sample(pizza.offer, counter.level.order_size(done))
    pizza.order = tuple(sorted(drawn, key=lambda name: counter.catalog.ingredients[name].name.casefold()))
    pizza.ticks_allowed = to_ticks(rules.seconds.at(done))
    pizza.deadline = counter.now + pizza.ticks_allowed
    counter.events.append(Ordered(pizza.round, pizza.order))
