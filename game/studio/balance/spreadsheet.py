"""Writes every run as a row of CSV."""

import csv
import io
from collections.abc import Iterator

from game.content.levels import KitchenLevel, Level
from game.studio.balance.batch import Batch
from game.studio.balance.report import Report
from game.studio.balance.sampling import Run
from game.studio.balance.workload import bottleneck

COLUMNS = (
    "data", "level", "name", "mode", "chefs", "skill", "match", "item", "seed", "score", "stars", "coins",
    "served", "wrong", "walkouts", "game_seconds", "cut_short", "score_1", "score_2", "score_3", "score_4",
    "shared", "cooked", "burnt", "fires", "bottleneck",
)  # fmt: skip


def as_csv(report: Report) -> str:
    """Return every run as CSV. It starts with a byte order mark, without which Excel does not read it as UTF-8."""
    text = io.StringIO()
    text.write("\N{BYTE ORDER MARK}")
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for study in report.studies():
        for batch in study.batches():
            writer.writerows(map(_escape_formula, [study.name, *row]) for row in _rows(batch))
    return text.getvalue()


def _rows(batch: Batch) -> Iterator[list[object]]:
    setup = batch.setup
    level, chefs = setup.level, len(setup.chefs)
    match = "versus" if setup.versus else "co-op"
    for run in batch.runs:
        result = run.result
        stars = "" if setup.versus else level.stars_for(result.total, chefs)
        yield [
            setup.level_id, level.name, level.mode, chefs, batch.skill, match, " ".join(setup.items),
            run.seed, result.total, stars, result.coins, run.right, run.wrong, result.walkouts,
            round(result.game_seconds, 2), int(run.cut_short), *result.scores, *[""] * (4 - chefs),
            *_kitchen_cells(level, run),
        ]  # fmt: skip


def _kitchen_cells(level: Level, run: Run) -> list[object]:
    if not isinstance(level, KitchenLevel):
        return [""] * 5
    tally = run.tally
    return [tally.shared, tally.made.total(), tally.burnt.total(), tally.fires, bottleneck(level, run.usage).name]


def _escape_formula(value: object) -> object:
    """Put an apostrophe before text that starts like a formula, which a spreadsheet would otherwise run."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) else value
