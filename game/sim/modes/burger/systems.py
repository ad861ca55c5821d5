"""The burger bar's systems."""

from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.ecs.ticks import NEVER, TICKS_PER_SECOND, to_seconds, to_ticks
from game.sim.modes.burger.components import BurgerChef
from game.sim.modes.burger.events import Mistake, Ordered, Served, Stacked
from game.sim.modes.burger.state import BurgerBar
from game.sim.shared.effects import modified
from game.sim.shared.scoring import award, break_combo, count_served, pay_order


def stack_layers(bar: BurgerBar, now: int) -> Due:
    """Add the ingredient that was tapped. A wrong one starts the burger again."""
    due, pantry = NEVER, bar.rules.pantry
    for chef in bar.query(BurgerChef):
        pick = bar.inputs.commands[chef.index].pick
        if pick is None or pick >= len(pantry) or pantry[pick] not in bar.in_use or not chef.next_layer:
            continue
        if pantry[pick] == chef.next_layer:
            chef.stack.layers += 1
            bar.events.append(Stacked(pantry[pick]))
            if not chef.next_layer:
                _serve(bar, chef, now)
        else:
            bar.events.append(Mistake(pantry[pick], chef.ticket.order[: chef.stack.layers]))
            chef.stack.layers = 0
            break_combo(bar)
        due = CHANGED
    return due


def _serve(bar: BurgerBar, chef: BurgerChef, now: int) -> None:
    ticket = chef.ticket
    bonus = 0 if bar.rules.orders else to_ticks(bar.rules.bonus_seconds.at(to_seconds(now)))
    if bonus:  # Once it has run out no effect brings it back, so that every round ends.
        bonus = modified(chef.modifiers, "bonus_time", bonus, TICKS_PER_SECOND)
    chef.clock.deadline += bonus
    coins, combo = pay_order(bar)
    count_served(bar, bar.rules.orders)
    points = award(bar, {chef.index: coins})
    bar.events.append(Served(ticket.recipe, ticket.order, coins, combo, to_seconds(bonus), points))
    ticket.next_tick = now + to_ticks(bar.rules.serve_seconds)


def bring_tickets(bar: BurgerBar, now: int) -> Due:
    """Bring the next order, which is never the same burger twice running if there is another."""
    due = soonest([chef.ticket.next_tick for chef in bar.query(BurgerChef)])
    if now < due:
        return due
    for chef in bar.query(BurgerChef):
        ticket = chef.ticket
        if now >= ticket.next_tick:
            others = [name for name in bar.level.recipes if name != ticket.recipe]
            ticket.recipe = bar.orders.pick(others or bar.level.recipes)
            ticket.order = bar.catalog.recipes[ticket.recipe].ingredients
            ticket.number += 1
            ticket.next_tick, chef.stack.layers = NEVER, 0
            bar.events.append(Ordered(ticket.recipe, ticket.order))
    return CHANGED
