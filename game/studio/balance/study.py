"""Decides which batches one set of data needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.content.checks.teams import usual_chefs, why_not
from game.content.levels import Level
from game.content.loading.loader import Content, LevelFile
from game.errors import counted
from game.progress.shop import offered
from game.sim.shared.setup import Player, Setup
from game.studio.balance.batch import Batch
from game.studio.balance.fairness import race_sizes

SKILLS: tuple[Player, ...] = ("novice", "regular", "expert")


class Plan(NamedTuple):
    seeds: range
    skills: tuple[Player, ...] = SKILLS
    """The skills are listed from the weakest up."""
    chefs: tuple[int, ...] = ()
    """These are the team sizes to play.

    A level that takes none of them is played by its usual team. If none is given, all sizes race.
    """
    items: tuple[str, ...] = ()
    """These shop items are tried, one at a time."""
    versus: bool = True

    @property
    def typical(self) -> Player:
        """The skill to use for whatever is measured with only one skill."""
        return "regular" if "regular" in self.skills else self.skills[-1]

    def team_sizes(self, level: Level) -> list[int]:
        return [count for count in self.chefs if not why_not(level, count)] or [usual_chefs(level)]


@dataclass
class Trial:
    """Holds the batches of one level with one size of team."""

    file: LevelFile
    setup: Setup
    plain: dict[Player, Batch]
    """These batches are co-op with no items, one for each skill."""
    equipped: dict[str, dict[Player, Batch]]
    races: list[Batch]
    """These batches are versus, one for each number of chefs."""

    @property
    def level(self) -> Level:
        return self.setup.level

    @property
    def chefs(self) -> int:
        return len(self.setup.chefs)

    @property
    def key(self) -> tuple[str, int]:
        return self.file.id, self.chefs

    @property
    def title(self) -> str:
        if self.level.most_chefs == 1:
            return self.level.name
        return f"{self.level.name} ({counted(self.chefs, 'chef')})"

    @property
    def targets(self) -> tuple[int, ...]:
        return self.level.star_targets(self.chefs)

    def batches(self) -> Iterator[Batch]:
        for by_skill in (self.plain, *self.equipped.values()):
            yield from by_skill.values()
        yield from self.races


class Study:
    """Holds the trials of one set of data. Their batches are empty until they are played."""

    def __init__(self, name: str, content: Content, files: Sequence[LevelFile], plan: Plan) -> None:
        self.name, self.content, self.plan = name, content, plan
        self.trials = [self._trial(file, chefs) for file in files for chefs in plan.team_sizes(file.level)]

    def _trial(self, file: LevelFile, chefs: int) -> Trial:
        plan, catalog = self.plan, self.content.catalog
        setup = Setup.of(self.content, file, [plan.typical] * chefs, seed=0)
        plain = {skill: Batch.of(setup, skill) for skill in plan.skills}
        equipped = {
            item: {skill: Batch.of(setup, skill, items=(item,)) for skill in plan.skills}
            for item in offered(catalog, file.level)
            if item in plan.items
        }
        sizes = [size for size in race_sizes(file.level) if plan.versus and (size == chefs or not plan.chefs)]
        races = [Batch.of(setup.played_by([plan.typical] * size), plan.typical, versus=True) for size in sizes]
        return Trial(file, setup, plain, equipped, races)

    @property
    def files(self) -> list[LevelFile]:
        return list({trial.file.id: trial.file for trial in self.trials}.values())

    def batches(self) -> list[Batch]:
        return [batch for trial in self.trials for batch in trial.batches()]


def every_level(content: Content) -> list[LevelFile]:
    """Return the levels that ship or are in the pack: the career's in order, and then the rest."""
    ids = dict.fromkeys([*content.career.levels, *content.paths])
    return [content.level_file(name) for name in ids if name in content.paths and name not in content.own_ids]
