"""Sets two sets of data side by side, on the same seeds."""

import statistics
from collections.abc import Callable
from typing import NamedTuple

from game.content.loader import Content, LevelFile
from game.rules.setup import Player
from game.studio.balance.batch import Batch
from game.studio.balance.sampling import Run
from game.studio.balance.stats import Estimate, paired
from game.studio.balance.study import Study, Trial

MEASURES: dict[str, Callable[[Run], int]] = {
    "score": lambda run: run.result.total,
    "coins": lambda run: run.result.coins,
    "served": lambda run: run.right,
    "walk-outs": lambda run: run.result.walkouts,
}


class Change(NamedTuple):
    before: float
    by: Estimate

    @property
    def after(self) -> float:
        return self.before + self.by.mean

    @property
    def percent(self) -> str:
        """Nothing, unless there was something to take a share of."""
        return f"{self.by.mean / self.before:+.0%}" if self.before > 0 and not self.by.is_zero else ""

    @property
    def verdict(self) -> str:
        if self.by.is_noise:
            return "no difference" if self.by.is_zero else "noise"
        return "higher" if self.by.mean > 0 else "lower"


class Difference(NamedTuple):
    trial: Trial
    skill: Player
    changes: dict[str, Change]
    """One for each of the `MEASURES`."""


class Comparison:
    def __init__(self, study: Study, other: Content, name: str) -> None:
        self.study = study
        twins = [twin for file in study.files if (twin := self._twin(file, other)) and not twin.errors]
        self.baseline = Study(name, other, twins, study.plan._replace(items=(), versus=False))
        self._twins = {trial.key: trial for trial in self.baseline.trials}

    def _twin(self, file: LevelFile, other: Content) -> LevelFile | None:
        if file.id in other.paths:
            return other.level_file(file.id)
        return None if file.id in self.study.content.paths else other.level_at(file.path)

    @property
    def matched(self) -> list[Trial]:
        return [trial for trial in self.study.trials if trial.key in self._twins]

    @property
    def unmatched(self) -> list[Trial]:
        """Those that cannot be played with the other data."""
        return [trial for trial in self.study.trials if trial.key not in self._twins]

    def differences(self) -> list[Difference]:
        """Leaving out each level and skill whose every pair of runs came out the same."""
        every = (
            Difference(trial, skill, _changes(batch, self._twins[trial.key].plain[skill]))
            for trial in self.matched
            for skill, batch in trial.plain.items()
        )
        return [row for row in every if not all(change.by.is_zero for change in row.changes.values())]


def _changes(after: Batch, before: Batch) -> dict[str, Change]:
    return {
        name: Change(statistics.fmean(map(read, before.runs)), paired(map(read, after.runs), map(read, before.runs)))
        for name, read in MEASURES.items()
    }
