"""The components that every mode has."""

from dataclasses import dataclass, field

from game.content.effects import Stat
from game.ecs.ticks import NEVER

Modifiers = dict[Stat, tuple[int, int]]
"""For each stat that buffs have changed: what is added, and the factor after that, both in thousandths."""


@dataclass(slots=True)
class Cook:
    """Someone who scores against a clock."""

    index: int
    deadline: int = NEVER
    score: int = 0
    working: bool = True
    modifiers: Modifiers = field(default_factory=dict)


@dataclass(slots=True)
class Ledger:
    """What the whole team shares."""

    coins: int = 0
    combo: int = 1
    served: int = 0
    walkouts: int = 0
    modifiers: Modifiers = field(default_factory=dict)


@dataclass(slots=True)
class Buff:
    """An effect that lasts."""

    source: str = ""
    """Its table and id, such as "boosters.speed"."""
    number: int = 0
    """Which of the source's effects."""
    cook: int | None = None
    """None if it is the whole team's."""
    stat: Stat = "move_speed"
    add: int = 0
    factor: int = 0
    stacks: int = 1
    since: int = 0
    deadline: int = NEVER
