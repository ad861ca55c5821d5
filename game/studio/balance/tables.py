"""The report's tables, as text that the terminal and the page share."""

import statistics
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.studio.balance.arrivals import Period, periods
from game.studio.balance.batch import Batch
from game.studio.balance.comparison import Comparison
from game.studio.balance.economy import item_gains
from game.studio.balance.report import Report
from game.studio.balance.samples import ACCIDENTS, MEASURES, NET_COINS, SCORE_GAINED
from game.studio.balance.stats import Estimate, share_reaching
from game.studio.balance.study import Trial
from game.studio.balance.sweep import Sweep


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


def skills_table(trial: Trial) -> Table:
    headings = ["skill", "median", "range", "1 star", "2 stars", "3 stars", "served", "wrong", "walk-outs", "coins"]
    rows = [
        [
            skill,
            f"{statistics.median(batch.scores):,.0f}",
            f"{min(batch.scores):,} to {max(batch.scores):,}",
            *([_reaching(batch, target) for target in trial.targets] or ["-"] * 3),
            *(f"{rate:.0%}" for rate in batch.rates),
            f"{statistics.fmean(batch.coins):,.0f}",
        ]
        for skill, batch in trial.plain.items()
    ]
    return Table(headings, rows)


def summary_table(trials: Sequence[Trial]) -> Table:
    tables = [(trial, skills_table(trial)) for trial in trials]
    rows = [[trial.title, *row] for trial, table in tables for row in table.rows]
    return Table(["level", *tables[0][1].headings], rows)


def pay_table(batch: Batch) -> Table:
    rows = [
        [pay.name, pay.kind, f"{pay.points:,}", f"{pay.seconds:.1f}", f"{pay.per_second:.1f}", f"{pay.served:,}"]
        for pay in batch.pay
    ]
    return Table(["name", "kind", "points", "seconds", "points a second", "served"], rows)


def arrivals_table(trial: Trial) -> Table:
    """Tabulate the seconds between customers in each wave: as the rules ask, and as each skill met them."""
    played = [{period.start: period for period in periods(batch)} for batch in trial.plain.values()]
    planned = {start: period.planned_gap for by_start in played for start, period in by_start.items()}
    rows = [
        [f"{start:g}", f"{gap:.1f}", *(_as_played(by_start.get(start)) for by_start in played)]
        for start, gap in sorted(planned.items())
    ]
    return Table(["from second", "planned", *trial.plain], rows)


def _as_played(period: Period | None) -> str:
    if period is None:
        return "-"
    return f"{f'{period.gap:.1f}' if period.arrivals else 'none came'} ({period.full:.0%} full)"


def items_table(trials: Sequence[Trial]) -> Table:
    rows = [
        [
            trial.title,
            gain.item.name,
            gain.skill,
            f"{gain.item.price:,}",
            str(gain.coins),
            str(gain.score),
            gain.verdict,
        ]
        for trial in trials
        for gain in item_gains(trial)
    ]
    return Table(["level", "item", "skill", "price", "coins gained", "score gained", "verdict"], rows)


def fairness_table(trials: Sequence[Trial]) -> Table:
    rows = []
    for trial in trials:
        for race in trial.races:
            fairness = race.fairness
            leader, trailer, lead, _ = fairness.widest
            wins = " / ".join(f"{share:.0%}" for share in fairness.wins)
            figures = [str(lead.runs), wins, f"{leader} over {trailer}: {lead}", fairness.verdict]
            rows.append([trial.level.name, str(fairness.chefs), race.skill, *figures])
    return Table(["level", "chefs", "skill", "matches", "wins by chef", "widest lead", "verdict"], rows)


def comparison_table(comparison: Comparison) -> Table:
    rows, plain = [], [row for row in comparison.differences() if not row.item]
    unmoved = [name for name in ACCIDENTS if all(row.changes[name].by.is_zero for row in plain)]
    measures = [name for name in MEASURES if name not in unmoved]
    for trial, skill, _, changes in plain:
        score, *others = (changes[name] for name in measures)
        figures = [f"{score.before:,.0f}", f"{score.after:,.0f}", str(score.by), score.percent, score.verdict]
        rows.append([trial.title, skill, *figures, *(_or_noise(change.by) for change in others)])
    return Table(["level", "skill", "score there", "score here", "change", "%", "verdict", *measures[1:]], rows)


def item_comparison_table(comparison: Comparison) -> Table:
    rows = []
    for trial, skill, item, changes in comparison.differences():
        if item:
            there, here = comparison.baseline.content.catalog.shop[item], trial.setup.catalog.shop[item]
            net, score = changes[NET_COINS], changes[SCORE_GAINED]
            figures = [f"{there.price:,}", f"{here.price:,}", f"{net.before:+,.0f}", f"{net.after:+,.0f}"]
            rows.append([trial.title, here.name, skill, *figures, _or_noise(net.by), _or_noise(score.by)])
    figures = ["price there", "price here", "net coins there", "net coins here"]
    return Table(["level", "item", "skill", *figures, "change", "change in score gained"], rows)


def sweep_table(sweep: Sweep) -> Table:
    rows = [
        [curve.trial.title, curve.skill, _rounded(curve.means[0].mean), *map(_or_noise, curve.changes)]
        for curves in sweep.effects()
        for curve in curves
    ]
    first, *others = sweep.values
    return Table(["level", "skill", f"at {first}", *(f"change at {value}" for value in others)], rows)


def stars_table(report: Report) -> Table:
    rows = []
    for trial in report.study.trials:
        if targets := report.suggestions.get(trial.key):
            regular, expert = trial.plain["regular"], trial.plain["expert"]
            shares = _reaching(regular, targets[0]), _reaching(expert, targets[2])
            caution = "too hard for a safe first star" if min(regular.scores) < 1 else ""
            now = _in_a_row(trial.targets) + " (derived)" * trial.level.derives_stars(trial.chefs)
            rows.append([trial.title, now, _in_a_row(targets), *shares, caution])
    return Table(["level", "now", "suggested", "regular earns 1", "expert earns 3", ""], rows)


def _reaching(batch: Batch, target: int) -> str:
    return f"{share_reaching(batch.scores, target):.0%}"


def _rounded(value: float) -> str:
    return f"{value:,.{int(abs(value) < 10)}f}"


def _or_noise(change: Estimate) -> str:
    return f"{change} (noise)" if change.is_noise and not change.is_zero else str(change)


def _in_a_row(targets: Iterable[int]) -> str:
    return " / ".join(map(str, targets)) or "none"
