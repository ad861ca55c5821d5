"""Writes the report as one HTML file that needs nothing else."""

import base64
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import jinja2

from game.content.levels import KitchenLevel
from game.sim.shared.setup import Player
from game.studio.balance import charts, kitchen_tables, tables
from game.studio.balance.dish_trees import DishTree, dish_trees
from game.studio.balance.economy import career_trials, wallet_along_career
from game.studio.balance.findings import find_all
from game.studio.balance.icons import Icon, embed_icons
from game.studio.balance.kitchen_findings import describe_bottleneck
from game.studio.balance.report import Report
from game.studio.balance.sampling import PRESSURE_SECONDS
from game.studio.balance.schedules import schedule_table
from game.studio.balance.study import Study, Trial
from game.studio.balance.sweep import Sweep
from game.studio.balance.workload import Workload, workloads

PRESSURES = {"kitchen": "customers waiting", "burger": "seconds on the clock", "pizza": "seconds to spare"}


class Card(NamedTuple):
    """Holds one trial's part of the page."""

    trial: Trial
    spread: charts.Spread
    pressure: charts.Lines | None
    heat: list[charts.Square]
    skills: tables.Table
    pay: tables.Table
    schedule: tables.Table
    arrivals: tables.Table
    dishes: list[DishTree]
    workloads: list[Workload]
    bottleneck: str
    teamwork: tables.Table
    burning: tables.Table


def as_html(report: Report) -> str:
    study = report.study
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = lambda value: f"{round(value, 2):,.10g}"
    environment.filters["percent"] = "{:.0%}".format
    cards = [_card(trial, study.plan.typical) for trial in study.trials]
    return environment.get_template("report.html").render(
        report=report,
        study=study,
        tables=tables,
        font=base64.b64encode(Path(font_fredoka_one.font_files["FredokaOne"]).read_bytes()).decode(),
        rounds=sum(len(batch.runs) for batch in report.batches()),
        findings=find_all(report),
        anchors={trial.key: f"level-{number}" for number, trial in enumerate(study.trials, 1)},
        cards=cards,
        icons=_icons(study, cards),
        career=career_trials(study),
        wallet=_wallet(study),
        sweeps=[(sweep, list(_sweep_charts(sweep))) for sweep in report.sweeps],
    )


def _card(trial: Trial, typical: Player) -> Card:
    level, batch = trial.level, trial.plain[typical]
    longest = max(run.result.game_seconds for played in trial.plain.values() for run in played.runs)
    return Card(
        trial,
        spread=charts.spread({skill: batch.scores for skill, batch in trial.plain.items()}, trial.targets),
        pressure=_pressure(trial),
        heat=charts.heat_map(level, batch.traffic) if isinstance(level, KitchenLevel) else [],
        skills=tables.skills_table(trial),
        pay=tables.pay_table(batch),
        schedule=schedule_table(trial.setup, int(longest)),
        arrivals=tables.arrivals_table(trial),
        dishes=dish_trees(trial.setup),
        workloads=workloads(level, batch.usage) if isinstance(level, KitchenLevel) else [],
        bottleneck=describe_bottleneck(level, batch.usage) if isinstance(level, KitchenLevel) else "",
        teamwork=kitchen_tables.teamwork_table(trial),
        burning=kitchen_tables.burning_table(trial),
    )


def _icons(study: Study, cards: list[Card]) -> dict[str, Icon]:
    nodes = (node for card in cards for tree in card.dishes for node in tree.nodes)
    labels = (label for node in nodes for label in (node.food, node.step) if label)
    return embed_icons(study.content.folders, (label.picture for label in labels if label.picture))


def _pressure(trial: Trial) -> charts.Lines | None:
    series = {str(skill): charts.exact(batch.pressure) for skill, batch in trial.plain.items()}
    count, up = max(map(len, series.values())), PRESSURES[trial.level.mode]
    if not count:
        return None
    if trial.level.mode == "pizza":
        return charts.lines(series, range(1, count + 1), "round", up)
    return charts.lines(series, range(0, count * PRESSURE_SECONDS, PRESSURE_SECONDS), "seconds", up)


def _wallet(study: Study) -> charts.Lines:
    series = {str(skill): charts.exact(wallet_along_career(study, skill)) for skill in study.plan.skills}
    return charts.lines(series, range(len(career_trials(study)) + 1), "levels played", "coins in the wallet")


def _sweep_charts(sweep: Sweep) -> Iterator[tuple[Trial, charts.Lines]]:
    for curves in sweep.effects():
        series = {str(curve.skill): curve.means for curve in curves}
        yield curves[0].trial, charts.lines(series, sweep.values, sweep.key, sweep.measure)
