"""What a round needs to know of a mode."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from game.sim.ecs.schedule import Shortcut, System
from game.sim.shared.setup import Setup
from game.sim.shared.state import RoundState

S = TypeVar("S", bound=RoundState)


@dataclass(frozen=True)
class Mode(Generic[S]):
    build: Callable[[Setup, Any], S]
    """Makes the world from a set-up and its level."""
    systems: Sequence[System[S]]
    """They run in this order on a tick."""
    read_input: Sequence[System[S]]
    """These of the systems are due whenever a command changes."""
    needs: Mapping[System[S], Callable[[S], object]] = field(default_factory=dict)
    """Each of these systems is left out of a round in which its answer is false, as it would have no work."""
    shortcuts: Mapping[System[S], Shortcut[S]] = field(default_factory=dict)
    at_start: Sequence[System[S]] = ()
    """These also run before the first tick, once shop items and assists have taken effect."""
