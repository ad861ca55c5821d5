"""Puts the report's numbers into words."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from game.content.levels import KitchenLevel
from game.content.problems import listed
from game.content.schema.catalog import ShopItem
from game.studio.balance.arrivals import periods
from game.studio.balance.comparison import Comparison, Difference
from game.studio.balance.economy import ItemGain, item_gains
from game.studio.balance.finding import Finding, Kind
from game.studio.balance.kitchen_findings import on_kitchen
from game.studio.balance.report import Report
from game.studio.balance.sampling import MAX_PIZZAS, MAX_SECONDS
from game.studio.balance.stats import paired, share_reaching
from game.studio.balance.study import Study, Trial
from game.studio.balance.sweep import Sweep

NEARLY_ALWAYS = 0.9
SELDOM = 0.2
MANY_WALKOUTS = 0.25
UNEVEN_PAY = 2
OFTEN_FULL = 0.25
SHOWN_KEYS = 5


def find_all(report: Report) -> list[Finding]:
    study = report.study
    found = [*_on_items(study)]
    for check in (_on_stars, _on_skill, _on_walkouts, _on_fairness, _on_waves, _on_pay, on_kitchen, _on_limits):
        found += [finding for trial in study.trials for finding in check(trial)]
    if not any(finding.kind == "problem" for finding in found):
        runs = sum(len(batch.runs) for batch in study.batches())
        found.insert(0, Finding("note", "No problem was found in what was measured.", f"{runs} runs"))
    if report.comparison:
        found += _on_comparison(report.comparison)
    for sweep in report.sweeps:
        found += _on_sweep(sweep)
    return sorted(found, key=lambda finding: get_args(Kind).index(finding.kind))


def _on_stars(trial: Trial) -> Iterator[Finding]:
    if not trial.targets:
        return
    one, _, three = trial.targets
    for skill, batch in trial.plain.items():
        first = share_reaching(batch.scores, one)
        third = share_reaching(batch.scores, three)
        if skill == "regular" and first < NEARLY_ALWAYS:
            text = f"1 star on {trial.title} is beyond the regular in {1 - first:.0%} of runs."
        elif skill == "expert" and third < SELDOM:
            text = f"3 stars on {trial.title} is beyond the expert in {1 - third:.0%} of runs."
        elif skill != "expert" and third > 0.5:
            text = f"3 stars on {trial.title} is easy: the {skill} earns it in {third:.0%} of runs."
        else:
            continue
        yield Finding("problem", text, f"{len(batch.runs)} runs", trial)


def _on_skill(trial: Trial) -> Iterator[Finding]:
    for weaker, stronger in itertools.pairwise(trial.plain.values()):
        gain = paired(stronger.scores, weaker.scores)
        sample = f"{gain.runs} pairs of runs"
        if gain.high <= 0:
            text = f"Skill does not pay on {trial.title}: the {stronger.skill} gains {gain} over the {weaker.skill}."
            yield Finding("problem", text, sample, trial)
        elif gain.is_noise:
            text = f"On {trial.title} the {stronger.skill}'s lead over the {weaker.skill}, {gain}, may be noise."
            yield Finding("note", text, sample, trial)


def _on_walkouts(trial: Trial) -> Iterator[Finding]:
    batch = trial.plain.get("regular")
    if batch and batch.rates.walkouts > MANY_WALKOUTS:
        text = f"On {trial.title}, {batch.rates.walkouts:.0%} of the regular's outcomes are walk-outs."
        yield Finding("problem", text, f"{len(batch.runs)} runs", trial)


def _on_fairness(trial: Trial) -> Iterator[Finding]:
    for fairness in (race.fairness for race in trial.races):
        if fairness.favoured:
            leader, trailer, lead, ahead = fairness.widest
            text = (
                f"Versus for {fairness.chefs} on {trial.level.name} {fairness.verdict}: "
                f"chef {leader} beats chef {trailer} in {ahead:.0%} of matches, with a lead of {lead} points."
            )
            yield Finding("problem", text, f"{lead.runs} matches", trial)


def _on_waves(trial: Trial) -> Iterator[Finding]:
    """Report on a kitchen's waves, judged by the best bot that played, since it frees seats soonest."""
    *_, batch = trial.plain.values()
    held = [period for period in periods(batch) if period.is_wave and period.gap > period.planned_gap]
    if (worst := max(held, key=lambda period: period.full, default=None)) and worst.full > OFTEN_FULL:
        came = f"one came every {worst.gap:.1f} s" if worst.arrivals else "none came"
        text = (
            f"On {trial.title} the wave at {worst.start:g} s asks for a customer every {worst.planned_gap:.1f} s, "
            f"but {came}: there was no room for {worst.full:.0%} of it. The seats and max_waiting set the room."
        )
        yield Finding("note", text, f"{len(batch.runs)} {batch.skill} runs", trial)


def _on_pay(trial: Trial) -> Iterator[Finding]:
    *_, batch = trial.plain.values()
    often = [entry for entry in batch.pay if entry.served >= 10]
    ingredients = [entry for entry in often if entry.kind == "ingredient"]
    recipes = [entry for entry in often if entry.kind == "recipe"]
    pairs = []
    if ingredients:
        best, worst = ingredients[0], ingredients[-1]
        pairs = [(best, worst), *((recipe, best) for recipe in recipes), *((worst, recipe) for recipe in recipes)]
    if recipes and isinstance(trial.level, KitchenLevel) and (trial.level.menu.has_parts or not ingredients):
        pairs.append((recipes[0], recipes[-1]))
    for more, less in pairs:
        if (ratio := more.per_second / less.per_second) >= UNEVEN_PAY:
            text = f"On {trial.title}, {more.name} pays {ratio:.1f} times as much a second as {less.name}."
            yield Finding("note", text, f"{len(batch.runs)} {batch.skill} runs", trial)


def _on_limits(trial: Trial) -> Iterator[Finding]:
    runs = [run for batch in trial.plain.values() for run in batch.runs]
    if stopped := [run for run in runs if run.cut_short]:
        limit = f"round {MAX_PIZZAS}" if stopped[0].result.reason == "rounds" else f"{MAX_SECONDS} s"
        text = f"{len(stopped)} of the runs on {trial.title} were stopped at {limit}, and could have scored more."
        yield Finding("note", text, f"{len(runs)} runs", trial)


def _on_items(study: Study) -> Iterator[Finding]:
    by_item: dict[ShopItem, dict[tuple[str, int], list[ItemGain]]] = {}
    for gain in (gain for trial in study.trials for gain in item_gains(trial)):
        by_item.setdefault(gain.item, {}).setdefault(gain.trial.key, []).append(gain)
    sample = f"{len(study.plan.seeds)} pairs of runs a skill"
    for item, levels in by_item.items():
        losing = [gains[0].trial for gains in levels.values() if all(g.verdict == "loses" for g in gains)]
        if losing:
            text = f"{item.name} neither pays for itself nor clearly adds score, at any skill, on {_listed(losing)}."
            yield Finding("problem", text, sample)
        gains = list(itertools.chain(*levels.values()))
        best = max(gains, key=lambda gain: gain.coins.mean)
        if best.net.low > 0:
            text = (
                f"{item.name} costs {item.price} and pays best for the {best.skill} "
                f"on {best.trial.title}: {best.coins} coins."
            )
            yield Finding("note", text, sample, best.trial)
        elif scoring := [gain for gain in gains if gain.buys_score]:
            best = max(scoring, key=lambda gain: gain.score.mean)
            text = (
                f"{item.name} costs {item.price} and buys {best.score_bought} for the {best.skill} "
                f"on {best.trial.title}, where it brings in {best.coins} coins."
            )
            yield Finding("note", text, sample, best.trial)


def _on_comparison(comparison: Comparison) -> Iterator[Finding]:
    other, differences = comparison.baseline.name, comparison.differences()
    sample = f"{len(comparison.study.plan.seeds)} pairs of runs a skill"
    changed: dict[tuple[str, int], Trial] = {row.trial.key: row.trial for row in differences}
    noisy = dict(changed)
    for (key, item), group in itertools.groupby(differences, lambda row: (row.trial.key, row.item)):
        if clear := _first_clear_change(list(group)):
            measure, figures = clear
            trial = changed[key]
            subject = f"{trial.setup.catalog.shop[item].name}'s {measure}" if item else measure.capitalize()
            yield Finding("result", f"{subject} on {trial.title}, against {other}: {figures}.", sample, trial)
            noisy.pop(key, None)
    if noisy:
        yield Finding("result", f"The difference from {other} is within noise on {_listed(noisy.values())}.", sample)
    keys = comparison.changed_keys()
    if same := [trial for trial in comparison.matched if trial.key not in changed]:
        verdict = "Bots' rounds come out the same as with" if keys else "No difference from"
        yield Finding("result", f"{verdict} {other} on {_listed(same)}.", sample)
    if keys:
        more = f"; and {len(keys) - SHOWN_KEYS} more" if keys[SHOWN_KEYS:] else ""
        text = f"From {other} to {comparison.study.name}, the data differs: {'; '.join(keys[:SHOWN_KEYS])}{more}."
        yield Finding("result", text, "read from the files")
    if comparison.unmatched:
        text = f"Not compared, since {other} lacks it or cannot play it: {_listed(comparison.unmatched)}."
        yield Finding("result", text, "no runs")


def _first_clear_change(rows: Sequence[Difference]) -> tuple[str, str] | None:
    """Return the first measure that moved by more than noise, and by how much for each skill."""
    for measure in rows[0].changes:
        figures = [
            f"{change.by if row.item else change.percent or change.by} for the {row.skill}"
            for row in rows
            if not (change := row.changes[measure]).by.is_noise
        ]
        if figures:
            return measure, ", ".join(figures)
    return None


def _on_sweep(sweep: Sweep) -> Iterator[Finding]:
    plan = sweep.studies[0].plan
    sample = f"{len(plan.seeds)} {plan.typical} runs a value"
    unmoved = {trial.key: trial for trial in sweep.studies[0].trials}
    for curves in sweep.effects():
        curve = curves[plan.skills.index(plan.typical)]
        del unmoved[curve.trial.key]
        value, change = max(zip(sweep.values[1:], curve.changes, strict=True), key=lambda p: abs(p[1].mean))
        text = (
            f"Taking {sweep.key} from {sweep.values[0]} to {value} changes {sweep.measure} on "
            f"{curve.trial.title} by {change}{', which is noise' * change.is_noise}."
        )
        yield Finding("result", text, sample, curve.trial)
    if unmoved:
        text = (
            f"{sweep.key} makes no difference to {sweep.measure} on {_listed(unmoved.values())}. "
            "Bots' rounds may not use it, or a level may set its own under [rules], which level.rules.KEY sweeps."
        )
        yield Finding("result", text, sample)


def _listed(trials: Iterable[Trial]) -> str:
    return listed([trial.title for trial in trials], most=3)
