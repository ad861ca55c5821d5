"""What the numbers say, in words."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from game.content.catalog import ShopItem
from game.studio.balance.comparison import Comparison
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
        found.insert(0, Finding("note", "Nothing that was measured looks out of balance.", f"{runs} runs"))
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
        first, third = share_reaching(batch.scores, one), share_reaching(batch.scores, three)
        if skill == "regular" and first < NEARLY_ALWAYS:
            text = f"1 star on {trial.title} is beyond the regular in {1 - first:.0%} of runs."
        elif skill == "expert" and third < SELDOM:
            text = f"3 stars on {trial.title} is beyond the expert in {1 - third:.0%} of runs."
        elif skill != "expert" and third > 0.5:
            text = f"3 stars on {trial.title} is easy: the {skill} earns it in {third:.0%} of runs."
        else:
            continue
        yield Finding("problem", text, f"{len(batch.runs)} runs", trial)
        return


def _on_skill(trial: Trial) -> Iterator[Finding]:
    for weaker, stronger in itertools.pairwise(trial.plain.values()):
        gain = paired(stronger.scores, weaker.scores)
        sample = f"{gain.runs} pairs of runs"
        if gain.high <= 0:
            text = f"Skill does not pay on {trial.title}: the {stronger.skill} gains {gain} over the {weaker.skill}."
            yield Finding("problem", text, sample, trial)
        elif gain.is_noise:
            text = (
                f"On {trial.title} the {stronger.skill}'s lead over the {weaker.skill}, {gain}, may be noise."
            )
            yield Finding("note", text, sample, trial)


def _on_walkouts(trial: Trial) -> Iterator[Finding]:
    batch = trial.plain.get("regular")
    if batch and batch.rates.walkouts > MANY_WALKOUTS:
        text = f"On {trial.title}, {batch.rates.walkouts:.0%} of the regular's outcomes are walk-outs."
        yield Finding("problem", text, f"{len(batch.runs)} runs", trial)


def _on_fairness(trial: Trial) -> Iterator[Finding]:
    if trial.versus and not (fairness := trial.versus.fairness).edge.is_noise:
        edge, wins = fairness
        text = (
            f"Versus on {trial.level.name} favours chef {1 if edge.mean > 0 else 2}: "
            f"chef 1 wins {wins:.0%} of matches, with a lead of {edge} points."
        )
        yield Finding("problem", text, f"{edge.runs} matches", trial)


def _on_pay(trial: Trial) -> Iterator[Finding]:
    *_, batch = trial.plain.values()
    pay = [entry for entry in batch.pay if entry.kind == "ingredient" and entry.served >= 10]
    if pay and (ratio := pay[0].per_second / pay[-1].per_second) >= UNEVEN_PAY:
        text = f"On {trial.title}, {pay[0].name} pays {ratio:.1f} times as much a second as {pay[-1].name}."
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
                f"{item.name} costs {item.price} and brings in the most, {best.coins} coins, "
                f"for the {best.skill} on {best.trial.title}."
            )
            yield Finding("note", text, sample, best.trial)


def _on_comparison(comparison: Comparison) -> Iterator[Finding]:
    other, differences = comparison.baseline.name, comparison.differences()
    sample = f"{len(comparison.study.plan.seeds)} pairs of runs a skill"
    changes = [change for difference in differences for change in difference.changes.values()]
    if changes and all(change.by.is_zero for change in changes):
        yield Finding("result", f"No difference from {other}: every pair of runs came out the same.", sample)
    elif changes and all(change.by.is_noise for change in changes):
        yield Finding("result", f"Every difference from {other} is within noise.", sample)
    for _, group in itertools.groupby(differences, lambda difference: difference.trial.key):
        rows = list(group)
        for measure in rows[0].changes:
            clear = [
                f"{change.percent or change.by} for the {row.skill}"
                for row in rows
                if not (change := row.changes[measure]).by.is_noise
            ]
            if clear:
                text = (
                    f"{measure.capitalize()} on {rows[0].trial.title}, against {other}: {', '.join(clear)}."
                )
                yield Finding("result", text, sample, rows[0].trial)
                break
    if comparison.unmatched:
        text = f"Not compared, since {other} cannot play it that way: {_listed(comparison.unmatched)}."
        yield Finding("result", text, "no runs")


def _on_sweep(sweep: Sweep) -> Iterator[Finding]:
    plan = sweep.studies[0].plan
    sample = f"{len(plan.seeds)} {plan.typical} runs a value"
    unmoved = []
    for curve in sweep.curves():
        if curve.skill != plan.typical:
            continue
        value, change = max(zip(sweep.values[1:], curve.changes, strict=True), key=lambda p: abs(p[1].mean))
        if change.is_zero:
            unmoved.append(curve.trial)
            continue
        text = (
            f"Taking {sweep.key} from {sweep.values[0]} to {value} changes {sweep.measure} on "
            f"{curve.trial.title} by {change}{', which is noise' * change.is_noise}."
        )
        yield Finding("result", text, sample, curve.trial)
    if unmoved:
        text = (
            f"{sweep.key} makes no difference to {sweep.measure} on {_listed(unmoved)}. "
            "A level may not use it, or may set its own under [rules]."
        )
        yield Finding("result", text, sample)


def _listed(trials: Sequence[Trial]) -> str:
    titles = ", ".join(trial.title for trial in trials[:3])
    return f"{titles} and {len(trials) - 3} more" if len(trials) > 3 else titles
