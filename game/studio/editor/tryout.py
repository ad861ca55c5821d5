"""Has bots try a kitchen in another process, so that the window never waits."""

import statistics
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.content.kitchen.map import Place
from game.errors import GameError
from game.sim.shared.setup import Setup
from game.studio.balance.batch import Rates
from game.studio.balance.fairness import Fairness, race_sizes
from game.studio.balance.measures import measure_fairness, measure_play, measure_stars
from game.studio.workers import Worker

RUNS = 12


class Verdict(NamedTuple):
    traffic: dict[Place, float]
    served: float
    rates: Rates


class _Question(NamedTuple):
    work: Callable[[], object]
    keep: Callable[[Any], object]


class Tryout:
    """Has bots try a kitchen: first for a verdict, then for fairness and star targets, one size of team at a time."""

    def __init__(self, setup: Setup) -> None:
        self.chefs = len(setup.chefs)
        self.verdict: Verdict | None = None
        self.fairness: dict[int, Fairness | None] = dict.fromkeys(race_sizes(setup.level))
        """This holds the verdict for each number of chefs that can race, or None until they have raced."""
        self.failed = False
        """This is true if the process died before it had answered everything."""
        self._stars: dict[str, list[int]] = {}
        teams = {count: setup.played_by(["regular"] * count) for count in setup.level.team_sizes}
        self._questions = deque(
            [
                _Question(partial(_judge, setup), self._keep_verdict),
                *(_Question(partial(measure_fairness, teams[n], runs=RUNS), self._keep_race) for n in self.fairness),
                *(_Question(partial(measure_stars, teams[n], RUNS), partial(self._keep_stars, n)) for n in teams),
            ]
        )
        self._worker = Worker()
        self._asked = False

    @property
    def stars(self) -> dict[str, list[int]] | None:
        """The suggested star targets, in the form of a level's [stars] table."""
        return None if self._questions else self._stars

    def update(self) -> None:
        """Take the answer that has come, if one has, and ask the next question."""
        if self.failed or not self._questions or not Worker.ready([self._worker], timeout=0):
            return
        try:
            if self._asked:
                self._questions[0].keep(self._worker.answer())
                self._questions.popleft()
            if self._questions:
                self._worker.ask(self._questions[0].work)
                self._asked = True
        except GameError:
            self.failed = True
        if self.failed or not self._questions:
            self.stop()

    def stop(self) -> None:
        self._worker.close()

    def _keep_verdict(self, verdict: Verdict) -> None:
        self.verdict = verdict

    def _keep_race(self, fairness: Fairness) -> None:
        self.fairness[fairness.chefs] = fairness

    def _keep_stars(self, chefs: int, targets: tuple[int, ...]) -> None:
        self._stars[str(chefs)] = list(targets)


def _judge(setup: Setup) -> Verdict:
    batch = measure_play(setup, runs=RUNS)
    return Verdict(batch.traffic, statistics.fmean(run.right for run in batch.runs), batch.rates)
