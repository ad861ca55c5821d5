"""The pizza counter's systems."""

from game.sim.ecs.schedule import CHANGED, Due
from game.sim.ecs.ticks import NEVER, to_seconds, to_ticks
from game.sim.modes.pizza.components import PizzaChef
from game.sim.modes.pizza.events import Ordered, Prompted, Served, Topped
from game.sim.modes.pizza.grading import grade
from game.sim.modes.pizza.state import PizzaCounter
from game.sim.shared.effects import modified
from game.sim.shared.scoring import award, break_combo, pay_order


def add_toppings(counter: PizzaCounter, _: int) -> Due:
    due = NEVER
    for chef in counter.query(PizzaChef):
        pick, ticket, pizza = counter.inputs.commands[chef.index].pick, chef.ticket, chef.pizza
        if pick is not None and pick < len(ticket.offer) and not chef.card.grade:
            topping = ticket.offer[pick]
            counter.events.append(Topped(topping, topping in ticket.order and topping not in pizza.toppings))
            pizza.toppings += (topping,)
            due = CHANGED
    return due


def serve_pizzas(counter: PizzaCounter, now: int) -> Due:
    """Serve on a press, or when time is up."""
    due = NEVER
    for chef in counter.query(PizzaChef):
        if chef.card.grade or not chef.ticket.round:
            continue
        late = now >= chef.ticket.deadline
        if not late and not counter.inputs.commands[chef.index].act:
            due = min(due, chef.ticket.deadline)
            continue
        if chef.pizza.toppings:
            _serve(counter, chef, now)
        elif late:
            counter.timeline.ending = "empty_pizza"
        else:
            counter.events.append(Prompted())
        due = CHANGED
    return due


def _serve(counter: PizzaCounter, chef: PizzaChef, now: int) -> None:
    ticket, dish, card, rules = chef.ticket, chef.pizza.toppings, chef.card, counter.rules
    left = chef.ticks_left(now)
    marks = grade(rules, ticket.order, dish, left, ticket.ticks_allowed)
    points = marks.points and modified(chef.modifiers, "order_points", marks.points)
    card.grade, card.since = marks._replace(points=points), now
    coins, combo = pay_order(counter) if marks.perfect else (0, 0)
    if not marks.perfect:
        break_combo(counter)
        card.imperfect += 1
    counter.ledger.served += 1
    counter.events.append(
        Served(
            ticket.round, ticket.offer, ticket.order, dish, to_seconds(ticket.ticks_allowed), to_seconds(left),
            marks.perfect, coins, combo, award(counter, {chef.index: points}),
        )
    )  # fmt: skip
    if ticket.round >= rules.bankrupt_from_round and chef.score.points <= 0 and not counter.level.lesson:
        card.ending = "bankrupt"
    elif card.imperfect == rules.max_imperfect:
        card.ending = "imperfect"
    elif ticket.round == rules.rounds:
        card.ending = "rounds"


def turn_cards(counter: PizzaCounter, now: int) -> Due:
    """Bring the first order, and each next one when the result card is dismissed.

    The card ignores toppings, and any press in its first moments: those were meant for the pizza.
    """
    due = NEVER
    for chef in counter.query(PizzaChef):
        card = chef.card
        if chef.ticket.round and not (card.grade and counter.inputs.commands[chef.index].act):
            continue
        if card.grade and now <= (deaf_until := card.since + to_ticks(counter.rules.card_seconds)):
            due = min(due, deaf_until + 1)
            continue
        if card.ending:
            counter.timeline.ending = card.ending
        else:
            _next_order(counter, chef, now)
        due = CHANGED
    return due


def _next_order(counter: PizzaCounter, chef: PizzaChef, now: int) -> None:
    ticket, done = chef.ticket, chef.ticket.round
    chef.card.grade, chef.pizza.toppings = None, ()
    ticket.round = done + 1
    ticket.offer = counter.level.offer(done)
    drawn = counter.orders.sample(ticket.offer, counter.level.order_size(done))
    ticket.order = tuple(sorted(drawn, key=lambda name: counter.catalog.ingredients[name].name.casefold()))
    ticket.ticks_allowed = to_ticks(counter.rules.seconds.at(done))
    ticket.deadline = now + ticket.ticks_allowed
    counter.events.append(Ordered(ticket.round, ticket.order))
