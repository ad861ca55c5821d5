"""How fast customers lose patience."""

from game.sim.ecs.schedule import Due
from game.sim.ecs.ticks import NEVER, WHOLE, ticks_to_cover, to_thousandths
from game.sim.modes.kitchen.queries import Customer
from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.effects import modified


def set_moods(kitchen: Kitchen, now: int) -> Due:
    for customer in kitchen.query(Customer):
        set_mood(kitchen, customer, now)
    return NEVER


def set_mood(kitchen: Kitchen, customer: Customer, now: int) -> None:
    """Set the rate at which a customer loses patience, from the buffs and from whether they are angry."""
    patience, rate = customer.patience, modified(kitchen.modifiers, "patience_drain", WHOLE, WHOLE)
    if customer.visit.wronged_by:
        rate = rate * to_thousandths(kitchen.rules.angry_drain) // WHOLE
    if rate != patience.rate:
        patience.left, patience.since, patience.rate = patience.left_at(now), now, rate
        patience.deadline = now + ticks_to_cover(patience.left, rate) if rate else NEVER
