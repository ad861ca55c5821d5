"""The report's tables of bottlenecks, teamwork and burning."""

from collections.abc import Sequence

from game.content.levels import KitchenLevel
from game.studio.balance.batch import Batch
from game.studio.balance.study import Trial
from game.studio.balance.tables import Table
from game.studio.balance.workload import bottleneck

_HEADINGS = ["skill", "bottleneck", "chefs stand", "shared dishes"]


def teamwork_table(trial: Trial) -> Table:
    """Tabulate, for each skill, what held a kitchen back and how many of its dishes several chefs handled."""
    level = trial.level
    if not isinstance(level, KitchenLevel):
        return Table(_HEADINGS, [])
    rows = []
    for skill, batch in trial.plain.items():
        usage, tally = batch.usage, batch.tally
        shared = _share(tally.shared, tally.served) if trial.chefs > 1 else "-"
        rows.append([skill, bottleneck(level, usage).name, _share(usage.waits.total(), usage.chefs.total()), shared])
    return Table(_HEADINGS, rows)


def burning_table(trial: Trial) -> Table:
    """Tabulate the loads that each skill burnt of each recipe that can burn, and then the fires."""
    batches, recipes = trial.plain.values(), burnable(trial)
    tallies = [batch.tally for batch in batches]
    rows = [
        [name, *(_out_of(tally.burnt[recipe], tally.made[recipe]) for tally in tallies)]
        for recipe, name in recipes.items()
    ]
    return Table(["loads burnt", *trial.plain], [*rows, ["Fires a round", *map(_fires, batches)]] if rows else [])


def kitchens_table(trials: Sequence[Trial]) -> Table:
    """Put every kitchen's teamwork in one table, with its burning if any kitchen has food that can burn."""
    rows, can_burn = [], any(map(burnable, trials))
    for trial in trials:
        for row, batch in zip(teamwork_table(trial).rows, trial.plain.values(), strict=False):
            tally = batch.tally
            burnt = _share(tally.burnt.total(), sum(tally.made[recipe] for recipe in burnable(trial)))
            rows.append([trial.title, *row, *[burnt, _fires(batch)] * can_burn])
    return Table(["level", *_HEADINGS, *["burnt", "fires a round"] * can_burn], rows)


def burnable(trial: Trial) -> dict[str, str]:
    """Return the names of a level's recipes that can burn, by id."""
    if not isinstance(trial.level, KitchenLevel):
        return {}
    menu = trial.level.menu
    recipes = (process.recipe for process in menu.processes.values() if process.burn_seconds)
    return {recipe: menu.dish_name(recipe) for recipe in recipes if recipe}


def _fires(batch: Batch) -> str:
    return f"{batch.tally.fires / len(batch.runs):.1f}"


def _share(some: int, whole: int) -> str:
    return f"{some / whole:.0%}" if whole else "-"


def _out_of(some: int, whole: int) -> str:
    return f"{some:,} of {whole:,} ({_share(some, whole)})" if whole else "none made"
