"""Proposes star targets from the scores of regular and expert bots."""

import statistics
from collections.abc import Sequence

from game.content.levels import HIGHEST_TARGET
from game.studio.balance.stats import share_reaching

RUNS_FOR_STARS = 30
"""With 96% confidence, nine fresh runs in ten beat the worst of this many, however scores are spread."""
ROUND_STEPS = (10_000, 5000, 1000, 500, 100, 50, 25, 10, 5, 1)

Targets = tuple[int, int, int]


def suggest_targets(regular: Sequence[int], expert: Sequence[int]) -> Targets:
    """Suggest one star that a regular nearly always earns, three that an expert earns half the time, two between."""
    three = min(max(3, _reached_by_half(expert)), HIGHEST_TARGET)
    one = max(1, _round_down(min(_safely_reached(regular), 0.75 * three, three - 2)))
    two = max(one + 1, _round_down((one + three) / 2, within=(three - one) / 5))
    return one, two, three


def _safely_reached(scores: Sequence[int]) -> float:
    """Return a score below the worst runs by a margin, which remains even if every run scores the same."""
    worst = sorted(scores)[len(scores) // 50]
    margin = max(0.15 * worst, statistics.stdev(scores) / 2)
    return max(worst - margin, worst / 2)


def _reached_by_half(scores: Sequence[int]) -> int:
    """Return a score that half of the runs reach. Where many runs tie, it errs on the easy side."""
    shares = {score: share_reaching(scores, score) for score in sorted(set(scores))}
    best = min((score for score in shares if shares[score] >= 0.35), key=lambda s: abs(shares[s] - 0.5))
    rounded = (best // step * step + up for step in ROUND_STEPS if step <= best / 20 for up in (0, step))
    return next((target for target in rounded if abs(share_reaching(scores, target) - shares[best]) < 0.05), best)


def _round_down(value: float, within: float | None = None) -> int:
    """Round down to the roundest number that is near: within a tenth, unless told otherwise."""
    reach = value / 10 if within is None else within
    step = next((step for step in ROUND_STEPS if step <= reach), 1)
    return int(value // step * step)
