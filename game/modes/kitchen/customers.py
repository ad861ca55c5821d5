"""What comes of serving a customer, rightly or wrongly, or of not serving them."""

import esper

from game.ecs.ticks import WHOLE, to_thousandths, to_ticks
from game.modes.kitchen.arrivals import hurry_if_quiet
from game.modes.kitchen.boosters import drop_booster
from game.modes.kitchen.components import Chef, Customer, Seat
from game.modes.kitchen.events import Served, Walkout, WrongDish
from game.modes.kitchen.items import Item, fills, ingredients_of
from game.modes.kitchen.patience import patience_left
from game.modes.kitchen.state import Kitchen
from game.rules.combo import break_combo, pay_order
from game.rules.effects import modified


def serve(kitchen: Kitchen, chef: Chef, customer: Customer, salad: Item) -> None:
    index, dish = chef.cook.index, ingredients_of(salad)
    if not fills(customer.order, salad):
        if index not in customer.wronged_by:
            customer.wronged_by += (index,)
        kitchen.drain(customer)
        break_combo(kitchen)
        kitchen.events.append(WrongDish(index, customer.number, customer.seat, customer.order, dish))
        return

    left = patience_left(customer, kitchen.now)
    worth = kitchen.catalog.salad_points(customer.order, customer.recipe)
    points = modified(chef.cook.modifiers, "order_points", worth)
    share = 0 if customer.wronged_by else to_thousandths(kitchen.catalog.customers[customer.temperament].tip)
    tip = points * share * left // (WHOLE * customer.patience)
    coins, combo = pay_order(kitchen)
    kitchen.count_served(kitchen.rules.orders)
    kitchen.events.append(
        Served(
            index, customer.number, customer.seat, customer.order, dish, customer.recipe,
            left / customer.patience, tip, coins, combo, kitchen.award({index: points + tip}),
        )
    )  # fmt: skip
    gone = customer.patience - left
    if gone * WHOLE < customer.patience * to_thousandths(kitchen.rules.booster_patience_gone):
        drop_booster(kitchen, chef)
    _leave(kitchen, customer)


class PatienceSystem(esper.Processor):
    def process(self, kitchen: Kitchen) -> None:
        for customer in kitchen.customers.live:
            if kitchen.now >= customer.deadline and not kitchen.ending:
                _walk_out(kitchen, customer)


def _walk_out(kitchen: Kitchen, customer: Customer) -> None:
    rules, cooks = kitchen.rules, kitchen.cooks
    penalty = rules.walkout_penalty * len(customer.order)
    # With many chefs the factor grows, or a wrong salad would cost the team less than no salad.
    due = penalty * max(rules.wrong_penalty_factor, len(cooks)) if customer.wronged_by else penalty
    payers = customer.wronged_by or range(len(cooks))
    points = kitchen.award({index: -modified(cooks[index].modifiers, "penalty", due) for index in payers})
    break_combo(kitchen)
    kitchen.ledger.walkouts += 1
    kitchen.events.append(Walkout(customer.number, customer.seat, customer.order, penalty, points))
    _leave(kitchen, customer)
    if kitchen.ledger.walkouts == rules.max_walkouts:
        kitchen.ending = "walkouts"


def _leave(kitchen: Kitchen, customer: Customer) -> None:
    seat = kitchen.stations[customer.seat]
    assert isinstance(seat, Seat)
    seat.customer = None
    seat.free_from = kitchen.now + to_ticks(kitchen.rules.seat_clear_seconds)
    kitchen.customers.release(customer)
    hurry_if_quiet(kitchen)
