"""Coins and the combo: the same in every mode."""

from game.rules.effects import modified
from game.rules.service import Service


def max_combo(service: Service) -> int:
    return max(1, modified(service.ledger.modifiers, "max_combo", service.catalog.coins.max_combo))


def start_combo(service: Service) -> None:
    combo = modified(service.ledger.modifiers, "starting_combo", service.catalog.coins.starting_combo)
    service.ledger.combo = max(1, min(combo, max_combo(service)))


def pay_order(service: Service) -> tuple[int, int]:
    """Pay for a right order, and then raise the combo. Gives the coins and the multiplier that was paid."""
    ledger = service.ledger
    combo = min(ledger.combo, max_combo(service))
    coins = modified(ledger.modifiers, "order_coins", service.catalog.coins.order_coins) * combo
    ledger.coins += coins
    ledger.combo = min(combo + 1, max_combo(service))
    return coins, combo


def break_combo(service: Service) -> None:
    service.ledger.combo = 1
