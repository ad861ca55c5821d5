"""One round of any mode: a frozen Setup in, a step for each tick, a Result out."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import esper

from game.content.fields import Def
from game.ecs.ticks import to_seconds
from game.ecs.world import World
from game.modes.burger import burger_systems
from game.modes.burger.state import BurgerBar
from game.modes.kitchen import kitchen_systems
from game.modes.kitchen.state import Kitchen
from game.modes.pizza import pizza_systems
from game.modes.pizza.state import PizzaCounter
from game.rules.combo import start_combo
from game.rules.commands import Command
from game.rules.effects import apply_effects
from game.rules.events import Ending, Event, ItemUsed, RoundOver
from game.rules.service import Service
from game.rules.setup import Setup, require_playable

SIMULATION = 1
"""Raise it when the same set-up and commands play out differently. The replays in tests/replay say when."""


class Mode(NamedTuple):
    state: Callable[[Setup, Any], Service]
    systems: Callable[[Any], list[esper.Processor]]


MODES = {
    "kitchen": Mode(Kitchen, kitchen_systems),
    "burger": Mode(BurgerBar, burger_systems),
    "pizza": Mode(PizzaCounter, pizza_systems),
}


class Result(Def):
    scores: tuple[int, ...]
    coins: int
    served: int
    walkouts: int
    ticks: int
    reason: Ending | None
    """None while the round is still going."""
    digest: str

    @property
    def total(self) -> int:
        return sum(self.scores)

    @property
    def game_seconds(self) -> float:
        return to_seconds(self.ticks)

    @property
    def winner(self) -> int | None:
        """In versus, the index of the chef with the highest score. None for a draw."""
        best = max(self.scores)
        return self.scores.index(best) if self.scores.count(best) == 1 else None


class Round:
    def __init__(self, setup: Setup) -> None:
        """Raises GameError if the level cannot be played by this many chefs."""
        require_playable(setup)
        self.setup = setup
        self.world = World()
        self._closed_with: Result | None = None
        mode = MODES[setup.level.mode]
        self.view = view = mode.state(setup, setup.level)
        for place, system in enumerate(mode.systems(view)):
            esper.add_processor(system, priority=-place)
        for table, names in (("shop", setup.items), ("assists", setup.assists)):
            for name in names:
                points = apply_effects(view, f"{table}.{name}", getattr(setup.catalog, table)[name].effects, view.cooks)
                view.events.append(ItemUsed(name, points))
        start_combo(view)

    def step(self, commands: Sequence[Command]) -> list[Event]:
        """Play one tick, with a command for each chef. After the end, nothing more happens."""
        view = self.view
        if view.ending:
            return []
        if view.now:  # The first tick also reports what the items did before it.
            view.events = []
        view.now += 1
        view.commands = commands
        self.world.enter()
        esper.process(view)
        if view.ending:
            view.events.append(RoundOver(view.scores, view.ending))
        return view.events

    def stop(self) -> RoundOver:
        """End a round before its rules do."""
        self.view.ending = "stopped"
        return RoundOver(self.view.scores, "stopped")

    def result(self) -> Result:
        if self._closed_with:
            return self._closed_with
        view, ledger = self.view, self.view.ledger
        return Result(
            scores=view.scores,
            coins=ledger.coins,
            served=ledger.served,
            walkouts=ledger.walkouts,
            ticks=view.now,
            reason=view.ending,
            digest=self.world.digest(),
        )

    def close(self) -> None:
        """Give the world back. The view and the result can still be read."""
        if not self._closed_with:
            self._closed_with = self.result()
            self.world.close()
