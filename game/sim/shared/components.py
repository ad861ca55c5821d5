"""The components that every mode has, and the queries over them."""

from dataclasses import dataclass

from game.content.schema.effects import Stat
from game.sim.ecs.ticks import NEVER
from game.sim.ecs.world import Row
from game.sim.shared.commands import Command
from game.sim.shared.events import Ending

# --- The round's own entity


@dataclass(slots=True)
class Timeline:
    now: int = 0
    ending: Ending | None = None


@dataclass(slots=True)
class Inputs:
    commands: tuple[Command, ...]
    """What each chef is doing on this tick."""


@dataclass(slots=True)
class Ledger:
    """What the whole team has earned and lost."""

    coins: int = 0
    combo: int = 1
    served: int = 0
    walkouts: int = 0


@dataclass(slots=True)
class Modifiers:
    """The sum of the buffs on a chef or, on the round's own entity, of those on the whole team."""

    totals: tuple[tuple[Stat, int, int], ...] = ()
    """For each stat that is changed: what is added, and the factor after that, both in thousandths."""


# --- Chefs


@dataclass(frozen=True, slots=True)
class Player:
    index: int
    """The chef's place in the set-up, from 0."""


@dataclass(slots=True)
class Score:
    points: int = 0


@dataclass(slots=True)
class Clock:
    deadline: int = NEVER
    running: bool = True


@dataclass(slots=True, eq=False)
class Chef(Row):
    player: Player
    score: Score
    clock: Clock
    modifiers: Modifiers

    @property
    def index(self) -> int:
        return self.player.index


# --- Buffs, which are pooled


@dataclass(slots=True)
class Boost:
    """One lasting effect of a booster, a shop item or an assist."""

    source: str = ""
    """The source's table and id, such as "boosters.speed"."""
    number: int = 0
    """Which of the source's effects this is."""
    chef: int | None = None
    """The index of the chef whose it is, or None if it is the whole team's."""
    stat: Stat = "move_speed"
    add: int = 0
    factor: int = 0
    stacks: int = 1


@dataclass(slots=True)
class Lifetime:
    since: int = 0
    deadline: int = NEVER


@dataclass(slots=True, eq=False)
class Buff(Row):
    boost: Boost
    lifetime: Lifetime
