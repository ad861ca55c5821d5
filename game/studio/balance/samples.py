"""Extracts what comparisons and sweeps measure: one number for each run."""

from collections.abc import Callable

from game.sim.shared.setup import Player
from game.studio.balance.batch import Batch
from game.studio.balance.study import Trial

MEASURES: dict[str, Callable[[Batch], list[int]]] = {
    "score": lambda batch: batch.scores,
    "coins": lambda batch: batch.coins,
    "stars": lambda batch: batch.stars,
    "served": lambda batch: [run.right for run in batch.runs],
    "walk-outs": lambda batch: [run.result.walkouts for run in batch.runs],
    "burnt loads": lambda batch: [run.tally.burnt.total() for run in batch.runs],
    "fires": lambda batch: [run.tally.fires for run in batch.runs],
}
ACCIDENTS = ("burnt loads", "fires")
"""These measures are zero wherever nothing can burn, so a table shows them only if they changed."""
NET_COINS, SCORE_GAINED = "coins gained less the price", "score gained"


def samples(trial: Trial, skill: Player, item: str | None = None) -> dict[str, list[int]]:
    """Return each run's numbers by measure: for rounds with no items, or else what an item adds to each round."""
    plain = trial.plain[skill]
    if item is None:
        return {name: read(plain) for name, read in MEASURES.items()}
    equipped, price = trial.equipped[item][skill], trial.setup.catalog.shop[item].price
    return {
        NET_COINS: [new - old - price for new, old in zip(equipped.coins, plain.coins, strict=True)],
        SCORE_GAINED: [new - old for new, old in zip(equipped.scores, plain.scores, strict=True)],
    }
