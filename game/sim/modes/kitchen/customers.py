"""What comes of serving a customer, rightly or wrongly, or of not serving them."""

from game.content.kitchen.items import Item, names_in, same
from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.ecs.ticks import WHOLE, to_thousandths, to_ticks
from game.sim.ecs.world import NOBODY
from game.sim.modes.kitchen.arrivals import hurry_if_quiet
from game.sim.modes.kitchen.boosters import drop_booster
from game.sim.modes.kitchen.events import Served, Walkout, WrongDish
from game.sim.modes.kitchen.queries import Customer, KitchenChef
from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.effects import modified
from game.sim.shared.scoring import award, break_combo, count_served, pay_order


def serve(kitchen: Kitchen, chef: KitchenChef, customer: Customer, item: Item, cooks: tuple[int, ...]) -> None:
    """Give a customer a dish. The right one is paid for, and a wrong one makes them angry."""
    if same(customer.order.item, item):
        _pay(kitchen, chef, customer, names_in(item), cooks)
        _leave(kitchen, customer, dirty=kitchen.supply.has_sink)
        return
    visit = customer.visit
    if chef.index not in visit.wronged_by:
        visit.wronged_by += (chef.index,)
    break_combo(kitchen)
    kitchen.events.append(WrongDish(chef.index, visit.number, visit.seat, customer.order.names, names_in(item)))


def _pay(
    kitchen: Kitchen, chef: KitchenChef, customer: Customer, dish: tuple[str, ...], cooks: tuple[int, ...]
) -> None:
    visit, order, patience = customer.visit, customer.order, customer.patience
    left = patience.left_at(kitchen.now)
    points = modified(chef.modifiers, "order_points", kitchen.menu.points(order.item, order.recipe))
    share = 0 if visit.wronged_by else to_thousandths(kitchen.catalog.customers[visit.temperament].tip)
    tip = points * share * left // (WHOLE * patience.whole)
    coins, combo = pay_order(kitchen)
    count_served(kitchen, kitchen.rules.orders)
    kitchen.events.append(
        Served(
            chef.index, visit.number, visit.seat, order.names, dish, order.recipe,
            left / patience.whole, tip, coins, combo, award(kitchen, {chef.index: points + tip}), cooks,
        )
    )  # fmt: skip
    if (patience.whole - left) * WHOLE < patience.whole * to_thousandths(kitchen.rules.booster_patience_gone):
        drop_booster(kitchen, chef)


def walk_out(kitchen: Kitchen, now: int) -> Due:
    """Send away each customer whose patience has run out, at the chefs' cost."""
    due = soonest([customer.patience.deadline for customer in kitchen.query(Customer)])
    if now < due:
        return due
    for customer in kitchen.query(Customer):
        if now >= customer.patience.deadline and not kitchen.ending:
            _give_up(kitchen, customer)
    return CHANGED


def _give_up(kitchen: Kitchen, customer: Customer) -> None:
    rules, chefs, visit, order = kitchen.rules, kitchen.chefs, customer.visit, customer.order
    penalty = rules.walkout_penalty * kitchen.menu.effort(order.item).ingredients
    # With many chefs the factor grows, or a wrong dish would cost the team less than no dish.
    owed = penalty * max(rules.wrong_penalty_factor, len(chefs)) if visit.wronged_by else penalty
    payers = visit.wronged_by or range(len(chefs))
    points = award(kitchen, {index: -modified(chefs[index].modifiers, "penalty", owed) for index in payers})
    break_combo(kitchen)
    kitchen.ledger.walkouts += 1
    kitchen.events.append(Walkout(visit.number, visit.seat, order.names, penalty, points))
    _leave(kitchen, customer)
    if kitchen.ledger.walkouts == rules.max_walkouts:
        kitchen.timeline.ending = "walkouts"


def _leave(kitchen: Kitchen, customer: Customer, *, dirty: bool = False) -> None:
    if seat := kitchen.stations[customer.visit.seat].seat:
        seat.customer, seat.free_from = NOBODY, kitchen.now + to_ticks(kitchen.rules.seat_clear_seconds)
        seat.dirty = dirty
    kitchen.world.release(customer.entity)
    hurry_if_quiet(kitchen)
