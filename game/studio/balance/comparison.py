"""Sets two sets of data side by side, on the same seeds."""

import statistics
from collections.abc import Iterator
from typing import NamedTuple

from game.content.loading.differences import differences
from game.content.loading.loader import BUILTIN, Content, LevelFile
from game.content.problems import listed
from game.sim.shared.setup import Player
from game.studio.balance.samples import samples
from game.studio.balance.stats import Estimate, paired
from game.studio.balance.study import Study, Trial


class Change(NamedTuple):
    before: float
    by: Estimate

    @property
    def after(self) -> float:
        return self.before + self.by.mean

    @property
    def percent(self) -> str:
        """The change as a percentage, or an empty string if nothing changed or there was nothing to take a share of."""
        return f"{self.by.mean / self.before:+.0%}" if self.before > 0 and not self.by.is_zero else ""

    @property
    def verdict(self) -> str:
        if self.by.is_noise:
            return "no difference" if self.by.is_zero else "noise"
        return "higher" if self.by.mean > 0 else "lower"


class Difference(NamedTuple):
    trial: Trial
    skill: Player
    item: str | None
    """This is the shop item whose gain is compared, or None for rounds with no items."""
    changes: dict[str, Change]
    """This holds the change in each measure, by the measure's name."""


def name_of(content: Content, beside: Content | None = None) -> str:
    """Return the name of a set of data, with its folder if the data beside it has the same name."""
    if not content.pack:
        return BUILTIN
    if beside and name_of(beside) == content.pack_name and not (beside.pack and beside.pack.samefile(content.pack)):
        return f"{content.pack_name} ({content.pack})"
    return content.pack_name


def changed_items(content: Content, other: Content) -> list[str]:
    """Return the shop items that both sets of data sell, but at another price or with other effects."""
    theirs, telling = other.catalog.shop, {"price", "effects", "active"}
    return [
        name
        for name, item in content.catalog.shop.items()
        if name in theirs and item.model_dump(include=telling) != theirs[name].model_dump(include=telling)
    ]


class Comparison:
    def __init__(self, study: Study, other: Content) -> None:
        self.study = study
        twins = [twin for file in study.files if (twin := self._twin(file, other)) and not twin.errors]
        self.baseline = Study(name_of(other, study.content), other, twins, study.plan._replace(versus=False))
        self._twins = {trial.key: trial for trial in self.baseline.trials}

    def _twin(self, file: LevelFile, other: Content) -> LevelFile | None:
        if file.id in other.paths:
            return other.level_file(file.id)
        return None if file.id in self.study.content.paths else other.level_at(file.path)

    @property
    def matched(self) -> list[Trial]:
        return [trial for trial in self.study.trials if trial.key in self._twins]

    @property
    def unmatched(self) -> list[Trial]:
        """The trials that cannot be played with the other data."""
        return [trial for trial in self.study.trials if trial.key not in self._twins]

    def differences(self) -> list[Difference]:
        """Return the differences, leaving out each level, item and skill whose pairs of runs all came out the same."""
        every = (row for trial in self.matched for row in _differences(trial, self._twins[trial.key]))
        return [row for row in every if not all(change.by.is_zero for change in row.changes.values())]

    def changed_keys(self) -> list[str]:
        """Describe every key that differs between the two sets of data, whether or not bots' rounds can show it."""
        there, here = self.baseline.content, self.study.content
        in_levels: dict[str, dict[str, None]] = {}
        for trial in self.matched:
            for line in differences(self._twins[trial.key].level.model_dump(), trial.level.model_dump()):
                in_levels.setdefault(line, {})[trial.file.id] = None
        return [
            *differences(there.catalog.model_dump(), here.catalog.model_dump()),
            *differences(there.career.model_dump(), here.career.model_dump(), "career"),
            *(f"{line} in {listed(ids, most=2)}" for line, ids in in_levels.items()),
        ]


def _differences(here: Trial, there: Trial) -> Iterator[Difference]:
    for item in (None, *(name for name in here.equipped if name in there.equipped)):
        for skill in here.plain:
            before, after = samples(there, skill, item), samples(here, skill, item)
            changes = {name: Change(statistics.fmean(old), paired(after[name], old)) for name, old in before.items()}
            yield Difference(here, skill, item, changes)
