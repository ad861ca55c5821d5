"""How often bots earn the shipped star targets, on seeds that were not used to set them."""

from collections.abc import Iterator
from statistics import mean

from benches import Figure
from game.content.loading.loader import Content
from game.studio.balance.batch import play_batches
from game.studio.balance.stats import share_reaching
from game.studio.balance.study import Plan, Study, every_level

SEEDS = range(1000, 1030)
"""The targets come from seeds below these."""
REGULARS_WITH_A_STAR = 90
ABOUT_HALF = (25, 75)
"""Thirty tosses of a fair coin fall outside these percentages once in 190 tries."""
TIED = {"pizza-1"}
"""Speed counts for nothing here, so flawless runs tie and no target can split the experts."""


def measure() -> Iterator[Figure]:
    content = Content.load()
    plan = Plan(SEEDS, skills=("regular", "expert"), chefs=(1, 2, 3, 4), versus=False)
    study = Study("stars", content, every_level(content), plan)
    for _ in play_batches(study.batches(), SEEDS, jobs=None):
        pass

    one, three = {}, {}
    for trial in study.trials:
        case, level = f"{trial.file.id} for {trial.chefs}", trial.level
        starred = [level.stars_for(score, trial.chefs) > 0 for score in trial.plain["regular"].scores]
        one[case] = 100 * sum(starred) / len(starred)
        if trial.file.id not in TIED:
            three[case] = 100 * share_reaching(trial.plain["expert"].scores, trial.targets[-1])

    worst = min(one, key=one.__getitem__)
    yield Figure(f"regulars with a star: mean of {len(one)} cases", mean(one.values()), "%")
    yield Figure(f"  worst: {worst}", one[worst], "%", at_least=REGULARS_WITH_A_STAR)
    yield from _misses(one, REGULARS_WITH_A_STAR, 100)

    low, high = ABOUT_HALF
    hardest = min(three, key=three.__getitem__)
    easiest = max(three, key=three.__getitem__)
    yield Figure(f"experts with three stars: mean of {len(three)} cases", mean(three.values()), "%", 55, 45)
    yield Figure(f"  hardest: {hardest}", three[hardest], "%", at_least=low)
    yield Figure(f"  easiest: {easiest}", three[easiest], "%", at_most=high)
    yield from _misses(three, low, high)


def _misses(shares: dict[str, float], low: int, high: int) -> Iterator[Figure]:
    missed = {case: share for case, share in shares.items() if not low <= share <= high}
    yield Figure(f"  cases outside {low} to {high}%", len(missed), "cases")
    for case, share in missed.items():
        yield Figure(f"    {case}", share, "%")
