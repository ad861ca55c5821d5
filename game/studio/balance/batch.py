"""Many runs of one set-up, and what can be read from them."""

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.kitchen.map import Place
from game.sim.shared.setup import Player, Setup
from game.studio.balance.fairness import Fairness, judge
from game.studio.balance.sampling import Run, play
from game.studio.balance.tally import Tally
from game.studio.balance.usage import Usage
from game.studio.balance.work import Pay, pay_of
from game.studio.runs import run_all


class Rates(NamedTuple):
    """Holds the shares of all outcomes that were right dishes, wrong dishes and walk-outs."""

    served: float
    wrong: float
    walkouts: float


@dataclass
class Batch:
    setup: Setup
    runs: list[Run] = field(default_factory=list)

    @classmethod
    def of(cls, setup: Setup, skill: Player, *, versus: bool = False, items: tuple[str, ...] = ()) -> "Batch":
        """Make an unplayed batch of a set-up, with a bot of this skill in every chef's place."""
        return cls(setup.played_by([skill] * len(setup.chefs)).changed(versus=versus, items=items))

    @property
    def skill(self) -> Player:
        return self.setup.chefs[0].player

    @property
    def scores(self) -> list[int]:
        return [run.result.total for run in self.runs]

    @property
    def coins(self) -> list[int]:
        return [run.result.coins for run in self.runs]

    @property
    def stars(self) -> list[int]:
        return [self.setup.level.stars_for(score, len(self.setup.chefs)) for score in self.scores]

    @property
    def rates(self) -> Rates:
        outcomes = [(run.right, run.wrong, run.result.walkouts) for run in self.runs]
        counts = [sum(column) for column in zip(*outcomes, strict=True)]
        return Rates(*(count / max(1, sum(counts)) for count in counts))

    @property
    def fairness(self) -> Fairness:
        return judge(self.setup.level, [run.result.scores for run in self.runs])

    @property
    def traffic(self) -> dict[Place, float]:
        """The walking on each tile, as a share of that on the busiest."""
        seen = sum((run.traffic for run in self.runs), Counter[Place]())
        most = max(seen.values(), default=1)
        return {place: count / most for place, count in seen.items()}

    @property
    def pressure(self) -> list[float]:
        """The mean pressure at each reading, for as long as half of the runs last."""
        series = [run.pressure for run in self.runs]
        return [
            statistics.fmean(readings[index] for readings in series if index < len(readings))
            for index in range(statistics.median_high(map(len, series)))
        ]

    @property
    def tally(self) -> Tally:
        return Tally.total(run.tally for run in self.runs)

    @property
    def usage(self) -> Usage:
        return Usage.total(run.usage for run in self.runs)

    @property
    def pay(self) -> list[Pay]:
        return pay_of(self.setup, (run.work for run in self.runs))


def play_batches(batches: Sequence[Batch], seeds: range, jobs: int | None) -> Iterator[Run]:
    """Fill each batch with a run for each seed. Runs are yielded as they come, to show progress."""
    places = [(batch, seed) for batch in batches for seed in seeds]
    runs = run_all(_play, [(batch.setup, seed) for batch, seed in places], jobs)
    for (batch, _), run in zip(places, runs, strict=True):
        batch.runs.append(run)
        yield run


def _play(task: tuple[Setup, int]) -> Run:
    return play(*task)
