"""The way in: the built-in data, with a pack over it, and every level that goes with them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.content.career import check_career
from game.content.data_files import ENTRY_FILES, PLAIN_FILES, DataFiles, read_inside
from game.content.fields import Def, Id, Name, key
from game.content.level_checks import check_level
from game.content.levels import LEVEL_MODELS, Format, Level
from game.content.problems import BadData, Fault, Problem, errors_in, no_such, quoted, suggest
from game.content.source import Source, Table, locate
from game.content.validation import validate
from game.errors import GameError, printable
from game.files import data_folder, home_folder

MAX_LEVELS = 2000
BUILTIN = "builtin"


class PackInfo(Def):
    format: Format = key("The version of this file format.", default=1)
    id: Id | None = key("Careers and scores are kept under it. Without it: the folder's name.", default=None)
    name: Name | None = key("What players see. Without it: the folder's name.", default=None)


@dataclass(frozen=True)
class LevelFile:
    id: str
    path: Path
    draft: Level | None
    """As much as could be made out, for lists and thumbnails. With errors it must not be played."""
    problems: list[Problem]

    @property
    def name(self) -> str:
        return self.draft.name if self.draft else self.path.stem

    @property
    def errors(self) -> list[Problem]:
        return errors_in(self.problems)

    @property
    def level(self) -> Level:
        """Raises BadData unless it can be played."""
        if self.draft is None or self.errors:
            raise BadData(self.errors)
        return self.draft


class Content:
    """Data as it was when read. Levels are read when they are first asked for."""

    def __init__(self, pack: Path | None = None) -> None:
        """Raises BadData if nothing can be made of the data; lesser trouble is in `problems`."""
        if pack and not pack.is_dir():
            raise GameError(f"{pack}: there is no such folder. A pack is a folder of TOML files.")
        self.pack = pack
        self.folders = [data_folder(), pack] if pack else [data_folder()]
        self.problems: list[Problem] = []
        self.pack_id, self.pack_name = self._read_pack_info(pack) if pack else (BUILTIN, "Lunch Rush")
        self._files = DataFiles(self.folders)
        self.problems += self._files.problems
        self.catalog, self.career = self._files.catalog, self._files.career
        self._rules = {mode: rules.model_dump(exclude_none=True) for mode, rules in self._files.rules.items()}
        self.paths = self._find_levels()
        self._levels: dict[str, LevelFile] = {}

    @classmethod
    def load(cls, pack: Path | None = None) -> "Content":
        """Data that is fit to play, or BadData. A broken level stops only itself."""
        content = cls(pack)
        if errors := errors_in(content.problems + (content.check_pictures() if pack else [])):
            raise BadData(errors)
        return content

    def _read_pack_info(self, pack: Path) -> tuple[str, str]:
        info, folder = None, printable(pack.resolve().name)
        if (pack / "pack.toml").exists():
            source = read_inside(pack, pack / "pack.toml")
            info, faults = validate(PackInfo, source.values)
            self.problems += source.problems + [locate(fault, [source]) for fault in faults]
        known = [f"{name}.toml" for name in ("pack", *ENTRY_FILES, *PLAIN_FILES)]
        for path in sorted(pack.rglob("[!.]*.[tT][oO][mM][lL]*")):
            name = path.relative_to(pack).as_posix()
            is_level = path.parent == pack / "levels" and path.suffix == ".toml"
            if name not in known and not is_level and path.suffix.lower() in (".toml", ".txt"):
                message = (
                    f"nothing reads a file of this name. {suggest(name, known)} Levels are levels/*.toml."
                )
                self.problems.append(Problem(path, 1, Fault((), message)))
        pack_id = (info and info.id) or folder
        return f"pack-{pack_id}", (info and info.name) or folder

    def _find_levels(self) -> dict[str, Path]:
        paths = {_id_of(path): path for folder in self.folders for path in _level_paths(folder)}
        self.own_ids: list[str] = []
        """The player's own levels. One that has a shipped level's name gives way, and gets another id."""
        for path in _level_paths(home_folder()):
            level_id = _id_of(path)
            while level_id in paths:
                level_id = f"my-{level_id}"
            paths[level_id] = path
            self.own_ids.append(level_id)
        return paths

    def level_file(self, level_id: str) -> LevelFile:
        if level_id not in self._levels:
            self._levels[level_id] = self._read_level(level_id, self.paths[level_id])
        return self._levels[level_id]

    def level_files(self) -> Iterator[LevelFile]:
        return map(self.level_file, self.paths)

    def find_level(self, name: str) -> LevelFile:
        """By id, or by the path of its file."""
        if name in self.paths:
            return self.level_file(name)
        path = Path(name)
        if path.suffix != ".toml" and len(path.parts) <= 1 and not path.is_file():
            raise GameError(no_such("level", name, self.paths))
        return self.level_at(path)

    def level_at(self, path: Path) -> LevelFile:
        for level_id, known in self.paths.items():
            if known.name == path.name and known.resolve() == path.resolve():
                return self._read_level(level_id, path)
        return self._read_level(f"file-{_id_of(path)}", path)

    def _read_level(self, level_id: str, path: Path) -> LevelFile:
        try:
            in_pack = self.pack and path.parent == self.pack / "levels"
            source = read_inside(self.pack, path) if self.pack and in_pack else Source.read(path)
        except BadData as error:
            return LevelFile(level_id, path, None, error.problems)
        level, faults = self.build_level(source.values)
        problems = source.problems + [self._locate(fault, source) for fault in faults]
        return LevelFile(level_id, path, level, sorted(problems, key=lambda problem: problem.line))

    def _locate(self, fault: Fault, source: Source) -> Problem:
        """A bad reference in a rule that the level does not set is the fault of the mode's rules file."""
        if fault.missing and fault.path[0] == "rules" and source.depth(fault.path) < 2:
            return self._files.locate(
                source.values["mode"], [fault._replace(path=fault.path[1:], missing=None)]
            )[0]
        return locate(fault, [source])

    def build_level(self, values: Table) -> tuple[Level | None, list[Fault]]:
        """A level from the values of its file, with all that is wrong with it."""
        mode, faults = values.get("mode"), []
        if not isinstance(mode, str) or mode not in LEVEL_MODELS:
            cause = "this key is missing" if mode is None else f"{quoted(mode)} is not a mode"
            faults.append(Fault(("mode",), f"{cause}. {suggest(str(mode), LEVEL_MODELS)}"))
            if "layout" not in values:
                return None, faults
            mode, values = "kitchen", values | {"mode": "kitchen"}
        stand_ins = {"format": 1, "name": "?", **({"legend": {}} if mode == "kitchen" else {})}
        level, bad_values = validate(
            LEVEL_MODELS[mode], values, base={"rules": self._rules[mode]}, stand_ins=stand_ins
        )
        faults += bad_values
        if level:
            broken = {fault.path[1] for fault in faults if len(fault.path) > 1 and fault.path[0] == "legend"}
            echoes = self._files.broken_ids | broken
            faults += [fault for fault in check_level(level, self.catalog) if fault.missing not in echoes]
        return level, faults

    def check_pictures(self) -> list[Problem]:
        """Those that entries name, and whatever else in a pack's art folder replaces built-in art."""
        from game.content.pictures import BadPicture, find_picture, load_picture  # Pillow is slow to import.

        def fault_in(name: str) -> str | None:
            try:
                load_picture(find_picture(self.folders, name), 8)
            except BadPicture as error:
                return str(error)
            return None

        problems, named = [], set()
        for file, path, name in self._files.pictures():
            named.add(name)
            if message := fault_in(name):
                problems += self._files.locate(file, [Fault(path, message)])
        for file_path in sorted((self.folders[-1] / "art").rglob("*.svg")) if self.pack else []:
            name = file_path.relative_to(self.folders[-1]).as_posix()
            if name not in named and (message := fault_in(name)):
                problems.append(Problem(file_path, 1, Fault((), message)))
        return problems

    def check_all(self) -> list[Problem]:
        """Every problem in the data files, pictures, career and levels, bar the player's own levels."""
        shipped = [level_id for level_id in self.paths if level_id not in self.own_ids]
        career = check_career(self.career, shipped, lambda level_id: self.level_file(level_id).draft)
        problems = self.problems + self.check_pictures() + self._files.locate("career", career)
        problems += [problem for level_id in shipped for problem in self.level_file(level_id).problems]
        return list(dict.fromkeys(problems))


def _id_of(path: Path) -> str:
    """Ids are saved in the profile, and a file's name need not be valid Unicode."""
    return printable(path.stem)


def _level_paths(folder: Path) -> list[Path]:
    paths = sorted((folder / "levels").glob("[!.]*.toml"))
    if len(paths) > MAX_LEVELS:
        raise GameError(
            f"{folder / 'levels'}: {len(paths)} levels is over the limit of {MAX_LEVELS}. Remove some."
        )
    return paths


def pack_around(path: Path) -> Path | None:
    """The pack that a file is part of, if its name or its place shows that it is."""
    if path.stem in ("pack", *ENTRY_FILES, *PLAIN_FILES) and path.is_file() and not _looks_like_level(path):
        return path.parent
    if path.parent.name == "levels" and (path.parent.parent / "pack.toml").is_file():
        return path.parent.parent
    return None


def _looks_like_level(path: Path) -> bool:
    """A level may be called kitchen.toml too."""
    return path.stem in LEVEL_MODELS and not {"mode", "layout"}.isdisjoint(Source.read(path).values)
