"""What the bots of every mode share: a skill, luck of their own, and a person's timing."""

from abc import ABC, abstractmethod

from game.content.kitchen.items import NOTHING, Item
from game.content.schema.skills import Skill
from game.sim.ecs.streams import Stream
from game.sim.ecs.ticks import to_ticks
from game.sim.shared.commands import Command
from game.sim.shared.state import RoundState


class Bot(ABC):
    def __init__(self, state: RoundState, chef: int) -> None:
        self.skill: Skill = getattr(state.catalog.bots, state.setup.chefs[chef].player)
        self.luck = Stream(state.setup.seed, f"bot {chef}")
        self.due = 0
        """Until this tick it gives the same command, unless something happens."""
        self._form = 1 + self.skill.form * (2 * self.luck.fraction() - 1)

    @abstractmethod
    def command(self) -> Command:
        """What to do on the next tick. Call it once before each tick on which it is due, and after each event."""

    @property
    @abstractmethod
    def plan(self) -> str:
        """A few words on what it is doing, for the debug overlay."""

    @property
    def claim(self) -> int | None:
        """The number of the customer whose order it has taken."""
        return None

    @property
    def wish(self) -> Item:
        """What it is waiting for a person to hand over, if anything."""
        return NOTHING

    def ticks_for(self, seconds: float) -> int:
        """How long something that takes so long on average takes this time: at least a tick."""
        return max(1, to_ticks(seconds * self._form * (0.5 + self.luck.fraction())))
