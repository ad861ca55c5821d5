"""Tries several values of one key, each of which the real loader reads."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from game.content.loading.data_files import ENTRY_FILES, PLAIN_FILES
from game.content.loading.loader import Content, LevelFile
from game.content.problems import BadData, no_such, quoted
from game.content.reading.folders import child
from game.content.reading.source import Source, merge
from game.errors import GameError
from game.sim.shared.setup import Player
from game.studio.balance.samples import MEASURES, NET_COINS, SCORE_GAINED, samples
from game.studio.balance.stats import Estimate, estimate, paired
from game.studio.balance.study import Study, Trial
from game.studio.level_text import read_value

EACH_LEVEL = "level"
"""This word, in place of a data file's name, stands for the file of each level that is measured."""


class Curve(NamedTuple):
    """Holds how one skill does on one level at each value of the key."""

    trial: Trial
    skill: Player
    samples: list[list[int]]

    @property
    def means(self) -> list[Estimate]:
        return [estimate(sample) for sample in self.samples]

    @property
    def changes(self) -> list[Estimate]:
        """The change from the first value of the key to each of the others."""
        return [paired(sample, self.samples[0]) for sample in self.samples[1:]]


class Sweep:
    def __init__(self, study: Study, key: str, values: Sequence[str]) -> None:
        """Plan a study for each value. Raises GameError for a key or a value that the loader refuses."""
        self.key, self.values = key, values
        self._file, *self._path = re.sub(r"\[(\d+)\]", r".\1", key).split(".")
        if self._file not in (files := [*ENTRY_FILES, *PLAIN_FILES, EACH_LEVEL]):
            raise GameError(f"--sweep {key}: {no_such('data file', self._file, files)}")
        if not self._path:
            raise GameError(f"--sweep {key}: name a key after the file, as in kitchen.chef_seconds.")
        self._item = self._path[0] if self._file == "shop" else None
        self.studies = [self._study_with(study, value) for value in values]

    @cached_property
    def measure(self) -> str:
        """The first measure that the key changes at all. Ask only once the batches have been played."""
        measures = [NET_COINS, SCORE_GAINED] if self._item else list(MEASURES)
        if self._file == "coins":
            measures.sort(key=lambda name: name != "coins")
        return next((name for name in measures if any(self._effects_on(name))), measures[0])

    def effects(self) -> Iterator[list[Curve]]:
        """Yield a curve for each skill, for each trial in which the key makes any difference."""
        return self._effects_on(self.measure)

    def _effects_on(self, measure: str) -> Iterator[list[Curve]]:
        for trials in zip(*(study.trials for study in self.studies), strict=True):
            if self._item and any(self._item not in trial.equipped for trial in trials):
                continue
            curves = [
                Curve(trials[0], skill, [samples(trial, skill, self._item)[measure] for trial in trials])
                for skill in trials[0].plain
            ]
            if not all(change.is_zero for curve in curves for change in curve.changes):
                yield curves

    def _study_with(self, study: Study, value: str) -> Study:
        name = f"{self.key}={value}"
        plan = study.plan._replace(items=(self._item,) if self._item else (), versus=False)
        try:
            if self._file == EACH_LEVEL:
                content = study.content
                files = [self._level_with(content, file, _parse(value)) for file in study.files]
            else:
                content = self._content_with(study.content, _parse(value))
                files = [replace(content.level_at(file.path), id=file.id) for file in study.files]
            return Study(name, content, files, plan)
        except BadData as error:  # The temporary pack's path and lines would mean nothing to the reader.
            lines = (
                str(problem) if problem.file.exists() else f"{problem.fault.key}: {problem.fault.message}"
                for problem in error.problems
            )
            raise GameError("\n".join(f"--sweep {name}: {line}" for line in lines)) from error

    def _level_with(self, content: Content, file: LevelFile, value: object) -> LevelFile:
        values = content.as_played(file.path, Source.read(file.path).values)
        return content.level_of(file.id, self._with(values, self._path, value))

    def _content_with(self, content: Content, value: object) -> Content:
        """Load a copy of the pack with only the swept key changed, so that its other entries keep their meaning."""
        paths = [child(folder, f"{self._file}.toml") for folder in content.folders]
        built_in, *packs = (Source.read(path).values if path.exists() else {} for path in paths)
        written = packs[0] if packs else {}
        values = merge(written, _only(self._with(merge(built_in, written), self._path, value), self._path))
        with tempfile.TemporaryDirectory() as folder:
            pack = Path(folder)
            for name in (*ENTRY_FILES, *PLAIN_FILES, "pack"):
                if content.pack and (own := child(content.pack, f"{name}.toml")).exists():
                    shutil.copyfile(own, pack / own.name.lower())
            (pack / f"{self._file}.toml").write_text(tomli_w.dumps(values), "utf-8", errors="replace")
            changed = Content(pack)
        if errors := changed.errors:
            raise BadData(errors)
        return changed

    def _with(self, held: Any, path: Sequence[str], value: object) -> Any:
        """Return a copy with the value at the path. Lists count from 1, as they do in the loader's messages."""
        if not path:
            return value
        step, *rest = path
        if not isinstance(held, list):
            table = held if isinstance(held, dict) else {}
            return table | {step: self._with(table.get(step), rest, value)}
        places = [str(number + 1) for number in range(len(held))]
        if step not in places:
            raise GameError(f"--sweep {self.key}: a list of {len(held)} has no place {quoted(step)}. Count from 1.")
        return [self._with(old, rest, value) if place == step else old for place, old in zip(places, held, strict=True)]


def _only(held: Any, path: Sequence[str]) -> Any:
    """Cut a table down to one path. A list is kept whole, since a pack replaces it whole."""
    return {path[0]: _only(held[path[0]], path[1:])} if path and isinstance(held, dict) else held


def _parse(text: str) -> object:
    """Parse a value as TOML. Anything else is taken as text, for the loader to judge."""
    try:
        return read_value(text)
    except ValueError:
        return text
