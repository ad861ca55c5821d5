"""Puts a kitchen's bottleneck, unused stations and burning into words."""

from collections.abc import Iterator

from game.content.levels import KitchenLevel
from game.studio.balance.finding import Finding
from game.studio.balance.kitchen_tables import burnable
from game.studio.balance.study import Trial
from game.studio.balance.usage import CHEFS, CUSTOMERS, SEATS, Usage
from game.studio.balance.workload import bottleneck, unused_worktops, where

HEAVY_BURNING = 0.15
FEWEST_LOADS = 10
"""A share of fewer loads than this says too little."""
LONG_WAIT = 0.33
"""A bottleneck is worth a note if even the best bots stand waiting for it for this share of their time."""


def on_kitchen(trial: Trial) -> Iterator[Finding]:
    if isinstance(trial.level, KitchenLevel):
        yield from _on_bottleneck(trial, trial.level)
        yield from _on_unused(trial, trial.level)
        yield from _on_burning(trial)


def describe_bottleneck(level: KitchenLevel, usage: Usage) -> str:
    """Return the end of a sentence that names the bottleneck, and the waiting that shows it."""
    cause, name, share = bottleneck(level, usage)
    if cause == CHEFS:
        return f"the bottleneck is the chefs themselves: they work or walk for {1 - share:.0%} of their time."
    reasons = {
        SEATS: "with every order in hand and no room for the next customer",
        CUSTOMERS: "with every order in hand and no customer due",
    }
    subject = name if cause in reasons else f"the {name}"
    reason = reasons.get(cause, "while orders queue for it")
    return f"the bottleneck is {subject}: chefs stand for {share:.0%} of their time {reason}."


def _on_bottleneck(trial: Trial, level: KitchenLevel) -> Iterator[Finding]:
    """Judge by the best bot that played, which wastes the least time of its own."""
    *_, batch = trial.plain.values()
    usage = batch.usage
    found = bottleneck(level, usage)
    if found.cause != CHEFS and found.share >= LONG_WAIT:
        text = f"On {trial.title}, {describe_bottleneck(level, usage)}"
        yield Finding("note", text, f"{len(batch.runs)} {batch.skill} runs", trial)


def _on_unused(trial: Trial, level: KitchenLevel) -> Iterator[Finding]:
    batches, menu = trial.plain.values(), level.menu
    sample = f"{sum(len(batch.runs) for batch in batches)} runs"
    for cell in unused_worktops(level, Usage.total(batch.usage for batch in batches)):
        station = level.map.tiles[cell].station
        text = f"On {trial.title}, the {menu.station_name(station)} at {where(level, cell)} is never used"
        if menu.made_at(station):
            yield Finding("note", f"{text}.", sample, trial)
        else:
            yield Finding("problem", f"{text}: nothing on the menu is made there.", sample, trial)


def _on_burning(trial: Trial) -> Iterator[Finding]:
    if not (batch := trial.plain.get("regular")):
        return
    tally = batch.tally
    for recipe, name in burnable(trial).items():
        made, burnt = tally.made[recipe], tally.burnt[recipe]
        if made >= FEWEST_LOADS and burnt > HEAVY_BURNING * made:
            text = (
                f"On {trial.title}, the regular burns {burnt / made:.0%} of the {name}. "
                f"A longer recipes.{recipe}.burn_seconds gives more time to come back."
            )
            yield Finding("problem", text, f"{made} loads in {len(batch.runs)} runs", trial)
