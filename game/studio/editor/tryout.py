"""Has bots try a kitchen in another process, so that the window never waits."""

import statistics
from typing import NamedTuple

from game.content.kitchen_map import Place
from game.content.teams import need_each_other, team_sizes, why_not
from game.rules.setup import Setup
from game.studio.balance.batch import Fairness, Rates
from game.studio.balance.measures import measure_fairness, measure_play, measure_stars
from game.studio.runs import start_pool

RUNS = 12


class Verdict(NamedTuple):
    traffic: dict[Place, float]
    served: float
    rates: Rates
    fairness: Fairness | None
    """None where there can be no race of two."""


class Tryout:
    """The verdict comes first. Star targets follow, one size of team at a time."""

    def __init__(self, setup: Setup) -> None:
        self.chefs = len(setup.chefs)
        self._pool = start_pool(1)
        self._verdict = self._pool.apply_async(_judge, (setup,))
        teams = {count: setup.played_by(["regular"] * count) for count in team_sizes(setup.level)}
        self._stars = {count: self._pool.apply_async(measure_stars, (team, RUNS)) for count, team in teams.items()}
        self._pool.close()

    @property
    def verdict(self) -> Verdict | None:
        return self._verdict.get() if self._verdict.ready() else None

    @property
    def stars(self) -> dict[str, list[int]] | None:
        """As a level's [stars]."""
        if all(result.ready() for result in self._stars.values()):
            return {str(count): list(result.get()) for count, result in self._stars.items()}
        return None

    def stop(self) -> None:
        self._pool.terminate()


def _judge(setup: Setup) -> Verdict:
    batch = measure_play(setup, runs=RUNS)
    no_race = why_not(setup.level, 2) or need_each_other(setup.level, 2)
    fairness = None if no_race else measure_fairness(setup, runs=RUNS)
    return Verdict(batch.traffic, statistics.fmean(run.right for run in batch.runs), batch.rates, fairness)
