"""Works out from a round's events how it went: each chef's tally, and a tip on what cost most."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.content.kitchen.items import Part, is_burnt, names_in, salad
from game.content.kitchen.menu import Menu
from game.content.levels import KitchenLevel, PizzaLevel
from game.content.schema.effects import Effect
from game.sim.ecs.ticks import to_ticks
from game.sim.modes.burger import events as burger
from game.sim.modes.kitchen import events as kitchen
from game.sim.modes.pizza import events as pizza
from game.sim.modes.pizza.grading import grade
from game.sim.round import Result
from game.sim.shared.events import Ending, Event
from game.sim.shared.setup import Setup

ENDINGS: dict[Ending, tuple[str, str]] = {
    "time": ("Time's up!", ""),
    "stranded": ("Time's up!", "The chefs with time left could serve nothing without the others."),
    "walkouts": ("Too many walk-outs!", "The last customer that you could afford to lose walked out."),
    "empty_pizza": ("An empty pizza!", "Time ran out on a pizza with nothing on it. One topping would have saved you."),
    "bankrupt": ("Bankrupt!", "Your total was still 0 after that pizza, so the counter has closed."),
    "rounds": ("Closing time!", ""),
    "imperfect": ("One slip too many!", "That was the last imperfect pizza that this run allows."),
    "stopped": ("Closing time!", ""),
}
"""Each ending has a banner, and an explanation where one is needed."""

TIPS = {
    "walkouts": "Walk-outs cost you most. Start with the customer whose bar is shortest.",
    "wrong": "Wrong dishes cost you most. Only exactly what was ordered will do.",
    "binned": "The bin cost you most. What is spare can be put down until it is wanted.",
    "burnt": "Burnt food cost you most. Come back when it is done, and at the latest when it smokes.",
    "boosters": "Missed boosters cost you most. Walk over those with your badge before they vanish.",
    "slips": "Slips cost you most: each one resets the combo. Read the ticket from the bottom up.",
    "toppings": "Wrong and missing toppings cost you most. Wait for every tick before you serve.",
    "nothing": "You served nothing. How to play, in the pause menu, shows every step.",
    "little": "Mistakes cost you little. Speed is what will raise your score.",
    "": "Nothing went wrong. Only speed can better that!",
}


WORTH_BLAMING = 0.1
"""Trouble is named only if it cost this share of what could have been scored."""
WALKING_SHARE = 0.5
"""About half of a chef's time goes on walking and half on chopping, so a booster for either speeds that much."""


@dataclass
class Tally:
    served: int = 0
    helped: int = 0
    """The dishes that they had a hand in, and that another chef served."""
    wrong: int = 0
    binned: int = 0
    washed: int = 0
    fires: int = 0
    boosters: int = 0
    boosters_dropped: int = 0
    streak: int = 0
    best_streak: int = 0

    def note(self, right: bool) -> None:
        self.served, self.wrong = self.served + right, self.wrong + (not right)
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)


class Debrief(NamedTuple):
    tallies: list[Tally]
    tip: str


def debrief(setup: Setup, events: Sequence[Event], result: Result) -> Debrief:
    """Tally a round and choose a tip. The tip is for the people, if any played, and not about a bot's mistakes."""
    tallies = [Tally() for _ in setup.chefs]
    for event in events:
        _count(event, tallies)
    advised = setup.humans or range(len(tallies))
    if not any(tallies[chef].served or tallies[chef].helped or tallies[chef].wrong for chef in advised):
        return Debrief(tallies, TIPS["nothing"])
    costs = defaultdict[str, float](float)
    for chef, trouble, points in (*_costs(setup, events, result), *_slip_costs(setup, events, result)):
        if chef in advised:
            costs[trouble] += points
    if not costs:
        return Debrief(tallies, TIPS[""])
    worst = max(costs, key=costs.__getitem__)
    possible = sum(result.scores[chef] for chef in advised) + sum(costs.values())
    return Debrief(tallies, TIPS[worst if costs[worst] > max(0, WORTH_BLAMING * possible) else "little"])


def _count(event: Event, tallies: list[Tally]) -> None:
    match event:
        case kitchen.Served(chef, cooks=cooks):
            tallies[chef].note(right=True)
            for helper in set(cooks) - {chef}:
                tallies[helper].helped += 1
        case kitchen.WrongDish(chef):
            tallies[chef].note(right=False)
        case kitchen.Washed(chef):
            tallies[chef].washed += 1
        case kitchen.FirePutOut(chef):
            tallies[chef].fires += 1
        case kitchen.Trashed(chef):
            tallies[chef].binned += 1
        case kitchen.Walkout():
            for tally in tallies:
                tally.streak = 0
        case kitchen.BoosterDropped(chef):
            tallies[chef].boosters_dropped += 1
        case kitchen.BoosterCollected(chef):
            tallies[chef].boosters += 1
        case burger.Served() | burger.Mistake():
            tallies[0].note(right=isinstance(event, burger.Served))
        case pizza.Served(perfect=perfect):
            tallies[0].note(right=perfect)


def _costs(setup: Setup, events: Sequence[Event], result: Result) -> Iterator[tuple[int, str, float]]:
    """Give each piece of trouble as its chef, its kind and the points that it cost."""
    catalog, level = setup.catalog, setup.level
    for event in events:
        match event:
            case kitchen.WrongDish(chef, dish=dish) if isinstance(level, KitchenLevel):
                yield chef, "wrong", _points_of(level.menu, dish)
            case kitchen.Burnt(recipe) if isinstance(level, KitchenLevel) and not level.lesson:  # A lesson asks for it.
                lost = level.menu.points((Part(recipe, "cooked"),), recipe)
                yield from ((chef, "burnt", lost / len(setup.chefs)) for chef in range(len(setup.chefs)))
            case kitchen.Trashed(chef, item=item, points=points):
                yield chef, "burnt" if is_burnt(item) else "binned", -points[chef]
            case kitchen.Walkout(points=points):
                yield from ((chef, "walkouts", -change) for chef, change in enumerate(points) if change)
            case kitchen.BoosterVanished(chef, kind):
                pace = max(0, result.scores[chef]) / result.game_seconds
                yield chef, "boosters", sum(_worth(effect, pace) for effect in catalog.boosters[kind].effects)
            case pizza.Served(perfect=False) if isinstance(level, PizzaLevel):
                ticks = to_ticks(event.time_left), to_ticks(event.time_allowed)
                perfect, served = (grade(level.rules, event.order, dish, *ticks) for dish in (event.order, event.dish))
                yield 0, "toppings", perfect.points - served.points


def _points_of(menu: Menu, dish: tuple[str, ...]) -> int:
    """Give the worth of the dish whose parts have these names: one of the menu's, or else a salad."""
    recipe = next((name for name, item in menu.dishes.items() if sorted(names_in(item)) == sorted(dish)), None)
    return menu.points(menu.dishes[recipe] if recipe else salad(*dish), recipe)


def _worth(effect: Effect, points_a_second: float) -> float:
    """Estimate the points that a booster's effect brings a chef who scores at some pace."""
    gain = (effect.seconds or 0) * points_a_second * (effect.multiply - 1)
    match effect.stat:
        case "score":
            return effect.add
        case "clock":
            return effect.add * points_a_second
        case "order_points":
            return gain
        case "move_speed" | "chop_speed":
            return gain * WALKING_SHARE
    return 0


def _slip_costs(setup: Setup, events: Sequence[Event], result: Result) -> Iterator[tuple[int, str, float]]:
    """Yield the cost of each mistake at the burger bar: the combo, and the time spent on the layers that were lost."""
    slips = [event for event in events if isinstance(event, burger.Mistake)]
    served = [event for event in events if isinstance(event, burger.Served)]
    if slips:
        top = max([setup.catalog.coins.max_combo, *(order.combo for order in served)])
        unbroken = sum(
            order.coins / order.combo * min(top, served[0].combo + number) for number, order in enumerate(served)
        )
        wasted = sum(len(slip.dish) + 1 for slip in slips) / max(1, sum(len(order.order) for order in served))
        yield 0, "slips", unbroken * (1 + wasted) - result.total if served else 1
