"""Chooses which stations and crates a cooking kitchen gets, and which of them stand on both sides."""

from collections.abc import Callable
from string import ascii_uppercase
from typing import NamedTuple

from game.content.kitchen.legend import letter_for
from game.content.reading.source import Table
from game.content.schema.catalog import Catalog, StationKind
from game.generator.dishes import Needs
from game.generator.plan import GATE
from game.sim.ecs.streams import Stream

SINK_CHANCE = 0.4


class Equipment(NamedTuple):
    """Each field but the legend is a letter for every tile."""

    legend: Table
    twins: str
    """Both halves get each of these, at which chefs chop and put things together."""
    cookers: str
    """The halves take turns at these, and at the crates, so that a dish has to cross the kitchen."""
    crates: str


def choose_equipment(catalog: Catalog, stream: Stream, needs: Needs, chefs: int) -> Equipment:
    """Equip a kitchen for a menu. A station that several recipes or many chefs compete for comes twice."""

    def one_that(ability: Callable[[StationKind], bool]) -> list[str]:
        able = sorted(name for name, kind in catalog.stations.items() if ability(kind) and not kind.owned)
        return [stream.pick([name for name in able if name in needs.stations] or able)] if able else []

    boards = one_that(lambda kind: kind.chops) if needs.chopping else []
    twins = boards + one_that(lambda kind: kind.combines) * (2 if chefs > 2 else 1)
    kinds = [name for name in dict.fromkeys(needs.stations) if name not in boards]
    cookers = [
        name for name in stream.shuffled(kinds) for _ in range(1 + (chefs > 2 or needs.stations.count(name) > 1))
    ]
    if stream.chance(SINK_CHANCE):
        cookers += one_that(lambda kind: kind.washes)

    legend: Table = {}

    def enter(name: str, entry: Table, avoid: str) -> str:
        legend[letter := letter_for(name, {*avoid, *legend})] = entry
        return letter

    crates = "".join(enter(name, {"crate": name}, ascii_uppercase) for name in stream.shuffled(needs.ingredients))
    letters = {name: enter(name, _station_entry(catalog, name), GATE) for name in dict.fromkeys(twins + cookers)}
    return Equipment(
        legend, "".join(letters[name] for name in twins), "".join(letters[name] for name in cookers), crates
    )


def _station_entry(catalog: Catalog, name: str) -> Table:
    """An owned station goes to the first chef, who is in every team."""
    return {"station": name, "chef": 1} if catalog.stations[name].owned else {"station": name}
