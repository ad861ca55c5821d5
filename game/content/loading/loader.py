"""Loads the built-in data, with a pack over it, and every level that goes with them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from game.content.career import check_career_ids, check_career_opens
from game.content.checks.idle_keys import idle_in_level
from game.content.checks.level_checks import check_level
from game.content.kitchen.playability import UNSTOCKED
from game.content.levels import LEVEL_MODELS, Level
from game.content.loading.data_files import DataFiles
from game.content.loading.making_way import added_since_format_1, new_ids
from game.content.loading.packs import is_toml, level_paths, pack_in, read_pack_info, stated_mode
from game.content.loading.strays import doubled_levels, stray_files, unlisted_at_home, unlisted_levels
from game.content.problems import BadData, Fault, Problem, errors_in, in_order, no_such, only_warnings, quoted, suggest
from game.content.reading.folders import child, is_file, is_readable
from game.content.reading.source import Source, Table, locate
from game.content.reading.validation import validate
from game.errors import GameError, printable
from game.files import data_folder, home_folder

BUILTIN = "builtin"

_MODE_BY_KEY = {"layout": "kitchen", "toppings": "pizza", "recipes": "burger"}
"""The mode that a level was surely meant to have, so that the rest of it can be checked."""
_MENU_KEYS = (("recipes",), ("rules", "recipe_chance"))
"""With a fault in one of these, it is not known what the kitchen has to make."""


@dataclass(frozen=True)
class LevelFile:
    id: str
    path: Path
    draft: Level | None
    """This is as much of the level as could be read, for lists and thumbnails. With errors it must not be played."""
    problems: list[Problem]

    @property
    def name(self) -> str:
        return self.draft.name if self.draft else self.path.stem

    @property
    def errors(self) -> list[Problem]:
        return errors_in(self.problems)

    @property
    def level(self) -> Level:
        """The level, fit to play. Raises BadData if it has errors."""
        if self.draft is None or self.errors:
            raise BadData(self.errors)
        return self.draft


class Content:
    """Holds the game's data as it was when read. Levels are read when they are first asked for."""

    def __init__(self, pack: Path | None = None) -> None:
        """Read the data. Raises BadData if nothing can be made of the data; lesser trouble is in `problems`."""
        self.pack = pack = pack_in(pack) if pack else None
        self.folders = [data_folder(), pack] if pack else [data_folder()]
        self.pack_id, self.pack_name, pack_problems = _read_pack(pack) if pack else (BUILTIN, "Lunch Rush", [])
        self._files = DataFiles(self.folders)
        self.catalog, self.career = self._files.catalog, self._files.career
        self._rules = {mode: rules.model_dump(exclude_none=True) for mode, rules in self._files.rules.items()}
        self._levels: dict[str, LevelFile] = {}
        self.paths = {_id_of(path): path for path in level_paths(data_folder())}
        if pack:
            self._add_levels_of(pack)
        self._shipped_ids = list(self.paths)
        self.own_ids = list(map(self._add_own_level, _own_level_paths()))
        """The player's own levels."""
        unknown_levels = self._files.locate("career", check_career_ids(self.career, self._shipped_ids))
        self._data_problems = pack_problems + self._files.problems + unknown_levels
        self.problems = in_order(self._files.blame_pack(self._data_problems))

    @classmethod
    def load(cls, pack: Path | None = None) -> "Content":
        """Return data that is fit to play, or raise BadData."""
        content = cls(pack)
        if errors := content.errors + errors_in(content.check_pictures() if pack else []):
            raise BadData(in_order(errors))
        return content

    @property
    def errors(self) -> list[Problem]:
        """The problems that stop the data from being played. A level that is broken or missing stops only itself."""
        return errors_in(problem for problem in self.problems if problem.fault.kind != "level")

    def _add_levels_of(self, pack: Path) -> None:
        """A pack's level replaces a built-in one of its id, but in format 1 one that came later makes way."""
        theirs = {_id_of(path): path for path in level_paths(pack)}
        later = added_since_format_1("levels", self.paths) if self._files.format_1 else set()
        ids: dict[str, str | None] = {**new_ids(later.intersection(theirs), theirs)}
        for level_id in sorted(later) if self._files.making_way.predates_cooking else ():
            if not self._keep_if_sound(ids.get(level_id) or level_id, self.paths[level_id]):
                ids[level_id] = None
        self.paths = {new: path for old, path in self.paths.items() if (new := ids.get(old, old))} | theirs
        if "districts" not in self._files.written("career"):
            self.career = self.career.with_ids(ids)

    def _keep_if_sound(self, level_id: str, path: Path) -> bool:
        """Say whether a built-in level that the pack knows nothing of can be played. Its warnings are let go."""
        file = self._read_level(level_id, path)
        if not file.errors:
            self._levels[level_id] = replace(file, problems=[])
        return not file.errors

    def _add_own_level(self, path: Path) -> str:
        """Give its id. One that has a shipped level's name gives way, and gets another."""
        level_id = _id_of(path)
        while level_id in self.paths:
            level_id = f"my-{level_id}"
        self.paths[level_id] = path
        return level_id

    @cached_property
    def unlisted(self) -> list[Problem]:
        """Warnings of files that look meant as levels and are not listed: the player's own, then the pack's."""
        return unlisted_at_home() + (unlisted_levels(self.pack) if self.pack else [])

    def level_file(self, level_id: str) -> LevelFile:
        if level_id not in self._levels:
            path = self.paths.get(level_id) or self.folders[-1] / "levels" / f"{level_id}.toml"
            self._levels[level_id] = self._read_level(level_id, path)
        return self._levels[level_id]

    def level_files(self) -> Iterator[LevelFile]:
        return map(self.level_file, self.paths)

    def ids_in_mode(self, mode: str) -> list[str]:
        """Return the ids of a mode's levels, quickly even among hundreds.

        One too broken to have a mode counts as a kitchen.
        """
        return [level_id for level_id in self.paths if self._mode_of(level_id) == mode]

    def _mode_of(self, level_id: str) -> str:
        if mode := stated_mode(self.paths[level_id]):
            return mode
        draft = self.level_file(level_id).draft
        return draft.mode if draft else "kitchen"

    def find_level(self, name: str) -> LevelFile:
        """Find a level by its id, or by the path of its file."""
        if name in self.paths:
            return self.level_file(name)
        path = Path(name)
        if not is_toml(path) and len(path.parts) <= 1 and not is_file(path):
            raise GameError(no_such("level", name, self.paths))
        return self.level_at(path)

    def level_at(self, path: Path) -> LevelFile:
        for level_id, known in self.paths.items():
            if known.name.lower() == path.name.lower() and os.path.realpath(known) == os.path.realpath(path):
                return self._read_level(level_id, path)
        return self._read_level(f"file-{_id_of(path)}", path)

    def _read_level(self, level_id: str, path: Path) -> LevelFile:
        try:
            in_pack = self.pack and path.parent.parent == self.pack and path.parent.name.lower() == "levels"
            source = Source.read_inside(self.pack, path) if self.pack and in_pack else Source.read(path)
        except BadData as error:
            return LevelFile(level_id, path, None, error.problems)
        level, faults = self.build_level(self.as_played(path, source.values))
        if source.lost(("legend",)):
            faults = [fault for fault in faults if not _follows_from_legend(fault)]
        if any(map(source.lost, _MENU_KEYS)):
            faults = [fault for fault in faults if fault.kind != UNSTOCKED]
        if level and not source.problems and only_warnings(faults):
            faults += idle_in_level(level, self.catalog, source.values)
        problems = list(source.problems)
        for fault in faults:
            if level and fault.missing and fault.path[0] == "rules" and source.depth(fault.path) < 2:
                # The level does not set this rule, so the mode's own file is to blame.
                problems += self._files.locate(level.mode, [fault._replace(path=fault.path[1:])])
            else:
                problems += locate([fault], [source])
        return LevelFile(level_id, path, level, in_order(problems))

    def as_played(self, path: Path, values: Table) -> Table:
        """Return a level file's values. A built-in level is pointed past any ids that the pack has made its own."""
        return self._files.making_way.level(values) if path.parent == self.folders[0] / "levels" else values

    def build_level(self, values: Table) -> tuple[Level | None, list[Fault]]:
        """Build a level from the values of its file, and return it with all that is wrong with it."""
        mode, faults = values.get("mode"), []
        if not isinstance(mode, str) or mode not in LEVEL_MODELS:
            cause = "this key is missing" if mode is None else f"{quoted(mode)} is not a mode"
            faults.append(Fault(("mode",), f"{cause}. {suggest(str(mode or ''), LEVEL_MODELS)}"))
            mode = next((meant for key, meant in _MODE_BY_KEY.items() if key in values), None)
            if mode is None:
                return None, faults
            values = values | {"mode": mode}
        stand_ins = {"format": 1, "name": "?", **({"legend": {}} if mode == "kitchen" else {})}
        level, bad_values = validate(LEVEL_MODELS[mode], values, base={"rules": self._rules[mode]}, stand_ins=stand_ins)
        faults += bad_values
        if level:
            level = level.linked(self.catalog)
            found = list(self._files.without_echoes(check_level(level, self.catalog)))
            if any(fault.path[:1] == ("legend",) for fault in bad_values):
                found = [fault for fault in found if not _follows_from_legend(fault, values.get("legend"))]
            if any(fault.path[: len(key)] == key for fault in bad_values for key in _MENU_KEYS):
                found = [fault for fault in found if fault.kind != UNSTOCKED]
            faults += found
        return level, faults

    def level_of(self, level_id: str, values: Table) -> LevelFile:
        """Build a level that has no file, such as a generated kitchen."""
        level, faults = self.build_level(values)
        return LevelFile(level_id, Path(level_id), level, [Problem(Path(level_id), 1, fault) for fault in faults])

    def check_pictures(self) -> list[Problem]:
        from game.content.loading.art_checks import check_art  # Pillow is slow to import.

        return list(check_art(self.folders, self._files))

    def check_all(self) -> list[Problem]:
        """Return every problem in the data files, pictures, career and levels, but none in the player's own levels."""
        problems = self._data_problems + self.check_pictures()
        problems += unlisted_levels(self.pack) if self.pack else unlisted_at_home()
        problems += doubled_levels(level_paths(self.folders[-1]))
        problems += self._files.locate("career", check_career_opens(self.career, self._sound_level))
        problems += [problem for name in self._shipped_ids for problem in self.level_file(name).problems]
        return in_order(self._files.blame_pack(problems))

    def _sound_level(self, level_id: str) -> Level | None:
        file = self.level_file(level_id) if level_id in self.paths else None
        return file.draft if file and not file.errors else None


def _read_pack(pack: Path) -> tuple[str, str, list[Problem]]:
    """Return a pack's id, its name, and what is wrong with pack.toml or the names of its files."""
    info, problems = read_pack_info(pack)
    folder = printable(pack.resolve().name)
    return f"pack-{info.id or folder}", info.name or folder, [*problems, *stray_files(pack)]


def _follows_from_legend(fault: Fault, legend: object = None) -> bool:
    """With a broken legend, crates seem to be lacking and its letters seem unknown."""
    if fault.path == ("layout",) and fault.missing and not fault.kind:
        return not isinstance(legend, dict) or fault.missing in legend
    return fault.kind == UNSTOCKED


def _own_level_paths() -> list[Path]:
    """List the player's own level files. A folder that cannot be read gives none; `Content.unlisted` reports it."""
    folder = home_folder()
    return level_paths(folder) if is_readable(child(folder, "levels")) else []


def _id_of(path: Path) -> str:
    """Make a level's id from its file's name.

    Ids are saved in the profile, and a file's name need not be valid Unicode.
    """
    return printable(path.stem)
