"""Effects are the one way in which boosters, shop items and assists change play."""

from typing import Literal, Self

from pydantic import model_validator

from game.content.schema.fields import Def, Number, Whole, key

Stat = Literal[
    "clock",
    "score",
    "move_speed",
    "chop_speed",
    "order_points",
    "penalty",
    "patience_drain",
    "order_coins",
    "starting_combo",
    "max_combo",
    "bonus_time",
]
AT_ONCE: frozenset[Stat] = frozenset({"clock", "score"})
"""These are changed once and for all. The other stats are modified for as long as the effect lasts."""
TEAM_WIDE: frozenset[Stat] = frozenset({"patience_drain", "order_coins", "starting_combo", "max_combo"})
"""These are shared by everyone in the round. The other stats are each chef's own."""


class Effect(Def):
    stat: Stat = key(
        "What changes. At once: clock (seconds), score (points). While the effect lasts: move_speed (tiles a "
        "second), chop_speed and patience_drain (1 is usual), order_points, penalty (points lost to a "
        "walk-out or the bin), order_coins, starting_combo, max_combo, bonus_time (seconds a burger)."
    )
    add: Number = key("Added to the stat, before any multiplying.", -10_000, 10_000, default=0)
    multiply: Number = key("The stat is multiplied by this.", 0, 10, default=1)
    seconds: Number | None = key("How long it lasts. Without it: the whole round.", 0.1, 3600, default=None)
    second_copy: Literal["refresh", "stack"] = key(
        "A second copy restarts the time; with stack it also counts again.", default="refresh"
    )
    max_stacks: Whole = key("The most copies that count, when they stack.", 2, 10, default=3)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.add == 0 and self.multiply == 1:
            raise ValueError("this effect changes nothing. Give it add or multiply")
        if self.stat in AT_ONCE and (self.seconds is not None or self.second_copy == "stack"):
            raise ValueError(f"{self.stat} changes at once, so it cannot last or stack. Remove that key")
        if self.second_copy == "refresh" and self.max_stacks != type(self).model_fields["max_stacks"].default:
            raise ValueError('max_stacks does nothing here. Add second_copy = "stack", or remove it')
        return self
