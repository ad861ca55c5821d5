"""Defines the command `lunchrush balance`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.destinations import REPORT, RUNS, check_destination
from game.cli.options import Jobs, Pack, load, read_names
from game.cli.output import print_table, remark, say, with_progress
from game.errors import GameError
from game.files import real_path, require_writable, write_atomically

if TYPE_CHECKING:
    from game.content.loading.loader import Content, LevelFile
    from game.sim.shared.setup import Player
    from game.studio.balance.report import Report
    from game.studio.balance.study import Plan

RUNS_FOR_NAMED_LEVELS = 30
RUNS_FOR_ALL_LEVELS = 10
MAX_SWEEP_VALUES = 12


def balance(
    context: typer.Context,
    levels: Annotated[
        list[str] | None, typer.Argument(metavar="[LEVEL]...", help="Ids or paths. Without any: every level.")
    ] = None,
    runs: Annotated[
        int | None, typer.Option(metavar="N", min=2, max=1000, help="Rounds a skill: 30, or 10 for every level.")
    ] = None,
    against: Annotated[str | None, typer.Option(metavar="DIR", help="Compare with this pack, or with builtin.")] = None,
    page: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the report as HTML.")
    ] = None,
    csv: Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write every run as CSV.")] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Try values, as in kitchen.chef_seconds=120,180. May be repeated."),
    ] = None,
    suggest_stars: Annotated[bool, typer.Option("--suggest-stars", help="Propose star targets.")] = False,
    write: Annotated[bool, typer.Option("--write", help="Put those targets into the level files.")] = False,
    chefs: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="Team sizes, such as 1,2, or all. Without it: the usual, or all for stars."),
    ] = None,
    skills: Annotated[str, typer.Option(metavar="LIST", help="Which bots play.")] = "novice,regular,expert",
    items: Annotated[bool, typer.Option("--items", help="Also try each shop item.")] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Run i, from 0, uses seed N+i.")] = 0,
    jobs: Jobs = None,
    pack: Pack = None,
) -> None:
    """Have bots play levels many times, and report on the balance."""
    if write and not suggest_stars:
        raise typer.BadParameter("it writes what --suggest-stars proposes. Give both.", param_hint="--write")
    _check_outputs(page, csv)
    swept = _read_sweeps(sweep or [])
    from game.content.loading.loader import BUILTIN, Content
    from game.studio.balance.batch import play_batches
    from game.studio.balance.comparison import Comparison, changed_items, name_of
    from game.studio.balance.report import Report
    from game.studio.balance.star_files import destination
    from game.studio.balance.study import Plan, Study
    from game.studio.balance.sweep import Sweep

    count = runs or (RUNS_FOR_NAMED_LEVELS if levels else RUNS_FOR_ALL_LEVELS)
    teams = _read_team_sizes("all" if chefs is None and suggest_stars else chefs)
    plan = Plan(range(seed, seed + count), _read_skills(skills), teams)
    content = load(context, pack, *levels or (), writes=write)
    other = None if against is None else Content.load(None if against == BUILTIN else Path(against))
    tried = content.catalog.shop if items else changed_items(content, other) if other else ()
    plan = plan._replace(items=tuple(tried))
    plan = _enough_for_stars(plan) if suggest_stars else plan
    files = _choose_levels(content, levels, plan)
    if write:
        for file in files:
            require_writable(destination(file, content.pack))  # Any refusal comes before the wait.

    study = Study(name_of(content, other), content, files, plan)
    sweeps = [Sweep(study, key, values) for key, values in swept.items()]
    report = Report(study, Comparison(study, other) if other else None, sweeps, suggest_stars)
    batches = report.batches()
    for _ in with_progress(play_batches(batches, plan.seeds, jobs), len(batches) * len(plan.seeds), "Cooking"):
        pass

    _save(report, page, csv)
    if write:
        _write_stars(report)
    _print(report)


def _check_outputs(page: Path | None, csv: Path | None) -> None:
    if page and csv and os.path.realpath(page) == os.path.realpath(csv):
        raise typer.BadParameter("-o and --csv name the same file.")
    for path, kind in ((page, REPORT), (csv, RUNS)):
        if path:
            check_destination(path, kind)


def _read_sweeps(texts: list[str]) -> dict[str, list[str]]:
    sweeps: dict[str, list[str]] = {}
    for key, values in map(_read_sweep, texts):
        if key in sweeps:
            raise typer.BadParameter(f"{key} is swept twice. List all its values in one.", param_hint="--sweep")
        sweeps[key] = values
    return sweeps


def _read_sweep(text: str) -> tuple[str, list[str]]:
    key, _, listed = text.partition("=")
    values = list(dict.fromkeys(value.strip() for value in listed.split(",") if value.strip()))
    if not 2 <= len(values) <= MAX_SWEEP_VALUES:
        message = f"give a key and 2 to {MAX_SWEEP_VALUES} values, as in ingredients.tomato.points=10,20,40."
        raise typer.BadParameter(message, param_hint="--sweep")
    return key.strip(), values


def _read_skills(text: str) -> tuple["Player", ...]:
    from game.studio.balance.study import SKILLS

    names = read_names(text, SKILLS, "skill", "--skills")
    return tuple(skill for skill in SKILLS if skill in names)


def _read_team_sizes(text: str | None) -> tuple[int, ...]:
    if text is None:
        return ()
    known = {"1", "2", "3", "4"}
    sizes = known if text == "all" else {size.strip() for size in text.split(",")}
    if not sizes <= known:
        raise typer.BadParameter("give team sizes from 1 to 4, such as 1,2, or all.", param_hint="--chefs")
    return tuple(sorted(map(int, sizes)))


def _enough_for_stars(plan: "Plan") -> "Plan":
    from game.studio.balance.stars import RUNS_FOR_STARS
    from game.studio.balance.study import SKILLS

    enough = plan._replace(
        seeds=range(plan.seeds.start, max(plan.seeds.stop, plan.seeds.start + RUNS_FOR_STARS)),
        skills=tuple(skill for skill in SKILLS if skill in (*plan.skills, "regular", "expert")),
    )
    if enough != plan:
        remark(f"Safe star targets take {RUNS_FOR_STARS} runs of the regular and the expert, so those are played.")
    return enough


def _choose_levels(content: "Content", names: list[str] | None, plan: "Plan") -> list["LevelFile"]:
    """Return the levels to measure. A broken level stops the command only if it was asked for by name."""
    from game.content.checks.teams import why_not
    from game.studio.balance.study import every_level

    files: dict[str, LevelFile] = {}
    for file in map(content.find_level, names) if names else every_level(content):
        if file.errors and not names:
            remark("\n".join([*map(str, file.errors), f"{file.id} is left out."]))
            continue
        if real_path(files.setdefault(file.id, file).path) != real_path(file.path):
            raise GameError(f"{file.path} has the same name as {files[file.id].path}. Rename one.")
        [size, *_] = plan.team_sizes(file.level)
        if names and plan.chefs and size not in plan.chefs:
            remark(f"{why_not(file.level, plan.chefs[0])} It is played with {size}.")
    if not files:
        raise GameError("No level can be played.")
    return list(files.values())


def _save(report: "Report", page: Path | None, csv: Path | None) -> None:
    from game.studio.balance.page import as_html
    from game.studio.balance.spreadsheet import as_csv

    for path, render in ((page, as_html), (csv, as_csv)):
        if path:
            write_atomically(path, render(report).encode(errors="replace"))
            remark(f"Wrote {path}.")


def _write_stars(report: "Report") -> None:
    from game.studio.balance.star_files import write_targets

    for file in report.study.files:
        targets = {chefs: three for (name, chefs), three in report.suggestions.items() if name == file.id}
        remark(f"Wrote star targets to {write_targets(file, report.study.content.pack, targets)}.")


def _print(report: "Report") -> None:
    from game.studio.balance import tables
    from game.studio.balance.findings import find_all
    from game.studio.balance.kitchen_tables import kitchens_table

    for finding in find_all(report):
        say(f"{finding.kind + ':':<9}{finding.text} ({finding.sample})")
    trials, comparison = report.study.trials, report.comparison
    sections = {
        f"Bot play, {len(report.study.plan.seeds)} runs a skill": tables.summary_table(trials),
        "Work in the kitchen": kitchens_table(trials),
        "Fairness in versus (99% intervals)": tables.fairness_table(trials),
        "Shop items (95% intervals)": tables.items_table(trials),
        "Suggested stars": tables.stars_table(report),
    }
    if comparison:
        sections[f"Against {comparison.baseline.name} (95% intervals)"] = tables.comparison_table(comparison)
        sections[f"Shop items against {comparison.baseline.name}"] = tables.item_comparison_table(comparison)
    for sweep in report.sweeps:
        sections[f"Sweep of {sweep.key}: {sweep.measure} (95% intervals)"] = tables.sweep_table(sweep)
    for title, table in sections.items():
        if table.rows:
            say(f"\n{title}")
            print_table(*table)
