"""The burger bar's verbs."""

import esper

from game.ecs.ticks import NEVER, TICKS_PER_SECOND, to_seconds, to_ticks
from game.modes.burger.events import Mistake, Ordered, Served, Stacked
from game.modes.burger.state import BurgerBar
from game.rules.combo import break_combo, pay_order
from game.rules.effects import modified


class StackingSystem(esper.Processor):
    def process(self, bar: BurgerBar) -> None:
        pick, ticket = bar.commands[0].pick, bar.ticket
        if pick is None or pick >= len(bar.rules.pantry) or ticket.stacked == len(ticket.order):
            return
        ingredient = bar.rules.pantry[pick]
        if ingredient == ticket.order[ticket.stacked]:
            ticket.stacked += 1
            bar.events.append(Stacked(ingredient))
            if ticket.stacked == len(ticket.order):
                _serve(bar)
        elif ingredient in bar.in_use:
            bar.events.append(Mistake(ingredient, ticket.order[: ticket.stacked]))
            ticket.stacked = 0
            break_combo(bar)


def _serve(bar: BurgerBar) -> None:
    ticket = bar.ticket
    bonus = 0 if bar.rules.orders else to_ticks(bar.rules.bonus_seconds.at(to_seconds(bar.now)))
    if bonus:  # Once it has run out no effect brings it back, so that every round ends.
        bonus = modified(bar.cook.modifiers, "bonus_time", bonus, TICKS_PER_SECOND)
    bar.cook.deadline += bonus
    coins, combo = pay_order(bar)
    bar.count_served(bar.rules.orders)
    bar.events.append(Served(ticket.recipe, ticket.order, coins, combo, to_seconds(bonus), bar.award({0: coins})))
    ticket.next_tick = bar.now + to_ticks(bar.rules.serve_seconds)


class TicketSystem(esper.Processor):
    """Brings the next order: never the same burger twice running, if there is another."""

    def process(self, bar: BurgerBar) -> None:
        ticket = bar.ticket
        if bar.now >= ticket.next_tick:
            others = [name for name in bar.level.recipes if name != ticket.recipe]
            ticket.recipe = bar.orders.pick(others or bar.level.recipes)
            ticket.order = bar.catalog.recipes[ticket.recipe].ingredients
            ticket.number += 1
            ticket.stacked = 0
            ticket.next_tick = NEVER
            bar.events.append(Ordered(ticket.recipe, ticket.order))
