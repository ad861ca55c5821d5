"""Gathers all that one call of `balance` measures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.studio.balance.batch import Batch
from game.studio.balance.comparison import Comparison
from game.studio.balance.stars import Targets, suggest_targets
from game.studio.balance.study import Study
from game.studio.balance.sweep import Sweep


@dataclass
class Report:
    study: Study
    comparison: Comparison | None = None
    sweeps: Sequence[Sweep] = ()
    suggests_stars: bool = False

    def studies(self) -> list[Study]:
        baseline = [self.comparison.baseline] if self.comparison else []
        return [self.study, *baseline, *(study for sweep in self.sweeps for study in sweep.studies)]

    def batches(self) -> list[Batch]:
        return [batch for study in self.studies() for batch in study.batches()]

    @cached_property
    def suggestions(self) -> dict[tuple[str, int], Targets]:
        """The suggested star targets, by each trial's key. Ask only once the batches have been played."""
        return {
            trial.key: suggest_targets(trial.plain["regular"].scores, trial.plain["expert"].scores)
            for trial in self.study.trials
            if self.suggests_stars
        }
