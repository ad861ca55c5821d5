"""Defines the command `lunchrush sim`."""

import json
import math
import statistics
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.destinations import REPLAY, check_destination
from game.cli.options import AsJson, Chefs, Jobs, LevelName, Pack, load, make_setup
from game.cli.output import print_table, remark, with_progress
from game.errors import GameError, counted

if TYPE_CHECKING:
    from game.sim.shared.setup import Setup

Record = dict[str, Any]


def sim(
    context: typer.Context,
    level: LevelName,
    chefs: Chefs = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Run i, from 0, uses seed N+i.")] = 0,
    runs: Annotated[int, typer.Option(metavar="N", min=1, max=100_000, help="How many rounds.")] = 1,
    jobs: Jobs = None,
    equip: Annotated[str, typer.Option(metavar="LIST", help="Shop items, such as knife,sauce.")] = "",
    max_seconds: Annotated[
        float, typer.Option(metavar="S", min=0, max=21_600, help="Game seconds at which a run stops.")
    ] = 3600,
    versus: Annotated[bool, typer.Option("--versus/--coop", help="Whether bots race or help each other.")] = False,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the round as a replay.")] = None,
    as_json: AsJson = False,
    events: Annotated[bool, typer.Option("--events", help="Print each event as a line of JSON.")] = False,
    pack: Pack = None,
) -> None:
    """Have bots play a level, with no window. Without --chefs they are regulars."""
    if as_json and events:
        raise typer.BadParameter("choose --json or --events, not both.")
    if record and runs > 1:
        raise typer.BadParameter("a replay holds one round, so --record cannot go with more --runs.")
    if math.isnan(max_seconds):
        raise typer.BadParameter("this is not a number.", param_hint="--max-seconds")
    if record:
        check_destination(record, REPLAY)
    from game.studio.runs import run_all

    setup = make_setup(load(context, pack, level), level, chefs, "regular", seed, versus)
    if setup.humans:
        raise typer.BadParameter("only bots can play with no window.", param_hint="--chefs")
    work = partial(_run, _equipped(setup, equip), max_seconds, events, record)
    done: list[Record] = []
    results = run_all(work, range(seed, seed + runs), jobs)
    for run in results if events and sys.stdout.isatty() else with_progress(results, runs, "Cooking"):
        for event in run.pop("events", ()):
            print(json.dumps(event | {"seed": run["seed"]} if runs > 1 else event), file=sys.__stdout__)
        done.append(run)
    if stopped := sum(run["reason"] == "stopped" for run in done):
        print(
            f"{stopped} of {counted(runs, 'run')} stopped at {max_seconds:g} game seconds (--max-seconds).",
            file=sys.stderr,
        )
    if as_json:
        print(
            json.dumps(
                {"level": setup.level_id, "chefs": [chef.player for chef in setup.chefs], "runs": done}, indent=2
            )
        )
    elif not events:
        _print_summary(done)


def _equipped(setup: "Setup", equip: str) -> "Setup":
    from game.content.problems import no_such
    from game.progress.shop import offered

    items = tuple(dict.fromkeys(name.strip() for name in equip.split(",") if name.strip()))
    for name in items:
        if name not in setup.catalog.shop:
            raise GameError(no_such("shop item", name, setup.catalog.shop))
        if name not in offered(setup.catalog, setup.level):
            remark(f"{name} does nothing in this level.")
    return setup.changed(items=items)


def _run(setup: "Setup", max_seconds: float, events: bool, record: Path | None, seed: int) -> Record:
    from game.replay.file import save_replay
    from game.sim.shared.events import as_json
    from game.studio.runs import play_out

    session = play_out(setup.changed(seed=seed), max_seconds)
    if record:
        save_replay(record, session.recorder.replay())
    result = session.round.result()
    run = {"seed": seed, **result.model_dump(exclude={"ticks"}), "game_seconds": round(result.game_seconds, 3)}
    return run | {"events": [as_json(*entry) for entry in session.recorder.log]} if events else run


def _print_summary(runs: list[Record]) -> None:
    columns = ("coins", "served", "walkouts", "game_seconds")
    rows = [
        [run["seed"], " ".join(map(str, run["scores"])), *(f"{run[name]:.0f}" for name in columns), run["reason"]]
        for run in runs
    ]
    if len(runs) > 1:
        scores = " ".join(f"{statistics.mean(chef):.0f}" for chef in zip(*(run["scores"] for run in runs), strict=True))
        rows.append(["mean", scores, *(f"{statistics.mean(run[name] for run in runs):.1f}" for name in columns), ""])
    print_table(["seed", "scores", "coins", "served", "walk-outs", "seconds", "ended by"], rows)
