"""What the scenes of all modes have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from game.bots import Bot
from game.sim.ecs.ticks import TICKS_PER_SECOND
from game.sim.shared.commands import Command
from game.sim.shared.events import Event
from game.sim.shared.state import RoundState
from game.ui.draw.canvas import Canvas
from game.ui.input.bindings import Bindings
from game.ui.input.controls import Press
from game.ui.scenes.particles import Particles
from game.ui.scenes.room import Palette

S = TypeVar("S", bound=RoundState)

LAST_TICKS = 10 * TICKS_PER_SECOND
"""Clocks pulse and tick for this long before they run out."""


@dataclass(frozen=True)
class Staging:
    """How a round is shown, which never affects how it plays."""

    palette: Palette
    bindings: Bindings
    sound: Callable[[str], None] = lambda _: None
    coins: bool = False
    """Whether this round's coins count, and so are worth showing."""
    act_keys: dict[int, str] = field(default_factory=dict)
    """For each human chef, the name of their action key."""
    bots: Mapping[int, Bot] = field(default_factory=dict)
    """These are the bots whose chosen orders are shown, by chef."""
    best: int = 0
    by_pad: bool = False
    labels: bool = False
    still: bool = False
    hats: Mapping[int, str] = field(default_factory=dict)
    """This has the picture of each chef's hat."""
    keepsakes: tuple[str, ...] = ()
    """Pictures of the decor that the player has bought."""


class Scene(ABC, Generic[S]):
    def __init__(self, state: S, staging: Staging) -> None:
        self.state, self.staging, self.sound = state, staging, staging.sound
        self.particles = Particles(still=staging.still)
        self.time = 0.0
        self._hurried = False
        self.blend = 0.0
        """How much of a tick has passed since the latest one."""

    @property
    def near_the_end(self) -> bool:
        """Whether the music should quicken: for the last sixth of the round or so. Once on, it stays on."""
        left = max(chef.clock.deadline for chef in self.state.chefs) - self.state.now
        self._hurried |= left < max(LAST_TICKS, min(self.state.now / 5, 3 * LAST_TICKS))
        return self._hurried

    @property
    def sway(self) -> float:
        """The time for idle animation, which stands still with reduced motion."""
        return 0 if self.staging.still else self.time

    def advance(self, seconds: float, step: Callable[[], Sequence[Event]], over: Callable[[], bool]) -> None:
        """Let time pass, and step the round once for each whole tick of it."""
        self.update(seconds)
        self.blend += seconds * TICKS_PER_SECOND
        while self.blend >= 1:
            self.blend -= 1
            if over():
                self.before_tick()
            else:
                self.play_tick(step)

    def play_tick(self, step: Callable[[], Sequence[Event]]) -> None:
        self.before_tick()
        self.after_tick(step())

    def before_tick(self) -> None:
        """Note whatever is drawn between one tick and the next."""

    def after_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            self.react(event)
        for chef in self.state.chefs:
            left = chef.clock.deadline - self.state.now
            if 0 < left <= LAST_TICKS and left % TICKS_PER_SECOND == 0:
                self.sound("tick")

    @abstractmethod
    def react(self, event: Event) -> None: ...

    def update(self, seconds: float) -> None:
        self.time += seconds
        self.particles.update(self.time)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def command_for_key(self, place: int) -> Command | None:
        """Turn a key into a command, in a mode that has buttons."""
        return None

    def command_for_press(self, press: Press) -> Command | None:
        return Command(act=True) if press.control == "act" else None

    def command_for_click(self, x: float, y: float) -> Command | None:
        return None


def pulse(ticks_left: int) -> float:
    """Give a size that beats once a second as a clock runs out."""
    return 1 + 0.3 * (ticks_left % TICKS_PER_SECOND / TICKS_PER_SECOND) ** 3 if 0 < ticks_left <= LAST_TICKS else 1
