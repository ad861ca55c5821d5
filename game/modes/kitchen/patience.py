"""Patience is an amount, a rate and a tick, so a waiting customer costs nothing to keep."""

from game.ecs.ticks import NEVER
from game.modes.kitchen.components import Customer


def patience_left(customer: Customer, now: int) -> int:
    return max(0, customer.left - customer.rate * (now - customer.since))


def set_drain(customer: Customer, now: int, rate: int) -> None:
    customer.left = patience_left(customer, now)
    customer.since = now
    customer.rate = rate
    customer.deadline = now - (-customer.left // rate) if rate else NEVER
