"""What a round's events say about how it went: each chef's tally, and a tip on what cost most."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.modes.burger import events as burger
from game.modes.kitchen import events as kitchen
from game.modes.pizza import events as pizza
from game.rules.events import Ending, Event
from game.rules.setup import Setup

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
"""The banner, and an explanation where one is needed."""

TIPS = {
    "walkouts": "Walk-outs cost you most. Start with the customer whose bar is shortest.",
    "wrong": "Wrong salads cost you most. Only the exact vegetables will do.",
    "binned": "The bin cost you most. A spare vegetable can wait on your plate.",
    "boosters": "Missed boosters cost you most. They vanish soon after they blink.",
    "slips": "Slips cost you most: each one resets the combo. Read the ticket from the bottom up.",
    "toppings": "Wrong and missing toppings cost you most. Wait for every tick before you serve.",
    "": "Nothing went wrong. Only speed can better that!",
}


@dataclass
class Tally:
    served: int = 0
    wrong: int = 0
    binned: int = 0
    streak: int = 0
    best_streak: int = 0

    def note(self, right: bool) -> None:
        self.served, self.wrong = self.served + right, self.wrong + (not right)
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)


@dataclass
class Debrief:
    tallies: list[Tally]
    costs: Counter[str] = field(default_factory=Counter)
    """Roughly the points lost to each kind of trouble."""

    @property
    def tip(self) -> str:
        return TIPS[max(+self.costs, key=self.costs.__getitem__, default="")]


def debrief(setup: Setup, events: Iterable[Event]) -> Debrief:
    report = Debrief([Tally() for _ in setup.chefs])
    tallies = report.tallies
    costs = report.costs
    ingredients = setup.catalog.ingredients
    for event in events:
        match event:
            case kitchen.Served(chef):
                tallies[chef].note(right=True)
            case kitchen.WrongDish(chef, dish=dish):
                tallies[chef].note(right=False)
                costs["wrong"] += sum(ingredients[name].points for name in dish)
            case kitchen.Trashed(chef, points=points):
                tallies[chef].binned += 1
                costs["binned"] -= sum(points)
            case kitchen.Walkout(points=points):
                costs["walkouts"] -= sum(points)
                for tally in tallies:
                    tally.streak = 0
            case kitchen.BoosterVanished() if not setup.level.lesson:
                costs["boosters"] += 20
            case burger.Served() | burger.Mistake():
                tallies[0].note(right=isinstance(event, burger.Served))
                costs["slips"] += isinstance(event, burger.Mistake)
            case pizza.Served(perfect=perfect):
                tallies[0].note(right=perfect)
                costs["toppings"] += not perfect
    return report
