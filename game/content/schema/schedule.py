"""A schedule is a number that changes in steps as a round goes on."""

from typing import Self

from pydantic import AfterValidator, model_validator

from game.content.schema.fields import Def, Number, key


class Schedule(Def):
    start: Number = key("The value at first.", 0, 3600)
    change: Number = key("Added at each step.", -3600, 3600, default=0)
    every: Number = key("Seconds between steps (at the pizza counter, rounds).", 1, 3600, default=1)
    limit: Number | None = key("The value at which it stops changing.", 0, 3600, default=None)

    @model_validator(mode="after")
    def _stops(self) -> Self:
        if self.change and self.limit is None:
            raise ValueError("a value that changes needs somewhere to stop. Add limit")
        if (self.final - self.start) * self.change < 0:
            raise ValueError(
                f"a change of {self.change:g} never leads from {self.start:g} to the limit, {self.final:g}. "
                "Move the limit, or turn the change round"
            )
        return self

    @property
    def final(self) -> float:
        return self.limit if self.change and self.limit is not None else self.start

    @property
    def lowest(self) -> float:
        return min(self.start, self.final)

    @property
    def highest(self) -> float:
        return max(self.start, self.final)

    def at(self, elapsed: float) -> float:
        value = self.start + self.change * (elapsed // self.every)
        return min(value, self.final) if self.change > 0 else max(value, self.final)


def staying(low: float, high: float, *, whole: bool = False) -> AfterValidator:
    """Hold a schedule to a range from start to limit."""

    def check(schedule: Schedule) -> Schedule:
        for value in (schedule.start, schedule.final):
            if not low <= value <= high:
                raise ValueError(f"{value:g} is out of range. Keep start and limit from {low:g} to {high:g}")
        if whole and any(value % 1 for value in (schedule.start, schedule.change, schedule.final)):
            raise ValueError("this counts whole things. Use whole numbers for start, change and limit")
        return schedule

    return AfterValidator(check)
