"""Points, coins and the combo, which work the same in every mode."""

from game.sim.shared.effects import modified
from game.sim.shared.events import Points
from game.sim.shared.state import RoundState


def award(state: RoundState, changes: dict[int, int]) -> Points:
    """Change scores, by chef's index. The answer belongs in an event, so that events add up to the scores."""
    for index, change in changes.items():
        state.chefs[index].score.points += change
    return tuple([changes.get(index, 0) for index in range(len(state.chefs))])


def count_served(state: RoundState, goal: int | None) -> None:
    """Count an order, and end the round if that reaches its goal."""
    state.ledger.served += 1
    if state.ledger.served == goal:
        state.timeline.ending = "rounds"


def max_combo(state: RoundState) -> int:
    return max(1, modified(state.modifiers, "max_combo", state.catalog.coins.max_combo))


def start_combo(state: RoundState) -> None:
    combo = modified(state.modifiers, "starting_combo", state.catalog.coins.starting_combo)
    state.ledger.combo = max(1, min(combo, max_combo(state)))


def pay_order(state: RoundState) -> tuple[int, int]:
    """Pay for a right order, and then raise the combo. Give the coins and the multiplier that was paid."""
    ledger = state.ledger
    combo = min(ledger.combo, max_combo(state))
    coins = modified(state.modifiers, "order_coins", state.catalog.coins.order_coins) * combo
    ledger.coins += coins
    ledger.combo = min(combo + 1, max_combo(state))
    return coins, combo


def break_combo(state: RoundState) -> None:
    state.ledger.combo = 1
