"""Works out how many coins shop items bring in, and what the career pays."""

import itertools
import math
import statistics
from typing import NamedTuple

from game.content.checks.teams import usual_chefs
from game.content.schema.catalog import ShopItem
from game.sim.shared.setup import Player
from game.studio.balance.stats import Estimate, paired
from game.studio.balance.study import Study, Trial


class ItemGain(NamedTuple):
    """Measures what a round with an item gives over the same round without it."""

    trial: Trial
    item: ShopItem
    skill: Player
    coins: Estimate
    score: Estimate
    plain_score: float
    """This is the mean score without the item."""

    @property
    def net(self) -> Estimate:
        return self.coins._replace(mean=self.coins.mean - self.item.price)

    @property
    def verdict(self) -> str:
        kept = self.item.active == "owned"  # It is paid for once, so any gain repays it in the end.
        profit = self.coins if kept else self.net
        if profit.low > 0:
            return f"pays from round {math.ceil(self.item.price / profit.mean)}" if kept else "pays"
        if self.buys_score:
            return f"buys {self.score_bought}"
        return "unclear" if profit.is_noise and not (kept and profit.is_zero) else "loses"

    @property
    def buys_score(self) -> bool:
        """Whether the item clearly raises the score. That wins stars, so it is of use even if the item costs coins."""
        return self.score.low > 0

    @property
    def score_bought(self) -> str:
        share = self.score.mean / self.plain_score if self.plain_score > 0 else 0
        return f"{share:+.0%} score" if share >= 0.01 else f"{self.score.mean:+,.0f} score"


def item_gains(trial: Trial) -> list[ItemGain]:
    return [
        ItemGain(
            trial,
            trial.setup.catalog.shop[item],
            skill,
            coins=paired(batch.coins, trial.plain[skill].coins),
            score=paired(batch.scores, trial.plain[skill].scores),
            plain_score=statistics.fmean(trial.plain[skill].scores),
        )
        for item, by_skill in trial.equipped.items()
        for skill, batch in by_skill.items()
    ]


def career_trials(study: Study) -> list[Trial]:
    """Return a trial for each career level that was measured, with the usual team if that played."""
    usual_last = sorted(study.trials, key=lambda trial: trial.chefs == usual_chefs(trial.level))
    by_id = {trial.file.id: trial for trial in usual_last}
    return [by_id[name] for name in study.content.career.levels if name in by_id]


def wallet_along_career(study: Study, skill: Player) -> list[float]:
    """Return the coins at the start and after each level, for a player who plays each once and buys nothing."""
    earned = (statistics.fmean(trial.plain[skill].coins) for trial in career_trials(study))
    return list(itertools.accumulate(earned, initial=study.content.catalog.coins.starting_coins))
