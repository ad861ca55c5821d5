"""The state that every mode's round has."""

from collections.abc import Sequence

from game.content.effects import AT_ONCE
from game.ecs.streams import Stream
from game.ecs.world import spawn, spawn_pool
from game.rules.commands import Command
from game.rules.components import Buff, Cook, Ledger
from game.rules.events import Ending, Event, Points
from game.rules.setup import Setup


class Service:
    """A round's components, handed to each system in turn. The UI and the bots read it as `round.view`.

    Each mode extends it with its own entities. It must be made inside the round's world.
    """

    def __init__(self, setup: Setup, cooks: Sequence[Cook]) -> None:
        self.setup = setup
        self.catalog = setup.catalog
        self.now = 0
        self.commands: Sequence[Command] = ()
        self.events: list[Event] = []
        """Those of the latest tick."""
        self.ending: Ending | None = None
        self.cooks = tuple(cooks)
        self.ledger = spawn(Ledger())
        self.orders = spawn(Stream(setup.seed, "orders"))
        effects = [effect for booster in self.catalog.boosters.values() for effect in booster.effects]
        effects += [effect for item in setup.items for effect in self.catalog.shop[item].effects]
        effects += [effect for name in setup.assists for effect in self.catalog.assists[name].effects]
        lasting = sum(effect.stat not in AT_ONCE for effect in effects)
        # A second copy joins the first, so this is enough.
        self.buffs = spawn_pool(Buff, lasting * len(cooks))

    def retune(self) -> None:
        """Called when modifiers have changed, for a mode that keeps values worked out from them."""

    def award(self, changes: dict[int, int]) -> Points:
        """Change scores by cook's index. The answer belongs in an event, so that events add up to the scores."""
        for index, change in changes.items():
            self.cooks[index].score += change
        return tuple(changes.get(cook.index, 0) for cook in self.cooks)

    def count_served(self, goal: int | None) -> None:
        """`goal` is the number of orders that ends the round, if any does."""
        self.ledger.served += 1
        if self.ledger.served == goal:
            self.ending = "rounds"

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(cook.score for cook in self.cooks)
