"""What the numbers say, in words."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from game.content.catalog import ShopItem
from game.content.problems import listed
from game.studio.balance.comparison import MEASURES, Comparison, Difference
from game.studio.balance.economy import ItemGain, item_gains
from game.studio.balance.report import Report
from game.studio.balance.sampling import MAX_PIZZAS, MAX_SECONDS
from game.studio.balance.stats import paired, share_reaching
from game.studio.balance.study import Study, Trial
from game.studio.balance.sweep import Sweep

Kind = Literal["result", "problem", "note"]
"""In the order in which they are shown. A result answers --against or --sweep."""

NEARLY_ALWAYS = 0.9
SELDOM = 0.2
MANY_WALKOUTS = 0.25
UNEVEN_PAY = 2


class Finding(NamedTuple):
    kind: Kind
    text: str
    sample: str
    trial: Trial | None = None


def find_all(report: Report) -> list[Finding]:
    study = report.study
    found = [*_on_items(study)]
    for check in (_on_stars, _on_skill, _on_walkouts, _on_fairness, _on_pay, _on_limits):
        found += [finding for trial in study.trials for finding in check(trial)]
    if not any(finding.kind == "problem" for finding in found):
        runs = sum(len(batch.runs) for batch in study.batches())
        found.insert(0, Finding("note", "No problem was found in what was measured.", f"{runs} runs"))
    if report.comparison:
        found += _on_comparison(report.comparison)
    if report.sweep:
        found += _on_sweep(report.sweep)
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
    if trial.versus and (fairness := trial.versus.fairness).favoured:
        edge, wins = fairness
        text = (
            f"Versus on {trial.level.name} favours chef {fairness.favoured}: "
            f"chef 1 wins {wins:.0%} of matches, with a lead of {edge} points."
        )
        yield Finding("problem", text, f"{edge.runs} matches", trial)


def _on_pay(trial: Trial) -> Iterator[Finding]:
    *_, batch = trial.plain.values()
    often = [entry for entry in batch.pay if entry.served >= 10]
    ingredients = [entry for entry in often if entry.kind == "ingredient"]
    if not ingredients:
        return
    recipes = [entry for entry in often if entry.kind == "recipe"]
    for more, less in [(ingredients[0], ingredients[-1]), *((recipe, ingredients[0]) for recipe in recipes)]:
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
            text = f"{item.name} does not pay for itself at any skill on {_listed(losing)}."
            yield Finding("problem", text, sample)
        best = max(itertools.chain(*levels.values()), key=lambda gain: gain.coins.mean)
        if best.net.low > 0:
            text = (
                f"{item.name} costs {item.price} and pays best for the {best.skill} "
                f"on {best.trial.title}: {best.coins} coins."
            )
            yield Finding("note", text, sample, best.trial)


def _on_comparison(comparison: Comparison) -> Iterator[Finding]:
    other, differences = comparison.baseline.name, comparison.differences()
    sample = f"{len(comparison.study.plan.seeds)} pairs of runs a skill"
    by_trial = itertools.groupby(differences, lambda difference: difference.trial.key)
    changed = {key: list(rows) for key, rows in by_trial}
    noisy = []
    for rows in changed.values():
        if clear := _first_clear_change(rows):
            measure, figures = clear
            text = f"{measure.capitalize()} on {rows[0].trial.title}, against {other}: {figures}."
            yield Finding("result", text, sample, rows[0].trial)
        else:
            noisy.append(rows[0].trial)
    if noisy:
        yield Finding("result", f"The difference from {other} is within noise on {_listed(noisy)}.", sample)
    if same := [trial for trial in comparison.matched if trial.key not in changed]:
        yield Finding("result", f"No difference from {other} on {_listed(same)}.", sample)
    if comparison.unmatched:
        text = f"Not compared, since {other} lacks it or cannot play it: {_listed(comparison.unmatched)}."
        yield Finding("result", text, "no runs")


def _first_clear_change(rows: Sequence[Difference]) -> tuple[str, str] | None:
    """The first measure that moved by more than noise, and by how much for each skill."""
    for measure in MEASURES:
        figures = [
            f"{change.percent or change.by} for the {row.skill}"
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
            "A level may not use it, or may set its own under [rules], which level.rules.KEY sweeps."
        )
        yield Finding("result", text, sample)


def _listed(trials: Iterable[Trial]) -> str:
    return listed([trial.title for trial in trials], most=3)
