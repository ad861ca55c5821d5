"""What happened on a tick. Events carry ids, never English, and chefs are indices from 0."""

import dataclasses
import re
from dataclasses import dataclass
from typing import Any, Literal

from game.ecs.ticks import to_seconds

Points = tuple[int, ...]
"""The change in each chef's score."""
Ending = Literal["time", "stranded", "walkouts", "empty_pizza", "bankrupt", "rounds", "imperfect", "stopped"]


@dataclass(slots=True)
class Event:
    pass


@dataclass(slots=True)
class ItemUsed(Event):
    item: str
    points: Points


@dataclass(slots=True)
class ClockRanOut(Event):
    chef: int


@dataclass(slots=True)
class RoundOver(Event):
    scores: tuple[int, ...]
    reason: Ending


def as_json(tick: int, event: Event) -> dict[str, Any]:
    """The form that `sim --events` prints and replays store. Here chefs count from 1."""
    fields = {field.name: getattr(event, field.name) for field in dataclasses.fields(event)}
    if "chef" in fields:
        fields["chef"] += 1
    kind = re.sub(r"(?<=.)(?=[A-Z])", "_", type(event).__name__).lower()
    return {"t": round(to_seconds(tick), 3), "type": kind, **fields}
