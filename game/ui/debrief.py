"""What a round's events say about how it went: each chef's tally, and a tip on what cost most."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.catalog import Catalog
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
    "boosters": "Missed boosters cost you most. Walk over those with your badge before they vanish.",
    "slips": "Slips cost you most: each one resets the combo. Read the ticket from the bottom up.",
    "toppings": "Wrong and missing toppings cost you most. Wait for every tick before you serve.",
    "nothing": "You served nothing. How to play, in the pause menu, shows every step.",
    "": "Nothing went wrong. Only speed can better that!",
}


BOOSTER_WORTH = 20
"""In points, roughly."""


@dataclass
class Tally:
    served: int = 0
    wrong: int = 0
    binned: int = 0
    boosters: int = 0
    boosters_dropped: int = 0
    streak: int = 0
    best_streak: int = 0
    costs: Counter[str] = field(default_factory=Counter)
    """Roughly the points lost to each kind of trouble."""

    def note(self, right: bool) -> None:
        self.served, self.wrong = self.served + right, self.wrong + (not right)
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)


class Debrief(NamedTuple):
    tallies: list[Tally]
    tip: str


def debrief(setup: Setup, events: Iterable[Event]) -> Debrief:
    """The tip is for the people, if any played: a bot's mistakes are not theirs to mend."""
    tallies = [Tally() for _ in setup.chefs]
    for event in events:
        _count(event, tallies, setup.catalog)
    advised = [tallies[chef] for chef in setup.humans] or tallies
    if not any(tally.served or tally.wrong for tally in advised):
        return Debrief(tallies, TIPS["nothing"])
    costs = sum((tally.costs for tally in advised), Counter[str]())
    return Debrief(tallies, TIPS[max(costs, key=costs.__getitem__, default="")])


def _count(event: Event, tallies: list[Tally], catalog: Catalog) -> None:
    match event:
        case kitchen.Served(chef):
            tallies[chef].note(right=True)
        case kitchen.WrongDish(chef, dish=dish):
            tallies[chef].note(right=False)
            tallies[chef].costs["wrong"] += catalog.salad_points(dish)
        case kitchen.Trashed(chef, points=points):
            tallies[chef].binned += 1
            tallies[chef].costs["binned"] -= points[chef]
        case kitchen.Walkout(points=points):
            for tally, change in zip(tallies, points, strict=True):
                tally.costs["walkouts"] -= change
                tally.streak = 0
        case kitchen.BoosterDropped(chef):
            tallies[chef].boosters_dropped += 1
        case kitchen.BoosterCollected(chef):
            tallies[chef].boosters += 1
        case kitchen.BoosterVanished(chef):
            tallies[chef].costs["boosters"] += BOOSTER_WORTH
        case burger.Served() | burger.Mistake():
            tallies[0].note(right=isinstance(event, burger.Served))
            tallies[0].costs["slips"] += isinstance(event, burger.Mistake)
        case pizza.Served(perfect=perfect):
            tallies[0].note(right=perfect)
            tallies[0].costs["toppings"] += not perfect
