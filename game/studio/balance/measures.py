"""Answers one question about one set-up, in the calling process.

Arguments and answers can be pickled. Only the level, the catalog, the first seed and the number of chefs are taken from
the set-up.
"""

from game.sim.shared.setup import Player, Setup
from game.studio.balance.batch import Batch
from game.studio.balance.fairness import Fairness
from game.studio.balance.sampling import play
from game.studio.balance.stars import RUNS_FOR_STARS, Targets, suggest_targets


def measure_play(setup: Setup, skill: Player = "regular", runs: int = 10) -> Batch:
    """Play co-op runs, and return a batch whose `traffic`, `rates`, `scores` and `pressure` can be read."""
    return _played(Batch.of(setup, skill), runs)


def measure_fairness(setup: Setup, skill: Player = "regular", runs: int = 20) -> Fairness:
    """Race all the chefs of a set-up against each other, and judge whether the kitchen is fair."""
    return _played(Batch.of(setup, skill, versus=True), runs).fairness


def measure_stars(setup: Setup, runs: int = RUNS_FOR_STARS) -> Targets:
    """Suggest star targets for a set-up. Fewer runs are quicker, but leave the first star less sure."""
    regular = measure_play(setup, "regular", runs)
    expert = measure_play(setup, "expert", runs)
    return suggest_targets(regular.scores, expert.scores)


def _played(batch: Batch, runs: int) -> Batch:
    batch.runs += [play(batch.setup, batch.setup.seed + number) for number in range(runs)]
    return batch
