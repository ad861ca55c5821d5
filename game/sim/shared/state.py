"""The face of a round's world that every mode has."""

from collections.abc import Sequence

from game.content.schema.effects import AT_ONCE
from game.sim.ecs.streams import Stream
from game.sim.ecs.world import Entity, World
from game.sim.shared.commands import IDLE
from game.sim.shared.components import (
    Boost,
    Buff,
    Chef,
    Clock,
    Inputs,
    Ledger,
    Lifetime,
    Modifiers,
    Player,
    Score,
    Timeline,
)
from game.sim.shared.events import Ending, Event
from game.sim.shared.setup import Setup


class RoundState:
    """A round's world with its set-up, the queries that are asked most, and the components of which there is one.

    It holds no state of its own. Systems change the world through it; the UI and the bots only read.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup, self.catalog = setup, setup.catalog
        self.world = World()
        self.query = self.world.query
        self.events: list[Event] = []
        """What happened on the latest tick."""
        self.timeline, self.ledger, self.modifiers = Timeline(), Ledger(), Modifiers()
        self.inputs = Inputs((IDLE,) * len(setup.chefs))
        self.world.spawn(self.timeline, self.inputs, self.ledger, self.modifiers)
        self.orders = self.spawn_stream("orders")
        self.world.spawn_pool(_most_buffs(setup), Boost, Lifetime)

    def spawn_stream(self, name: str) -> Stream:
        return self.world.spawn_single(Stream(self.setup.seed, name))

    def spawn_chef(self, index: int, deadline: int, *more: object) -> Entity:
        return self.world.spawn(Player(index), Score(), Clock(deadline), Modifiers(), *more)

    def rebuild_indexes(self) -> None:
        """Work out again whatever a mode derives from its components, after a snapshot was restored."""

    @property
    def now(self) -> int:
        return self.timeline.now

    @property
    def ending(self) -> Ending | None:
        return self.timeline.ending

    @property
    def chefs(self) -> Sequence[Chef]:
        return self.query(Chef)

    @property
    def buffs(self) -> Sequence[Buff]:
        return self.query(Buff)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple([chef.score.points for chef in self.chefs])


def _most_buffs(setup: Setup) -> int:
    """One for each chef and each lasting effect is enough, since a second copy joins the first."""
    catalog = setup.catalog
    effects = [effect for booster in catalog.boosters.values() for effect in booster.effects]
    effects += [effect for item in setup.items for effect in catalog.shop[item].effects]
    effects += [effect for name in setup.assists for effect in catalog.assists[name].effects]
    return sum(effect.stat not in AT_ONCE for effect in effects) * len(setup.chefs)
