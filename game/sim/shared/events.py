"""What happened on a tick. Events carry ids, never English, and chefs are indices from 0."""

import dataclasses
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from game.sim.ecs.ticks import to_seconds

Points = tuple[int, ...]
"""The change in each chef's score."""
Ending = Literal["time", "stranded", "walkouts", "empty_pizza", "bankrupt", "rounds", "imperfect", "stopped"]


@dataclass(slots=True)
class Event:
    type: ClassVar[str]
    """What scripts and replays call this kind of event. Once released, neither it nor a field's name may change."""


@dataclass(slots=True)
class ItemUsed(Event):
    type = "item_used"
    item: str
    points: Points


@dataclass(slots=True)
class ClockRanOut(Event):
    type = "clock_ran_out"
    chef: int


@dataclass(slots=True)
class RoundOver(Event):
    type = "round_over"
    scores: tuple[int, ...]
    reason: Ending


def event_types() -> list[str]:
    return sorted({kind.type for kind in Event.__subclasses__()})


def as_json(tick: int, event: Event) -> dict[str, Any]:
    """Give the form that `sim --events` prints and replays store, in which chefs count from 1."""
    fields = {field.name: getattr(event, field.name) for field in dataclasses.fields(event)}
    if "chef" in fields:
        fields["chef"] += 1
    if "cooks" in fields:
        fields["cooks"] = [chef + 1 for chef in fields["cooks"]]
    return {"t": round(to_seconds(tick), 3), "type": event.type, **fields}
